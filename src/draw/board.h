/* The billiard table: a triangular grid on which each jug's level is constant along one family of
 * lines, cut to the states that the capacities allow. A pour runs along a line from edge to edge.
 */
#ifndef DECANT_BOARD_H
#define DECANT_BOARD_H

#include "draw/svg.h"

/* A pitch is in parts of a pixel, so that a long axis can fit a narrow picture. */
enum { SUBPIXELS = 256 };

/* The first axis runs across, the second up, and the third holds the rest of the water. With tap
 * and drain the third is no jug, and has room for all. Levels are in units. */
typedef struct {
    int jug[3], capacity[3], water, axes;
    uint64_t unit;
    uint64_t label_unit; /* the unit, or 1 where real amounts would be too long to fit */
    point pitch;         /* from one line to the next, in subpixels */
    point origin, middle, size;
} board;

static inline bool shows_real_amounts(const board *table)
{
    return table->label_unit == table->unit;
}

INTERNAL decant_status board_open(board *table, const decant_puzzle *puzzle, int width);
INTERNAL point board_place(const board *table, const uint64_t *state);

/* The grid, its edge, the axes, and their unit if they do not show real amounts. */
INTERNAL void draw_board(svg *out, const board *table);

#endif
