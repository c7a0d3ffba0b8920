/* The fewest moves to every amount at once, for empty jugs with a tap and a drain. It is the
 * formula of amount_search.h, worked out over a table of all amounts up to the sum of the
 * capacities. */
#ifndef DECANT_AMOUNT_TABLE_H
#define DECANT_AMOUNT_TABLE_H

#include "solver.h"

INTERNAL method amount_table_distances;

#endif
