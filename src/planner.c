#include "planner.h"

#include "formula/billiard.h"
#include "formula/classic_amounts.h"
#include "formula/multiples.h"
#include "goal.h"
#include "puzzle.h"
#include "search/amount_search.h"
#include "search/amount_table.h"
#include "search/bidirectional.h"
#include "search/brief_search.h"
#include "search/dijkstra.h"
#include "search/reachable.h"
#include "search/shortest_path.h"

/* What a puzzle and its goal can have that some method needs. */
enum {
    BILLIARD = 1 << 0,     /* three closed jugs with one full, or two empty with tap and drain */
    OPEN_COPRIME = 1 << 1, /* a tap, a drain, and capacities with no common factor */
    EMPTY_START = 1 << 2,
    ONE_AMOUNT = 1 << 3, /* the goal is an amount, in one jug or in any */
    ONE_STATE = 1 << 4,  /* the goal is one state, and no nearest amounts are wanted */
};

static unsigned classify(const solver *task)
{
    const decant_puzzle *puzzle = task->puzzle;
    uint64_t unused[DECANT_MAX_JUGS];
    bool plain = puzzle->avoid_count == 0; /* every formula takes all moves to be allowed */
    return (plain && is_billiard(puzzle) ? BILLIARD : 0U) |
           (plain && is_open_and_coprime(puzzle) ? OPEN_COPRIME : 0U) |
           (starting_water(puzzle) == 0 ? EMPTY_START : 0U) |
           (goal_amount(puzzle, &task->goal, unused) ? ONE_AMOUNT : 0U) |
           (!task->asked_jugs && goal_state(puzzle, &task->goal, unused) ? ONE_STATE : 0U);
}

/* The first row that fits is tried first. Each question ends with a search that needs nothing. */
static const struct {
    unsigned questions, needs;
    method *run;
} methods[] = {
    {FEWEST_MOVES | MOVE_COUNT | LEAST_WATER | ALL_SHORTEST, BILLIARD, billiard_solve},
    {FEWEST_MOVES | MOVE_COUNT, OPEN_COPRIME | EMPTY_START | ONE_AMOUNT, amount_search_solve},
    {FEWEST_MOVES | MOVE_COUNT, ONE_STATE, bidirectional_solve},
    {FEWEST_MOVES | MOVE_COUNT | ALL_SHORTEST, 0, shortest_path_solve},
    {LEAST_WATER, 0, dijkstra_solve},

    {NEAREST, OPEN_COPRIME, multiples_nearest},
    {NEAREST, BILLIARD, classic_nearest},
    {NEAREST, 0, brief_search_nearest},

    {AMOUNTS, OPEN_COPRIME, multiples_amounts},
    {AMOUNTS, BILLIARD, classic_amounts},
    {DISTANCES, OPEN_COPRIME | EMPTY_START, amount_table_distances},
    {AMOUNTS | DISTANCES, 0, reachable_amounts},

    {STATE_COUNT, OPEN_COPRIME, multiples_count},
    {STATE_COUNT, 0, reachable_count},
};

decant_status planner_open(solver *task, const decant_puzzle *puzzle, const decant_goal *goal,
                           int jug, const decant_limits *limits)
{
    if (!puzzle_is_valid(puzzle) || (goal && !goal_is_valid(puzzle, goal))) return DECANT_INVALID;
    *task = (solver){.puzzle = &task->form.puzzle, .goal.kind = DECANT_PATTERN};
    TRY(budget_open(&task->budget, limits));
    TRY(normalise(&task->form, puzzle));
    for (int each = 0; each < puzzle->jugs; each++) {
        task->goal.pattern[each] = DECANT_ANY;
        if (jug == each || jug == DECANT_EVERY_JUG)
            task->asked_jugs |= 1U << normal_jug(&task->form, each);
    }
    if (goal) {
        task->goal = normal_goal(&task->form, goal);
        task->target = goal->amount / task->form.unit;
    }
    path_dag_open(&task->dag, task->puzzle, &task->budget);
    solver_clear(task);
    return DECANT_OK;
}

static decant_status try_method(solver *task, method *run)
{
    search_budget *budget = &task->budget;
    budget->progress.states = budget->progress.moves = 0;
    budget->used_bits = budget->forbids_bits = false;
    decant_status status = run(task);
    if (!bfs_retries_without_bits(budget, status)) return status;
    solver_clear(task);
    budget->progress.moves = 0;
    return run(task);
}

decant_status planner_answer(solver *task, question asked)
{
    task->asked = asked;
    unsigned has = classify(task);
    decant_status status = DECANT_DONE;
    for (size_t row = 0; row < LENGTH(methods); row++) {
        if (!(methods[row].questions & asked) || methods[row].needs & ~has) continue;
        /* Where the bits fit, a search from one end may need less memory than one from both. */
        if (status == DECANT_MEMORY_LIMIT && task->budget.used_bits)
            solver_clear(task);
        else if (status != DECANT_DONE)
            break;
        status = try_method(task, methods[row].run);
    }
    assert(status != DECANT_DONE);
    return budget_settle(&task->budget, status);
}

void planner_close(solver *task)
{
    solver_clear(task);
    normal_form_close(&task->form);
}
