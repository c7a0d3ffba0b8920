/* Numbers pinned to states, so that none covers another. */
#ifndef DECANT_BADGES_H
#define DECANT_BADGES_H

#include "draw/board.h"

/* Up to so many can step aside to make room. In a crowd, those with no room are left out. */
enum { FEW_BADGES = 24, MOST_BADGES = 128 };

typedef enum { PLAIN_BADGE, START_BADGE, END_BADGE } badge_kind;

typedef struct {
    point pin;
    badge_kind kind;
    uint64_t number; /* or DECANT_NONE */
    int move;
} badge;

typedef struct {
    point middle; /* of the table: they step aside towards it */
    int width, count;
    bool crowded;
    badge badges[MOST_BADGES];
    point places[MOST_BADGES];
} badge_list;

INTERNAL badge_list no_badges(const board *table, int digits, int expected);

/* The earlier, the surer of a place. */
INTERNAL void add_badge(badge_list *list, badge next);

INTERNAL void draw_badges(svg *out, const badge_list *list);

#endif
