/* Notes and errors, and how the program ends when a stream or anything else fails. */
#ifndef CLI_ERRORS_H
#define CLI_ERRORS_H

#include "base/exit_status.h"
#include "text/phrases.h"

#include <decant/decant.h>

/* These first flush standard output, so that a message follows the answers before it. */
void note_text(const char *message);
_Noreturn void fail_with_text(int status, const char *message);

/* Each takes a phrase and its values. */
#define note(...) note_text(WORDS(__VA_ARGS__))
#define fail(status, ...) fail_with_text(status, WORDS(__VA_ARGS__))
#define refuse(...) fail(EXIT_BAD_INPUT, __VA_ARGS__)

/* For what is rarely met, and is in English only. */
PRINTF_LIKE(2) _Noreturn void failf(int status, const char *format, ...);

/* As strerror, but the usual causes are in the chosen language. */
const char *cause_in_words(int error);

/* From now on, messages name this place in the input: ON_LINE or ON_ROW, and its number or 0. */
void blame(phrase place, unsigned long long number);

/* Ends the program unless the status is DECANT_OK. */
void require(decant_status status);

/* Ends the program if a write to standard output has failed. Long loops call this as they go. */
void check_output(void);
void flush_output(void);

#endif
