/* With a tap, a drain and coprime capacities, a state can be reached exactly if it is the start, or
 * has some jug empty or full (section 6 of docs/proof.md). So each jug can hold every amount that
 * fits in it. */
#ifndef DECANT_MULTIPLES_H
#define DECANT_MULTIPLES_H

#include "solver.h"

INTERNAL bool is_open_and_coprime(const decant_puzzle *puzzle);

INTERNAL method multiples_count;
INTERNAL method multiples_amounts;
INTERNAL method multiples_nearest;

#endif
