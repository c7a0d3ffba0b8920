#include "search/shortest_path.h"

#include "goal.h"
#include "puzzle.h"

#include <string.h>

/* Finds a state that meets the goal, or passes on the DECANT_DONE of bfs_deepen. */
static decant_status reach_goal(solver *task, bfs_state *bfs, uint64_t *state)
{
    /* A lookup is quicker than a scan, but does not see the nearest amounts. */
    bool looks_up = !task->asked_jugs && goal_state(task->puzzle, &task->goal, state);
    for (;;) {
        if (looks_up && bfs_has(bfs, state)) return DECANT_OK;
        for (layer_cursor cursor = layer_newest(&bfs->layers);
             !looks_up && bfs_read(bfs, &cursor, state);)
            if (solver_visit(task, state)) return DECANT_OK;
        TRY(bfs_deepen(bfs));
    }
}

decant_status trace_from_start(solver *task, bfs_state *bfs, uint64_t *state)
{
    for (uint64_t depth = bfs->depth; depth > 0; depth--) {
        layer_go_back(&bfs->layers);
        layer_cursor cursor = layer_newest(&bfs->layers);
        uint64_t before[DECANT_MAX_JUGS];
        decant_step move = {0};
        while (bfs_read(bfs, &cursor, before) && !move_between(task->puzzle, before, state, &move))
            TRY(budget_work(&task->budget, 1));
        solver_store_move(task, depth - 1, &move);
        memcpy(state, before, (size_t)task->puzzle->jugs * sizeof *state);
    }
    return DECANT_OK;
}

/* A state lies on a shortest path if it meets the goal, or leads to a deeper one that does. */
static decant_status trace_all_paths(solver *task, bfs_state *bfs)
{
    for (uint64_t depth = bfs->depth;; depth--, layer_go_back(&bfs->layers)) {
        uint64_t state[DECANT_MAX_JUGS];
        for (layer_cursor cursor = layer_newest(&bfs->layers); bfs_read(bfs, &cursor, state);) {
            TRY(budget_work(&task->budget, 1));
            if (depth == bfs->depth ? goal_is_met(task->puzzle, &task->goal, state)
                                    : path_dag_joins(&task->dag, state, depth))
                TRY(path_dag_add(&task->dag, state, depth));
        }
        if (depth == 0) break;
    }
    TRY(path_dag_first(&task->dag));
    solver_store_path(task);
    return DECANT_OK;
}

static decant_status search_and_trace(solver *task, bfs_state *bfs)
{
    uint64_t state[DECANT_MAX_JUGS] = {0};
    TRY(bfs_open(bfs, task->puzzle, &task->budget, task->asked & (FEWEST_MOVES | ALL_SHORTEST)));
    TRY(reach_goal(task, bfs, state));
    task->outcome.moves = bfs->depth;
    if (!bfs->layers.keeps_all) return DECANT_OK;
    TRY(solver_reserve_moves(task));
    return task->asked == ALL_SHORTEST ? trace_all_paths(task, bfs)
                                       : trace_from_start(task, bfs, state);
}

decant_status shortest_path_solve(solver *task)
{
    bfs_state bfs;
    decant_status status = search_and_trace(task, &bfs);
    bfs_close(&bfs);
    return status == DECANT_DONE ? solver_rule_out(task, DECANT_ALL_TRIED, bfs.states) : status;
}
