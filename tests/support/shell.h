/* Runs shell lines as a user would, in a scratch folder, with the built programs on the PATH. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "testing.h"

/* The texts last until the next run. */
typedef struct {
    int status; /* 128 + the signal, if one ended it */
    const char *out, *err;
} shell_result;

/* A cmocka group's set-up and tear-down. */
int enter_scratch(void **unused);
int leave_scratch(void **unused);

__attribute__((format(printf, 1, 2))) shell_result shell(const char *format, ...);

/* With a terminal for all three streams, which come back together in `out`. Types `keys` once the
 * program has printed `cue`. */
shell_result shell_on_terminal(const char *line, const char *cue, const char *keys);

/* Exactly this output and status, and nothing on standard error. */
void expect_output(const char *line, int status, const char *out);

/* This status, nothing on standard output, and this among the words on standard error. */
void expect_error(const char *line, int status, const char *words);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) fail_msg("no \"%s\" in:\n%s", part, text);                        \
    } while (0)

void write_file(const char *name, const char *bytes, size_t size);

#endif
