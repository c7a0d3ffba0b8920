/* Runs a program on a list of inputs, several at a time, to find the first that it gets wrong. */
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
    /* There is a fault to report. An interrupt then ends the list, not the program, and only a
     * fault of the same kind can replace that one. */
    bool is_shrinking;

    phrase activity; /* for the progress bar, with `done` out of `total` */
    uint64_t done, total;

    run_statistics seen;
    judged_run fault; /* the last one found */
} test_runner;

/* Returns the index of the first input that shows a fault, which is then in `fault`, or `count`.
 * The result is that of trying them one by one, and `done` grows by as many runs as that would
 * take. */
size_t first_fault(test_runner *test, const judge_input *inputs, size_t count);

/* Gives the output of each run that ends well, right or not; the others keep their zeros. Returns
 * the index of the first that breaks a limit, or `count`, which is at most INPUTS_AT_ONCE. */
size_t collect_outputs(test_runner *test, const judge_input *inputs, size_t count,
                       text_buffer *outputs);

#endif
