#include "rules/invariants.h"

#include "rules/goal.h"
#include "rules/puzzle.h"

static bool rule_out(decant_outcome *outcome, decant_verdict verdict, uint64_t figure)
{
    outcome->verdict = verdict;
    outcome->figure = figure;
    return true;
}

static bool does_not_fit(decant_outcome *outcome, uint64_t amount, uint64_t capacity)
{
    outcome->misfit = amount;
    return rule_out(outcome, DECANT_JUG_TOO_SMALL, capacity);
}

/* `spare` is the water that the pattern leaves for its open jugs. */
static bool allows_an_empty_or_full_jug(const decant_puzzle *puzzle, const uint64_t *pattern,
                                        uint64_t spare)
{
    int open_jugs = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        if (puzzle->capacity[jug] == 0) return true;
        bool open = pattern[jug] == DECANT_ANY;
        if (open && (puzzle->rules || ++open_jugs > 1)) return true;
        uint64_t level = open ? spare : pattern[jug];
        if (level == 0 || level == puzzle->capacity[jug]) return true;
    }
    return false;
}

static bool blocks_pattern(const decant_puzzle *puzzle, const uint64_t *pattern,
                           decant_outcome *outcome)
{
    uint64_t water = starting_water(puzzle), unit = common_unit(puzzle), least = 0, most = 0;
    bool multiples = true;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        bool open = pattern[jug] == DECANT_ANY;
        most += open ? puzzle->capacity[jug] : pattern[jug];
        if (open) continue;
        if (pattern[jug] > puzzle->capacity[jug])
            return does_not_fit(outcome, pattern[jug], puzzle->capacity[jug]);
        least += pattern[jug];
        multiples &= pattern[jug] % unit == 0;
    }
    if (least > water && !(puzzle->rules & DECANT_TAP))
        return rule_out(outcome, DECANT_TOO_LITTLE_WATER, water);
    if (!multiples) return rule_out(outcome, DECANT_NOT_A_MULTIPLE, unit);
    if (most < water && !(puzzle->rules & DECANT_DRAIN))
        return rule_out(outcome, DECANT_TOO_MUCH_WATER, water);
    if (!allows_an_empty_or_full_jug(puzzle, pattern, water - least))
        return rule_out(outcome, DECANT_NONE_EMPTY_OR_FULL, 0);
    return false;
}

static bool blocks_total(const decant_puzzle *puzzle, uint64_t total, decant_outcome *outcome)
{
    uint64_t water = starting_water(puzzle), room = sum_of(puzzle->capacity, puzzle->jugs);
    if (total > room) return rule_out(outcome, DECANT_JUGS_TOO_SMALL, room);
    if (total > water && !(puzzle->rules & DECANT_TAP))
        return rule_out(outcome, DECANT_TOO_LITTLE_WATER, water);
    if (total < water && !(puzzle->rules & DECANT_DRAIN))
        return rule_out(outcome, DECANT_TOO_MUCH_WATER, water);
    return total % common_unit(puzzle) &&
           rule_out(outcome, DECANT_NOT_A_MULTIPLE, common_unit(puzzle));
}

/* What rules out the order that fits best counts only if it rules out every other order too. */
static bool blocks_any_order(const decant_puzzle *puzzle, const uint64_t *amounts,
                             decant_outcome *outcome)
{
    uint64_t pattern[DECANT_MAX_JUGS] = {0};
    int order[DECANT_MAX_JUGS];
    place_by_size(puzzle, amounts, order, pattern);
    bool has_open_jug = false, could_fill = false;
    for (int rank = 0; rank < puzzle->jugs; rank++) {
        int jug = order[rank];
        has_open_jug |= pattern[jug] == DECANT_ANY;
        if (pattern[jug] != DECANT_ANY && pattern[jug] > puzzle->capacity[jug]) {
            outcome->jugs_with_room = (uint64_t)rank;
            for (int i = 0; i < puzzle->jugs; i++)
                outcome->jugs_needed += amounts[i] != DECANT_ANY && amounts[i] >= pattern[jug];
            return does_not_fit(outcome, pattern[jug], puzzle->capacity[jug]);
        }
        for (int i = 0; i < puzzle->jugs; i++) could_fill |= amounts[i] == puzzle->capacity[jug];
    }
    decant_outcome found;
    if (!blocks_pattern(puzzle, pattern, &found) ||
        (found.verdict == DECANT_TOO_MUCH_WATER && has_open_jug) ||
        (found.verdict == DECANT_NONE_EMPTY_OR_FULL && (has_open_jug || could_fill)))
        return false;
    return rule_out(outcome, found.verdict, found.figure);
}

bool violates_invariant(const decant_puzzle *puzzle, const decant_goal *goal,
                        decant_outcome *outcome)
{
    assert(!goal_is_met(puzzle, goal, puzzle->start));
    if (goal->kind == DECANT_PATTERN) return blocks_pattern(puzzle, goal->pattern, outcome);
    if (goal->kind == DECANT_ANY_ORDER) return blocks_any_order(puzzle, goal->pattern, outcome);
    if (goal->kind == DECANT_IN_TOTAL) return blocks_total(puzzle, goal->amount, outcome);

    /* An amount must be ruled out for each jug that may hold it, by one reason for them all. Every
     * reason takes it as given that the levels fit, and the last verdict that the water is all
     * there. The others hold for all jugs with room or for none. So the latest is the one. */
    decant_outcome best = {.verdict = DECANT_JUG_TOO_SMALL}, found;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        if (goal_for_jug(goal, jug) == DECANT_ANY) continue;
        uint64_t pattern[DECANT_MAX_JUGS];
        for (int other = 0; other < puzzle->jugs; other++)
            pattern[other] = other == jug ? goal->amount : DECANT_ANY;
        if (!blocks_pattern(puzzle, pattern, &found)) return false;
        if (found.verdict > best.verdict ||
            (found.verdict == best.verdict && found.figure > best.figure))
            best = found;
    }
    return rule_out(outcome, best.verdict, best.figure);
}
