/* The methods that the planner chooses from. Each is explained at the top of its own file. */
#ifndef DECANT_METHODS_H
#define DECANT_METHODS_H

#include "methods/solver.h"
#include "search/bfs.h"

/* By formula. */
INTERNAL method billiard_solve;
INTERNAL method classic_amounts, classic_nearest;
INTERNAL method open_jugs_count, open_jugs_amounts, open_jugs_nearest, open_jugs_rule_out;
INTERNAL method amount_lattice_solve;

/* By a search over amounts. */
INTERNAL method amount_search_solve, amount_search_briefly;
INTERNAL method amount_table_distances;

/* By a search over states. */
INTERNAL method shortest_path_solve;
INTERNAL method total_search_solve;
INTERNAL method bidirectional_solve;
INTERNAL method dijkstra_solve;
INTERNAL method brief_search_nearest;
INTERNAL method reachable_count;
INTERNAL method reachable_amounts; /* after DECANT_GAVE_UP, the amounts found so far are there */

/* Stores the moves that lead to `state`, which is in the newest layer. Overwrites the state. */
INTERNAL decant_status trace_from_start(solver_state *solver, bfs_state *bfs, uint64_t *state);

#endif
