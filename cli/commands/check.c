/* decant check: looks for a small input on which a program is wrong. */
#include "build/program.h"
#include "commands/commands.h"
#include "diagnose/causes.h"
#include "diagnose/json_report.h"
#include "diagnose/report.h"
#include "output/sections.h"
#include "output/terminal.h"
#include "run/shrink.h"

#include <stdlib.h>

enum { DEFAULT_SECONDS = 5, DEFAULT_FIX_SECONDS = 30, MOST_BY_DEFAULT = 4000 };

typedef struct {
    const arguments *given;
    char *const *command; /* or the name of a source file */
    bool runs_as_typed;
    uint64_t seed;
    double fix_seconds;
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

/* The sample runs alone, so that a program that can only run away does so once. */
static bool passes_round(test_runner *test, input_generator *tests)
{
    set_activity(CHECKING, tests->wanted - tests->given);
    for (;;) {
        input_list inputs = take_inputs(tests, tests->given ? INPUTS_AT_ONCE : 1);
        bool passed = first_fault(test, inputs.items, inputs.count) == inputs.count;
        free_inputs(&inputs);
        os_end_if_interrupted();
        if (!passed || inputs.count == 0) return passed;
    }
}

/* `wanted` is 0 unless the user chose it. */
static void try_inputs(check *work, uint64_t wanted)
{
    test_runner *test = &work->test;
    const judge_problem *problem = test->problem;
    work->tests = open_inputs(problem, wanted ? wanted : MOST_BY_DEFAULT, SMALL_FIRST, work->seed);
    if (work->tests.wanted >= core_size(problem)) {
        start_round(&work->tests, core_size(problem), CORE_SEED);
        if (!passes_round(test, &work->tests)) return;
        workload bearable = workload_for(test);
        if (!wanted) wanted = problem->slow ? bearable.inputs_if_slow : bearable.inputs;
        start_round(&work->tests, wanted, work->seed);
    }
    passes_round(test, &work->tests);
}

/* Returns the faulty run, whose report is in the result; or zeros. */
static judged_run consult_sanitizers(check *work, const judge_input *inputs, size_t count)
{
    judged_run fault = {0};
    if (!work->source.language || !work->source.language->has_sanitizers) return fault;
    work->result.sanitizers = run_sanitized(&work->test, &work->source, inputs, count, &fault);
    if (fault.result.verdict == CRASH) {
        work->result.sanitizer_report = fault.result.errors;
        fault.result.errors = (text_buffer){0};
    }
    return fault;
}

/* After a pass, a fault that the sanitizers find is the verdict. */
static void sanitize_pass(check *work, const judge_input *only)
{
    check_result *result = &work->result;
    input_list edges = edge_inputs(work->test.problem);
    size_t count = only->count ? 1 : edges.count;
    judged_run fault = consult_sanitizers(work, only->count ? only : edges.items, count);
    free_inputs(&edges);
    result->passes_by_luck =
        fault.result.verdict == CRASH ||
        (fault.result.verdict == WRONG_ANSWER && first_fault(&work->test, &fault.input, 1) == 1);
    os_end_if_interrupted();
    if (result->passes_by_luck)
        work->test.fault = fault;
    else
        free_judged_run(&fault);
    if (result->sanitizers)
        result->sanitized = count;
    else if (work->source.language && work->source.language->has_sanitizers)
        note(SANITIZERS_UNUSED);
}

/* A mistake is seen better on a diagnostic input than on the smallest, so that one stays. */
static void study_fault(check *work, bool may_shrink)
{
    test_runner *test = &work->test;
    check_result *result = &work->result;
    if (result->verdict == WRONG_ANSWER && test->problem->diagnostic_cases)
        result->found = diagnose(test, result->inputs - 1);
    if (may_shrink && !result->found.fitting) {
        judge_input first = input_from_cases(test->fault.input.cases, test->fault.input.count);
        shrink_fault(test, workload_for(test).shrinking_runs,
                     result->inputs > 1 + work->tests.of_kind[DIAGNOSTIC], work->seed);
        result->shrunk = compare_inputs(&first, &test->fault.input) != 0;
        free(first.cases);
    }
    if (!breaks_limit(result->verdict)) {
        judged_run again = consult_sanitizers(work, &test->fault.input, 1);
        free_judged_run(&again);
    }
    if (work->source.language) restore_name(&work->source, &test->fault.result.errors);
    if (test->problem->diagnostic_cases) result->traced = read_trace(&test->fault);
}

/* `only` is the one input to try, or has no cases. */
static void test_program(check *work, const judge_input *only, uint64_t inputs)
{
    test_runner *test = &work->test;
    check_result *result = &work->result;
    const judge_problem *problem = test->problem;
    result->limits = (judge_limits){problem->seconds, problem->megabytes};
    if (problem->is_baekjoon) result->limits = baekjoon_limits(result->language, result->limits);
    if (test->may_stretch && result->limits.seconds > test->subject->timeout)
        test->subject->timeout = result->limits.seconds;

    set_activity(CHECKING, 1);
    if (only->count)
        first_fault(test, only, 1);
    else
        try_inputs(work, inputs);
    os_end_if_interrupted();
    if (test->fault.result.verdict == PASSED) sanitize_pass(work, only);
    result->on_sample = !only->count && test->done == 1;
    result->inputs = test->done;
    result->verdict = test->fault.result.verdict;
    if (result->verdict != PASSED && !result->passes_by_luck)
        study_fault(work,
                    !only->count && (!result->on_sample || printed_an_answer(&test->fault.result)));
    clear_progress();
}

/* Returns false after a compile error. */
static bool prepare_program(check *work)
{
    char *const *words = work->command;
    if (words[1] || !is_source_file(words[0])) {
        work->runs_as_typed = use_command(work->test.subject, words);
        work->result.language = language_run_by(words[0]);
        return true;
    }
    writer out = to_stream(work->given->option[OPT_JSON] ? stderr : stdout);
    work->source = open_source(words[0]);
    bool built = build_source(&work->source, work->test.subject);
    work->result.language = work->source.language;
    clear_progress();
    if (!built) report_compile_error(work->source.messages, out);
    if (!built || work->given->option[OPT_VERBOSE]) put_text(out, work->source.commands.bytes);
    fflush(out.stream);
    return built;
}

static void look_for_fixes(check *work)
{
    check_result *result = &work->result;
    if (!work->source.language || work->fix_seconds == 0 || os_interrupted()) return;
    text_buffer symptoms = symptoms_of(&work->test, result), messages = {0};
    const text_buffer parts[] = {result->sanitizer_report, work->source.messages,
                                 work->test.fault.result.errors};
    for (size_t i = 0; i < LENGTH(parts); i++)
        text_append(&messages, parts[i].bytes, parts[i].size);
    bool needs_sanitizers = result->passes_by_luck || result->sanitizer_report.size;
    fflush(stdout);
    result->repaired = find_fixes(&work->test, &work->source,
                                  (fault_clues){symptoms.bytes, messages,
                                                needs_sanitizers ? result->sanitizers : NULL,
                                                result->passes_by_luck},
                                  work->fix_seconds);
    clear_progress();
    free(symptoms.bytes);
    free(messages.bytes);
}

/* The options that decide a verdict are kept. */
static program words_to_check_again(const check *work)
{
    const arguments *given = work->given;
    program again = {0};
    const char *const first[] = {given->program, "check", work->test.problem->name, "--input"};
    const option_id kept[] = {OPT_TIMEOUT, OPT_MEMORY};
    for (size_t i = 0; i < LENGTH(first); i++) add_word(&again, format_string("%s", first[i]));
    add_word(&again, input_line(work->test.problem, &work->test.fault.input).bytes);
    for (size_t i = 0; i < LENGTH(kept); i++)
        if (given->option[kept[i]])
            add_word(&again,
                     format_string("--%s=%s", option_name(kept[i]), given->option[kept[i]]));
    if (work->command[1] || *work->command[0] == '-') add_word(&again, format_string("--"));
    for (char *const *word = work->command; *word; word++)
        add_word(&again, format_string("%s", *word));
    return again;
}

static void print_rerun(const check *work)
{
    program again = words_to_check_again(work);
    text_buffer input = input_text(work->test.problem, &work->test.fault.input);
    print_heading(text_of(TO_RUN_AGAIN));
    fputs("    ", stdout);
    os_print_command(to_stream(stdout), work->runs_as_typed ? work->command : again.words,
                     work->runs_as_typed ? input.bytes : NULL);
    putchar('\n');
    free(input.bytes);
    free_words(&again);
}

static void report(check *work)
{
    const test_runner *test = &work->test;
    check_result *result = &work->result;
    const bool in_words = !work->given->option[OPT_JSON], has_fault = test->fault.input.count;
    if (has_fault && in_words) report_fault(test, result);
    if (has_fault) look_for_fixes(work);
    if (!in_words) {
        report_json(test, result);
    } else if (has_fault) {
        report_cause(test, result, &work->source);
        print_rerun(work);
    } else if (result->verdict == PASSED) {
        report_pass(test, result, work->tests.problem ? &work->tests : NULL);
    }
    if (result->verdict == PASSED) note_doubts(test, result);
    note_source(&work->source);
    if (has_fault && work->given->option[OPT_SAVE]) save_fault(test, work->given->option[OPT_SAVE]);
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
    check work = {.given = given,
                  .command = command,
                  .seed = option_number(given, OPT_SEED, 0, DECANT_MAX_AMOUNT, 1),
                  .fix_seconds = option_seconds(given, OPT_FIX_TIME, DEFAULT_FIX_SECONDS),
                  .test = {.problem = problem,
                           .subject = &subject,
                           .jobs = jobs < MOST_JOBS ? (unsigned)jobs : MOST_JOBS,
                           .crowded = jobs > machine.processors,
                           .may_stretch = !given->option[OPT_TIMEOUT]},
                  .result.verdict = COMPILE_ERROR};

    prepare_runs();
    if (prepare_program(&work)) test_program(&work, &only, inputs);
    report(&work);

    close_inputs(&work.tests);
    free_repair(&work.result.repaired);
    free_trace(&work.result.traced);
    close_source(&work.source);
    free_judged_run(&work.test.fault);
    free(work.result.sanitizer_report.bytes);
    free(only.cases);
    free_words(&subject);
    return work.result.verdict == PASSED ? EXIT_ANSWERED : EXIT_NO;
}
