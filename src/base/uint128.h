/* The one place that names the 128-bit integers. Each holds the product of any two amounts. */
#ifndef DECANT_UINT128_H
#define DECANT_UINT128_H

#include <decant/decant.h>

__extension__ typedef unsigned __int128 uint128;
__extension__ typedef __int128 int128;

static inline int128 magnitude(int128 value)
{
    return value < 0 ? -value : value;
}

static inline decant_total total_of(uint128 value)
{
    return (decant_total){.high = (uint64_t)(value >> 64), .low = (uint64_t)value};
}

static inline uint128 value_of(decant_total total)
{
    return (uint128)total.high << 64 | total.low;
}

#endif
