/* Breadth-first search to the first layer that meets the goal, then back through the layers for the
 * way there. No parents are stored: a layer costs a byte or two a state, and a parent eight. */
#include "puzzle.h"
#include "search/bfs.h"
#include "solver.h"

static bool is_one_state(const quest *task)
{
    for (int jug = 0; jug < task->puzzle.jugs; jug++)
        if (task->goal.pattern[jug] > usable_capacity(&task->puzzle, jug)) return false;
    return task->goal.kind == DECANT_PATTERN;
}

/* If the states run out first, passes on the DECANT_DONE of search_deepen. */
static decant_status reach_goal(quest *task, search *bfs)
{
    for (bool one_state = is_one_state(task);;) {
        uint64_t state[DECANT_MAX_JUGS];
        layer_cursor cursor = layer_newest(&bfs->layers);
        if (!one_state || !search_lacks(bfs, task->goal.pattern))
            while (search_read(bfs, &cursor, state))
                if (quest_try(task, state)) return DECANT_OK;
        TRY(search_deepen(bfs));
    }
}

/* Adds to the route the states of one layer that lie on it: all of them, or only the first. */
static decant_status trace_layer(quest *task, const search *bfs, uint64_t depth)
{
    route_map *route = &task->route;
    bool all = task->aim == DECANT_ALL_SHORTEST, last = depth == bfs->depth;
    uint64_t state[DECANT_MAX_JUGS], ahead[DECANT_MAX_JUGS];
    if (!last) table_get(&route->states, route->states.count - 1, ahead);
    decant_step move;
    for (layer_cursor cursor = layer_newest(&bfs->layers); search_read(bfs, &cursor, state);) {
        TRY(budget_work(&task->funds, 1));
        bool on_route = last  ? goal_is_met(&task->puzzle, &task->goal, state)
                        : all ? route_joins(route, state, depth)
                              : move_between(&task->puzzle, state, ahead, &move);
        if (!on_route) continue;
        TRY(route_add(route, state, depth));
        if (!all) break;
    }
    return DECANT_OK;
}

static decant_status search_and_trace(quest *task, search *bfs)
{
    bool wants_steps = task->aim != DECANT_MOVE_COUNT;
    TRY(search_open(bfs, &task->puzzle, &task->funds, wants_steps));
    TRY(reach_goal(task, bfs));
    task->outcome.moves = bfs->depth;
    if (!wants_steps) return DECANT_OK;
    for (uint64_t depth = bfs->depth; depth > 0; depth--) {
        TRY(trace_layer(task, bfs, depth));
        layer_go_back(&bfs->layers);
    }
    return trace_layer(task, bfs, 0);
}

decant_status search_fewest_moves(quest *task)
{
    search bfs;
    decant_status status = search_and_trace(task, &bfs);
    if (status == DECANT_DONE) task->outcome.figure = bfs.states;
    search_close(&bfs);
    return status;
}
