/* What only a person at a terminal sees: colour, block characters and a line of progress. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "output/errors.h"

#include <stdbool.h>

bool output_is_terminal(void);
bool locale_is_utf8(void);
int terminal_width(void);

typedef enum { PLAIN, BOLD, RED, GREEN, BLUE } colour;

/* The code that changes the ink of standard output, or "" where colour is not wanted. */
const char *colour_code(colour wanted);

/* On a clock that never jumps. */
double seconds_now(void);

/* Rewrites the line of progress, if standard error is a terminal. Ten times a second at most. */
PRINTF_LIKE(1) void show_progress(const char *format, ...);

/* Safe in a signal handler. */
void clear_progress(void);

/* Clears the progress and dies of the signal, so that a shell knows to stop its script too. */
_Noreturn void die_of(int signal_number);

#endif
