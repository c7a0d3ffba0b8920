/* decant_solve: the one place that chooses between an invariant, the formula and a search. */
#include "formula/billiard.h"
#include "invariants.h"
#include "puzzle.h"
#include "solver.h"

#include <stdlib.h>
#include <string.h>

struct decant_solution {
    quest task;
    bool by_formula;
    walk way; /* if by formula; otherwise the task has a route */
    decant_step last;
    uint64_t steps_given;
};

static decant_status solve_by_search(quest *task)
{
    decant_outcome *outcome = &task->outcome;
    decant_status status =
        task->aim == DECANT_LEAST_WATER ? search_least_water(task) : search_fewest_moves(task);
    if (status == DECANT_DONE) {
        outcome->verdict = DECANT_ALL_TRIED;
        return DECANT_OK;
    }
    outcome->below = outcome->above = DECANT_NONE;
    if (status != DECANT_OK || task->aim == DECANT_MOVE_COUNT) return status;
    TRY(route_first(&task->route));
    outcome->water = route_water(&task->route);
    return DECANT_OK;
}

static decant_status solve_quest(decant_solution *solution)
{
    quest *task = &solution->task;
    if (find_obstacle(&task->puzzle, &task->goal, &task->outcome)) return find_nearest(task);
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
    budget funds;
    TRY(budget_open(&funds, limits));
    decant_solution *found = malloc(sizeof *found);
    if (!found) return DECANT_NO_MEMORY;
    *found = (decant_solution){.task = {*puzzle, *goal, aim, funds,
                                        .outcome = {.below = DECANT_NONE, .above = DECANT_NONE}}};
    route_open(&found->task.route, &found->task.puzzle, &found->task.funds);

    decant_status status = budget_settle(&found->task.funds, solve_quest(found));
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
    const quest *task = &solution->task;
    if (task->aim == DECANT_MOVE_COUNT || solution->steps_given == task->outcome.moves)
        return false;
    if (solution->by_formula)
        walk_on(&task->puzzle, &solution->way, solution->steps_given++, &solution->last);
    else
        route_step(&task->route, solution->steps_given++, &solution->last);
    *step = solution->last;
    return true;
}

bool decant_solution_next(decant_solution *solution)
{
    quest *task = &solution->task;
    if (task->aim != DECANT_ALL_SHORTEST || !route_next(&task->route)) return false;
    task->outcome.water = route_water(&task->route);
    solution->steps_given = 0;
    return true;
}

void decant_solution_free(decant_solution *solution)
{
    if (solution) route_close(&solution->task.route);
    free(solution);
}
