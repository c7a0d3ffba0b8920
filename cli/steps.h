/* Prints a solution, or why there is none: as a table for people, and as JSON. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include <decant/decant.h>

#include <stdio.h>

typedef struct {
    char text[320];
} sentence;

/* Such as "pour A into B", "fill A" or "empty A". */
sentence move_in_words(int from, int to);

/* Why there is no solution, and the nearest amounts where they are known. */
sentence reason_in_words(const decant_outcome *outcome);

/* A line with the jugs and the rules. */
void print_rules(FILE *out, const decant_puzzle *puzzle);

/* The start, each move, and a line of totals. */
void print_steps(FILE *out, const decant_puzzle *puzzle, decant_solution *solution);

/* One object, with no newline. `aim` tells whether the water is known. */
void print_solution_json(const decant_puzzle *puzzle, decant_solution *solution, decant_aim aim,
                         bool with_steps);

/* Adds the solution to a running count of moves. If that is too many for the terminal, says so, and
 * how to print them. */
bool withhold_steps(const decant_outcome *outcome, uint64_t *shown_moves);

#endif
