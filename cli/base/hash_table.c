#include "base/hash_table.h"

#include "base/buffer.h"

#include <assert.h>
#include <stdlib.h>

static struct hash_slot *slot_for(const hash_table *table, uint64_t key)
{
    size_t mask = table->room - 1, at = key * UINT64_C(0x9E3779B97F4A7C15) >> 32 & mask;
    while (table->slots[at].value && table->slots[at].key != key) at = (at + 1) & mask;
    return &table->slots[at];
}

static void grow(hash_table *table)
{
    hash_table old = *table;
    table->room = old.room ? 4 * old.room : 64;
    table->slots = calloc(table->room, sizeof *table->slots);
    if (!table->slots) out_of_memory();
    for (size_t i = 0; i < old.room; i++)
        if (old.slots[i].value) *slot_for(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

uint64_t table_find(const hash_table *table, uint64_t key)
{
    return table->count ? slot_for(table, key)->value : 0;
}

uint64_t table_add(hash_table *table, uint64_t key, uint64_t value)
{
    assert(value);
    if (3 * table->count >= 2 * table->room) grow(table);
    struct hash_slot *slot = slot_for(table, key);
    if (slot->value) return slot->value;
    *slot = (struct hash_slot){key, value};
    table->count++;
    return 0;
}

uint64_t hash_of(const char *bytes, size_t size)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001B3);
    return hash;
}
