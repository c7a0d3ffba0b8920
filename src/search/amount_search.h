/* The fewest moves to an amount, for any number of empty jugs with a tap and a drain.
 *
 * Write the amount as a sum of capacities, with signs. A positive term is a fill and a pour, and a
 * negative one a pour and an emptying, so each costs two moves. The ending saves some: any other
 * jug may be left full, and the amount may stay where it was last filled. No solution is shorter
 * than the cheapest sum (section 5 of docs/proof.md), and that is found by a breadth-first search
 * over amounts: one dimension, where the states have one fewer than there are jugs. */
#ifndef DECANT_AMOUNT_SEARCH_H
#define DECANT_AMOUNT_SEARCH_H

#include "solver.h"

INTERNAL method amount_search_solve;

#endif
