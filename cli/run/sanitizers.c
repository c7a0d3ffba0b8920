#include "run/sanitizers.h"

#include "build/support_files.h"
#include "output/terminal.h"

#include <stdlib.h>
#include <string.h>

/* Keeps what went wrong, and the lines that name the user's file. Returns whether there are both.
 */
static bool condense_report(const source_file *source, text_buffer *errors)
{
    text_buffer kept = {0};
    bool has_cause = false, has_place = false;
    for (const char *line = errors->bytes; *line; line += *line == '\n') {
        text_buffer one = {0};
        text_append(&one, line, strcspn(line, "\n"));
        line += one.size;
        text_append(&one, "\n", 1);
        /* Frames are larger under AddressSanitizer, so running out of stack proves nothing. */
        bool cause =
            text_find(one, "runtime error: ") ||
            (text_find(one, "ERROR: AddressSanitizer: ") && !text_find(one, "stack-overflow"));
        bool place = restore_name(source, &one);
        if (cause || (place && has_cause && kept.size < 1000))
            text_append(&kept, one.bytes, one.size);
        has_cause |= cause;
        has_place |= place && has_cause;
        free(one.bytes);
    }
    free(errors->bytes);
    *errors = kept;
    return has_place;
}

typedef struct {
    const test_runner *plain;
    source_file *source;
    const judge_input *inputs;
    size_t count;
} trial;

/* Gives the first faulty run, or else just the verdict PASSED or COMPILE_ERROR. */
static judged_run run_with(trial task, const char *sanitizers)
{
    const test_runner *plain = task.plain;
    program subject = *plain->subject;
    subject.words = NULL;
    /* AddressSanitizer pads every block, and holds 256 MiB of freed ones. */
    if (subject.memory_limit && subject.memory_limit < UINT64_MAX / 4)
        subject.memory_limit = 2 * subject.memory_limit + (512 << 20);
    /* The later -O wins. Less of it keeps the accesses that -O2 would drop. */
    char *options = format_string("-O0 -g %s", sanitizers);
    bool built = rebuild_source(task.source, options, &subject);
    free(options);
    if (!plain->is_shrinking) os_end_if_interrupted();
    if (!built) return (judged_run){.result.verdict = COMPILE_ERROR};

    test_runner test = {.problem = plain->problem,
                        .subject = &subject,
                        .jobs = plain->jobs,
                        .is_shrinking = plain->is_shrinking,
                        .activity = SANITIZING,
                        .total = task.count};
    first_fault(&test, task.inputs, task.count);
    clear_progress();
    free_words(&subject);
    return test.fault;
}

static bool names_line(const source_file *source, run_result *result)
{
    return result->verdict == CRASH && condense_report(source, &result->errors);
}

/* A trap needs no runtime library, but says nothing. These may then find its line. With -Wp, GCC
 * does not ask for the library that MinGW lacks. */
static void explain_trap(trial task, judged_run *fault)
{
    static const char *const reporters[] = {
        "-fsanitize=undefined -fno-sanitize-recover=all",
        "-Wp,-fsanitize=bounds,-fno-sanitize-recover=all " BOUNDS_HANDLER};
    task.inputs = &fault->input;
    task.count = 1;
    text_buffer *report = &fault->result.errors;
    report->size = 0;
    for (size_t i = 0; i < LENGTH(reporters) && !report->size; i++) {
        judged_run again = run_with(task, reporters[i]);
        if (names_line(task.source, &again.result))
            text_append(report, again.result.errors.bytes, again.result.errors.size);
        free_judged_run(&again);
    }
    if (!report->size) say(to_buffer(report), UNDEFINED_BEHAVIOUR);
}

sanitizer_outcome run_sanitized(const test_runner *plain, source_file *source,
                                const judge_input *inputs, size_t count, judged_run *fault)
{
    /* A trap names no line, so leave out the checks that an old C++ library could fail itself. */
    static const char traps[] = "-fsanitize=undefined -fsanitize-undefined-trap-on-error "
                                "-fno-sanitize=alignment,enum,nonnull-attribute";
    os_set_variable("ASAN_OPTIONS", "detect_leaks=0:alloc_dealloc_mismatch=0:allow_addr2line=1:"
                                    "new_delete_type_mismatch=0:verify_asan_link_order=0");
    os_set_variable("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1");
    const trial task = {plain, source, inputs, count};
    source->sanitizers = "AddressSanitizer, UBSan";
    *fault = run_with(task, "-fsanitize=address,undefined -fno-sanitize-recover=all");
    if (names_line(source, &fault->result)) return SANITIZERS_FOUND_FAULT;
    verdict ending = fault->result.verdict;
    bool has_passed = plain->fault.result.verdict == PASSED;
    if (ending == WRONG_ANSWER && has_passed) return SANITIZERS_SAW_WRONG_ANSWER;
    free_judged_run(fault);

    /* MinGW has no AddressSanitizer, and on some systems it crashes or hangs as it starts. */
    if (ending != PASSED && ending != plain->fault.result.verdict && !os_interrupted()) {
        source->sanitizers = "UBSan";
        *fault = run_with(task, traps);
        ending = fault->result.verdict;
        if (ending == WRONG_ANSWER && has_passed) return SANITIZERS_SAW_WRONG_ANSWER;
        if (ending == CRASH && fault->result.ending.fault == OS_BAD_INSTRUCTION) {
            explain_trap(task, fault);
            return SANITIZERS_FOUND_FAULT;
        }
        free_judged_run(fault);
    }
    return ending == PASSED ? SANITIZERS_PASSED : SANITIZERS_UNUSABLE;
}
