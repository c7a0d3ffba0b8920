/* The fewest moves to a total, with a tap and a drain: iterative deepening A*.
 *
 * The total is a sum of capacities too, and no solution is shorter than the cheapest sum (section 7
 * of docs/proof.md). But the water must also find room in the jugs, which can take a move or two
 * more. So this is a depth-first search that drops a state when its cheapest sum costs more moves
 * than are left, and that allows one more move each time it fails. A long solution has very many
 * orders of the same moves; total_groups.c mostly spares the search from trying them. */
#include "methods/methods.h"

#include "methods/total_groups.h"
#include "rules/puzzle.h"

#include <stdlib.h>

enum { SUMS_PER_STATE = 256 }; /* in time, for progress: many jugs have very many sums */

/* A state on the path, and the last move that was tried from it. */
typedef struct {
    uint32_t state;
    packed_move move;
} path_entry;

typedef struct {
    solver_state *solver;
    term_table terms;
    hash_set states;
    buffer tried; /* for each state, the most moves left with which it was entered */
    buffer path;
    uint32_t length; /* of the path */
    uint64_t sums;   /* looked up so far */
    bool solved;
} total_search;

/* Whether some sum for `rest` takes at most so many moves. Each of the first `jugs` jugs keeps its
 * level for nothing, or for one move is filled or emptied. */
static bool has_sum(total_search *search, const uint64_t *state, int jugs, int64_t rest,
                    uint32_t moves)
{
    if (jugs == 0 || moves == 0) {
        search->sums++;
        return fewest_terms(&search->terms, (uint64_t)llabs(rest)) <= moves / 2;
    }
    int jug = jugs - 1;
    int64_t level = (int64_t)state[jug],
            room = (int64_t)search->solver->puzzle->capacity[jug] - level;
    return has_sum(search, state, jug, rest, moves) ||
           (room && has_sum(search, state, jug, rest - room, moves - 1)) ||
           (level && has_sum(search, state, jug, rest + level, moves - 1));
}

static decant_status count_work(const total_search *search)
{
    search_budget *budget = &search->solver->budget;
    uint64_t before = budget->progress.states;
    budget->progress.states = search->states.count + search->sums / SUMS_PER_STATE;
    TRY(budget_work(budget, 1 + budget->progress.states - before));
    return budget_deepen(budget);
}

/* Adds the state to the path, unless it is known to need more than `left` moves. */
static decant_status enter_state(total_search *search, const uint64_t *state, uint32_t left)
{
    solver_state *solver = search->solver;
    TRY(count_work(search));
    int jugs = solver->puzzle->jugs;
    int64_t rest = (int64_t)solver->goal.amount - (int64_t)sum_of(state, jugs);
    uint32_t number = search->states.count ? hash_set_find(&search->states, state) : NOT_IN_SET;
    if (number != NOT_IN_SET && ((uint32_t *)search->tried.data)[number] >= left) return DECANT_OK;
    if (!has_sum(search, state, jugs, rest, left)) return DECANT_OK;

    TRY(hash_set_add(&search->states, &solver->budget, state, &number));
    TRY(buffer_reserve(&solver->budget, &search->tried,
                       (uint64_t)search->states.count * sizeof left));
    ((uint32_t *)search->tried.data)[number] = left;
    ((path_entry *)search->path.data)[search->length++] =
        (path_entry){number, {DECANT_OUTSIDE, DECANT_OUTSIDE}};
    search->solved = rest == 0;
    return DECANT_OK;
}

/* Goes on until the goal is met, the path is empty, or it has gone on or back so many times. */
static decant_status follow_path(total_search *search, uint32_t moves, uint64_t turns)
{
    solver_state *solver = search->solver;
    for (; turns > 0 && search->length && !search->solved; turns--) {
        uint32_t length = search->length;
        path_entry *last = (path_entry *)search->path.data + length - 1;
        uint64_t state[DECANT_MAX_JUGS];
        hash_set_get(&search->states, last->state, state);
        decant_step move = {last->move.from, last->move.to, .amount = 1};
        while (search->length == length && decant_next_move(solver->puzzle, state, &move))
            TRY(enter_state(search, move.state, moves - length));
        last->move = (packed_move){(signed char)move.from, (signed char)move.to};
        search->length -= search->length == length;
    }
    return DECANT_OK;
}

static decant_status store_path(const total_search *search)
{
    solver_state *solver = search->solver;
    TRY(solver_reserve_moves(solver));
    for (uint32_t number = 0; number + 1 < search->length; number++)
        ((packed_move *)solver->moves.data)[number] =
            ((path_entry *)search->path.data)[number].move;
    return DECANT_OK;
}

/* The groups are asked once the search has taken about as long as they would. */
static decant_status search_within(total_search *search, uint32_t moves)
{
    solver_state *solver = search->solver;
    solver->outcome.moves = moves;
    TRY(term_table_extend(&search->terms, &solver->budget, moves / 2));
    TRY(buffer_reserve(&solver->budget, &search->path, (moves + UINT64_C(1)) * sizeof(path_entry)));
    TRY(enter_state(search, solver->puzzle->start, moves));
    TRY(follow_path(search, moves, moves + (UINT64_C(1) << 2 * solver->puzzle->jugs) / 8));
    groups_answer found = GROUPS_CANNOT_TELL;
    if (search->length && !search->solved) TRY(solve_by_groups(solver, &search->terms, &found));
    if (found != GROUPS_CANNOT_TELL) {
        search->length = 0;
        search->solved = found == GROUPS_SOLVE;
        return DECANT_OK;
    }
    TRY(follow_path(search, moves, UINT64_MAX));
    return search->solved && solver->asked == FEWEST_MOVES ? store_path(search) : DECANT_OK;
}

static decant_status deepen_until_solved(total_search *search)
{
    solver_state *solver = search->solver;
    TRY(term_table_open(&search->terms, solver->puzzle, all_jugs(solver->puzzle), &solver->budget));
    for (uint32_t moves = 1; !search->solved; solver->budget.progress.moves = moves++)
        TRY(search_within(search, moves));
    return DECANT_OK;
}

decant_status total_search_solve(solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    if (sum_of(puzzle->capacity, puzzle->jugs) > LARGEST_TERM_TABLE) return solver_decline(solver);
    total_search search = {.solver = solver};
    hash_set_open(&search.states, puzzle->jugs, puzzle->capacity);
    decant_status status = deepen_until_solved(&search);
    term_table_close(&search.terms, &solver->budget);
    hash_set_close(&search.states, &solver->budget);
    buffer_free(&solver->budget, &search.tried);
    buffer_free(&solver->budget, &search.path);
    /* A plain search needs no table, and far less memory for each state. */
    return status == DECANT_MEMORY_LIMIT ? solver_decline(solver) : status;
}
