/* What a program printed, read a word at a time. */
#ifndef CLI_TOKENIZER_H
#define CLI_TOKENIZER_H

#include "input/unicode.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *next, *end;
    bool other_layout; /* some right words had other whitespace than the judge's */
} tokenizer;

/* Takes the words of `lines`, which ends with a newline, if they come next. */
bool take_lines(tokenizer *got, const char *lines);

/* Takes a number, if one comes next in plain digits. */
bool take_number(tokenizer *got, uint64_t *value);

bool is_used_up(tokenizer got);

/* For a message: the next words up to the end of their line in quotes, or "nothing more". */
excerpt next_words(tokenizer got);

#endif
