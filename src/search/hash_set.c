#include "search/hash_set.h"

#include <string.h>

enum { FIRST_SLOTS = 64 };

void hash_set_open(hash_set *table, int jugs, const uint64_t *capacity)
{
    *table = (hash_set){.jugs = jugs, .words = 1};
    for (int jug = 0, used = 0; jug < jugs; jug++) {
        int bits = 64 - __builtin_clzll(capacity[jug] | 1);
        if (used + bits > 64) table->words++, used = 0;
        table->field[jug].word = (unsigned char)(table->words - 1);
        table->field[jug].shift = (unsigned char)used;
        table->field[jug].bits = (unsigned char)bits;
        used += bits;
    }
}

/* Needs a key of zeros. */
static void pack(const hash_set *table, const uint64_t *state, uint64_t *key)
{
    for (int jug = 0; jug < table->jugs; jug++)
        key[table->field[jug].word] |= state[jug] << table->field[jug].shift;
}

static uint64_t *key_of(const hash_set *table, uint32_t number)
{
    return (uint64_t *)table->keys.data + number * table->words;
}

static bool same_key(const hash_set *table, const uint64_t *a, const uint64_t *b)
{
    for (size_t word = 0; word < table->words; word++)
        if (a[word] != b[word]) return false;
    return true;
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *slot_for(const hash_set *table, const uint64_t *key)
{
    uint64_t hash = 0;
    for (size_t word = 0; word < table->words; word++) {
        /* Reachable states form lattices, which a bare multiplication would cluster. */
        hash = (hash ^ key[word]) * UINT64_C(0x9E3779B97F4A7C15);
        hash = (hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93);
        hash ^= hash >> 32;
    }
    uint32_t *slots = table->slots.data;
    size_t mask = table->slots.size / sizeof *slots - 1, at = (size_t)hash & mask;
    while (slots[at] && !same_key(table, key_of(table, slots[at] - 1), key)) at = (at + 1) & mask;
    return &slots[at];
}

static decant_status double_slots(hash_set *table, search_budget *budget)
{
    uint64_t size = greater(2 * (uint64_t)table->slots.size, FIRST_SLOTS * sizeof(uint32_t));
    TRY(buffer_zero(budget, &table->slots, size));
    for (uint32_t number = 0; number < table->count; number++)
        *slot_for(table, key_of(table, number)) = number + 1;
    return DECANT_OK;
}

decant_status hash_set_add(hash_set *table, search_budget *budget, const uint64_t *state,
                           uint32_t *number)
{
    if (table->count == NOT_IN_SET - 1) return DECANT_MEMORY_LIMIT;
    if (table->count >= table->slots.size / sizeof(uint32_t) / 2) TRY(double_slots(table, budget));
    uint64_t key[DECANT_MAX_JUGS] = {0};
    pack(table, state, key);
    uint32_t *slot = slot_for(table, key);
    if (!*slot) {
        size_t key_size = table->words * sizeof *key;
        TRY(buffer_reserve(budget, &table->keys, ((uint64_t)table->count + 1) * key_size));
        memcpy(key_of(table, table->count), key, key_size);
        *slot = ++table->count;
    }
    *number = *slot - 1;
    return DECANT_OK;
}

uint32_t hash_set_find(const hash_set *table, const uint64_t *state)
{
    uint64_t key[DECANT_MAX_JUGS] = {0};
    pack(table, state, key);
    return *slot_for(table, key) - 1;
}

void hash_set_get(const hash_set *table, uint32_t number, uint64_t *state)
{
    const uint64_t *key = key_of(table, number);
    for (int jug = 0; jug < table->jugs; jug++) {
        uint64_t mask = (UINT64_C(1) << table->field[jug].bits) - 1;
        state[jug] = key[table->field[jug].word] >> table->field[jug].shift & mask;
    }
}

void hash_set_close(hash_set *table, search_budget *budget)
{
    buffer_free(budget, &table->keys);
    buffer_free(budget, &table->slots);
}
