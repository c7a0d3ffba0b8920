/* Prints states and solutions as JSON. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <decant/decant.h>

/* "key":[1,2,3] */
void print_json_levels(const char *key, const uint64_t *levels, int count);

/* One object, with no newline. `aim` tells whether the water is known. */
void print_solution_json(const decant_puzzle *puzzle, decant_solution *solution, decant_aim aim,
                         bool with_steps);

#endif
