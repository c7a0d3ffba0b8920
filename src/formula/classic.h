/* The classic question in closed form. docs/proof.md proves it, with the same names. */
#ifndef DECANT_CLASSIC_H
#define DECANT_CLASSIC_H

#include "formula/euclid.h"

/* The answer is a ladder. Its rungs climb from `lowest` to `highest` by gaps of two sizes, `up` and
 * `down`, mixed as evenly as can be. If `twin` is not 0, every rung but the first has a second
 * amount that far below it. */
typedef struct {
    uint64_t lowest, highest, count, twin;
    bracket gaps;
} ladder;

/* O(log). */
INTERNAL ladder classic_ladder(uint64_t a, uint64_t b, uint64_t c);

/* The amount that has `index` amounts below it. O(1). Needs index < count. */
INTERNAL uint64_t ladder_at(const ladder *answer, uint64_t index);

/* How many amounts are at most `amount`. O(log). */
INTERNAL uint64_t ladder_up_to(const ladder *answer, uint64_t amount);

/* Writes `count` amounts, starting with number `index`. Needs them all to exist, and count > 0. */
INTERNAL void ladder_read(const ladder *answer, uint64_t index, uint64_t *out, size_t count);

#endif
