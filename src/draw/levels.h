/* The jugs and their levels after each move: a card for each move, in rows. */
#ifndef DECANT_LEVELS_H
#define DECANT_LEVELS_H

#include "draw/svg.h"

/* They are, unless one would be too low to show its water. */
INTERNAL bool jugs_are_to_scale(const decant_puzzle *puzzle);

/* Draws from (0, 0), within `width` unless one card is wider. Returns the size. */
INTERNAL point draw_levels(svg *out, const decant_puzzle *puzzle, const decant_picture *picture,
                           int width);

#endif
