/* Questions about all reachable states, answered by visiting them. */
#ifndef DECANT_REACHABLE_H
#define DECANT_REACHABLE_H

#include "solver.h"

INTERNAL method reachable_count;

/* After DECANT_GAVE_UP, the amounts found so far are there. */
INTERNAL method reachable_amounts;

#endif
