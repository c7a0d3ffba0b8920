/* Quick proofs that a goal cannot be met. */
#ifndef DECANT_INVARIANTS_H
#define DECANT_INVARIANTS_H

#include "internal.h"

/* Sets the verdict and its figure if an invariant rules the goal out. */
INTERNAL bool violates_invariant(const decant_puzzle *puzzle, const decant_goal *goal,
                                 decant_outcome *outcome);

#endif
