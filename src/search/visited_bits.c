#include "search/visited_bits.h"

static uint64_t words_for(uint64_t bits)
{
    return (bits + 63) / 64;
}

uint64_t visited_bits_size(uint64_t count)
{
    uint64_t words = words_for(count), size = words * sizeof(visited_word);
    do {
        words = words_for(words);
        size += words * sizeof(uint64_t);
    } while (words > 1);
    return size;
}

decant_status visited_bits_open(visited_bits *set, search_budget *budget, uint64_t count)
{
    TRY(buffer_zero(budget, &set->memory, visited_bits_size(count)));
    uint64_t words = words_for(count);
    set->words = set->memory.data;
    _Atomic uint64_t *tier = (_Atomic uint64_t *)(set->words + words);
    set->tiers = 0;
    do {
        set->summary[set->tiers++] = tier;
        words = words_for(words);
        tier += words;
    } while (words > 1);
    return DECANT_OK;
}

static void fetch_for_writing(const visited_word *word)
{
#ifdef __x86_64__ /* where the builtin fetches only for reading, unless built for a newer chip */
    __asm__("prefetchw %0" : : "m"(*word));
#else
    __builtin_prefetch(word, 1);
#endif
}

/* Returns whether the word may have been empty. Whoever finds it so tells the tier above. */
static bool set_bit(_Atomic uint64_t *word, uint64_t index)
{
    uint64_t before = atomic_load_explicit(word, memory_order_relaxed);
    uint64_t bit = UINT64_C(1) << index % 64;
    if (!(before & bit)) atomic_fetch_or_explicit(word, bit, memory_order_relaxed);
    return before == 0;
}

static void mark_fresh(const visited_bits *set, uint64_t index)
{
    bool first = set_bit(&set->words[index / 64].fresh, index);
    for (int tier = 0; first && tier < set->tiers; tier++) {
        index /= 64;
        first = set_bit(&set->summary[tier][index / 64], index);
    }
}

/* Testing 64 at a time with no branch, and asking for each word well before it is marked, lets the
 * cache misses overlap. An atomic write would wait for each in turn. */
void visited_bits_offer(const visited_bits *set, uint64_t *ranks, size_t count)
{
    size_t kept = 0;
    for (size_t first = 0; first < count; first += 64) {
        uint64_t unseen = 0;
        for (size_t i = (size_t)lesser(first + 64, count); i-- > first;)
            unseen = 2 * unseen + (~set->words[ranks[i] / 64].seen >> ranks[i] % 64 & 1);
        for (; unseen; unseen &= unseen - 1) {
            ranks[kept] = ranks[first + (size_t)lowest_bit(unseen)];
            fetch_for_writing(&set->words[ranks[kept++] / 64]);
        }
    }
    for (size_t i = 0; i < kept; i++) mark_fresh(set, ranks[i]);
}

static uint64_t take_bits(_Atomic uint64_t *word)
{
    uint64_t bits = atomic_load_explicit(word, memory_order_relaxed);
    atomic_store_explicit(word, 0, memory_order_relaxed);
    return bits;
}

/* `used` has a bit for each word in use among the 64 from `first`. */
static decant_status collect_words(visited_bits *set, search_budget *budget, layer_list *layers,
                                   uint64_t first, uint64_t used)
{
    visited_word *words = set->words + first;
    for (uint64_t rest = used; rest; rest &= rest - 1) fetch_for_writing(&words[lowest_bit(rest)]);
    for (; used; used &= used - 1) {
        int index = lowest_bit(used);
        uint64_t bits = take_bits(&words[index].fresh), base = (first + (uint64_t)index) * 64;
        assert(!(words[index].seen & bits));
        words[index].seen |= bits;
        for (; bits; bits &= bits - 1)
            TRY(layer_append(layers, budget, base + (uint64_t)lowest_bit(bits)));
    }
    return DECANT_OK;
}

static decant_status collect_tier(visited_bits *set, search_budget *budget, layer_list *layers,
                                  int tier, uint64_t index)
{
    uint64_t used = take_bits(&set->summary[tier][index]);
    if (tier == 0) return collect_words(set, budget, layers, index * 64, used);
    for (; used; used &= used - 1)
        TRY(collect_tier(set, budget, layers, tier - 1, index * 64 + (uint64_t)lowest_bit(used)));
    return DECANT_OK;
}

decant_status visited_bits_collect(visited_bits *set, search_budget *budget, layer_list *layers)
{
    return collect_tier(set, budget, layers, set->tiers - 1, 0);
}
