#include "diagnose/report.h"

#include "output/files.h"
#include "output/messages.h"
#include "output/sections.h"
#include "output/terminal.h"
#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 40, CONTEXT_WORDS = 4 };

/* The last lines, but not the map of memory that would push AddressSanitizer's report out. */
static text_buffer last_lines(text_buffer errors)
{
    const char *cut = text_find(errors, "Shadow bytes around");
    size_t size = cut ? (size_t)(cut - errors.bytes) : errors.size, first = size;
    for (int lines = 0; first > 0; first--)
        if (first < size && errors.bytes[first - 1] == '\n' && ++lines == MOST_LINES) break;
    return (text_buffer){errors.bytes + first, size - first};
}

static const struct {
    const char *name;
    phrase words;
} verdicts[] = {
    [PASSED] = {"passed", VERDICT_PASSED},
    [WRONG_ANSWER] = {"wrong_answer", VERDICT_WRONG_ANSWER},
    [CRASH] = {"crash", VERDICT_CRASH},
    [TIME_LIMIT] = {"time_limit", VERDICT_TIME_LIMIT},
    [MEMORY_LIMIT] = {"memory_limit", VERDICT_MEMORY_LIMIT},
    [OUTPUT_LIMIT] = {"output_limit", VERDICT_OUTPUT_LIMIT},
    [COMPILE_ERROR] = {"compile_error", VERDICT_COMPILE_ERROR},
};

const char *name_of_verdict(verdict ending)
{
    return verdicts[ending].name;
}

void report_compile_error(text_buffer words, writer out)
{
    bool coloured = out.stream == stdout;
    put_format(out, "%s%s%s\n\n", coloured ? colour_code(RED) : "", text_of(VERDICT_COMPILE_ERROR),
               coloured ? colour_code(PLAIN) : "");
    print_lines(out, words, MOST_LINES);
    put_text(out, "\n");
}

static sentence in_figures(double seconds, bool to_thousandths)
{
    sentence figures;
    snprintf(figures.text, sizeof figures.text, to_thousandths ? "%.3f" : "%.3g", seconds);
    return figures;
}

static void print_verdict(const test_runner *test, const check_result *result)
{
    const run_result *ran = &test->fault.result;
    uint64_t memory = test->subject->memory_limit;
    phrase words = verdicts[ran->verdict].words;
    sentence detail = size_in_words(ran->verdict == OUTPUT_LIMIT ? MOST_OUTPUT : memory);
    if (ran->verdict == TIME_LIMIT) detail = in_figures(test->subject->timeout, false);
    if (ran->verdict == CRASH) detail = ending_in_words(ran->ending);
    if (ran->verdict == MEMORY_LIMIT && ran->ending.memory <= memory) words = VERDICT_NO_MEMORY;
    if (result->passes_by_luck) words = ran->verdict == CRASH ? VERDICT_LUCKY : VERDICT_UNSTABLE;
    printf("%s%s%s\n", colour_code(RED), WORDS(words, detail.text), colour_code(PLAIN));

    phrase found = result->shrunk           ? FOUND_AND_SHRUNK
                   : !result->on_sample     ? FOUND_ON_INPUT
                   : printed_an_answer(ran) ? FAILS_SAMPLE
                                            : FAILS_TO_START;
    if (!result->passes_by_luck)
        say(to_stream(stdout), found, test->problem->name, NUMBER(result->inputs));
}

static void print_around(phrase label, tokenizer words, size_t skipped, size_t at)
{
    printf("    %s%s", text_of(label), skipped ? " ..." : "");
    for (size_t i = 0; i < at + CONTEXT_WORDS + 1; i++) {
        size_t length = take_word(&words);
        if (i < skipped || (!length && i != at)) continue;
        printf(i == at ? " [%s]" : " %s",
               length ? excerpt_of(words.next - length, length, 20).text : text_of(THE_END));
    }
    puts(is_used_up(words) ? "" : " ...");
}

/* Short lists can be compared by eye. */
static void print_first_difference(text_buffer expected, text_buffer actual)
{
    const tokenizer wanted = tokenizer_for(expected), got = tokenizer_for(actual);
    tokenizer left = wanted, right = got;
    size_t same = take_same_words(&left, &right), words = same;
    while (take_word(&left)) words++;
    if (words <= 3 * CONTEXT_WORDS || is_used_up(got)) return;
    print_heading(WORDS(FIRST_DIFFERENCE, NUMBER(same + 1)));
    size_t skipped = same > CONTEXT_WORDS ? same - CONTEXT_WORDS : 0;
    print_around(AROUND_EXPECTED, wanted, skipped, same);
    print_around(AROUND_ACTUAL, got, skipped, same);
}

