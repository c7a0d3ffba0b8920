#include "rules/puzzle.h"

#include "base/euclid.h"
#include "rules/goal.h"

#include <string.h>

static bool jug_count_is_valid(const decant_puzzle *puzzle)
{
    return puzzle->jugs >= 1 && puzzle->jugs <= DECANT_MAX_JUGS;
}

bool puzzle_is_valid(const decant_puzzle *puzzle)
{
    if (!jug_count_is_valid(puzzle) || puzzle->rules & ~DECANT_OPEN || !RESERVED_IS_ZERO(puzzle))
        return false;
    for (int jug = 0; jug < puzzle->jugs; jug++)
        if (puzzle->capacity[jug] > DECANT_MAX_AMOUNT || puzzle->start[jug] > puzzle->capacity[jug])
            return false;
    for (uint64_t i = 0; i < puzzle->avoid_count; i++)
        if (!puzzle->avoid || !goal_is_valid(puzzle, &puzzle->avoid[i])) return false;
    return true;
}

decant_status decant_usual_start(decant_puzzle *puzzle)
{
    if (!jug_count_is_valid(puzzle)) return DECANT_INVALID;
    int largest = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        puzzle->start[jug] = 0;
        if (puzzle->capacity[jug] >= puzzle->capacity[largest]) largest = jug;
    }
    if (!(puzzle->rules & DECANT_TAP)) puzzle->start[largest] = puzzle->capacity[largest];
    return puzzle_is_valid(puzzle) ? DECANT_OK : DECANT_INVALID;
}

uint64_t starting_water(const decant_puzzle *puzzle)
{
    return sum_of(puzzle->start, puzzle->jugs);
}

uint64_t usable_capacity(const decant_puzzle *puzzle, int jug)
{
    return lesser(puzzle->capacity[jug],
                  puzzle->rules & DECANT_TAP ? ENDLESS : starting_water(puzzle));
}

uint64_t common_factor(const decant_puzzle *puzzle)
{
    uint64_t factor = 0;
    for (int jug = 0; jug < puzzle->jugs && factor != 1; jug++)
        factor = gcd(factor, puzzle->capacity[jug]);
    return greater(factor, 1);
}

uint64_t common_unit(const decant_puzzle *puzzle)
{
    uint64_t unit = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++)
        unit = gcd(gcd(unit, puzzle->start[jug]), usable_capacity(puzzle, jug));
    return greater(unit, 1);
}

bool decant_meets(const decant_puzzle *puzzle, const decant_goal *goal, const uint64_t *state)
{
    return puzzle_is_valid(puzzle) && goal_is_valid(puzzle, goal) &&
           goal_is_met(puzzle, goal, state);
}

unsigned jugs_at_an_end(const decant_puzzle *puzzle, const uint64_t *state)
{
    assert(puzzle->jugs <= DECANT_MAX_JUGS);
    unsigned jugs = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++)
        jugs |= (unsigned)(state[jug] == 0 || state[jug] == puzzle->capacity[jug]) << jug;
    return jugs;
}

/* ---- Moves ---- */

static bool can_use(const decant_puzzle *puzzle, int jug, unsigned rule_for_outside)
{
    if (jug == DECANT_OUTSIDE) return puzzle->rules & rule_for_outside;
    return jug >= 0 && jug < puzzle->jugs && jug < DECANT_MAX_JUGS;
}

bool rules_allow(const decant_puzzle *puzzle, int from, int to)
{
    return from != to && can_use(puzzle, from, DECANT_TAP) && can_use(puzzle, to, DECANT_DRAIN);
}

uint64_t would_shift(const decant_puzzle *puzzle, const uint64_t *state, int from, int to)
{
    if (!rules_allow(puzzle, from, to)) return 0;
    if (to != DECANT_OUTSIDE && state[to] >= puzzle->capacity[to]) return 0;
    return poured(from == DECANT_OUTSIDE ? ENDLESS : state[from],
                  to == DECANT_OUTSIDE ? ENDLESS : puzzle->capacity[to] - state[to]);
}

uint64_t decant_pour(const decant_puzzle *puzzle, uint64_t *state, int from, int to)
{
    uint64_t amount = would_shift(puzzle, state, from, to);
    if (!amount) return 0;
    shift_water(state, from, to, amount);
    if (!is_avoided(puzzle, state)) return amount;
    shift_water(state, to, from, amount);
    return 0;
}

static size_t state_size(const decant_puzzle *puzzle)
{
    return (size_t)puzzle->jugs * sizeof(uint64_t);
}

static bool try_move(const decant_puzzle *puzzle, const uint64_t *state, decant_step *move)
{
    move->amount = would_shift(puzzle, state, move->from, move->to);
    if (!move->amount) return false;
    memcpy(move->state, state, state_size(puzzle));
    shift_water(move->state, move->from, move->to, move->amount);
    return !is_avoided(puzzle, move->state);
}

bool decant_next_move(const decant_puzzle *puzzle, const uint64_t *state, decant_step *move)
{
    if (!jug_count_is_valid(puzzle)) return false;
    if (move->amount == 0) move->from = move->to = DECANT_OUTSIDE;
    do {
        if (++move->to >= puzzle->jugs) {
            move->to = DECANT_OUTSIDE;
            if (++move->from >= puzzle->jugs) return false;
        }
    } while (!try_move(puzzle, state, move));
    return true;
}

bool move_between(const decant_puzzle *puzzle, const uint64_t *before, const uint64_t *after,
                  decant_step *move)
{
    int changed = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) changed += before[jug] != after[jug];
    if (changed > 2) return false;

    move->from = move->to = DECANT_OUTSIDE;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        if (after[jug] < before[jug]) move->from = jug;
        if (after[jug] > before[jug]) move->to = jug;
    }
    return try_move(puzzle, before, move) && memcmp(move->state, after, state_size(puzzle)) == 0;
}
