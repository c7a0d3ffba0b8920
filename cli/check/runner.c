#include "check/runner.h"

#include "check/pool.h"
#include "output/terminal.h"

#include <inttypes.h>
#include <stdlib.h>

static void start_on(const test_runner *test, run *job, const judge_input *input)
{
    text written = input_text(test->task, input);
    start_run(job, test->subject, &written);
    free(written.bytes);
}

static void show_bar(const test_runner *test, uint64_t done)
{
    enum { WIDTH = 24 };
    int filled = done < test->total ? (int)(done * WIDTH / test->total) : WIDTH;
    show_progress("%s [%.*s%*s] %" PRIu64 "/%" PRIu64, test->activity, filled,
                  "########################", WIDTH - filled, "", done, test->total);
}

/* A fault ends the runs on later inputs, but those on earlier ones may still replace it. */
static size_t run_parallel(test_runner *test, unsigned jobs, const judge_input *inputs,
                           size_t count, fault *found)
{
    size_t next = 0, first = count, input_of[MOST_JOBS] = {0};
    for (bool busy = true; busy;) {
        busy = false;
        for (unsigned i = 0; i < jobs; i++) {
            run *job = &test->runs[i];
            if (job->pid && input_of[i] > first) abandon_run(job);
            if (job->pid && poll_run(job)) {
                if (job->result.processor_seconds < test->quickest)
                    test->quickest = job->result.processor_seconds;
                verdict judged = judge_run(test->task, &inputs[input_of[i]], &job->result, found);
                test->other_layout |= judged == RIGHT_IN_OTHER_LAYOUT;
                if (judged == FAULTY) first = input_of[i];
            }
            if (!job->pid && next < first) start_on(test, job, &inputs[input_of[i] = next++]);
            busy |= job->pid != 0;
        }
        show_bar(test, test->done + next);
        if (busy) await_runs();
    }
    empty_pool();
    return first;
}

size_t first_fault(test_runner *test, const judge_input *inputs, size_t count)
{
    for (size_t done = 0; done < count;) {
        fault found = {0};
        size_t size = count - done < INPUTS_AT_ONCE ? count - done : INPUTS_AT_ONCE;
        size_t passed = run_parallel(test, test->jobs, inputs + done, size, &found);
        bool faulty = passed < size;
        if (faulty && found.result.how == TIMED_OUT && test->crowded)
            faulty = run_parallel(test, 1, inputs + done + passed, 1, &found) == 0;
        test->done += passed + (passed < size);
        if (faulty) {
            free_fault(&test->found);
            test->found = found;
            return done + passed;
        }
        free_fault(&found);
        done += passed + (passed < size);
    }
    return count;
}
