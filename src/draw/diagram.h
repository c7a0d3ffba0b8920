/* What lies on the billiard table: the reachable states, and a path or the search. */
#ifndef DECANT_DIAGRAM_H
#define DECANT_DIAGRAM_H

#include "draw/badges.h"

/* The edge of the table, and a start that may lie off it. */
enum { MOST_SPOTS = 4 * DECANT_MAX_DRAWN_UNITS + 2 };

typedef struct {
    uint64_t state[3];
    int distance;
    point at;
    uint64_t number; /* the last move that ends here, or the search's mark; or DECANT_NONE */
} spot;

typedef struct {
    board table;
    int count;
    spot spots[MOST_SPOTS]; /* nearest first */
    const spot *path[DECANT_MAX_DRAWN_MOVES + 1];
    callout_row callouts[SIDES];
} diagram;

/* `plot` starts as zeros. */
INTERNAL decant_status diagram_open(diagram *plot, const decant_puzzle *puzzle,
                                    const decant_picture *picture, int width);

INTERNAL int spot_index(const diagram *plot, const uint64_t *state);
INTERNAL badge badge_of(const diagram *plot, const decant_picture *picture, const spot *each);

/* Whether a move or a mark has no number. */
INTERNAL bool leaves_numbers_out(const diagram *plot, const decant_picture *picture);

INTERNAL void draw_diagram(svg *out, const diagram *plot, const decant_puzzle *puzzle,
                           const decant_picture *picture);

#endif
