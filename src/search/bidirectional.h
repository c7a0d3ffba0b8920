/* The fewest moves to one given state, by breadth-first search from both ends.
 *
 * Layers grow with depth, so two searches of half the depth visit far fewer states than one. They
 * meet on a shortest path, as each is complete to its depth. A move cannot always be undone, and
 * one state can have a whole line of others before it; so each turn goes to the side whose next
 * layer costs less. Where that is never the goal's side, this is the plain search. */
#ifndef DECANT_BIDIRECTIONAL_H
#define DECANT_BIDIRECTIONAL_H

#include "solver.h"

INTERNAL method bidirectional_solve;

#endif
