/* The rules of the game. */
#ifndef DECANT_PUZZLE_H
#define DECANT_PUZZLE_H

#include "base/internal.h"

/* The pour rule: until the source is empty or the destination is full. */
static inline uint64_t poured(uint64_t in_source, uint64_t room_in_destination)
{
    return lesser(in_source, room_in_destination);
}

/* What the tap holds, and the room in the drain. */
#define ENDLESS UINT64_MAX

/* With its ends exchanged, it undoes a move. */
static inline void shift_water(uint64_t *state, int from, int to, uint64_t amount)
{
    if (from != DECANT_OUTSIDE) state[from] -= amount;
    if (to != DECANT_OUTSIDE) state[to] += amount;
}

/* A bit for each. */
static inline unsigned all_jugs(const decant_puzzle *puzzle)
{
    return (1U << puzzle->jugs) - 1;
}

INTERNAL bool puzzle_is_valid(const decant_puzzle *puzzle);

INTERNAL uint64_t starting_water(const decant_puzzle *puzzle);

/* The most that a jug can ever hold: without a tap, no more than all the water. */
INTERNAL uint64_t usable_capacity(const decant_puzzle *puzzle, int jug);

/* The gcd of the capacities. At least 1. */
INTERNAL uint64_t common_factor(const decant_puzzle *puzzle);

/* The largest number that divides every level that can occur. At least 1. */
INTERNAL uint64_t common_unit(const decant_puzzle *puzzle);

/* A bit for each jug that is empty or full. After a move there is at least one. */
INTERNAL unsigned jugs_at_an_end(const decant_puzzle *puzzle, const uint64_t *state);

/* Whether the puzzle has such jugs, or a tap or a drain in their place. */
INTERNAL bool rules_allow(const decant_puzzle *puzzle, int from, int to);

/* As decant_pour, but it changes nothing, and does not look for states to avoid. */
INTERNAL uint64_t would_shift(const decant_puzzle *puzzle, const uint64_t *state, int from, int to);

/* Finds the move from one state to another, if there is one. */
INTERNAL bool move_between(const decant_puzzle *puzzle, const uint64_t *before,
                           const uint64_t *after, decant_step *move);

#endif
