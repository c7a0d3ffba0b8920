#include "run/runner.h"

#include <stdlib.h>

static void record(test_runner *test, const judged_run *judged)
{
    run_statistics *seen = &test->seen;
    const run_result *result = &judged->result;
    bool first = seen->most_seconds == 0;
    if (first || result->seconds < seen->least_seconds) seen->least_seconds = result->seconds;
    if (first || result->ending.processor_seconds < seen->least_processor_seconds)
        seen->least_processor_seconds = result->ending.processor_seconds;
    if (result->seconds > seen->most_seconds) seen->most_seconds = result->seconds;
    if (result->ending.memory > seen->most_memory) seen->most_memory = result->ending.memory;
    seen->spacing |= judged->spacing;
    seen->skipped_file |= test->problem->files && !result->wrote_file;
}

typedef struct {
    test_runner *test;
    const judge_input *inputs;
    judged_run *fault;
} input_list;

static bool is_faulty(void *context, size_t index, run_result *result)
{
    const input_list *list = context;
    judged_run judged = judge_run(list->test->problem, &list->inputs[index], result);
    bool faulty = judged.result.verdict != PASSED;
    if (judged.result.verdict != TIME_LIMIT) record(list->test, &judged); /* it may be excused */
    free_judged_run(faulty ? list->fault : &judged);
    if (faulty) *list->fault = judged;
    return faulty;
}

static size_t run_on(test_runner *test, const judge_input *inputs, size_t count, judged_run *fault)
{
    task tasks[INPUTS_AT_ONCE];
    for (size_t i = 0; i < count; i++)
        tasks[i] = (task){.subject = test->subject, .input = input_text(test->problem, &inputs[i])};
    size_t first =
        run_tasks(tasks, count, test->jobs, is_faulty, &(input_list){test, inputs, fault});
    for (size_t i = 0; i < count; i++) free(tasks[i].input.bytes);
    return first;
}

/* The share of a processor that a program would get now. */
static double processor_share(void)
{
    double started = os_seconds(), used = os_processor_seconds(), passed;
    while ((passed = os_seconds() - started) < 0.25) continue;
    return (os_processor_seconds() - used) / passed;
}

/* A run that did not have a processor to itself may only have met a busy machine. So it runs again
 * alone, and with more time if the machine is still busy. */
static bool times_out_again(test_runner *test, const judge_input *input, judged_run *fault)
{
    const double longest = 30, limit = test->subject->timeout;
    if (fault->result.ending.processor_seconds > 0.8 * limit ||
        (test->fault.result.verdict == TIME_LIMIT && !test->crowded))
        return true;
    double share = test->may_stretch ? processor_share() : 1;
    if (share < 0.7)
        test->subject->timeout = 1.5 * limit < longest * share ? 1.5 * limit / share : longest;
    return run_on(test, input, 1, fault) == 0;
}

size_t first_fault(test_runner *test, const judge_input *inputs, size_t count)
{
    for (size_t done = 0; done < count && !must_stop() && !test->gave_up;) {
        judged_run fault = {0};
        size_t size = count - done < INPUTS_AT_ONCE ? count - done : INPUTS_AT_ONCE;
        size_t passed = run_on(test, inputs + done, size, &fault);
        bool faulty = passed < size && (fault.result.verdict != TIME_LIMIT ||
                                        times_out_again(test, inputs + done + passed, &fault));
        test->done += passed + (passed < size);
        verdict known = test->fault.result.verdict, found = fault.result.verdict;
        if (faulty && (known == PASSED || known == found)) {
            record(test, &fault);
            free_judged_run(&test->fault);
            test->fault = fault;
            return done + passed;
        }
        free_judged_run(&fault);
        done += passed + (passed < size);
        test->gave_up = faulty && breaks_limit(found); /* more of those would take too long */
    }
    return count;
}
