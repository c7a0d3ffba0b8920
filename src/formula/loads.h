/* The moves that a sum of capacities stands for, with a tap and a drain: the jugs that give loads
 * are poured, one after another, into those that take them (section 5 of docs/proof.md). The moves
 * are made one at a time, in O(1) memory. */
#ifndef DECANT_LOADS_H
#define DECANT_LOADS_H

#include "base/internal.h"
#include "base/uint128.h"

/* Sets have a bit for each jug. */
typedef struct {
    int128 to_give[DECANT_MAX_JUGS]; /* what is left to pour out, or if negative, to pour in */
    uint64_t last_level[DECANT_MAX_JUGS];
    unsigned unused_start; /* these are filled before they give, or emptied before they take */
    int holder;            /* gives or takes after all the others, as its last load is not whole */
} load_plan;

/* What all the moves will shift. Only before the first. */
INTERNAL uint128 loads_water(const decant_puzzle *puzzle, const load_plan *plan);

/* Makes the next move from the step's state, or returns false after the last. */
INTERNAL bool loads_next_move(const decant_puzzle *puzzle, load_plan *plan, decant_step *step);

#endif
