/* Prints a solution as a table for people. */
#ifndef CLI_MOVE_TABLE_H
#define CLI_MOVE_TABLE_H

#include <decant/decant.h>

#include <stdio.h>

/* A line with the jugs and the rules. */
void print_rules(FILE *out, const decant_puzzle *puzzle);

/* The start, each move, and a line of totals. */
void print_steps(FILE *out, const decant_puzzle *puzzle, decant_solution *solution);

/* Adds the solution to a running count of moves. If that is too many for the terminal, says so, and
 * how to print them. */
bool withhold_steps(const decant_outcome *outcome, uint64_t *shown_moves);

#endif
