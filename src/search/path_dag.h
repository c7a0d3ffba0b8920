/* The states on the best ways to a goal, and one way through them at a time. */
#ifndef DECANT_PATH_DAG_H
#define DECANT_PATH_DAG_H

#include "search/hash_set.h"

typedef struct {
    const decant_puzzle *puzzle;
    budget *funds;
    state_table states;
    buffer depths; /* for each state, its moves from the start */
    buffer path;   /* for each depth, the state on the present way */
    uint32_t moves;
} route_map;

INTERNAL void route_open(route_map *route, const decant_puzzle *puzzle, budget *funds);

/* Add the goal states first and the start last. Any other must have a move to one a step deeper. */
INTERNAL decant_status route_add(route_map *route, const uint64_t *state, uint64_t depth);

/* Whether some move leads from `state`, at `depth`, to a state of the route a step deeper. */
INTERNAL bool route_joins(const route_map *route, const uint64_t *state, uint64_t depth);

/* Chooses the first way, once all states are added. */
INTERNAL decant_status route_first(route_map *route);

/* Chooses the next way, or returns false. */
INTERNAL bool route_next(route_map *route);

/* Move `number` of the present way, counted from 0. */
INTERNAL void route_step(const route_map *route, uint64_t number, decant_step *step);

INTERNAL decant_total route_water(const route_map *route);
INTERNAL void route_close(route_map *route);

#endif
