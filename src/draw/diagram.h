/* What lies on the billiard table: the reachable states, and a path or the search. */
#ifndef DECANT_DIAGRAM_H
#define DECANT_DIAGRAM_H

#include "draw/board.h"

/* The edge of the table, and a start that may lie off it. */
enum { MOST_SPOTS = 4 * DECANT_MAX_DRAWN_UNITS + 2 };

typedef struct {
    uint64_t state[3];
    int distance;
    point at;
} spot;

typedef struct {
    board table;
    int count;
    spot spots[MOST_SPOTS]; /* nearest first */
} diagram;

INTERNAL decant_status diagram_open(diagram *plot, const decant_puzzle *puzzle, int width);

/* Whether the path has room for all of its numbers. */
INTERNAL bool numbers_every_move(const diagram *plot, const decant_puzzle *puzzle,
                                 const decant_picture *picture);

INTERNAL void draw_diagram(svg *out, const diagram *plot, const decant_puzzle *puzzle,
                           const decant_picture *picture);

#endif
