/* Makes a failing input smaller, for as long as it still fails. */
#ifndef CLI_SHRINK_H
#define CLI_SHRINK_H

#include "run/runner.h"

/* Replaces test->fault by one of the same kind, in at most `runs` runs. */
void shrink_fault(test_runner *test, uint64_t runs, bool small_have_passed, uint64_t seed);

#endif
