/* A program that is already built, and is given as a command. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "run/process.h"

/* Gives `subject` the words of a command as the user typed it. Returns whether those would run it
 * again, with no help of ours. */
bool use_command(program *subject, char *const *words);

#endif
