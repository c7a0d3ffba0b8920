/* The grammar of a sentence of steps. */
#ifndef CLI_GRAMMAR_H
#define CLI_GRAMMAR_H

#include "answer/reading.h"

typedef struct {
    const uint64_t *capacity;
    lexer text;
    const token *next;
    reading read;
    size_t steps, sentence_start; /* how many there are, and were before this sentence */
    answer_step last_move;
    enum { RUNS_ON, ON_NEW_LINE, LISTED } link; /* of what comes next to the last move */
    int subject;                                /* the jug just filled: "it" */
    uint64_t label;                             /* the last, or 0 */
    bool restarts;                              /* the next step would start a new list */
} parser;

/* Reads to the end of the sentence, or declines. */
bool parse_steps(parser *in);

/* NO_JUG unless the name fits just one. */
int jug_named(const parser *in, const token *name);

void add_step(parser *in, answer_step new);
bool decline(parser *in, phrase why, span words); /* returns false */

#endif
