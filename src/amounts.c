#include "amounts.h"

#include <stdlib.h>
#include <string.h>

decant_status decant_classic(uint64_t a, uint64_t b, uint64_t c, decant_amounts **amounts)
{
    *amounts = NULL;
    if (greater(greater(a, b), c) > DECANT_MAX_AMOUNT) return DECANT_INVALID;
    *amounts = malloc(sizeof **amounts);
    if (!*amounts) return DECANT_NO_MEMORY;
    **amounts = (decant_amounts){.formula = classic_sequence(a, b, c)};
    return DECANT_OK;
}

static uint64_t count_up_to(const decant_amounts *amounts, uint64_t amount)
{
    if (amounts->formula.count) return sequence_up_to(&amounts->formula, amount);
    size_t low = 0, high = amounts->listed_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (amounts->listed[middle] <= amount)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint64_t decant_amounts_count(const decant_amounts *amounts, uint64_t low, uint64_t high)
{
    if (low > high) return 0;
    return count_up_to(amounts, high) - (low ? count_up_to(amounts, low - 1) : 0);
}

bool decant_amounts_has(const decant_amounts *amounts, uint64_t amount)
{
    return decant_amounts_count(amounts, amount, amount) != 0;
}

size_t decant_amounts_read(const decant_amounts *amounts, uint64_t skip, uint64_t *out, size_t room)
{
    uint64_t all = amounts->formula.count + amounts->listed_count;
    if (skip >= all || room == 0) return 0;
    size_t count = (size_t)lesser(room, all - skip);
    if (amounts->formula.count)
        sequence_read(&amounts->formula, skip, out, count);
    else
        memcpy(out, amounts->listed + skip, count * sizeof *out);
    return count;
}

void decant_amounts_free(decant_amounts *amounts)
{
    if (amounts) free(amounts->listed);
    free(amounts);
}
