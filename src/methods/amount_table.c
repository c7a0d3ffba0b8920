/* The fewest moves to every amount at once, for empty jugs with a tap and a drain. It is the
 * formula of amount_search.c, worked out over a table of all amounts up to the sum of the
 * capacities. */
#include "methods/methods.h"

#include "rules/puzzle.h"
#include "search/term_table.h"

enum { ENTRIES_PER_STATE = 8 }; /* in time, for max_states */

/* Lowers the distance of each amount to what it is in this jug. */
static void measure_in_jug(const solver_state *solver, const term_table *table, uint32_t *moves,
                           int jug)
{
    const uint64_t *capacity = solver->puzzle->capacity;
    /* moves[size + y] is the cost of y, which may be negative, without the saving on a last fill.
     */
    size_t size = (size_t)capacity[jug], end = size + table->all + 1;
    for (size_t at = 0; at < end; at++) moves[at] = 2 * fewest_terms(table, difference(at, size));
    for (int other = 0; other < solver->puzzle->jugs; other++) /* which may be left full */
        for (size_t at = 0; other != jug && at + capacity[other] < end; at++)
            moves[at] = (uint32_t)lesser(moves[at], 1 + moves[at + capacity[other]]);

    listed_amount *list = solver->amounts.list.data;
    for (size_t amount = 1; amount <= size; amount++)
        list[amount].distance =
            lesser(list[amount].distance, lesser(moves[size + amount], 1 + moves[amount]));
}

static decant_status fill_table(solver_state *solver, term_table *table, buffer *moves,
                                uint64_t most)
{
    TRY(term_table_open(table, solver->puzzle, all_jugs(solver->puzzle), &solver->budget));
    solver->budget.progress.states = table->all / ENTRIES_PER_STATE;
    TRY(term_table_extend(table, &solver->budget, UINT64_MAX));
    buffer_free(&solver->budget, &table->queue);
    TRY(buffer_zero(&solver->budget, moves, 2 * table->counts.size));
    TRY(buffer_zero(&solver->budget, &solver->amounts.list, (most + 1) * sizeof(listed_amount)));
    for (uint64_t amount = 0; amount <= most; amount++)
        TRY(amounts_append(&solver->amounts, &solver->budget, amount, amount ? DECANT_NONE : 0));
    for (int jug = 0; jug < solver->puzzle->jugs; jug++)
        if (solver->asked_jugs >> jug & 1) measure_in_jug(solver, table, moves->data, jug);
    return DECANT_OK;
}

decant_status amount_table_distances(solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    uint64_t all = sum_of(puzzle->capacity, puzzle->jugs), most = 0;
    if (solver->goal.kind != DECANT_PATTERN || all > LARGEST_TERM_TABLE)
        return solver_decline(solver);
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        if (solver->goal.pattern[jug] != DECANT_ANY) return solver_decline(solver);
        if (solver->asked_jugs >> jug & 1) most = greater(most, puzzle->capacity[jug]);
    }
    /* Where the table is too large, a search may still stop early. With a limit on the states, only
     * that decides, so that the work done does not depend on the memory. */
    const decant_limits *limits = &solver->budget.limits;
    uint64_t bytes = 3 * (all + 1) * sizeof(uint32_t);
    if (limits->max_states ? all / ENTRIES_PER_STATE > limits->max_states
                           : bytes + (most + 1) * sizeof(listed_amount) > limits->max_memory)
        return solver_decline(solver);

    term_table table;
    buffer moves = {0};
    decant_status status = fill_table(solver, &table, &moves, most);
    term_table_close(&table, &solver->budget);
    buffer_free(&solver->budget, &moves);
    return status;
}
