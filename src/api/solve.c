/* decant_solve, and the solution that it gives. */
#include "base/uint128.h"
#include "methods/planner.h"
#include "rules/goal.h"
#include "rules/invariants.h"

#include <stdlib.h>
#include <string.h>

struct decant_solution {
    solver_state solver;
    decant_outcome outcome; /* the solver's, in the caller's units */
    decant_step last;       /* in normal form */
    uint64_t steps_given;
};

static void rewind_steps(decant_solution *solution)
{
    memcpy(solution->last.state, solution->solver.puzzle->start, sizeof solution->last.state);
    solution->steps_given = 0;
}

static bool play_step(decant_solution *solution)
{
    solver_state *solver = &solution->solver;
    decant_step *step = &solution->last;
    if (solver->asked == MOVE_COUNT || solution->steps_given == solver->outcome.moves) return false;
    uint64_t number = solution->steps_given++;
    if (solver->steps == STEPS_FROM_LOADS)
        return loads_next_move(solver->puzzle, &solver->loads, step);
    if (solver->steps == STEPS_FROM_WALK) {
        walk_choose_move(solver->puzzle, &solver->way, number, step);
    } else {
        packed_move move = ((const packed_move *)solver->moves.data)[number];
        step->from = (int)move.from, step->to = (int)move.to;
    }
    step->amount = decant_pour(solver->puzzle, step->state, step->from, step->to);
    assert(step->amount > 0);
    return true;
}

/* Steps that are not stored may be too many to play, so a formula gives their water. */
static void begin_solution(decant_solution *solution)
{
    const solver_state *solver = &solution->solver;
    uint128 water = value_of(solver->outcome.water);
    if (solver->steps == STEPS_FROM_LOADS && solver->asked != MOVE_COUNT)
        water = loads_water(solver->puzzle, &solver->loads);
    if (solver->steps == STEPS_STORED && solver->asked != MOVE_COUNT) {
        for (rewind_steps(solution); play_step(solution);) water += solution->last.amount;
        assert(goal_is_met(solver->puzzle, &solver->goal, solution->last.state));
    }
    solution->outcome = solver->outcome;
    solution->outcome.water = total_of(water * solver->form.unit);
    if (solver->asked == ALL_SHORTEST) solution->outcome.solutions = solver_solutions(solver);
    solution->outcome.below = solution->outcome.above = DECANT_NONE;
    rewind_steps(solution);
}

static decant_status explain_failure(decant_solution *solution)
{
    solver_state *solver = &solution->solver;
    decant_outcome *outcome = &solution->outcome;
    if (solver->asked_jugs && solver->outcome.verdict != DECANT_ALL_TRIED)
        TRY(planner_answer(solver, NEAREST));
    *outcome = solver->outcome;
    if (outcome->below != DECANT_NONE) outcome->below *= solver->form.unit;
    if (outcome->above != DECANT_NONE) outcome->above *= solver->form.unit;
    return DECANT_OK;
}

static decant_status find_solution(decant_solution *solution, const decant_puzzle *puzzle,
                                   const decant_goal *goal, question asked)
{
    solver_state *solver = &solution->solver;
    solver->asked = asked;
    /* The invariants name the caller's own numbers, so they see the puzzle as it was given. */
    if (!goal_is_met(puzzle, goal, puzzle->start) &&
        !violates_invariant(puzzle, goal, &solver->outcome))
        TRY(planner_answer(solver, asked));
    solution->steps_given = 0;
    if (solver->outcome.verdict != DECANT_SOLVED) return explain_failure(solution);
    begin_solution(solution);
    return DECANT_OK;
}

decant_status decant_solve(const decant_puzzle *puzzle, const decant_goal *goal, decant_aim aim,
                           const decant_limits *limits, decant_solution **solution)
{
    *solution = NULL;
    if ((unsigned)aim > DECANT_MOVE_COUNT) return DECANT_INVALID;
    decant_solution *found = malloc(sizeof *found);
    if (!found) return DECANT_NO_MEMORY;
    int jug = goal->kind == DECANT_IN_ANY_JUG ? DECANT_EVERY_JUG
              : goal->kind == DECANT_IN_JUG   ? goal->jug
                                              : NO_JUG;
    decant_status status = planner_open(&found->solver, puzzle, goal, jug, limits);
    if (status != DECANT_OK) {
        free(found);
        return status;
    }
    status = find_solution(found, puzzle, goal, (question)(1 << aim));
    if (status == DECANT_OK)
        *solution = found;
    else
        decant_solution_free(found);
    return status;
}

const decant_outcome *decant_solution_outcome(const decant_solution *solution)
{
    return &solution->outcome;
}

bool decant_solution_step(decant_solution *solution, decant_step *step)
{
    if (!play_step(solution)) return false;
    *step = original_step(&solution->solver.form, &solution->last);
    return true;
}

bool decant_solution_next(decant_solution *solution)
{
    if (!path_dag_next(&solution->solver.dag)) return false;
    solver_store_path(&solution->solver);
    begin_solution(solution);
    return true;
}

void decant_solution_free(decant_solution *solution)
{
    if (solution) planner_close(&solution->solver);
    free(solution);
}
