#include "diagnose/causes.h"

sentence name_of_pour(int pour)
{
    return (sentence){
        {(char)('A' + source_of(pour)), '-', '>', (char)('A' + destination_of(pour))}};
}

text_buffer explain_mistake(const mistake *kind, const diagnosis *found, uint64_t limit)
{
    text_buffer text = {0};
    writer out = to_buffer(&text);
    say(out, kind->words, NUMBER(limit));
    unsigned pours = kind->varies == SLIP_IN_ONE      ? found->slipped
                     : kind->varies == POURS_LEFT_OUT ? found->left_out
                                                      : 0;
    if (!pours || pours == ALL_POURS) return text;
    say(out, CAUSE_POURS);
    for (int pour = 0; pour < POURS; pour++)
        if (pours >> pour & 1)
            put_format(out, "%s%s", name_of_pour(pour).text, pours >> (pour + 1) ? ", " : "\n");
    return text;
}

/* What the runtimes of Python, Java, Kotlin, Node.js, Go and Rust write as a program dies. */
static const struct {
    phrase cause;
    const char *words[8];
} last_words[] = {
    {CAUSE_DEEP_RECURSION,
     {"RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow"}},
    {CAUSE_READS_FILE, {"FileNotFound", "NoSuchFile", "ENOENT"}},
    {CAUSE_READS_BADLY,
     {"EOFError", "invalid literal for int", "NumberFormatException", "InputMismatchException"}},
    {CAUSE_BAD_INDEX, {"index out of range", "ArrayIndexOutOfBounds", "index out of bounds"}},
};

/* Returns NOTHING if they say nothing. */
static phrase cause_of_crash(const run_result *ran)
{
    for (size_t i = 0; i < LENGTH(last_words); i++)
        for (const char *const *words = last_words[i].words; *words; words++)
            if (text_find(ran->errors, *words)) return last_words[i].cause;
    bool is_out_of_stack = ran->ending.fault == OS_STACK_OVERFLOW ||
                           (ran->ending.fault == OS_BAD_ACCESS && ran->ending.memory > 200 << 20);
    return ran->ending.crashed && is_out_of_stack ? CAUSE_DEEP_RECURSION : NOTHING;
}

/* A limit that a right program could break, or time spent asleep, says nothing of the search. Nor
 * does time where it may be the loop over the cases that has no end. */
static bool runs_away(const test_runner *test)
{
    const run_result *ran = &test->fault.result;
    const program *subject = test->subject;
    if (ran->verdict == MEMORY_LIMIT) return subject->memory_limit >= 64 << 20;
    return ran->verdict == TIME_LIMIT && test->problem->shape == ONE_CASE &&
           subject->timeout >= 1 && ran->ending.processor_seconds > subject->timeout / 10;
}

phrase likely_cause(const test_runner *test, text_buffer sanitizer_report, bool on_sample)
{
    const run_result *ran = &test->fault.result;
    phrase cause = ran->verdict == CRASH ? cause_of_crash(ran) : NOTHING;
    if (text_find(sanitizer_report, "out of bounds")) cause = CAUSE_BAD_INDEX;
    bool is_small = on_sample || largest_value(&test->fault.input) <= 50;
    if (is_small && (cause == CAUSE_DEEP_RECURSION || runs_away(test))) return CAUSE_RUNAWAY;
    if (cause == CAUSE_READS_FILE) return test->problem->files ? NOTHING : cause;
    if (cause == CAUSE_READS_BADLY && !on_sample) return NOTHING;
    return cause == CAUSE_DEEP_RECURSION || test->problem->diagnostic_cases ? cause : NOTHING;
}

text_buffer explain_tracing(const language *known)
{
    text_buffer text = {0};
    writer out = to_buffer(&text);
    say(out, TRACE_HINT);
    put_format(out, "    %s\n", (known ? known : language_of(".c", NULL))->trace);
    if (!known) put_format(out, "    %s\n", language_of(".py", NULL)->trace);
    return text;
}
