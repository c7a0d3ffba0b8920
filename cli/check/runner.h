/* Runs a program on a list of inputs, several at a time, to find the first that it gets wrong. */
#ifndef CLI_RUNNER_H
#define CLI_RUNNER_H

#include "check/verdict.h"

/* Between lists this long nothing runs, and strays can be killed. */
enum { INPUTS_AT_ONCE = 128 };

typedef struct {
    const problem *task;
    const program *subject;
    run *runs; /* from open_pool */
    unsigned jobs;
    bool crowded; /* more jobs than processors, so a time-out proves nothing until tried alone */

    const char *activity; /* for the progress bar, with `done` out of `total` */
    uint64_t done, total;

    bool other_layout;
    double quickest; /* processor seconds of any run */
    fault found;     /* the last one reported */
} test_runner;

/* Returns the index of the first input that shows a fault, which is then in `found`, or `count`.
 * The result is that of trying them one by one, and `done` grows by as many runs as that would
 * take. */
size_t first_fault(test_runner *test, const judge_input *inputs, size_t count);

#endif
