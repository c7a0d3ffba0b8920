/* One call of decant_solve: what is asked, and what has been found. */
#ifndef DECANT_SOLVER_H
#define DECANT_SOLVER_H

#include "search/path_dag.h"

typedef struct {
    decant_puzzle puzzle;
    decant_goal goal;
    decant_aim aim;
    search_budget budget;
    decant_outcome outcome;
    path_dag dag;
} solver;

/* Two searches. Each sets the moves and fills the route, or else returns DECANT_DONE with the
 * number of states as the outcome's figure. */
INTERNAL decant_status shortest_path_solve(solver *task);
INTERNAL decant_status dijkstra_solve(solver *task);

/* Whether a reachable state meets the goal. One that does not may still come nearest to it. */
INTERNAL bool solver_visit(solver *task, const uint64_t *state);

/* Sets the nearest amounts after a verdict that took no search. */
INTERNAL decant_status find_nearest(solver *task);

#endif
