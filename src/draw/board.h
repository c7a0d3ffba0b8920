/* The billiard table: a triangular grid on which each jug's level is constant along one family of
 * lines, cut to the states that the capacities allow. A pour runs along a line from edge to edge.
 */
#ifndef DECANT_BOARD_H
#define DECANT_BOARD_H

#include "draw/svg.h"

/* A pitch is in parts of a pixel, so that a long axis can fit a narrow picture. */
enum { SUBPIXELS = 256 };

/* A leader is the gap between the table and a callout. */
enum { BADGE_HEIGHT = 18, LEADER = 20 };

typedef enum { TOP_SIDE, BOTTOM_SIDE, LEFT_SIDE, RIGHT_SIDE, SIDES } table_side;

static inline bool is_horizontal(table_side where)
{
    return where == TOP_SIDE || where == BOTTOM_SIDE;
}

/* The room that a table leaves for its badges. */
typedef struct {
    int widest;
    unsigned callout_axes; /* a bit for each axis whose labels stand back, behind callouts */
    int least_height;
} badge_room;

/* The first axis runs across, the second up, and the third holds the rest of the water. With tap
 * and drain the third is no jug, and has room for all. Levels are in units. */
typedef struct {
    int jug[3], capacity[3], water, axes;
    uint64_t unit;
    uint64_t label_unit; /* the unit, or 1 where real amounts would be too long to fit */
    point pitch;         /* from one line to the next, in subpixels */
    badge_room room;
    point origin, size;
    int top, bottom; /* of the table itself */
} board;

static inline bool shows_real_amounts(const board *table)
{
    return table->label_unit == table->unit;
}

INTERNAL decant_status board_open(board *table, const decant_puzzle *puzzle);

/* Sets the pitch and all that follows it. */
INTERNAL void board_scale(board *table, int width, badge_room room);

INTERNAL point board_place(const board *table, const uint64_t *state);

/* The point of a side at this x, for the top and the bottom, or at this y. Past its ends, a side
 * runs on straight across or straight down. */
INTERNAL point board_edge(const board *table, table_side where, int along);

/* The grid, its edge, the axes, and their unit if they do not show real amounts. */
INTERNAL void draw_board(svg *out, const board *table);

#endif
