/* One question about one puzzle: what a method is given, and where it leaves its answer. */
#ifndef DECANT_SOLVER_H
#define DECANT_SOLVER_H

#include "formula/loads.h"
#include "formula/walk.h"
#include "methods/amounts.h"
#include "rules/normal_form.h"
#include "search/path_dag.h"

typedef enum {
    FEWEST_MOVES = 1 << DECANT_FEWEST_MOVES,
    LEAST_WATER = 1 << DECANT_LEAST_WATER,
    ALL_SHORTEST = 1 << DECANT_ALL_SHORTEST,
    MOVE_COUNT = 1 << DECANT_MOVE_COUNT,
    NEAREST = 1 << 4,   /* the amounts on each side of a target that cannot be measured */
    AMOUNTS = 1 << 5,   /* those of the asked jugs, in the states that meet the goal */
    DISTANCES = 1 << 6, /* the same, each with its fewest moves */
    STATE_COUNT = 1 << 7
} question;

typedef struct {
    signed char from, to;
} packed_move;

/* Amounts and jugs are those of the normal form. It points into itself, so it cannot be moved. */
typedef struct {
    question asked;
    const decant_puzzle *puzzle; /* form.puzzle */
    decant_goal goal;
    unsigned asked_jugs; /* a bit for each jug whose amounts matter */
    uint64_t target;     /* rounded down: `below` may equal it, and `above` may not */
    normal_form form;
    search_budget budget;

    bool declined;
    enum { STEPS_STORED, STEPS_FROM_WALK, STEPS_FROM_LOADS } steps;
    decant_outcome outcome;
    walk way;
    load_plan loads;
    buffer moves; /* the stored steps, as packed_move */
    path_dag dag; /* for ALL_SHORTEST */
    decant_amounts amounts;
    uint64_t states;
} solver_state;

/* Answers the question, fails, or declines. */
typedef decant_status method(solver_state *solver);

/* Runs a method. The bits of a search can leave too little memory for the rest, where the hash set
 * alone would have fitted; then it forbids the bits, and runs the method again. So more memory
 * never turns an answer into a failure. */
INTERNAL decant_status solver_run(solver_state *solver, method *run);

/* Leaves the question to the next method. Returns DECANT_OK. */
INTERNAL decant_status solver_decline(solver_state *solver);

/* Notes that `jug` can hold `amount`, which may be the nearest to the target so far. */
INTERNAL void solver_consider(solver_state *solver, int jug, uint64_t amount);

/* Whether a reachable state meets the goal. If it does not, its amounts are considered. */
INTERNAL bool solver_visit(solver_state *solver, const uint64_t *state);

/* Answers that there is no solution. Returns DECANT_OK. */
INTERNAL decant_status solver_rule_out(solver_state *solver, decant_verdict verdict,
                                       uint64_t figure);

/* Makes room for a solution of outcome.moves moves. */
INTERNAL decant_status solver_reserve_moves(solver_state *solver);

/* `number` counts from 0. */
INTERNAL void solver_store_move(solver_state *solver, uint64_t number, const decant_step *move);

/* Stores the path that solver->dag has chosen. */
INTERNAL void solver_store_path(solver_state *solver);

/* Frees all that a method has left. */
INTERNAL void solver_clear(solver_state *solver);

/* ---- Reading the answer ---- */

/* How many states the last method found: a measure of its work that no machine changes. */
static inline uint64_t solver_states_found(const solver_state *solver)
{
    return solver->budget.progress.states;
}

/* After ALL_SHORTEST has solved the puzzle. */
static inline uint64_t solver_solutions(const solver_state *solver)
{
    return solver->outcome.moves ? solver->dag.paths : 1;
}

/* After DISTANCES: how many amounts there are, and each by its rank, in the caller's units. */
static inline size_t solver_amount_count(const solver_state *solver)
{
    return solver->amounts.listed;
}

static inline listed_amount solver_amount(const solver_state *solver, size_t rank)
{
    assert(rank < solver->amounts.listed);
    listed_amount found = ((const listed_amount *)solver->amounts.list.data)[rank];
    return (listed_amount){found.amount * solver->form.unit, found.distance};
}

#endif
