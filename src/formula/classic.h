/* The classic question in closed form. docs/proof.md proves it, with the same names. */
#ifndef DECANT_CLASSIC_H
#define DECANT_CLASSIC_H

#include "formula/euclid.h"

/* The answer is a ladder. Its rungs climb from `lowest` to `highest` by gaps of two sizes, `up` and
 * `down`, mixed as evenly as can be. If `twin` is not 0, every term but the first has a second
 * amount that far below it. */
typedef struct {
    uint64_t lowest, highest, count, twin;
    euclid_state gaps;
} gap_sequence;

/* O(log). */
INTERNAL gap_sequence classic_sequence(uint64_t a, uint64_t b, uint64_t c);

/* The amount that has `index` amounts below it. O(1). Needs index < count. */
INTERNAL uint64_t sequence_at(const gap_sequence *answer, uint64_t index);

/* How many amounts are at most `amount`. O(log). */
INTERNAL uint64_t sequence_up_to(const gap_sequence *answer, uint64_t amount);

/* Writes `count` amounts, starting with number `index`. Needs them all to exist, and count > 0. */
INTERNAL void sequence_read(const gap_sequence *answer, uint64_t index, uint64_t *out,
                            size_t count);

#endif
