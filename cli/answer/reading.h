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
    span impossible;  /* the claim that there is no solution */
    span skipped;     /* talk that may have been a move */
    span second_list; /* the rest of the text, if the steps start again there */
    span unreadable;  /* where the reading stopped, */
    phrase why;       /* and why */
} reading;

/* One state may be only the start. */
static inline bool has_list(const reading *read)
{
    return read->moves || read->states > 1;
}

/* The part that holds the answer, or none if a <think> is never closed. Changes the text. */
span choose_part(text_buffer text);

reading read_steps(span text, const uint64_t *capacity, int jugs);

#endif
