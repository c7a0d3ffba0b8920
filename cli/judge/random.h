/* Seeded random numbers, the same on every machine (SplitMix64). */
#ifndef CLI_RANDOM_H
#define CLI_RANDOM_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} random_state;

static inline uint64_t mix_bits(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Both ends included. */
static inline uint64_t random_between(random_state *rng, uint64_t low, uint64_t high)
{
    assert(low <= high && high - low < UINT64_MAX);
    return low + mix_bits(rng->state += UINT64_C(0x9E3779B97F4A7C15)) % (high - low + 1);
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
