/* The ranks that a search has seen, a bit each, and those it has just found.
 *
 * While a layer is expanded, `seen` is only read and `fresh` only gains bits, so threads need no
 * lock and their order leaves no trace. Above the fresh bits stand tiers of summaries, each with a
 * bit for every word in use below it, so that collecting a thin layer does not scan a vast set. */
#ifndef DECANT_VISITED_BITS_H
#define DECANT_VISITED_BITS_H

#include "search/layers.h"

#include <stdatomic.h>

enum { MOST_TIERS = 10 }; /* 64^11 > 2^64 */

/* For 64 ranks. Side by side, the two cost one cache miss. */
typedef struct {
    uint64_t seen;
    _Atomic uint64_t fresh;
} visited_word;

typedef struct {
    buffer memory;
    visited_word *words;
    _Atomic uint64_t *summary[MOST_TIERS]; /* the last tier is one word */
    int tiers;
} visited_bits;

/* The bytes that a set of ranks below `count` takes. */
INTERNAL uint64_t visited_bits_size(uint64_t count);

INTERNAL decant_status visited_bits_open(visited_bits *set, search_budget *budget, uint64_t count);

static inline bool visited_bits_has(const visited_bits *set, uint64_t rank)
{
    return set->words[rank / 64].seen >> rank % 64 & 1;
}

/* Marks as fresh those of `ranks` that were not seen, overwriting `ranks`. Safe on many threads. */
INTERNAL void visited_bits_offer(const visited_bits *set, uint64_t *ranks, size_t count);

/* Appends the fresh ranks to the layer, ascending. They become seen. */
INTERNAL decant_status visited_bits_collect(visited_bits *set, search_budget *budget,
                                            layer_list *layers);

#endif
