/* Writes SVG. Coordinates are whole pixels, so no locale can put a comma in one. */
#ifndef DECANT_SVG_H
#define DECANT_SVG_H

#include "base/internal.h"

#include <stdlib.h>

enum { DIGIT_WIDTH = 8, BOLD_DIGIT_WIDTH = 9, LINE_HEIGHT = 20, MARGIN = 16 };

typedef struct {
    int x, y;
} point;

typedef struct {
    const decant_picture *picture; /* NULL: only measuring */
    decant_language language;
    bool cancelled;
} svg;

/* Less than DECANT_TEXT_SIZE bytes at a time. */
__attribute__((format(__printf__, 2, 3))) INTERNAL void svg_print(svg *out, const char *format,
                                                                  ...);

INTERNAL void svg_line(svg *out, const char *style, point from, point to);

/* Each is centred on the point. */
INTERNAL void svg_number(svg *out, point at, const char *style, uint64_t number);
INTERNAL void svg_box(svg *out, point at, const char *style, point size, bool rounded);

INTERNAL void svg_open(svg *out, point size);
INTERNAL int digits_of(uint64_t number);

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Within a few hundredths, and with no need of the maths library. */
static inline int rough_length(int dx, int dy)
{
    return larger(abs(dx), abs(dy)) + smaller(abs(dx), abs(dy)) / 3;
}

#endif
