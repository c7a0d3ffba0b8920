/* decant check: looks for a small input on which a program is wrong. */
#include "commands/commands.h"
#include "diagnose/report.h"
#include "output/terminal.h"
#include "run/sanitizers.h"
#include "run/shrink.h"

#include <stdlib.h>

enum { DEFAULT_SECONDS = 5 };

/* The first inputs are the same for every program, machine and seed. */
enum { CORE_INPUTS = 140, CORE_INPUTS_IF_SLOW = 50, CORE_SEED = 0, MOST_BY_DEFAULT = 4000 };

typedef struct {
    const arguments *given;
    char *const *command; /* or the name of a source file */
    uint64_t seed;
    source_file source;    /* zeros for a command */
    input_generator tests; /* zeros after --input */
    test_runner test;
    check_result result;
} check;

/* What a program can be put through in a bearable time. Its quickest run decides, and the steps are
 * wide, so that the choice does not change with the load. */
typedef struct {
    double processor_seconds, seconds;
    uint64_t inputs, inputs_if_slow, shrinking_runs;
} workload;

static workload workload_for(const test_runner *test)
{
    static const workload tiers[] = {{0.005, 0.03, MOST_BY_DEFAULT, 600, 1000},
                                     {0.1, 0.2, 400, 100, 100},
                                     {1, 1, 150, 50, 40},
                                     {0, 0, CORE_INPUTS, CORE_INPUTS_IF_SLOW, 12}};
    const workload *tier = tiers;
    while (tier->seconds > 0 && (test->seen.least_processor_seconds >= tier->processor_seconds ||
                                 test->seen.least_seconds >= tier->seconds))
        tier++;
    return *tier;
}

static size_t take_inputs(input_generator *tests, judge_input *inputs, size_t most)
{
    size_t count = 0;
    while (count < most && next_input(tests, &inputs[count])) count++;
    return count;
}

/* The sample runs alone, so that a program that can only run away does so once. */
static bool passes_round(test_runner *test, input_generator *tests)
{
    test->total = tests->wanted;
    for (;;) {
        judge_input inputs[INPUTS_AT_ONCE];
        size_t count = take_inputs(tests, inputs, tests->given ? INPUTS_AT_ONCE : 1);
        bool passed = first_fault(test, inputs, count) == count;
        for (size_t i = 0; i < count; i++) free(inputs[i].cases);
        if (!passed || count == 0) return passed;
    }
}

/* `wanted` is 0 unless the user chose it. */
static void try_inputs(check *job, uint64_t wanted)
{
    test_runner *test = &job->test;
    bool slow = test->problem->slow;
    uint64_t core = slow ? CORE_INPUTS_IF_SLOW : CORE_INPUTS;
    job->tests =
        open_inputs(test->problem, wanted ? wanted : MOST_BY_DEFAULT, SMALL_FIRST, job->seed);
    if (job->tests.wanted >= core) {
        start_round(&job->tests, core, CORE_SEED);
        if (!passes_round(test, &job->tests)) return;
        workload bearable = workload_for(test);
        if (!wanted) wanted = slow ? bearable.inputs_if_slow : bearable.inputs;
        start_round(&job->tests, wanted, job->seed);
    }
    passes_round(test, &job->tests);
}

/* After a pass, a fault that the sanitizers find is the verdict. After a fault, it is the cause. */
static void consult_sanitizers(check *job, const judge_input *inputs, size_t count)
{
    check_result *result = &job->result;
    if (!job->source.language || !job->source.language->has_sanitizers || os_interrupted()) return;
    judged_run fault;
    sanitizer_outcome outcome = run_sanitized(&job->test, &job->source, inputs, count, &fault);
    if (outcome == SANITIZERS_FOUND_FAULT) {
        result->sanitizer_report = fault.result.errors;
        fault.result.errors = (text_buffer){0};
        result->passes_by_luck = result->verdict == PASSED;
        if (result->passes_by_luck) {
            job->test.fault = fault;
            result->verdict = CRASH;
        } else {
            free_judged_run(&fault);
        }
    } else if (outcome == SANITIZERS_SAW_WRONG_ANSWER) { /* it counts if the plain build agrees */
        if (first_fault(&job->test, &fault.input, 1) == 1) note(SANITIZERS_UNUSED);
        free_judged_run(&fault);
    } else if (result->verdict == PASSED && outcome == SANITIZERS_PASSED) {
        result->sanitized = count;
        result->sanitizers = job->source.sanitizers;
    } else if (result->verdict == PASSED) {
        note(SANITIZERS_UNUSED);
    }
}

