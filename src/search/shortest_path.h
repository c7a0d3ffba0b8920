/* The fewest moves: breadth-first search to the first layer that meets the goal, then back through
 * the layers for the way there. No parents are stored: a layer costs a byte or two a state, and a
 * parent eight. */
#ifndef DECANT_SHORTEST_PATH_H
#define DECANT_SHORTEST_PATH_H

#include "search/bfs.h"
#include "solver.h"

INTERNAL method shortest_path_solve;

#endif
