#include "diagnose/report.h"

#include "diagnose/causes.h"
#include "output/files.h"
#include "output/json.h"
#include "output/messages.h"
#include "output/terminal.h"
#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 40, LONGEST_SHOWN_LINE = 1000, CONTEXT_WORDS = 4 };

static void print_heading(const char *heading)
{
    printf("\n%s%s:%s\n", colour_code(BOLD), heading, colour_code(PLAIN));
}

static void print_lines(writer out, text_buffer block, size_t most_lines)
{
    if (block.size == 0) put_format(out, "    %s\n", text_of(NOTHING));
    const char *end = block.bytes + block.size, *line = block.bytes;
    for (size_t lines = 0; line < end && lines < most_lines; lines++) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((newline ? newline : end) - line);
        size_t visible = length;
        while (visible && (line[visible - 1] == '\r' || line[visible - 1] == ' ')) visible--;
        if (visible) put_text(out, "    ");
        print_shown(out, line, visible < LONGEST_SHOWN_LINE ? visible : LONGEST_SHOWN_LINE);
        put_text(out, visible > LONGEST_SHOWN_LINE ? "...\n" : "\n");
        line += length + (newline != NULL);
    }
    if (line < end) put_text(out, "    ...\n");
}

static void print_block(const char *heading, text_buffer block, size_t most_lines)
{
    print_heading(heading);
    print_lines(to_stream(stdout), block, most_lines);
}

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
    if (result->passes_by_luck) words = VERDICT_LUCKY;
    printf("%s%s%s\n", colour_code(RED), WORDS(words, detail.text), colour_code(PLAIN));

    phrase found = result->shrunk       ? FOUND_AND_SHRUNK
                   : !result->on_sample ? FOUND_ON_INPUT
                   : gets_going(ran)    ? FAILS_SAMPLE
                                        : FAILS_TO_START;
    if (!result->passes_by_luck)
        say(to_stream(stdout), found, test->problem->name, NUMBER(result->inputs));
}

/* Mistakes of form are all there at once. The others are alternatives, and after two of those a
 * line for each is enough. Some slip can mimic almost any simpler mistake, so then it is left out.
 */
static void print_mistakes(const judge_problem *problem, const diagnosis *found)
{
    int told = 0, alternatives = 0;
    bool is_simple = false;
    for (int i = 0; mistakes[i].name; i++) {
        bool is_slip = mistakes[i].varies >= SLIP_IN_ONE;
        if (!(found->fitting >> i & 1) || (is_slip && is_simple)) continue;
        is_simple |= mistakes[i].models && !is_slip;
        text_buffer text = explain_mistake(&mistakes[i], found, problem->fields->high);
        if (alternatives <= 2)
            print_heading(text_of(!told++ ? CAUSE_FIRST : alternatives ? CAUSE_OR : CAUSE_AND));
        if (alternatives >= 2) text.size = strcspn(text.bytes, "\n");
        print_lines(to_stream(stdout), text, SIZE_MAX);
        free(text.bytes);
        alternatives += !(mistakes[i].form & ~(unsigned)IS_CONSTANT);
    }
}

