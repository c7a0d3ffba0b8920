#include "run/runner.h"

#include "output/terminal.h"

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

static run *start_on(const test_runner *test, const judge_input *input)
{
    text_buffer written = input_text(test->problem, input);
    run *job = start_run(test->subject, written);
    free(written.bytes);
    return job;
}

/* Returns whether the run shows a fault, which then replaces `fault`. */
static bool take_result(test_runner *test, const judge_input *input, run_result result,
                        judged_run *fault)
{
    judged_run judged = judge_run(test->problem, input, result);
    bool faulty = judged.result.verdict != PASSED;
    if (judged.result.verdict != TIME_LIMIT) record(test, &judged); /* that may yet be excused */
    free_judged_run(faulty ? fault : &judged);
    if (faulty) *fault = judged;
    return faulty;
}

/* Returns whether the run broke a limit. */
static bool take_output(run_result result, text_buffer *output)
{
    verdict ending = result.verdict;
    if (ending == PASSED) {
        *output = result.output;
        result.output = (text_buffer){0};
    }
    free_result(&result);
    return breaks_limit(ending);
}

/* Looks for a `fault`, or else fills `outputs`. A fault ends the runs on later inputs, but those on
 * earlier ones may still replace it. */
static size_t run_parallel(test_runner *test, unsigned jobs, const judge_input *inputs,
                           size_t count, judged_run *fault, text_buffer *outputs)
{
    run *running[MOST_JOBS] = {NULL};
    size_t next = 0, first = count, input_of[MOST_JOBS] = {0};
    for (bool busy = true; busy && !os_interrupted();) {
        busy = false;
        for (unsigned i = 0; i < jobs; i++) {
            run_result result;
            if (running[i] && input_of[i] > first) {
                abandon_run(running[i]);
                running[i] = NULL;
            } else if (running[i] && poll_run(running[i], &result)) {
                running[i] = NULL;
                if (fault ? take_result(test, &inputs[input_of[i]], result, fault)
                          : take_output(result, &outputs[input_of[i]]))
                    first = input_of[i];
            }
            if (!running[i] && next < first)
                running[i] = start_on(test, &inputs[input_of[i] = next++]);
            busy |= running[i] != NULL;
        }
        show_progress_bar(text_of(test->activity), test->done + next, test->total);
        if (busy) await_runs();
    }
    end_runs();
    if (!test->is_shrinking) os_end_if_interrupted();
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
    return run_parallel(test, 1, input, 1, fault, NULL) == 0;
}

size_t first_fault(test_runner *test, const judge_input *inputs, size_t count)
{
    for (size_t done = 0; done < count && !os_interrupted();) {
        judged_run fault = {0};
        size_t size = count - done < INPUTS_AT_ONCE ? count - done : INPUTS_AT_ONCE;
        size_t passed = run_parallel(test, test->jobs, inputs + done, size, &fault, NULL);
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
        if (faulty && breaks_limit(found)) { /* more of those would take too long */
            test->total = test->done;
            break;
        }
    }
    if (!test->is_shrinking) os_end_if_interrupted();
    return count;
}

size_t collect_outputs(test_runner *test, const judge_input *inputs, size_t count,
                       text_buffer *outputs)
{
    size_t ran = run_parallel(test, test->jobs, inputs, count, NULL, outputs);
    test->done += ran;
    return ran;
}
