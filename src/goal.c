#include "goal.h"

bool goal_is_valid(const decant_puzzle *puzzle, const decant_goal *goal)
{
    if (!RESERVED_IS_ZERO(goal)) return false;
    if (goal->kind == DECANT_PATTERN) {
        for (int jug = 0; jug < puzzle->jugs; jug++)
            if (goal->pattern[jug] > DECANT_MAX_AMOUNT && goal->pattern[jug] != DECANT_ANY)
                return false;
        return true;
    }
    if (goal->amount > DECANT_MAX_AMOUNT) return false;
    return goal->kind == DECANT_IN_ANY_JUG ||
           (goal->kind == DECANT_IN_JUG && goal->jug >= 0 && goal->jug < puzzle->jugs);
}

uint64_t goal_for_jug(const decant_goal *goal, int jug)
{
    if (goal->kind == DECANT_PATTERN) return goal->pattern[jug];
    return goal->kind == DECANT_IN_ANY_JUG || goal->jug == jug ? goal->amount : DECANT_ANY;
}

bool goal_is_met(const decant_puzzle *puzzle, const decant_goal *goal, const uint64_t *state)
{
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        uint64_t wanted = goal_for_jug(goal, jug);
        if (goal->kind != DECANT_PATTERN && state[jug] == wanted) return true;
        if (goal->kind == DECANT_PATTERN && state[jug] != wanted && wanted != DECANT_ANY)
            return false;
    }
    return goal->kind == DECANT_PATTERN;
}

bool goal_state(const decant_puzzle *puzzle, const decant_goal *goal, uint64_t *state)
{
    if (goal->kind != DECANT_PATTERN) return false;
    uint64_t rest = 0; /* wraps round if the pattern asks for too much water */
    int open_jugs = 0, open = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        state[jug] = goal->pattern[jug];
        if (state[jug] == DECANT_ANY) open_jugs++, open = jug, state[jug] = 0;
        rest += puzzle->start[jug] - state[jug];
    }
    if (open_jugs != 1 || puzzle->rules) return open_jugs == 0;
    state[open] = rest;
    return rest <= puzzle->capacity[open];
}

unsigned goal_amount(const decant_puzzle *puzzle, const decant_goal *goal, uint64_t *amount)
{
    unsigned jugs = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        if (goal_for_jug(goal, jug) > puzzle->capacity[jug]) continue;
        if (jugs && goal->kind == DECANT_PATTERN) return 0;
        *amount = goal_for_jug(goal, jug);
        jugs |= 1U << jug;
    }
    return jugs;
}
