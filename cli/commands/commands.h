/* The commands. Each returns the exit status; its own name is not among its operands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "input/arguments.h"

/* Chooses the command, and runs it or prints its help. */
int run_command(arguments *given);

/* Ends the program if the command that is running does not take some option. */
void check_options(const arguments *given);

/* Keeps the options that solve takes, and adds a line of its input to them. Only moves may be
 * minimised. */
void add_line_of_solve(arguments *given, char **line);

int run_classic(const arguments *given);
int run_solve(const arguments *given);
int run_amounts(const arguments *given);
int run_states(const arguments *given);
int run_draw(const arguments *given);
int run_verify(const arguments *given);
int run_generate(const arguments *given);
int run_judge(const arguments *given);
int run_check(const arguments *given);

/* Answers each puzzle on standard input, with the options of `given` added to its own. `moves` is
 * the text after the colon, if lines have one. `answer` returns false if it reached a limit. */
typedef bool line_answerer(const arguments *puzzle, text_buffer moves);
int run_batch(const arguments *given, bool has_moves, line_answerer *answer);

#endif
