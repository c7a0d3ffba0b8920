/* The commands. Each returns the exit status; its own name is not among its operands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "input/arguments.h"

int run_classic(const arguments *given);
int run_solve(const arguments *given);
int run_amounts(const arguments *given);
int run_states(const arguments *given);
int run_draw(const arguments *given);
int run_judge(const arguments *given);
int run_check(const arguments *given);

void print_help(void);

#endif