static void print_trace(const test_runner *test, const check_result *result, phrase cause)
{
    const trace *traced = &result->traced;
    bool is_explained = result->found.fitting && __builtin_popcount(result->found.slipped) <= 3;
    if ((traced->fault && !result->found.has_right_amounts) ||
        (traced->finding.size && !is_explained))
        print_block(text_of(TRACE_HEADING), traced->finding, SIZE_MAX);
    if (!test->problem->diagnostic_cases || traced->states || is_explained ||
        result->passes_by_luck || cause == CAUSE_READS_FILE || cause == CAUSE_READS_BADLY)
        return;
    text_buffer hint = explain_tracing(test->subject->language);
    print_block(text_of(TRACE_HINT_HEADING), hint, SIZE_MAX);
    free(hint.bytes);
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
    size_t same = 0, words = 0;
    for (size_t length; (length = take_word(&left)); words++)
        same += same == words && take_word(&right) == length &&
                memcmp(left.next - length, right.next - length, length) == 0;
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

static void print_rerun(const test_runner *test, const check_result *result, const char *input)
{
    print_heading(text_of(TO_RUN_AGAIN));
    fputs("    ", stdout);
    if (test->subject->needs_decant) {
        program again = {0};
        for (char *const *word = result->check_words; *word; word++) {
            add_word(&again, format_string("%s", *word));
            if (word != result->check_words + 2) continue;
            add_word(&again, format_string("--input"));
            add_word(&again, input_line(test->problem, &test->fault.input).bytes);
        }
        os_print_command(to_stream(stdout), again.words, NULL);
        free_words(&again);
    } else {
        os_print_command(to_stream(stdout), test->subject->words, input);
    }
    putchar('\n');
}

void report_fault(const test_runner *test, const check_result *result)
{
    const judge_problem *problem = test->problem;
    const judged_run *fault = &test->fault;
    const run_result *ran = &fault->result;
    text_buffer input = input_text(problem, &fault->input);
    text_buffer answers = answer_text(problem, fault->input.cases, fault->input.count);
    print_verdict(test, result);
    print_mistakes(problem, &result->found);
    phrase cause = result->found.fitting
                       ? NOTHING
                       : likely_cause(test, result->sanitizer_report, result->on_sample);
    sentence advice = SENTENCE(cause);
    if (cause != NOTHING)
        print_block(text_of(LIKELY_CAUSE), (text_buffer){advice.text, strlen(advice.text)},
                    SIZE_MAX);

    print_block(text_of(HEADING_INPUT), input, MOST_LINES);
    if (!result->passes_by_luck && (ran->verdict == WRONG_ANSWER || ran->output.size)) {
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
    if (!result->found.fitting || !result->found.has_right_amounts) print_why(problem, fault);
    print_trace(test, result, cause);
    print_rerun(test, result, input.bytes);
    free(input.bytes);
    free(answers.bytes);
}

void report_pass(const test_runner *test, const check_result *result, const input_generator *tests)
{
    writer out = to_stream(stdout);
    sentence words = SENTENCE(VERDICT_PASSED, NUMBER(result->inputs), test->problem->name);
    printf("%s%s%s\n", colour_code(GREEN), words.text, colour_code(PLAIN));
    if (result->sanitized)
        say(out, PASSED_SANITIZERS, result->sanitizers, NUMBER(result->sanitized));
    say(out, PASSED_WORST_RUNS, in_figures(test->seen.most_seconds, true).text,
        size_in_words(test->seen.most_memory).text);
    if (result->limits.seconds)
        say(out, PASSED_LIMITS, NUMBER(result->limits.seconds), NUMBER(result->limits.megabytes));
    putchar('\n');
    if (tests) say(out, tests->given < tests->wanted ? PASSED_ALL_INPUTS : PASSED_NO_PROOF);
}

static void json_mistakes(const diagnosis *found)
{
    json_open("mistakes", '[');
    const char *last = "";
    for (int i = 0; mistakes[i].name; i++)
        if (found->fitting >> i & 1 && strcmp(last, mistakes[i].name) != 0)
            json_string(NULL, last = mistakes[i].name);
    json_close(']');
    if (!found->slipped) return;
    json_open("pours", '[');
    for (int pour = 0; pour < POURS; pour++)
        if (found->slipped >> pour & 1) json_string(NULL, name_of_pour(pour).text);
    json_close(']');
}

static void json_trace(const trace *traced)
{
    json_open("trace", '{');
    json_open("state", '[');
    for (int jug = 0; jug < 3; jug++) json_integer(NULL, traced->state[jug]);
    json_close(']');
    json_string("fault", traced->fault);
    json_close('}');
}

void report_json(const test_runner *test, const check_result *result)
{
    const judged_run *fault = &test->fault;
    json_open(NULL, '{');
    json_string("problem", test->problem->name);
    json_string("verdict", verdicts[result->verdict].name);
    json_number("inputs", result->inputs);
    json_seconds("seconds", test->seen.most_seconds);
    json_number("memory", test->seen.most_memory);
    if (fault->input.count) {
        text_buffer input = input_text(test->problem, &fault->input);
        text_buffer answers = answer_text(test->problem, fault->input.cases, fault->input.count);
        json_text("input", input.bytes, input.size);
        json_text("expected", answers.bytes, answers.size);
        json_text("actual", fault->result.output.bytes, fault->result.output.size);
        free(input.bytes);
        free(answers.bytes);
    }
    if (result->verdict == WRONG_ANSWER) json_mistakes(&result->found);
    if (result->traced.fault) json_trace(&result->traced);
    json_close('}');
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
