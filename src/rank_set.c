#include "rank_set.h"

static uint64_t words_for(uint64_t bits)
{
    return (bits + 63) / 64;
}

uint64_t rank_set_size(uint64_t count)
{
    uint64_t words = words_for(count);
    do {
        count = words_for(count);
        words += count;
    } while (count > 1);
    return words * sizeof(uint64_t);
}

decant_status rank_set_open(rank_set *set, budget *funds, uint64_t count)
{
    TRY(buffer_zero(funds, &set->memory, rank_set_size(count)));
    set->seen = set->memory.data;
    _Atomic uint64_t *tier = (_Atomic uint64_t *)set->memory.data + words_for(count);
    set->tiers = 0;
    do {
        set->fresh[set->tiers++] = tier;
        count = words_for(count);
        tier += count;
    } while (count > 1);
    return DECANT_OK;
}

static void mark_fresh(const rank_set *set, uint64_t rank)
{
    for (int tier = 0; tier < set->tiers; tier++, rank /= 64) {
        _Atomic uint64_t *word = &set->fresh[tier][rank / 64];
        uint64_t bit = UINT64_C(1) << rank % 64;
        if (atomic_load_explicit(word, memory_order_relaxed) & bit) return;
        if (atomic_fetch_or_explicit(word, bit, memory_order_relaxed)) return;
    }
}

void rank_set_offer(const rank_set *set, const uint64_t *ranks, size_t count)
{
    /* Sifting 64 at a time, with no branch and no store, lets the cache misses overlap. */
    for (size_t first = 0; first < count; first += 64) {
        uint64_t unseen = 0;
        for (size_t i = (size_t)lesser(first + 64, count); i-- > first;)
            unseen = 2 * unseen + (~set->seen[ranks[i] / 64] >> ranks[i] % 64 & 1);
        for (; unseen; unseen &= unseen - 1)
            mark_fresh(set, ranks[first + (size_t)lowest_bit(unseen)]);
    }
}

static decant_status collect_word(rank_set *set, budget *funds, layer_list *layers, int tier,
                                  uint64_t index)
{
    uint64_t bits = atomic_load_explicit(&set->fresh[tier][index], memory_order_relaxed);
    atomic_store_explicit(&set->fresh[tier][index], 0, memory_order_relaxed);
    if (tier == 0) set->seen[index] |= bits;
    for (; bits; bits &= bits - 1) {
        uint64_t below = index * 64 + (uint64_t)lowest_bit(bits);
        TRY(tier ? collect_word(set, funds, layers, tier - 1, below)
                 : layer_append(layers, funds, below));
    }
    return DECANT_OK;
}

decant_status rank_set_collect(rank_set *set, budget *funds, layer_list *layers)
{
    return collect_word(set, funds, layers, set->tiers - 1, 0);
}
