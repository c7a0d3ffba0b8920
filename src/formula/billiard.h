/* The fewest moves or the least water for a billiard puzzle (see walk.h), in O(log).
 *
 * There are four walks, and only a few states that could be the best one to meet the goal. When a
 * walk reaches a state is a linear congruence, so all pairs are simply compared. */
#ifndef DECANT_BILLIARD_H
#define DECANT_BILLIARD_H

#include "solver.h"

INTERNAL method billiard_solve;

#endif
