#include "build/sanitizers.h"

#include "build/support_files.h"

#include <stdlib.h>
#include <string.h>

/* The later -O wins, and keeps the accesses that -O2 would drop. The library's assertions are the
 * default from GCC 15 on, and find an index that is outside a vector but inside its block. */
#define UNOPTIMIZED "-O0 -g -w -D_GLIBCXX_ASSERTIONS "

static const sanitizer_set full = {"AddressSanitizer, UBSan", UNOPTIMIZED
                                   "-fsanitize=address,undefined -fno-sanitize-recover=all"};

/* A trap names no line, so leave out the checks that an old C++ library could fail itself. */
static const sanitizer_set traps = {"UBSan", UNOPTIMIZED
                                    "-fsanitize=undefined -fsanitize-undefined-trap-on-error "
                                    "-fno-sanitize=alignment,enum,nonnull-attribute "
                                    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"};

/* What went wrong, as a line of a report says it; or NULL. Frames and blocks are larger under
 * AddressSanitizer, so to run out of either proves nothing. */
static const char *cause_in(const char *line)
{
    const char *report = strstr(line, "ERROR: AddressSanitizer: ");
    if (report && !strstr(line, "stack-overflow") && !strstr(line, "allocat"))
        return report + strlen("ERROR: ");
    return strstr(line, "runtime error: ") ? line : strstr(line, "Assertion '");
}

static void put_without_addresses(writer out, const char *line)
{
    for (const char *address; (address = strstr(line, "0x"));) {
        put_bytes(out, line, (size_t)(address - line));
        line = address + strspn(address, "0123456789abcdefx");
        line += *line == ' ';
    }
    put_format(out, "%s\n", line);
}

/* Keeps the cause, and the frames in the user's file. Returns whether they show a fault of the
 * program: a bare signal may be the sanitizers' own. */
static bool condense_report(const source_file *source, text_buffer *errors)
{
    enum { LONGEST = 600 };
    text_buffer kept = {0};
    writer out = to_buffer(&kept);
    bool is_fault = false;
    for (char *line = strtok(errors->bytes, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        const char *cause = cause_in(line), *frame = strstr(line, " in ");
        if (cause && !kept.size) {
            is_fault = !strstr(line, " on unknown address");
            char *addresses = strstr(cause, is_fault ? " on address" : " on unknown address");
            if (addresses) *addresses = '\0';
            put_without_addresses(out, cause);
        } else if (kept.size && frame && strstr(frame, source->copy) && kept.size < LONGEST) {
            put_without_addresses(out, frame);
            is_fault = true;
        } else if (strstr(line, " is located ")) {
            break; /* the frames from here on are those that made the array */
        }
    }
    free(errors->bytes);
    *errors = kept;
    restore_name(source, errors);
    return is_fault;
}

typedef struct {
    const test_runner *plain;
    const source_file *source;
    const judge_input *inputs;
    size_t count;
} trial;

/* Returns false if it could not finish. A crash that proves nothing does not end the list, as a
 * later input may still show a fault. */
static bool run_with(trial work, const char *options, judged_run *fault)
{
    program subject = *work.plain->subject;
    subject.memory_limit = sanitized_memory(subject.memory_limit);
    source_file sanitized = *work.source;
    sanitized.output = "sanitized";
    *fault = (judged_run){0};
    if (!rebuild_source(&sanitized, options, &subject)) return false;

    set_activity(SANITIZING, work.count);
    bool is_complete = true;
    for (size_t at = 0; at < work.count; at++) {
        test_runner test = runner_like(work.plain, &subject);
        at += first_fault(&test, work.inputs + at, work.count - at);
        run_result *ran = &test.fault.result;
        verdict ending = ran->verdict;
        if (ending == WRONG_ANSWER ||
            (ending == CRASH && (condense_report(work.source, &ran->errors) ||
                                 ran->ending.fault == OS_BAD_INSTRUCTION))) {
            *fault = test.fault;
            is_complete = true;
            break;
        }
        is_complete &= ending == work.plain->fault.result.verdict;
        free_judged_run(&test.fault);
        if (breaks_limit(ending)) break;
    }
    free_words(&subject);
    return is_complete && !must_stop();
}

/* A trap needs no runtime library, but says nothing. These may then find its line. With -Wp, GCC
 * does not ask for the library that MinGW lacks. */
static void explain_trap(trial work, judged_run *fault)
{
    static const char *const reporters[] = {
        UNOPTIMIZED "-fsanitize=undefined -fno-sanitize-recover=all",
        UNOPTIMIZED "-Wp,-fsanitize=bounds,-fno-sanitize-recover=all " BOUNDS_HANDLER};
    work.inputs = &fault->input;
    work.count = 1;
    text_buffer *report = &fault->result.errors;
    for (size_t i = 0; i < LENGTH(reporters) && !report->size; i++) {
        judged_run again;
        run_with(work, reporters[i], &again);
        if (again.result.verdict == CRASH)
            text_append(report, again.result.errors.bytes, again.result.errors.size);
        free_judged_run(&again);
    }
    if (!report->size) say(to_buffer(report), UNDEFINED_BEHAVIOUR);
}

const sanitizer_set *run_sanitized(const test_runner *plain, const source_file *source,
                                   const judge_input *inputs, size_t count, judged_run *fault)
{
    const trial work = {plain, source, inputs, count};
    /* MinGW has no AddressSanitizer, and on some systems it crashes or hangs as it starts. */
    const sanitizer_set *used = run_with(work, full.options, fault)    ? &full
                                : run_with(work, traps.options, fault) ? &traps
                                                                       : NULL;
    if (fault->result.verdict == CRASH) explain_trap(work, fault);
    return used;
}
