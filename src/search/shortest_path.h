/* The fewest moves: breadth-first search to the first layer that meets the goal, then back through
 * the layers for the way there. No parents are stored: a layer costs a byte or two a state, and a
 * parent eight. */
#ifndef DECANT_SHORTEST_PATH_H
#define DECANT_SHORTEST_PATH_H

#include "search/bfs.h"
#include "solver.h"

INTERNAL method shortest_path_solve;

/* Stores the moves that lead to `state`, which is in the newest layer. Overwrites the state. */
INTERNAL decant_status trace_from_start(solver *task, bfs_state *bfs, uint64_t *state);

#endif
