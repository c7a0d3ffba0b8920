#include "planner.h"

#include "formula/billiard.h"
#include "formula/classic_amounts.h"
#include "formula/multiples.h"
#include "goal.h"
#include "puzzle.h"
#include "search/brief_search.h"
#include "search/dijkstra.h"
#include "search/reachable.h"
#include "search/shortest_path.h"

/* What a puzzle and its goal can have that some method needs. */
enum {
    BILLIARD = 1 << 0,     /* three closed jugs with one full, or two empty with tap and drain */
    OPEN_COPRIME = 1 << 1, /* a tap, a drain, and capacities with no common factor */
};

static unsigned classify(const solver *task)
{
    return (is_billiard(task->puzzle) ? BILLIARD : 0U) |
           (is_open_and_coprime(task->puzzle) ? OPEN_COPRIME : 0U);
}

/* The first row that fits is tried first. Each question ends with a search that needs nothing. */
static const struct {
    unsigned questions, needs;
    method *run;
} methods[] = {
    {FEWEST_MOVES | MOVE_COUNT | LEAST_WATER | ALL_SHORTEST, BILLIARD, billiard_solve},
    {FEWEST_MOVES | MOVE_COUNT | ALL_SHORTEST, 0, shortest_path_solve},
    {LEAST_WATER, 0, dijkstra_solve},

    {NEAREST, OPEN_COPRIME, multiples_nearest},
    {NEAREST, BILLIARD, classic_nearest},
    {NEAREST, 0, brief_search_nearest},

    {AMOUNTS, OPEN_COPRIME, multiples_amounts},
    {AMOUNTS, BILLIARD, classic_amounts},
    {AMOUNTS, 0, reachable_amounts},

    {STATE_COUNT, 0, reachable_count},
};

decant_status planner_open(solver *task, const decant_puzzle *puzzle, const decant_goal *goal,
                           int jug, const decant_limits *limits)
{
    if (!puzzle_is_valid(puzzle) || (goal && !goal_is_valid(puzzle, goal))) return DECANT_INVALID;
    *task = (solver){.puzzle = &task->form.puzzle, .goal.kind = DECANT_PATTERN};
    TRY(budget_open(&task->budget, limits));
    normalise(&task->form, puzzle);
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

static decant_status try_methods(solver *task)
{
    unsigned has = classify(task);
    decant_status status = DECANT_DONE;
    for (size_t row = 0; row < LENGTH(methods) && status == DECANT_DONE; row++)
        if (methods[row].questions & task->asked && !(methods[row].needs & ~has))
            status = methods[row].run(task);
    assert(status != DECANT_DONE);
    return status;
}

decant_status planner_answer(solver *task, question asked)
{
    task->asked = asked;
    decant_status status = try_methods(task);
    if (bfs_retries_without_bits(&task->budget, status)) {
        solver_clear(task);
        status = try_methods(task);
    }
    return budget_settle(&task->budget, status);
}

void planner_close(solver *task)
{
    solver_clear(task);
}
