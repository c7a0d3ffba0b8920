/* Prints states and solutions as JSON. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <decant/decant.h>

/* Up to the last of "capacities" and "start"; the start may be NULL. */
void open_json_object(const uint64_t *capacity, const uint64_t *start, int jugs);

/* One object, with no newline. `aim` tells whether the water is known. */
void print_solution_json(const decant_puzzle *puzzle, decant_solution *solution, decant_aim aim,
                         bool with_steps);

#endif
