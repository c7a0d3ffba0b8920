/* A hash set of states, packed into as few words as they fit. It numbers them 0, 1, 2... in the
 * order they arrive. */
#ifndef DECANT_HASH_SET_H
#define DECANT_HASH_SET_H

#include "budget.h"

#define NOT_IN_TABLE UINT32_MAX

typedef struct {
    int jugs;
    size_t words; /* in a key */
    struct {
        unsigned char word, shift, bits;
    } field[DECANT_MAX_JUGS];
    uint32_t count;
    buffer keys;  /* in order of arrival */
    buffer slots; /* open addressing, at most half full: a state's number + 1, or 0 */
} state_table;

INTERNAL void table_open(state_table *table, int jugs, const uint64_t *capacity);

/* Gives the state's number. The state was new if `count` grew. After a failure, only table_get and
 * table_close may be called. */
INTERNAL decant_status table_add(state_table *table, budget *funds, const uint64_t *state,
                                 uint32_t *number);

/* Needs a table that is not empty. */
INTERNAL uint32_t table_find(const state_table *table, const uint64_t *state);

INTERNAL void table_get(const state_table *table, uint32_t number, uint64_t *state);
INTERNAL void table_close(state_table *table, budget *funds);

#endif
