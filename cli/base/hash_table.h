/* A map from numbers to numbers other than 0, with open addressing. */
#ifndef CLI_HASH_TABLE_H
#define CLI_HASH_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* Zeros are an empty table. The caller frees `slots`. */
typedef struct {
    struct hash_slot {
        uint64_t key, value;
    } * slots;
    size_t room, count;
} hash_table;

/* Returns 0 if the key is absent. */
uint64_t table_find(const hash_table *table, uint64_t key);

/* Adds the key and returns 0, or else returns the value that it already has. */
uint64_t table_add(hash_table *table, uint64_t key, uint64_t value);

/* FNV-1a, to make a key of a text. */
uint64_t hash_of(const char *bytes, size_t size);

#endif
