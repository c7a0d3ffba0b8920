/* SplitMix64, for the library and the command: a seed gives the same numbers on every machine. */
#ifndef COMMON_SPLITMIX64_H
#define COMMON_SPLITMIX64_H

#include <stdint.h>

/* Each bit of the result depends on every bit given, so it serves as a hash too. */
static inline uint64_t mix_bits(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* The state starts as the seed. */
static inline uint64_t splitmix64(uint64_t *state)
{
    return mix_bits(*state += UINT64_C(0x9E3779B97F4A7C15));
}

#endif
