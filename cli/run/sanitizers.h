/* Runs C and C++ under AddressSanitizer and UBSan, to find the faults that pass by luck. */
#ifndef CLI_SANITIZERS_H
#define CLI_SANITIZERS_H

#include "build/source.h"
#include "run/runner.h"

typedef enum {
    SANITIZERS_PASSED,
    SANITIZERS_FOUND_FAULT,
    SANITIZERS_SAW_WRONG_ANSWER,
    SANITIZERS_UNUSABLE
} sanitizer_outcome;

/* Only a trap of UBSan's, or a report that names a line of the source, is a fault. It is given as
 * `fault`, with its standard error cut to the lines that tell a student most. A wrong answer on
 * an input that the plain build has not failed is given there too. */
sanitizer_outcome run_sanitized(const test_runner *plain, source_file *source,
                                const judge_input *inputs, size_t count, judged_run *fault);

#endif
