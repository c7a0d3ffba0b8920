/* Builds and runs C and C++ with sanitizers, to find the faults that pass by luck. */
#ifndef CLI_SANITIZERS_H
#define CLI_SANITIZERS_H

#include "build/source.h"
#include "run/runner.h"

typedef struct {
    const char *name, *options;
} sanitizer_set;

/* Returns the sanitizers that found a fault or passed every input, or NULL if none could do either.
 * A fault is a wrong answer, or a crash whose standard error is cut to what a student can use. */
const sanitizer_set *run_sanitized(const test_runner *plain, const source_file *source,
                                   const judge_input *inputs, size_t count, judged_run *fault);

/* AddressSanitizer pads every block, and holds 256 MiB of freed ones. */
static inline uint64_t sanitized_memory(uint64_t limit)
{
    return limit && limit < UINT64_MAX / 4 ? 2 * limit + (512 << 20) : limit;
}

#endif
