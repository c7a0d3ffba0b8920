/* The fewest moves to an amount, for a few jugs of any size with a tap and a drain. Each ending
 * (see endings.h) leaves a number to make, and a lattice gives the fewest terms for it. */
#include "methods/methods.h"

#include "formula/lattice.h"
#include "methods/endings.h"

typedef struct {
    solver_state *solver;
    amount_goal goal;
    sum_lattice lattice;
    uint64_t ending_moves;
} lattice_job;

static decant_status try_ending(void *context, const ending *end)
{
    lattice_job *job = context;
    solver_state *solver = job->solver;
    sum_lattice *lattice = &job->lattice;
    uint64_t left = solver->outcome.moves - job->ending_moves;
    bool better = lattice_find_terms(lattice, (int128)end->needed - end->given, left - left / 2);
    if (lattice->gave_up) return DECANT_GAVE_UP;
    if (better) {
        int64_t terms[LATTICE_JUGS];
        for (int jug = 0; jug < LATTICE_JUGS; jug++) terms[jug] = (int64_t)lattice->best.terms[jug];
        assert(lattice->best.norm <= 2 * DECANT_MAX_AMOUNT + LATTICE_JUGS); /* so the moves fit */
        solver->outcome.moves = job->ending_moves + 2 * (uint64_t)lattice->best.norm;
        plan_loads(solver->puzzle, &job->goal, end, terms, &solver->loads);
    }
    return budget_work(&solver->budget, lattice->nodes);
}

decant_status amount_lattice_solve(solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    lattice_job job = {.solver = solver, .goal = goal_as_amount(puzzle, &solver->goal)};
    lattice_open(&job.lattice, puzzle->capacity, puzzle->jugs);
    solver->outcome.moves = DECANT_NONE;
    for (; job.ending_moves < lesser(solver->outcome.moves, LATTICE_JUGS + 1); job.ending_moves++) {
        decant_status status = visit_endings(puzzle, &job.goal, job.ending_moves, try_ending, &job);
        if (status != DECANT_OK) return job.lattice.gave_up ? solver_decline(solver) : status;
    }
    assert(solver->outcome.moves != DECANT_NONE);
    solver->steps = STEPS_FROM_LOADS;
    return DECANT_OK;
}
