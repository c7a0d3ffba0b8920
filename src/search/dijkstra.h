/* The least water: Dijkstra's algorithm over the hash set.
 *
 * Moves shift different amounts, so the nearest state need not be the cheapest. States are taken
 * from a heap in order of cost instead, and no move is free, so the first to meet the goal is best.
 * A cost is the water, then the moves. */
#ifndef DECANT_DIJKSTRA_H
#define DECANT_DIJKSTRA_H

#include "solver.h"

INTERNAL method dijkstra_solve;

#endif
