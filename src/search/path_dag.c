#include "search/path_dag.h"

#include "puzzle.h"
#include "uint128.h"

void route_open(route_map *route, const decant_puzzle *puzzle, budget *funds)
{
    *route = (route_map){.puzzle = puzzle, .funds = funds};
    table_open(&route->states, puzzle->jugs, puzzle->capacity);
}

decant_status route_add(route_map *route, const uint64_t *state, uint64_t depth)
{
    if (depth >= NOT_IN_TABLE) return DECANT_MEMORY_LIMIT;
    uint32_t number;
    TRY(table_add(&route->states, route->funds, state, &number));
    TRY(buffer_reserve(route->funds, &route->depths, ((uint64_t)number + 1) * sizeof(uint32_t)));
    ((uint32_t *)route->depths.data)[number] = (uint32_t)depth;
    if (number == 0) route->moves = (uint32_t)depth;
    return DECANT_OK;
}

/* The first state from number `least` on that is one move from `state` and a step deeper. */
static uint32_t successor(const route_map *route, const uint64_t *state, uint64_t depth,
                          uint32_t least)
{
    const uint32_t *depths = route->depths.data;
    uint32_t first = NOT_IN_TABLE;
    for (decant_step move = BEFORE_MOVES; next_move(route->puzzle, state, &move);) {
        uint32_t number = table_find(&route->states, move.state);
        if (number >= least && number < first && depths[number] == depth + 1) first = number;
    }
    return first;
}

bool route_joins(const route_map *route, const uint64_t *state, uint64_t depth)
{
    return successor(route, state, depth, 0) != NOT_IN_TABLE;
}

/* Leaves the present way at `depth`, for a state numbered `least` or more, and goes on to a goal.
 */
static bool branch_off(route_map *route, uint32_t depth, uint32_t least)
{
    uint32_t *path = route->path.data;
    for (; depth < route->moves; depth++, least = 0) {
        uint64_t state[DECANT_MAX_JUGS];
        table_get(&route->states, path[depth], state);
        uint32_t next = successor(route, state, depth, least);
        if (next == NOT_IN_TABLE) return false;
        path[depth + 1] = next;
    }
    return true;
}

decant_status route_first(route_map *route)
{
    TRY(buffer_zero(route->funds, &route->path, ((uint64_t)route->moves + 1) * sizeof(uint32_t)));
    *(uint32_t *)route->path.data = route->states.count - 1;
    branch_off(route, 0, 0);
    return DECANT_OK;
}

bool route_next(route_map *route)
{
    const uint32_t *path = route->path.data;
    for (uint32_t depth = route->moves; depth > 0; depth--)
        if (branch_off(route, depth - 1, path[depth] + 1)) return true;
    return false;
}

void route_step(const route_map *route, uint64_t number, decant_step *step)
{
    const uint32_t *path = route->path.data;
    uint64_t before[DECANT_MAX_JUGS], after[DECANT_MAX_JUGS];
    table_get(&route->states, path[number], before);
    table_get(&route->states, path[number + 1], after);
    move_between(route->puzzle, before, after, step);
}

decant_total route_water(const route_map *route)
{
    wide water = 0;
    decant_step step = {0};
    for (uint32_t number = 0; number < route->moves; number++) {
        route_step(route, number, &step);
        water += step.amount;
    }
    return total_of(water);
}

void route_close(route_map *route)
{
    table_close(&route->states, route->funds);
    buffer_free(route->funds, &route->depths);
    buffer_free(route->funds, &route->path);
}
