/* decant check: looks for a small input on which a program is wrong. */
#include "check/report.h"
#include "check/shrink.h"
#include "commands/commands.h"
#include "output/terminal.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_INPUTS = 10000000, DEFAULT_SECONDS = 5 };

/* What a program can be put through in a bearable time. Processor time, and steps this wide, keep
 * the choice from changing with the load. */
typedef struct {
    double seconds_to_start;
    uint64_t inputs, inputs_if_slow, shrinking_runs;
} workload;

static workload workload_for(const test_runner *test)
{
    static const workload tiers[] = {
        {0.005, 4000, 600, 3000}, {0.1, 400, 100, 400}, {0, 150, 50, 150}};
    size_t tier = 0;
    while (tier + 1 < LENGTH(tiers) &&
           test->seen.least_processor_seconds >= tiers[tier].seconds_to_start)
        tier++;
    return tiers[tier];
}

/* Runs it a few times, to learn how fast the program starts. */
static bool passes_sample(test_runner *test)
{
    judge_input sample = input_from_text(test->task, test->task->sample, test->task->shape);
    bool right = true;
    for (test->total = 3; right && test->done < test->total;)
        right = first_fault(test, &sample, 1) == 1;
    free(sample.cases);
    if (!right) test->done = 1;
    return right;
}

/* Returns whether the plan ran to its end. `done` counts the inputs tried. */
static bool try_inputs(test_runner *test, input_generator *tests)
{
    test->done = 0;
    test->total = tests->wanted;
    for (;;) {
        judge_input inputs[INPUTS_AT_ONCE];
        size_t count = 0;
        while (count < INPUTS_AT_ONCE && next_input(tests, &inputs[count])) count++;
        bool passed = first_fault(test, inputs, count) == count;
        for (size_t i = 0; i < count; i++) free(inputs[i].cases);
        if (!passed || count < INPUTS_AT_ONCE) return passed;
    }
}

static void report_pass(const test_runner *test, const input_generator *tests)
{
    const uint64_t *of_kind = tests->of_kind;
    printf("%sNo fault found%s in %" PRIu64 " input%s for %s: the sample, %" PRIu64
           " small, %" PRIu64 " at the edges, %" PRIu64 " random.\n",
           colour_code(GREEN), colour_code(PLAIN), tests->given, tests->given == 1 ? "" : "s",
           test->task->name, of_kind[SMALL], of_kind[EDGE], of_kind[RANDOM]);
    puts(tests->given < tests->wanted
             ? "The problem has no other inputs, but the judge's machine and limits may differ."
             : "That is no proof; --cases and --seed try more.");
    if (test->seen.spacing)
        note("the answers are right, but their spaces or line breaks differ from the judge's "
             "(compare decant judge %s); a strict judge may mind",
             test->task->name);
}

static void pursue_fault(test_runner *test, const arguments *given, uint64_t seed)
{
    uint64_t number = test->done;
    judge_input first = input_from_cases(test->fault.input.cases, test->fault.input.count);
    shrink_fault(test, workload_for(test).shrinking_runs, seed);
    clear_progress();
    report_fault(test, number, compare_inputs(&first, &test->fault.input) != 0,
                 test->subject->words);
    if (given->option[OPT_SAVE]) save_fault(test, given->option[OPT_SAVE]);

    free(first.cases);
    free_judged_run(&test->fault);
}

int run_check(const arguments *given)
{
    const problem *task = given->operand_count ? find_problem(given->operands[0]) : NULL;
    if (!task || given->operand_count < 2)
        fail(EXIT_BAD_INPUT, "check needs a problem and a command, as in: decant check boj-2251 -- "
                             "./a.out; decant judge lists the problems");
    option_path(given, OPT_SAVE);
    unsigned processors = os_available().processors;

    uint64_t jobs = option_number(given, OPT_JOBS, 1, 1024, processors);
    uint64_t inputs = option_number(given, OPT_CASES, 1, MOST_INPUTS, 0);
    uint64_t seed = option_number(given, OPT_SEED, 0, DECANT_MAX_AMOUNT, 1);
    program subject = {.files = task->files,
                       .timeout = option_seconds(given, OPT_TIMEOUT, DEFAULT_SECONDS)};
    use_command(&subject, given->operands + 1);
    prepare_runs();

    test_runner test = {.task = task,
                        .subject = &subject,

                        .jobs = jobs < MOST_JOBS ? (unsigned)jobs : MOST_JOBS,
                        .crowded = jobs > processors,
                        .activity = "Checking"};

    bool passed = true;
    if (!given->option[OPT_CASES]) {
        passed = passes_sample(&test);
        inputs = task->slow ? workload_for(&test).inputs_if_slow : workload_for(&test).inputs;
    }
    input_generator tests = open_inputs(task, inputs, seed);
    if (passed) passed = try_inputs(&test, &tests);
    if (passed) {
        clear_progress();
        report_pass(&test, &tests);
    } else {
        pursue_fault(&test, given, seed);
    }
    close_inputs(&tests);
    free_words(&subject);
    return passed ? EXIT_ANSWERED : EXIT_NO;
}