static void sanitize_edges(check *job)
{
    const judge_problem *problem = job->test.problem;
    judge_input inputs[INPUTS_AT_ONCE];
    input_generator edges = open_inputs(problem, 3 * INPUTS_AT_ONCE, EDGES_FIRST, CORE_SEED);
    size_t count = take_inputs(&edges, inputs, problem->slow ? INPUTS_AT_ONCE / 8 : INPUTS_AT_ONCE);
    consult_sanitizers(job, inputs, count);
    for (size_t i = 0; i < count; i++) free(inputs[i].cases);
    close_inputs(&edges);
}

/* A mistake is seen better on a diagnostic input than on the smallest, so that one stays. */
static void study_fault(check *job, bool may_shrink)
{
    test_runner *test = &job->test;
    check_result *result = &job->result;
    uint64_t diagnostic = job->tests.of_kind[DIAGNOSTIC];
    test->is_shrinking = true;
    test->activity = COMPARING;
    if (result->verdict == WRONG_ANSWER && test->problem->diagnostic_cases)
        result->found = diagnose(test, result->inputs - 1);
    if (may_shrink && !result->found.fitting) {
        judge_input first = input_from_cases(test->fault.input.cases, test->fault.input.count);
        shrink_fault(test, workload_for(test).shrinking_runs, result->inputs > 1 + diagnostic,
                     job->seed);
        result->shrunk = compare_inputs(&first, &test->fault.input) != 0;
        free(first.cases);
    }
    clear_progress();
    if (!breaks_limit(result->verdict)) consult_sanitizers(job, &test->fault.input, 1);
    if (job->source.language) restore_name(&job->source, &test->fault.result.errors);
    if (test->problem->diagnostic_cases) result->traced = read_trace(&test->fault);
}

/* `only` is the one input to try, or has no cases. */
static void test_program(check *job, const judge_input *only, uint64_t inputs)
{
    test_runner *test = &job->test;
    check_result *result = &job->result;
    const judge_problem *problem = test->problem;
    result->limits = (judge_limits){problem->seconds, problem->megabytes};
    if (problem->is_baekjoon)
        result->limits = baekjoon_limits(test->subject->language, result->limits);
    if (test->may_stretch && result->limits.seconds > test->subject->timeout)
        test->subject->timeout = result->limits.seconds;

    test->total = 1;
    if (only->count)
        first_fault(test, only, 1);
    else
        try_inputs(job, inputs);
    clear_progress();
    result->verdict = test->fault.result.verdict;
    if (result->verdict == PASSED && only->count)
        consult_sanitizers(job, only, 1);
    else if (result->verdict == PASSED)
        sanitize_edges(job);
    result->on_sample = !only->count && test->done == 1;
    result->inputs = test->done;
    if (result->passes_by_luck) return;
    result->verdict = test->fault.result.verdict;
    if (result->verdict == PASSED) return;
    study_fault(job, !only->count && (!result->on_sample || gets_going(&test->fault.result)));
}

/* Returns false after a compile error. */
static bool prepare_program(check *job)
{
    char *const *words = job->command;
    if (words[1] || !is_source_file(words[0])) {
        use_command(job->test.subject, words);
        return true;
    }
    writer out = to_stream(job->given->option[OPT_JSON] ? stderr : stdout);
    run_result failure = {0};
    job->source = open_source(words[0]);
    bool built = build_source(&job->source, job->test.subject, &failure);
    if (!built) report_compile_error(failure.output, out);
    if (!built || job->given->option[OPT_VERBOSE]) put_text(out, job->source.commands.bytes);
    fflush(out.stream);
    free_result(&failure);
    return built;
}