static void print_why(const judge_problem *problem, const judged_run *fault)
{
    if (fault->why.size && fault->result.output.size == 0) {
        print_heading(text_of(WHY));
        printf("    %s\n",
               problem->files ? WORDS(WROTE_NOTHING, problem->files) : text_of(PRINTED_NOTHING));
    } else if (fault->why.size) {
        print_block(
            WORDS(fault->input.count > 1 ? WHY_IN_CASE : WHY, NUMBER(fault->wrong_case + 1)),
            fault->why, SIZE_MAX);
    }
}

void report_fault(const test_runner *test, const check_result *result)
{
    const judge_problem *problem = test->problem;
    const judged_run *fault = &test->fault;
    const run_result *ran = &fault->result;
    text_buffer input = input_text(problem, &fault->input);
    text_buffer answers = answer_text(problem, fault->input.cases, fault->input.count);
    print_verdict(test, result);
    print_block(text_of(HEADING_INPUT), input, MOST_LINES);
    if (ran->verdict == WRONG_ANSWER || (ran->output.size && !result->passes_by_luck)) {
        print_block(WORDS(problem->moves ? HEADING_ONE_ANSWER : HEADING_EXPECTED), answers,
                    MOST_LINES);
        print_block(WORDS(ran->wrote_file ? HEADING_FILE : HEADING_ACTUAL), ran->output,
                    ran->verdict == OUTPUT_LIMIT ? 5 : MOST_LINES);
    }
    if (ran->verdict == WRONG_ANSWER && !problem->moves)
        print_first_difference(answers, ran->output);
    text_buffer errors = result->traced.states ? result->traced.other_lines : ran->errors;
    if (errors.size) print_block(text_of(HEADING_ERRORS), last_lines(errors), MOST_LINES);
    if (result->sanitizer_report.size)
        print_block(text_of(HEADING_SANITIZERS), result->sanitizer_report, MOST_LINES);
    print_why(problem, fault);
    free(input.bytes);
    free(answers.bytes);
}

void report_pass(const test_runner *test, const check_result *result, const input_generator *tests)
{
    writer out = to_stream(stdout);
    sentence words = SENTENCE(VERDICT_PASSED, NUMBER(result->inputs), test->problem->name);
    printf("%s%s%s\n", colour_code(GREEN), words.text, colour_code(PLAIN));
    if (result->sanitized)
        say(out, PASSED_SANITIZERS, result->sanitizers->name, NUMBER(result->sanitized));
    say(out, PASSED_WORST_RUNS, in_figures(test->seen.most_seconds, true).text,
        size_in_words(test->seen.most_memory).text);
    if (result->limits.seconds)
        say(out, PASSED_LIMITS, NUMBER(result->limits.seconds), NUMBER(result->limits.megabytes));
    putchar('\n');
    if (tests) say(out, tests->given < tests->wanted ? PASSED_ALL_INPUTS : PASSED_NO_PROOF);
}

void note_doubts(const test_runner *test, const check_result *result)
{
    static const phrase differences[] = {SPACING_TRAILING, SPACING_EXTRA, SPACING_BREAKS,
                                         SPACING_BLANK};
    const judge_problem *problem = test->problem;
    const judge_limits limits = result->limits;
    for (size_t i = 0; i < LENGTH(differences); i++)
        if ((test->seen.spacing & problem->refused_spacing) >> i & 1)
            note(DOUBT_SPACING, WORDS(differences[i]));
    if (test->seen.skipped_file) note(DOUBT_FILE, problem->files);
    if (limits.seconds && test->seen.most_seconds > limits.seconds)
        note(DOUBT_TIME, NUMBER(limits.seconds));
    if (limits.megabytes && test->seen.most_memory > (uint64_t)limits.megabytes << 20)
        note(DOUBT_MEMORY, NUMBER(limits.megabytes));
}

/* Takes over `contents`. */
static void save_part(const char *folder, const char *extension, text_buffer contents)
{
    char *path = format_string("%s/counterexample.%s", folder, extension);
    save_file(path, contents);
    free(contents.bytes);
    free(path);
}

void save_fault(const test_runner *test, const char *folder)
{
    const judge_input *input = &test->fault.input;
    make_folders(folder);
    save_part(folder, "in", input_text(test->problem, input));
    save_part(folder, "out", answer_text(test->problem, input->cases, input->count));
    note(SAVED_FAULT, shown(folder).text);
}
