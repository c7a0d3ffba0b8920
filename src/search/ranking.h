/* Numbers the states that a move can lead to, with few numbers wasted.
 *
 * After a move some jug is empty or full. Face 2j holds the states where jug j is the first such
 * jug and is empty; face 2j + 1, where it is full. A state's rank is its face's first rank plus the
 * other levels in mixed radix. In a closed puzzle the total fixes one level, so the largest other
 * jug is left out. A start with no jug empty or full takes the last rank. */
#ifndef DECANT_RANKING_H
#define DECANT_RANKING_H

#include "search/visited_bits.h"

/* The tap and the drain act as one more jug, after the real ones, with every stride 0. */
enum { MOST_VESSELS = DECANT_MAX_JUGS + 1, MOST_MOVES = MOST_VESSELS * DECANT_MAX_JUGS };

typedef struct {
    int jugs;
    unsigned rules;
    uint64_t water, capacity[DECANT_MAX_JUGS], start[DECANT_MAX_JUGS];
    uint64_t first[2 * DECANT_MAX_JUGS + 1];
    uint64_t stride[MOST_VESSELS][DECANT_MAX_JUGS]; /* [j][k]: of jug j, on the faces of jug k */
    int implied[DECANT_MAX_JUGS];                   /* [k]: the jug left out of those faces */
    uint64_t ranks, start_rank;
} state_ranking;

/* Takes a puzzle in normal form. Returns false if there are too many ranks to count. */
INTERNAL bool ranking_open(state_ranking *ranking, const decant_puzzle *puzzle);

/* NO_RANK for a state that cannot occur: one with no jug empty or full, other than the start, or
 * one with the wrong total in a closed puzzle. */
#define NO_RANK UINT64_MAX
INTERNAL uint64_t rank_of(const state_ranking *ranking, const uint64_t *state);

INTERNAL void unrank_state(const state_ranking *ranking, uint64_t rank, uint64_t *state);

/* Writes the rank after each move from each of `count` states, and returns how many that is:
 * at most jugs * (jugs + 1) a state. Meanwhile it has the cache fetch their words of `set`. */
INTERNAL size_t rank_successors(const state_ranking *ranking, const uint64_t *ranks, size_t count,
                                const visited_word *set, uint64_t *out);

#endif
