#include "diagnose/causes.h"

#include "diagnose/report.h"
#include "output/sections.h"
#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CAUSES = 2, MOST_POURS = 3, MOST_WARNINGS = 5 };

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
static phrase cause_of_crash(const run_result *ran, text_buffer sanitizer_report)
{
    if (text_find(sanitizer_report, "out of bounds") ||
        text_find(sanitizer_report, "buffer-overflow") || text_find(sanitizer_report, "size()"))
        return CAUSE_BAD_INDEX;
    if (ran->verdict != CRASH) return NOTHING;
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

static phrase likely_cause(const test_runner *test, const check_result *result)
{
    phrase cause = cause_of_crash(&test->fault.result, result->sanitizer_report);
    bool is_small = result->on_sample || largest_value(&test->fault.input) <= 50;
    if (is_small && (cause == CAUSE_DEEP_RECURSION || runs_away(test))) return CAUSE_RUNAWAY;
    if (cause == CAUSE_READS_FILE) return test->problem->files ? NOTHING : cause;
    if (cause == CAUSE_READS_BADLY && !result->on_sample) return NOTHING;
    return cause == CAUSE_DEEP_RECURSION || test->problem->diagnostic_cases ? cause : NOTHING;
}

/* Those of form come first. Some slip can mimic almost any simpler mistake, so then it is left out.
 * The list ends with NULL. */
static size_t list_fitting(const diagnosis *found, const mistake *fitting[MOST_MISTAKES])
{
    size_t count = 0;
    bool is_simple = false;
    for (const mistake *kind = mistakes; kind->name; kind++) {
        bool is_slip = kind->varies >= SLIP_IN_ONE;
        if (!(found->fitting >> (kind - mistakes) & 1) || (is_slip && is_simple)) continue;
        is_simple |= kind->models && !is_slip;
        fitting[count++] = kind;
    }
    fitting[count] = NULL;
    return count;
}

text_buffer symptoms_of(const test_runner *test, const check_result *result)
{
    const run_result *ran = &test->fault.result;
    phrase cause = cause_of_crash(ran, result->sanitizer_report);
    text_buffer symptoms = {0};
    writer out = to_buffer(&symptoms);
    put_text(out, name_of_verdict(result->verdict));
    if (cause == CAUSE_BAD_INDEX) put_text(out, " bad_index");
    if (cause == CAUSE_DEEP_RECURSION) put_text(out, " deep_recursion");
    if (ran->verdict == WRONG_ANSWER && !printed_an_answer(ran)) put_text(out, " no_output");
    if (test->fault.wrong_case > 0) put_text(out, " later_case");
    const mistake *fitting[MOST_MISTAKES];
    for (size_t i = list_fitting(&result->found, fitting); i--;)
        put_format(out, " %s", fitting[i]->name);
    return symptoms;
}

static void print_phrase(const char *heading, sentence words)
{
    print_heading(heading);
    print_sentence(words);
}

static void print_mistake(const judge_problem *problem, phrase heading, const mistake *kind,
                          unsigned pours)
{
    text_buffer text = {0};
    writer out = to_buffer(&text);
    say(out, kind->words, NUMBER(problem->fields->high));
    if (__builtin_popcount(pours) > MOST_POURS) pours = 0;
    for (int pour = 0; pour < POURS; pour++)
        if (pours >> pour & 1)
            say(out, pours % (1U << pour) ? CAUSE_NEXT_POUR : CAUSE_FIRST_POUR,
                LETTER(source_of(pour)), LETTER(destination_of(pour)));
    if (pours) say(out, CAUSE_AFTER_POURS);
    print_block(text_of(heading), text, SIZE_MAX);
    free(text.bytes);
}

/* Mistakes of form are all there at once. The others are alternatives, as is an output that never
 * changes. Returns whether what it printed is enough to go on. */
static bool print_mistakes(const judge_problem *problem, const diagnosis *found)
{
    const mistake *fitting[MOST_MISTAKES];
    size_t count = list_fitting(found, fitting), of_form = 0;
    while (of_form < count && fitting[of_form]->form & ~(unsigned)IS_CONSTANT) of_form++;
    size_t told = count <= MOST_CAUSES ? count : of_form < MOST_CAUSES ? of_form : MOST_CAUSES;
    for (size_t i = 0; i < told; i++) {
        const mistake *kind = fitting[i];
        print_mistake(problem,
                      i == 0         ? CAUSE_FIRST
                      : i <= of_form ? CAUSE_AND
                                     : CAUSE_OR,
                      kind,
                      kind->varies == SLIP_IN_ONE      ? found->slipped
                      : kind->varies == POURS_LEFT_OUT ? found->left_out
                                                       : 0);
    }
    if (!count && found->has_preface)
        print_phrase(text_of(CAUSE_FIRST), SENTENCE(MISTAKE_EXTRA_TEXT));
    bool has_more = found->is_no_answer || (told ? told < count : !count && found->has_preface);
    if (has_more) printf("\n%s", text_of(CAUSE_MORE));
    if (count > told && !told) printf("\n%s", text_of(CAUSE_MANY));
    return told && !has_more && __builtin_popcount(found->slipped) <= MOST_POURS;
}

/* A mistake is named only if no other fits, and the edit is of a kind that mends it. */
static void print_fixes(const judge_problem *problem, const check_result *result, const char *path)
{
    const repair *repaired = &result->repaired;
    for (const fix *one = repaired->fixes; one < repaired->fixes + repaired->count; one++) {
        phrase heading = !one->new.bytes          ? FIX_POUR_HEADING
                         : one == repaired->fixes ? FIX_HEADING
                                                  : FIX_OTHER_HEADING;
        print_heading(WORDS(heading, NUMBER(one->line), shown(path).text));
        print_difference(one->old, one->new.bytes ? one->new : one->old);
        if (one->advice) print_sentence(SENTENCE(one->advice));
        if (one == repaired->fixes)
            print_sentence(
                SENTENCE(one->new.bytes ? FIX_PASSES : FIX_POUR, NUMBER(repaired->inputs)));
    }
    const fix *first = repaired->fixes;
    const mistake *fitting[MOST_MISTAKES];
    if (list_fitting(&result->found, fitting) == 1 && fitting[0]->varies == AS_IT_IS &&
        !first->advice &&
        first->new.bytes &&is_listed(first->explains, fitting[0]->name, strlen(fitting[0]->name)))
        print_mistake(problem, CAUSE_FIRST, fitting[0], 0);
}

static void print_warnings(text_buffer messages)
{
    text_buffer warnings = {0};
    for (const char *line = messages.bytes; messages.size && *line; line += *line == '\n') {
        text_buffer one = {messages.bytes + (line - messages.bytes), strcspn(line, "\n")};
        if (text_find(one, ": warning: "))
            put_format(to_buffer(&warnings), "%.*s\n", (int)one.size, line);
        line += one.size;
    }
    if (warnings.size) print_block(text_of(HEADING_WARNINGS), warnings, MOST_WARNINGS);
    free(warnings.bytes);
}

static void print_trace_hint(const language *known)
{
    print_phrase(text_of(TRACE_HINT_HEADING), SENTENCE(TRACE_HINT));
    printf("        %s\n", (known ? known : language_of(".c", NULL))->trace);
    if (!known) printf("        %s\n", language_of(".py", NULL)->trace);
}

void report_cause(const test_runner *test, const check_result *result, const source_file *source)
{
    const diagnosis *found = &result->found;
    const trace *traced = &result->traced;
    if (result->repaired.count) {
        print_fixes(test->problem, result, source->path);
        return;
    }
    if (result->repaired.has_looked)
        print_phrase(text_of(FIX_NONE_HEADING), SENTENCE(must_stop() ? FIX_STOPPED : FIX_NONE,
                                                         NUMBER(result->repaired.tried)));
    print_warnings(source->messages);
    bool is_explained = print_mistakes(test->problem, found);
    phrase cause = found->fitting ? NOTHING : likely_cause(test, result);
    if (cause != NOTHING) print_phrase(text_of(WHERE_TO_LOOK), SENTENCE(cause));
    if ((traced->fault && !found->has_right_amounts) || (traced->finding.size && !is_explained))
        print_block(text_of(TRACE_HEADING), traced->finding, SIZE_MAX);

    bool has_searched = printed_an_answer(&test->fault.result) || cause == CAUSE_RUNAWAY ||
                        cause == CAUSE_BAD_INDEX;
    if (test->problem->diagnostic_cases && has_searched && !is_explained && !traced->states &&
        !result->passes_by_luck && !found->has_right_amounts)
        print_trace_hint(result->language);
}
