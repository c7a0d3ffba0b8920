/* What the classic answer says of the amounts in three closed jugs, in whatever order. */
#ifndef DECANT_CLASSIC_AMOUNTS_H
#define DECANT_CLASSIC_AMOUNTS_H

#include "solver.h"

INTERNAL method classic_amounts;
INTERNAL method classic_nearest;

#endif
