/* What a program printed, read a word at a time. */
#ifndef CLI_TOKENIZER_H
#define CLI_TOKENIZER_H

#include "base/buffer.h"
#include "text/phrases.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The ways in which whitespace can differ from the judge's. A carriage return is none. */
enum {
    TRAILING_SPACE = 1 << 0,
    EXTRA_SPACE = 1 << 1,
    OTHER_LINE_BREAKS = 1 << 2,
    BLANK_LINE = 1 << 3,
};

typedef struct {
    const char *next, *end;
    unsigned spacing; /* of the words taken so far */
} tokenizer;

static inline tokenizer tokenizer_for(text_buffer words)
{
    return (tokenizer){.next = words.bytes, .end = words.bytes + words.size};
}

static inline tokenizer tokenizer_of(const char *words)
{
    return (tokenizer){.next = words, .end = words + strlen(words)};
}

/* Returns the word's length, which is 0 at the end; the word ends at `next`. */
size_t take_word(tokenizer *got);

/* Takes the words of a line, which has single spaces and a newline, if they come next. */
bool take_line(tokenizer *got, const char *line);

/* Takes a number, if one comes next in plain digits. */
bool take_number(tokenizer *got, uint64_t *value);

/* Takes from both as many words as they have in common, and returns how many. */
size_t take_same_words(tokenizer *left, tokenizer *right);

bool is_used_up(tokenizer got);

/* For a message: the next words up to the end of their line in quotes, or "nothing more". */
sentence next_words(tokenizer got);

#endif
