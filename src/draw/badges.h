/* Numbers for the states of a diagram. Where the grid has room, each lies on its state. Elsewhere
 * all are callouts: they stand in order along the table's sides, and a leader line ties each to its
 * state. */
#ifndef DECANT_BADGES_H
#define DECANT_BADGES_H

#include "draw/board.h"

enum { MOST_IN_A_ROW = 64 };

typedef enum { PLAIN_BADGE, START_BADGE, END_BADGE } badge_kind;

typedef struct {
    point pin;
    uint64_t number; /* or DECANT_NONE */
    int move;
    badge_kind kind;
    int rank; /* orders the callouts of a side, even those whose pins share a pixel */
} badge;

/* The callouts of one side, in the order of their pins. */
typedef struct {
    int slack; /* how far one may stand from its pin, along the side */
    int count;
    badge badges[MOST_IN_A_ROW];
    int places[MOST_IN_A_ROW]; /* along the side */
} callout_row;

INTERNAL int badge_width(uint64_t number);

/* Centred on the point. */
INTERNAL void draw_badge(svg *out, const badge *shown, point at);

/* Leaves the row as it was if there is no room, so add the most important first. */
INTERNAL void add_callout(callout_row *row, const board *table, table_side where, badge next);

INTERNAL void draw_callouts(svg *out, const callout_row *row, const board *table, table_side where);

#endif
