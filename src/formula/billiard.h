/* Fewest moves by arithmetic, for two empty jugs that draw on a store: a third jug that starts
 * full, or a tap and a drain. docs/proof.md proves it. */
#ifndef DECANT_BILLIARD_H
#define DECANT_BILLIARD_H

#include "internal.h"

/* Passes water from the store through `source` into `sink`, and from there back to the store. */
typedef struct {
    int source, sink, store; /* jugs; the store may be DECANT_OUTSIDE */
    bool primed;             /* it opens by filling the sink, then the source */
} walk;

/* Whether the puzzle is of that kind, and if so which jug is which. */
INTERNAL bool find_walk(const decant_puzzle *puzzle, walk *roles);

/* Turns `roles` into the walk that meets the goal soonest, and sets the moves and the water.
 * Returns false if no walk meets it. O(log). */
INTERNAL bool shortest_walk(const decant_puzzle *puzzle, const decant_goal *goal, walk *roles,
                            decant_outcome *outcome);

/* Makes move `number`, counted from 0, on step->state. */
INTERNAL void walk_on(const decant_puzzle *puzzle, const walk *way, uint64_t number,
                      decant_step *step);

#endif
