#include "methods/planner.h"

#include "formula/lattice.h"
#include "methods/methods.h"
#include "rules/goal.h"
#include "rules/puzzle.h"

/* What a puzzle and its goal can have that some method needs. */
enum {
    BILLIARD = 1 << 0,     /* three closed jugs with one full, or two empty with tap and drain */
    OPEN = 1 << 1,         /* a tap and a drain */
    OPEN_COPRIME = 1 << 2, /* ... and capacities with no common factor */
    OPEN_WITH_FACTOR = 1 << 3,
    EMPTY_START = 1 << 4,
    FEW_JUGS = 1 << 5,
    ONE_AMOUNT = 1 << 6, /* the goal; from an empty start, it may want other jugs empty or full */
    TOTAL = 1 << 7,
    ONE_STATE = 1 << 8, /* the goal is one state, and no nearest amounts are wanted */
};

static unsigned classify(const solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    uint64_t unused[DECANT_MAX_JUGS];
    amount_goal wanted = goal_as_amount(puzzle, &solver->goal);
    bool plain = puzzle->avoid_count == 0; /* every formula takes all moves to be allowed */
    bool empty = starting_water(puzzle) == 0;
    unsigned has = 0;
    if (plain && is_billiard(puzzle)) has |= BILLIARD;
    if (plain && puzzle->rules == DECANT_OPEN && puzzle->jugs > 0)
        has |= OPEN | (common_factor(puzzle) == 1 ? OPEN_COPRIME : OPEN_WITH_FACTOR);
    if (empty) has |= EMPTY_START;
    if (puzzle->jugs <= LATTICE_JUGS) has |= FEW_JUGS;
    if (wanted.jugs && (empty || wanted.most_free == puzzle->jugs - 1)) has |= ONE_AMOUNT;
    if (solver->goal.kind == DECANT_IN_TOTAL) has |= TOTAL;
    if (!solver->asked_jugs && goal_state(puzzle, &solver->goal, unused)) has |= ONE_STATE;
    return has;
}

/* The first row that fits is tried first. Each question ends with a search that needs nothing. */
static const struct {
    unsigned questions, needs;
    method *run;
} methods[] = {
    {FEWEST_MOVES | MOVE_COUNT | LEAST_WATER | ALL_SHORTEST, BILLIARD, billiard_solve},
    {FEWEST_MOVES | MOVE_COUNT | LEAST_WATER | ALL_SHORTEST, OPEN_WITH_FACTOR | ONE_AMOUNT,
     open_jugs_rule_out},
    {FEWEST_MOVES | MOVE_COUNT, OPEN | ONE_AMOUNT | FEW_JUGS, amount_search_briefly},
    {FEWEST_MOVES | MOVE_COUNT, OPEN | ONE_AMOUNT | FEW_JUGS, amount_lattice_solve},
    {FEWEST_MOVES | MOVE_COUNT, OPEN | ONE_AMOUNT, amount_search_solve},
    {FEWEST_MOVES | MOVE_COUNT, OPEN_COPRIME | TOTAL, total_search_solve},
    {FEWEST_MOVES | MOVE_COUNT, ONE_STATE, bidirectional_solve},
    {FEWEST_MOVES | MOVE_COUNT | ALL_SHORTEST, 0, shortest_path_solve},
    {LEAST_WATER, 0, dijkstra_solve},

    {NEAREST, OPEN, open_jugs_nearest},
    {NEAREST, BILLIARD, classic_nearest},
    {NEAREST, 0, brief_search_nearest},

    {AMOUNTS, OPEN_COPRIME, open_jugs_amounts},
    {AMOUNTS, BILLIARD, classic_amounts},
    {DISTANCES, OPEN_COPRIME | EMPTY_START, amount_table_distances},
    {AMOUNTS | DISTANCES, 0, reachable_amounts},

    {STATE_COUNT, OPEN_COPRIME, open_jugs_count},
    {STATE_COUNT, 0, reachable_count},
};

decant_status planner_open(solver_state *solver, const decant_puzzle *puzzle,
                           const decant_goal *goal, int jug, const decant_limits *limits)
{
    if (!puzzle_is_valid(puzzle) || (goal && !goal_is_valid(puzzle, goal))) return DECANT_INVALID;
    unsigned jugs = named_jugs(puzzle->jugs, jug);
    if (!jugs && jug != NO_JUG) return DECANT_INVALID;
    *solver = (solver_state){.puzzle = &solver->form.puzzle, .goal.kind = DECANT_PATTERN};
    TRY(budget_open(&solver->budget, limits));
    TRY(normalise(&solver->form, puzzle));
    for (int each = 0; each < puzzle->jugs; each++) solver->goal.pattern[each] = DECANT_ANY;
    solver->asked_jugs = normal_jugs(&solver->form, jugs);
    if (goal) {
        solver->goal = normal_goal(&solver->form, goal);
        solver->target = goal->amount / solver->form.unit;
    }
    path_dag_open(&solver->dag, solver->puzzle, &solver->budget);
    solver_clear(solver);
    return DECANT_OK;
}

decant_status planner_answer(solver_state *solver, question asked)
{
    search_budget *budget = &solver->budget;
    solver->asked = asked;
    unsigned has = classify(solver);
    decant_status status = DECANT_OK;
    for (size_t row = 0; row < LENGTH(methods); row++) {
        if (!(methods[row].questions & asked) || methods[row].needs & ~has) continue;
        if (status != DECANT_OK || solver->declined) solver_clear(solver);
        budget->progress.states = budget->progress.moves = 0;
        budget->used_bits = budget->forbids_bits = solver->declined = false;
        status = solver_run(solver, methods[row].run);
        /* Where the bits fit, a search from one end may need less memory than one from both. */
        if (!solver->declined && !(status == DECANT_MEMORY_LIMIT && budget->used_bits)) break;
    }
    assert(!solver->declined);
    return budget_settle(budget, status);
}

void planner_close(solver_state *solver)
{
    solver_clear(solver);
    assert(solver->budget.in_use == 0);
    normal_form_close(&solver->form);
}
