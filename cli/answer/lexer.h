/* Splits a text into sentences, and those into the tokens of vocabulary.def. */
#ifndef CLI_LEXER_H
#define CLI_LEXER_H

#include "base/buffer.h"

#include <stdint.h>

typedef enum {
#define KIND(name, words) T_##name,
#include "answer/vocabulary.def"
#undef KIND
} token_kind;

typedef uint64_t kind_set;
#define K(name) ((kind_set)1 << T_##name)
#define VERBS (K(FILL) | K(EMPTY) | K(POUR) | K(POUR_SO) | K(PUT))
#define NAMES (K(LETTER) | K(SIZED) | K(NUMBERED) | K(POSITION) | K(RANK))
#define NUMBERS (K(NUMBER) | K(QUANTITY))

typedef struct {
    const char *start, *end; /* NULL if there is none */
} span;

typedef struct {
    token_kind kind;
    bool in_brackets, is_korean;
    uint64_t value;
    span words;
} token;

static inline bool is(const token *at, kind_set set)
{
    return set >> at->kind & 1;
}

static inline span words_of(const token *first, const token *end)
{
    return (span){first->words.start, first < end ? end[-1].words.end : first->words.start};
}

/* Set the first two fields. The text is folded to ASCII, and a 0 comes somewhere after it. */
typedef struct {
    span rest;
    int jugs, braces;    /* how many have letters, and how many are open */
    uint64_t next_label; /* on this line, or 0 */

    /* The sentence, which lasts until any lexer's next call. Several T_END stand on each side. */
    const token *first, *end;
    kind_set has; /* also the kinds that were dropped */
    bool ends_line;
    size_t moves, states; /* roughly: its verbs and arrows, and its rows of numbers */
} lexer;

/* Returns false at the end of the text. */
bool next_sentence(lexer *in);

#endif
