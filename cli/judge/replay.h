/* Lists of moves for two jugs with tap and drain: written in a judge's words, and replayed. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "judge/queries.h"
#include "judge/tokenizer.h"

typedef struct {
    /* Each a whole line. The index is the jug, or a pour's source. */
    const char *fill[2], *empty[2], *pour[2];
    const char *last_line;  /* if one closes the list; otherwise the number of moves opens it */
    const char *impossible; /* the line for no solution */
    bool counts_water;      /* the opening line has the water too */
    bool allows_idle_moves;
    bool allows_either_jug; /* though the goal names one */
} move_format;

void print_moves(const move_format *words, query asked, writer out);

/* Accepts any list that meets the goal; one that opens with its cost must also be a best one. */
bool replay_moves(const move_format *words, query asked, tokenizer *got, writer why);

#endif
