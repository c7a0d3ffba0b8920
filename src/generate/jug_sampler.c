#include "generate/jug_sampler.h"

#include "base/uint128.h"
#include "common/splitmix64.h"

void sampler_open(jug_sampler *sampler, int jugs, uint64_t max_capacity, uint64_t seed)
{
    *sampler = (jug_sampler){.max_capacity = max_capacity, .all = 1, .random_state = seed};
    uint64_t largest[DECANT_MAX_JUGS];
    for (int jug = 0; jug < jugs; jug++) {
        largest[jug] = max_capacity;
        uint64_t chosen = (uint64_t)jug + 1;
        uint128 all = (uint128)sampler->all * (max_capacity + chosen - 1) / chosen;
        sampler->all = all < UINT64_MAX && sampler->all < UINT64_MAX ? (uint64_t)all : UINT64_MAX;
    }
    hash_set_open(&sampler->drawn, jugs, largest);
}

uint64_t sampler_random(jug_sampler *sampler, uint64_t bound)
{
    return (uint64_t)((uint128)splitmix64(&sampler->random_state) * bound >> 64);
}

/* Moves the value at `last` down to its place among those before it. */
static void insert_sorted(uint64_t *values, int last)
{
    uint64_t value = values[last];
    for (; last > 0 && values[last - 1] > value; last--) values[last] = values[last - 1];
    values[last] = value;
}

/* Distinct numbers, less their positions, give every set the same chance. Floyd's method draws them
 * with no second tries. */
static void draw_at_random(jug_sampler *sampler, uint64_t *capacity)
{
    int jugs = sampler->drawn.jugs;
    for (int jug = 0; jug < jugs; jug++) {
        uint64_t top = sampler->max_capacity + (uint64_t)jug;
        capacity[jug] = 1 + sampler_random(sampler, top);
        for (int earlier = 0; earlier < jug; earlier++)
            if (capacity[earlier] == capacity[jug]) capacity[jug] = top;
        insert_sorted(capacity, jug);
    }
    for (int jug = 0; jug < jugs; jug++) capacity[jug] -= (uint64_t)jug;
}

/* One jug gets about the size of itself, of another, or of the least or the greatest allowed. */
static void draw_from_parent(jug_sampler *sampler, uint64_t *capacity)
{
    uint64_t jugs = (uint64_t)sampler->drawn.jugs;
    uint32_t parent =
        sampler->parents[sampler_random(sampler, lesser(sampler->parent_count, PARENTS))];
    hash_set_get(&sampler->drawn, parent, capacity);
    uint64_t model = sampler_random(sampler, jugs + 2);
    uint64_t size = model < jugs ? capacity[model] : model == jugs ? 1 : sampler->max_capacity;
    size = greater(size + sampler_random(sampler, 7), 4) - 3;
    capacity[sampler_random(sampler, jugs)] = lesser(size, sampler->max_capacity);
    for (int jug = 1; jug < sampler->drawn.jugs; jug++) insert_sorted(capacity, jug);
}

decant_status sampler_draw(jug_sampler *sampler, search_budget *budget, uint64_t *capacity,
                           draw_kind *kind)
{
    bool varies = ++sampler->draws > PARENTS && sampler->draws % 2 && sampler->parent_count;
    (varies ? draw_from_parent : draw_at_random)(sampler, capacity);
    uint32_t known = sampler->drawn.count;
    TRY(hash_set_add(&sampler->drawn, budget, capacity, NULL));
    *kind = sampler->drawn.count == known ? DRAWN_BEFORE
            : varies                      ? DRAWN_FROM_PARENT
                                          : DRAWN_AT_RANDOM;
    return DECANT_OK;
}

decant_status sampler_draw_multiples(jug_sampler *sampler, search_budget *budget, uint64_t factor,
                                     uint64_t *capacity, uint32_t *number)
{
    draw_at_random(sampler, capacity);
    for (int jug = 0; factor <= sampler->max_capacity && jug < sampler->drawn.jugs; jug++)
        capacity[jug] = greater(capacity[jug] / factor, 1) * factor;
    return hash_set_add(&sampler->drawn, budget, capacity, number);
}

void sampler_favour(jug_sampler *sampler)
{
    sampler->parents[sampler->parent_count++ % PARENTS] = sampler->drawn.count - 1;
}
