/* The words around a picture. Each draw_ function starts from (0, 0), wraps at `width`, and returns
 * the size. */
#ifndef DECANT_CAPTIONS_H
#define DECANT_CAPTIONS_H

#include "draw/diagram.h"

/* For screen readers; it takes no room. */
INTERNAL void name_picture(svg *out, const decant_puzzle *puzzle, const decant_picture *picture);

INTERNAL point draw_title(svg *out, const decant_puzzle *puzzle, const decant_picture *picture,
                          int width);

INTERNAL point draw_key(svg *out, const diagram *plot, const decant_puzzle *puzzle,
                        const decant_picture *picture, int width);

#endif
