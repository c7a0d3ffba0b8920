/* For each amount up to the sum of the capacities, the fewest capacities that add up to it, with
 * signs and repeats. Section 5 of docs/proof.md calls that mu. */
#ifndef DECANT_TERM_TABLE_H
#define DECANT_TERM_TABLE_H

#include "base/budget.h"

enum { LARGEST_TERM_TABLE = 1 << 28 }; /* of that sum */

typedef struct {
    const decant_puzzle *puzzle;
    unsigned jugs; /* a bit for each whose capacity may be a term */
    uint32_t all;  /* the sum of the capacities */
    buffer counts; /* with their bits inverted, so that untouched zeros mean "not yet found" */
    buffer queue;
    uint32_t next, queued;
} term_table;

/* Call term_table_close even after a failure. */
INTERNAL decant_status term_table_open(term_table *table, const decant_puzzle *puzzle,
                                       unsigned jugs, search_budget *budget);

/* Finds all the amounts of up to `terms` terms. */
INTERNAL decant_status term_table_extend(term_table *table, search_budget *budget, uint64_t terms);

/* UINT32_MAX if the amount is not yet found. */
static inline uint32_t fewest_terms(const term_table *table, uint64_t amount)
{
    assert(amount <= table->all);
    return ~((const uint32_t *)table->counts.data)[amount];
}

/* Adds to `terms` how many times each capacity is in a shortest sum, which must have been found. */
INTERNAL void term_table_trace(const term_table *table, int64_t sum, int64_t *terms);

INTERNAL void term_table_close(term_table *table, search_budget *budget);

#endif
