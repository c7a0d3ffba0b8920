/* The third pass: plays the steps of an answer, and gives the mark that they earn. */
#ifndef CLI_MARK_H
#define CLI_MARK_H

#include "answer/reading.h"
#include "base/query.h"

/* The first that holds is the outcome. */
typedef enum {
    OUTCOME_BLANK,
    OUTCOME_UNREADABLE,
    OUTCOME_ILLEGAL,
    OUTCOME_WRONG_AMOUNTS,
    OUTCOME_UNKNOWN,
    OUTCOME_UNSOLVED,
    OUTCOME_WRONGLY_IMPOSSIBLE,
    OUTCOME_RIGHTLY_IMPOSSIBLE, /* from here on, the answer is right */
    OUTCOME_SOLVED,
    OUTCOME_OPTIMAL,
    OUTCOME_KINDS
} answer_outcome;

typedef struct {
    answer_outcome outcome;
    int jugs;
    decant_move *moves; /* those that were played; they last until the next answer is marked */
    size_t count;
    struct {
        uint64_t step; /* from 1, or 0 if it lies in no step */
        phrase why;    /* its places are the words, the state, the figure and a jug */
        span words;
        decant_move move; /* if that is illegal; or else it is from NO_JUG */
        uint64_t state[DECANT_MAX_JUGS], figure;
    } fault;
} answer_mark;

/* All three passes, and no search: right moves are SOLVED, and "impossible" is UNKNOWN. Changes the
 * text, and the mark points into it. */
answer_mark mark_answer(const query *asked, text_buffer text);

#endif