/* The options that decide a verdict are kept. */
static program words_to_check_again(const check *job)
{
    const arguments *given = job->given;
    program again = {0};
    const char *const first[] = {given->program, "check", job->test.problem->name};
    const option_id kept[] = {OPT_TIMEOUT, OPT_MEMORY};
    for (size_t i = 0; i < LENGTH(first); i++) add_word(&again, format_string("%s", first[i]));
    for (size_t i = 0; i < LENGTH(kept); i++)
        if (given->option[kept[i]])
            add_word(&again,
                     format_string("--%s=%s", option_name(kept[i]), given->option[kept[i]]));
    if (job->command[1] || *job->command[0] == '-') add_word(&again, format_string("--"));
    for (char *const *word = job->command; *word; word++)
        add_word(&again, format_string("%s", *word));
    return again;
}

static void report(check *job)
{
    const test_runner *test = &job->test;
    program again = words_to_check_again(job);
    job->result.check_words = again.words;
    if (job->given->option[OPT_JSON])
        report_json(test, &job->result);
    else if (job->result.verdict == PASSED)
        report_pass(test, &job->result, job->tests.problem ? &job->tests : NULL);
    else if (job->result.verdict != COMPILE_ERROR)
        report_fault(test, &job->result);
    if (job->result.verdict == PASSED) note_doubts(test, &job->result);
    note_source(&job->source);
    if (job->given->option[OPT_SAVE] && test->fault.input.count)
        save_fault(test, job->given->option[OPT_SAVE]);
    free_words(&again);
}

/* The first operand is the problem, unless it is the file or the start of the command. */
static const judge_problem *take_problem(char *const **operands)
{
    const char *first = **operands;
    if (!first) refuse(CHECK_NEEDS_PROGRAM);
    const judge_problem *named = problem_called(first);
    if (!(*operands)[1]) {
        if (named && !os_exists(first) && !is_source_file(first)) refuse(CHECK_NEEDS_PROGRAM);
        return &boj_2251;
    }
    char *command = named ? NULL : os_find_program(first);
    bool is_command = command;
    free(command);
    return is_command ? &boj_2251 : find_problem(*(*operands)++);
}

/* Each run may take all the memory that it is allowed. */
static uint64_t default_jobs(os_resources machine, uint64_t memory_limit)
{
    uint64_t fitting = memory_limit ? machine.memory / memory_limit : machine.processors;
    return fitting < 1 ? 1 : fitting < machine.processors ? fitting : machine.processors;
}

int run_check(const arguments *given)
{
    char *const *command = given->operands;
    const judge_problem *problem = take_problem(&command);
    refuse_together(given, OPT_INPUT, OPT_CASES);
    option_path(given, OPT_SAVE);
    os_resources machine = os_available();
    uint64_t memory = option_size(given, OPT_MEMORY, DEFAULT_MEMORY_LIMIT);
    uint64_t jobs = option_number(given, OPT_JOBS, 1, 1024, default_jobs(machine, memory));
    uint64_t inputs = option_number(given, OPT_CASES, 1, MOST_INPUTS, 0);
    judge_input only = {0};
    if (given->option[OPT_INPUT])
        only = input_from_text(problem, given->option[OPT_INPUT], problem->shape);
    program subject = {.files = problem->files,
                       .timeout = option_seconds(given, OPT_TIMEOUT, DEFAULT_SECONDS),
                       .memory_limit = memory};
    if (given->option[OPT_INPUT] && !only.count) refuse(INPUT_HAS_NO_CASE);
    check job = {.given = given,
                 .command = command,
                 .seed = option_number(given, OPT_SEED, 0, DECANT_MAX_AMOUNT, 1),
                 .test = {.problem = problem,
                          .subject = &subject,
                          .jobs = jobs < MOST_JOBS ? (unsigned)jobs : MOST_JOBS,
                          .crowded = jobs > machine.processors,
                          .may_stretch = !given->option[OPT_TIMEOUT],
                          .activity = CHECKING},
                 .result.verdict = COMPILE_ERROR};

    prepare_runs();
    if (prepare_program(&job)) test_program(&job, &only, inputs);
    report(&job);

    close_inputs(&job.tests);
    free_trace(&job.result.traced);
    close_source(&job.source);
    free_judged_run(&job.test.fault);
    free(job.result.sanitizer_report.bytes);
    free(only.cases);
    free_words(&subject);
    return job.result.verdict == PASSED ? EXIT_ANSWERED : EXIT_NO;
}
