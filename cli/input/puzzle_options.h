/* The puzzle and the goal that a command line describes. Whatever is wrong ends the program. */
#ifndef CLI_PUZZLE_OPTIONS_H
#define CLI_PUZZLE_OPTIONS_H

#include "input/arguments.h"

decant_puzzle requested_puzzle(const arguments *given);

/* --jug, or DECANT_EVERY_JUG. */
int requested_jug(const arguments *given, const decant_puzzle *puzzle);

decant_goal requested_pattern(const arguments *given, option_id id, const decant_puzzle *puzzle);

/* --target or --goal. Returns false if there is neither. */
bool requested_goal(const arguments *given, const decant_puzzle *puzzle, decant_goal *goal);

#endif
