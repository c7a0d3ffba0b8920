/* decant_solve: the one place that chooses between an invariant, the formula and a search. */
#include "formula/billiard.h"
#include "invariants.h"
#include "puzzle.h"
#include "solver.h"

#include <stdlib.h>
#include <string.h>

struct decant_solution {
    solver task;
    bool by_formula;
    walk way; /* if by formula; otherwise the task has a route */
    decant_step last;
    uint64_t steps_given;
};

static decant_status solve_by_search(solver *task)
{
    decant_outcome *outcome = &task->outcome;
    decant_status status =
        task->aim == DECANT_LEAST_WATER ? dijkstra_solve(task) : shortest_path_solve(task);
    if (status == DECANT_DONE) {
        outcome->verdict = DECANT_ALL_TRIED;
        return DECANT_OK;
    }
    outcome->below = outcome->above = DECANT_NONE;
    if (status != DECANT_OK || task->aim == DECANT_MOVE_COUNT) return status;
    TRY(path_dag_first(&task->dag));
    outcome->water = path_dag_water(&task->dag);
    return DECANT_OK;
}

static decant_status solve_quest(decant_solution *solution)
{
    solver *task = &solution->task;
    if (violates_invariant(&task->puzzle, &task->goal, &task->outcome)) return find_nearest(task);
    if (!find_walk(&task->puzzle, &solution->way)) return solve_by_search(task);

    decant_outcome walked = task->outcome;
    if (!shortest_walk(&task->puzzle, &task->goal, &solution->way, &walked)) {
        task->outcome.verdict = DECANT_OFF_THE_PATH;
        return find_nearest(task);
    }
    if (task->aim == DECANT_LEAST_WATER || task->aim == DECANT_ALL_SHORTEST)
        return solve_by_search(task);
    solution->by_formula = true;
    task->outcome.moves = walked.moves;
    if (task->aim == DECANT_FEWEST_MOVES) task->outcome.water = walked.water;
    memcpy(solution->last.state, task->puzzle.start, sizeof solution->last.state);
    return DECANT_OK;
}

decant_status decant_solve(const decant_puzzle *puzzle, const decant_goal *goal, decant_aim aim,
                           const decant_limits *limits, decant_solution **solution)
{
    *solution = NULL;
    if (!puzzle_is_valid(puzzle) || !goal_is_valid(puzzle, goal)) return DECANT_INVALID;
    if ((unsigned)aim > DECANT_MOVE_COUNT) return DECANT_INVALID;
    search_budget budget;
    TRY(budget_open(&budget, limits));
    decant_solution *found = malloc(sizeof *found);
    if (!found) return DECANT_NO_MEMORY;
    *found = (decant_solution){.task = {*puzzle, *goal, aim, budget,
                                        .outcome = {.below = DECANT_NONE, .above = DECANT_NONE}}};
    path_dag_open(&found->task.dag, &found->task.puzzle, &found->task.budget);

    decant_status status = budget_settle(&found->task.budget, solve_quest(found));
    if (status == DECANT_OK)
        *solution = found;
    else
        decant_solution_free(found);
    return status;
}

const decant_outcome *decant_solution_outcome(const decant_solution *solution)
{
    return &solution->task.outcome;
}

bool decant_solution_step(decant_solution *solution, decant_step *step)
{
    const solver *task = &solution->task;
    if (task->aim == DECANT_MOVE_COUNT || solution->steps_given == task->outcome.moves)
        return false;
    if (solution->by_formula)
        walk_on(&task->puzzle, &solution->way, solution->steps_given++, &solution->last);
    else
        path_dag_step(&task->dag, solution->steps_given++, &solution->last);
    *step = solution->last;
    return true;
}

bool decant_solution_next(decant_solution *solution)
{
    solver *task = &solution->task;
    if (task->aim != DECANT_ALL_SHORTEST || !path_dag_next(&task->dag)) return false;
    task->outcome.water = path_dag_water(&task->dag);
    solution->steps_given = 0;
    return true;
}

void decant_solution_free(decant_solution *solution)
{
    if (solution) path_dag_close(&solution->task.dag);
    free(solution);
}
