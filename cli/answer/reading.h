/* The two passes that read an answer. Neither knows the goal, the start or the rules. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "answer/lexer.h"
#include "text/phrases.h"

enum { MOST_MOVES = 1000000, NO_JUG = -2 };

typedef enum {
    STEP_NONE,
    STEP_MOVE,  /* `amount` is what it says to shift, or DECANT_ANY */
    STEP_STATE, /* `amount` is the index of its levels, of which any may be DECANT_ANY */
    STEP_REMARK /* `amount` is a level of the jug `move.to`, or for NO_JUG any figure */
} step_kind;

typedef struct {
    step_kind kind;
    span words;
    uint64_t amount;
    decant_move move;
    bool starts_sentence, ambiguous; /* the amount or the order of levels may be another */
} answer_step;

typedef struct {
    answer_step *steps; /* up to a STEP_NONE; both arrays last until the next text is read */
    uint64_t *levels;
    size_t moves, states;
    span claim;      /* that there is no solution */
    span preamble;   /* talk before the first step, which may have been a move if that is idle */
    span skipped;    /* talk that may have been a move */
    span unreadable; /* where the reading stopped, */
    phrase why;      /* and why */
} reading;

/* One state may be only the start. */
static inline bool has_list(const reading *read)
{
    return read->moves || read->states > 1;
}

/* The part that holds the answer, or none if a <think> is never closed. Changes the text. */
span choose_part(text_buffer text);

reading read_steps(span text, const uint64_t *capacity, int jugs);

/* ---- What the two files of the second pass share ---- */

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
    span between, barrier; /* talk after a step, and talk that no step may follow */
    span plan, denial;     /* talk that only a numbered list may follow, and that spoils a claim */
} parser;

/* Reads to the end of the sentence or to the talk that ends it, or declines. */
bool parse_steps(parser *in);

/* NO_JUG unless the name fits just one. */
int jug_named(const parser *in, const token *name);

void add_step(parser *in, answer_step new);
bool decline(parser *in, phrase why, span words); /* returns false */

#endif
