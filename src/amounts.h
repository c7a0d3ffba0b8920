/* A set of amounts, from a formula or from a search. */
#ifndef DECANT_AMOUNTS_H
#define DECANT_AMOUNTS_H

#include "budget.h"
#include "formula/classic.h"

/* Either part may be empty. All of the list is above all of the formula. */
struct decant_amounts {
    gap_sequence formula;
    buffer list; /* of uint64_t, ascending */
    size_t listed;
};

/* Moves a set out of the budget and into the caller's hands, with each amount times `unit`. */
INTERNAL decant_status amounts_publish(decant_amounts *found, uint64_t unit, search_budget *budget,
                                       decant_amounts **amounts);

#endif
