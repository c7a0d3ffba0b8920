/* Breadth-first search to the first layer that meets the goal, then back through the layers for the
 * way there. No parents are stored: a layer costs a byte or two a state, and a parent eight. */
#include "puzzle.h"
#include "search/bfs.h"
#include "solver.h"

static bool is_one_state(const solver *task)
{
    for (int jug = 0; jug < task->puzzle.jugs; jug++)
        if (task->goal.pattern[jug] > usable_capacity(&task->puzzle, jug)) return false;
    return task->goal.kind == DECANT_PATTERN;
}

/* If the states run out first, passes on the DECANT_DONE of bfs_deepen. */
static decant_status reach_goal(solver *task, bfs_state *bfs)
{
    for (bool one_state = is_one_state(task);;) {
        uint64_t state[DECANT_MAX_JUGS];
        layer_cursor cursor = layer_newest(&bfs->layers);
        if (!one_state || !bfs_lacks(bfs, task->goal.pattern))
            while (bfs_read(bfs, &cursor, state))
                if (solver_visit(task, state)) return DECANT_OK;
        TRY(bfs_deepen(bfs));
    }
}

/* Adds to the route the states of one layer that lie on it: all of them, or only the first. */
static decant_status trace_layer(solver *task, const bfs_state *bfs, uint64_t depth)
{
    path_dag *dag = &task->dag;
    bool all = task->aim == DECANT_ALL_SHORTEST, last = depth == bfs->depth;
    uint64_t state[DECANT_MAX_JUGS], ahead[DECANT_MAX_JUGS];
    if (!last) hash_set_get(&dag->states, dag->states.count - 1, ahead);
    decant_step move;
    for (layer_cursor cursor = layer_newest(&bfs->layers); bfs_read(bfs, &cursor, state);) {
        TRY(budget_work(&task->budget, 1));
        bool on_route = last  ? goal_is_met(&task->puzzle, &task->goal, state)
                        : all ? path_dag_joins(dag, state, depth)
                              : move_between(&task->puzzle, state, ahead, &move);
        if (!on_route) continue;
        TRY(path_dag_add(dag, state, depth));
        if (!all) break;
    }
    return DECANT_OK;
}

static decant_status search_and_trace(solver *task, bfs_state *bfs)
{
    bool wants_steps = task->aim != DECANT_MOVE_COUNT;
    TRY(bfs_open(bfs, &task->puzzle, &task->budget, wants_steps));
    TRY(reach_goal(task, bfs));
    task->outcome.moves = bfs->depth;
    if (!wants_steps) return DECANT_OK;
    for (uint64_t depth = bfs->depth; depth > 0; depth--) {
        TRY(trace_layer(task, bfs, depth));
        layer_go_back(&bfs->layers);
    }
    return trace_layer(task, bfs, 0);
}

decant_status shortest_path_solve(solver *task)
{
    bfs_state bfs;
    decant_status status = search_and_trace(task, &bfs);
    if (status == DECANT_DONE) task->outcome.figure = bfs.states;
    bfs_close(&bfs);
    return status;
}
