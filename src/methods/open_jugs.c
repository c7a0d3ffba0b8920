/* What a tap and a drain can reach.
 *
 * With coprime capacities, that is the start and every state that has some jug empty or full
 * (section 8 of docs/proof.md). With any, a jug can hold just those amounts that fit in it and,
 * modulo the gcd, are a sum of starting levels (section 5). */
#include "methods/methods.h"

#include "base/uint128.h"
#include "rules/goal.h"
#include "rules/puzzle.h"

/* All states less the inner ones, counted a jug at a time so that neither product is needed. */
decant_status open_jugs_count(solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    uint128 outer = 0, inner = 1;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        outer = outer * (puzzle->capacity[jug] + 1) + 2 * inner;
        if (outer >= UINT64_MAX) return DECANT_TOO_LARGE;
        inner *= puzzle->capacity[jug] - 1; /* it was below `outer`, so this fits */
    }
    solver->states = (uint64_t)outer + !jugs_at_an_end(puzzle, puzzle->start);
    return DECANT_OK;
}

/* Lists those of the amounts that lie above the formula, once each. */
static decant_status list_the_rest(solver_state *solver, const uint64_t *amounts, size_t count)
{
    decant_amounts *found = &solver->amounts;
    for (uint64_t least = found->formula.count;;) {
        uint64_t next = DECANT_NONE;
        for (size_t i = 0; i < count; i++)
            if (amounts[i] >= least) next = lesser(next, amounts[i]);
        if (next == DECANT_NONE) return DECANT_OK;
        TRY(amounts_append(found, &solver->budget, next, DECANT_NONE));
        least = next + 1;
    }
}

decant_status open_jugs_amounts(solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    const uint64_t *when = solver->goal.pattern;
    if (solver->goal.kind != DECANT_PATTERN) return solver_decline(solver);
    unsigned open = 0, at_an_end = jugs_at_an_end(puzzle, when);
    for (int jug = 0; jug < puzzle->jugs; jug++) open |= (unsigned)(when[jug] == DECANT_ANY) << jug;

    uint64_t single[3 * DECANT_MAX_JUGS], below = 0; /* all amounts below this one occur */
    size_t singles = 0;
    for (unsigned jugs = solver->asked_jugs; jugs; jugs &= jugs - 1) {
        int jug = lowest_bit(jugs);
        if (goal_is_met(puzzle, &solver->goal, puzzle->start))
            single[singles++] = puzzle->start[jug];
        if (!(open >> jug & 1)) {
            if (open || at_an_end) single[singles++] = jug < puzzle->jugs ? when[jug] : 0;
        } else if (at_an_end || open != 1U << jug) { /* some other jug can be empty or full */
            below = greater(below, puzzle->capacity[jug] + 1);
        } else {
            single[singles++] = 0;
            single[singles++] = puzzle->capacity[jug];
        }
    }
    /* With A of 1, the classic answer is every amount up to C. */
    if (below) solver->amounts.formula = classic_sequence(1, below - 1, below - 1);
    return list_the_rest(solver, single, singles);
}

/* The least that `gap` becomes, modulo `factor`, as any of the first `jugs` starting levels are
 * added to it, or taken from it. */
static uint64_t least_gap(const uint64_t *start, int jugs, uint64_t factor, uint64_t gap, bool adds)
{
    if (jugs == 0 || gap == 0) return gap;
    uint64_t without = least_gap(start, jugs - 1, factor, gap, adds);
    uint64_t level = start[jugs - 1] % factor,
             with = (gap + (adds ? level : factor - level)) % factor;
    return level ? lesser(without, least_gap(start, jugs - 1, factor, with, adds)) : without;
}

/* The nearest amount on one side, or the amount itself, that a jug can hold if it has room. */
static uint64_t nearest_level(const decant_puzzle *puzzle, uint64_t amount, bool upward)
{
    uint64_t factor = common_factor(puzzle), gap = amount % factor;
    gap =
        least_gap(puzzle->start, puzzle->jugs, factor, upward && gap ? factor - gap : gap, upward);
    return upward ? amount + gap : amount - gap;
}

decant_status open_jugs_nearest(solver_state *solver)
{
    uint64_t below = nearest_level(solver->puzzle, solver->target, false);
    uint64_t above = nearest_level(solver->puzzle, solver->target + 1, true);
    for (unsigned jugs = solver->asked_jugs; jugs; jugs &= jugs - 1) {
        int jug = lowest_bit(jugs);
        solver_consider(solver, jug, lesser(solver->puzzle->capacity[jug], below));
        solver_consider(solver, jug, lesser(solver->puzzle->capacity[jug], above));
    }
    return DECANT_OK;
}

decant_status open_jugs_rule_out(solver_state *solver)
{
    uint64_t amount = goal_as_amount(solver->puzzle, &solver->goal).amount;
    if (nearest_level(solver->puzzle, amount, false) == amount) return solver_decline(solver);
    return solver_rule_out(solver, DECANT_OFF_THE_PATH, 0);
}
