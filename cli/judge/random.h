/* Seeded random numbers, the same on every machine. */
#ifndef CLI_RANDOM_H
#define CLI_RANDOM_H

#include "common/splitmix64.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} random_state;

/* Both ends included. */
static inline uint64_t random_between(random_state *rng, uint64_t low, uint64_t high)
{
    assert(low <= high && high - low < UINT64_MAX);
    return low + splitmix64(&rng->state) % (high - low + 1);
}

static inline bool one_in(random_state *rng, uint64_t odds)
{
    return random_between(rng, 1, odds) == 1;
}

/* The bound, halved any number of times that leaves it 8 or more. */
static inline uint64_t random_scale(random_state *rng, uint64_t bound)
{
    uint64_t halvings = 0;
    while (bound >> halvings >= 16) halvings++;
    return bound >> random_between(rng, 0, halvings);
}

#endif
