#include "search/term_table.h"

static void add_amount(term_table *table, uint64_t amount, uint32_t terms)
{
    if (amount > table->all || fewest_terms(table, amount) != UINT32_MAX) return;
    ((uint32_t *)table->counts.data)[amount] = ~terms;
    ((uint32_t *)table->queue.data)[table->queued++] = (uint32_t)amount;
}

decant_status term_table_open(term_table *table, const decant_puzzle *puzzle, unsigned jugs,
                              search_budget *budget)
{
    uint64_t all = sum_of(puzzle->capacity, puzzle->jugs);
    assert(all <= LARGEST_TERM_TABLE);
    *table = (term_table){.puzzle = puzzle, .jugs = jugs, .all = (uint32_t)all};
    TRY(buffer_zero(budget, &table->counts, (all + 1) * sizeof(uint32_t)));
    TRY(buffer_zero(budget, &table->queue, (all + 1) * sizeof(uint32_t)));
    add_amount(table, 0, 0);
    return DECANT_OK;
}

/* Breadth-first from 0. The terms of a sum can be ordered so that it never leaves the table: that
 * is the lemma of section 5. */
decant_status term_table_extend(term_table *table, search_budget *budget, uint64_t terms)
{
    for (; table->next < table->queued; table->next++) {
        uint32_t amount = ((const uint32_t *)table->queue.data)[table->next];
        uint32_t more = fewest_terms(table, amount) + 1;
        if (more > terms) break;
        for (unsigned rest = table->jugs; rest; rest &= rest - 1) {
            uint64_t capacity = table->puzzle->capacity[lowest_bit(rest)];
            add_amount(table, difference(amount, capacity), more);
            add_amount(table, amount + capacity, more);
        }
        TRY(budget_work(budget, 1));
    }
    return DECANT_OK;
}

/* A sum has a term of its own sign. */
void term_table_trace(const term_table *table, int64_t sum, int64_t *terms)
{
    const uint64_t *capacity = table->puzzle->capacity;
    while (sum != 0) {
        int sign = sum > 0 ? 1 : -1;
        uint64_t amount = (uint64_t)(sign * sum);
        unsigned rest = table->jugs;
        while (fewest_terms(table, difference(amount, capacity[lowest_bit(rest)])) >=
               fewest_terms(table, amount))
            rest &= rest - 1;
        terms[lowest_bit(rest)] += sign;
        sum -= sign * (int64_t)capacity[lowest_bit(rest)];
    }
}

void term_table_close(term_table *table, search_budget *budget)
{
    buffer_free(budget, &table->counts);
    buffer_free(budget, &table->queue);
}
