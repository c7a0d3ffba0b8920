/* Makes a failing input smaller, for as long as it still fails. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "trial.h"

/* Replaces test->found, in at most `runs` runs. `small_tried` says that the smallest cases are
 * known to pass. */
void shrink_fault(trial *test, uint64_t runs, bool small_tried, uint64_t seed);

#endif
