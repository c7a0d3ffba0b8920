/* Runs a program on a list of inputs, to find the first that it gets wrong. */
#ifndef CLI_RUNNER_H
#define CLI_RUNNER_H

#include "run/verdict.h"

/* Between lists this long nothing runs, and orphans can be killed. */
enum { INPUTS_AT_ONCE = 128 };

typedef struct {
    double least_seconds, least_processor_seconds, most_seconds;
    uint64_t most_memory;
    unsigned spacing;
    bool skipped_file; /* a right answer came on standard output, where the judge wants a file */
} run_statistics;

typedef struct {
    const judge_problem *problem;
    program *subject;
    unsigned jobs;
    bool crowded;     /* more jobs than processors */
    bool may_stretch; /* the time limit is not the user's, so a busy machine may raise it */
    bool gave_up;     /* a run broke a limit while a fault of another kind was sought */
    uint64_t done;
    run_statistics seen;
    judged_run fault; /* the last one found; only one of the same kind can replace it */
} test_runner;

/* For another build of the same program. */
static inline test_runner runner_like(const test_runner *test, program *subject)
{
    return (test_runner){.problem = test->problem, .subject = subject, .jobs = test->jobs};
}

/* Returns the index of the first input that shows a fault, which is then in `fault`, or `count`.
 * The result is that of trying them one by one, and `done` grows by as many runs as that would
 * take. After must_stop, `count` is no pass. */
size_t first_fault(test_runner *test, const judge_input *inputs, size_t count);

#endif
