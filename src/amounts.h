/* A set of amounts, from the formula or from a search. */
#ifndef DECANT_AMOUNTS_H
#define DECANT_AMOUNTS_H

#include "formula/classic.h"

struct decant_amounts {
    gap_sequence formula; /* if its count is not 0 */
    uint64_t *listed;     /* if it is: ascending, and owned */
    size_t listed_count;
};

#endif
