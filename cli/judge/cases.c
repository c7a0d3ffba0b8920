#include "judge/cases.h"

#include "input/number.h"
#include "os/os.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static _Noreturn void refuse_line(const case_reader *in, sentence why)
{
    refuse(ON_LINE, NUMBER(in->lines.number ? in->lines.number : 1), why.text);
}

/* Moves to the next word, or returns false at the end of the input. */
static bool find_word(case_reader *in)
{
    line_reader *lines = &in->lines;
    for (;; in->column = 0) {
        for (; in->column < lines->length; in->column++)
            if (!isspace((unsigned char)lines->line[in->column])) return true;
        line_status status = read_line(lines);
        if (status == NO_MORE_LINES) return false;
        if (status == LINE_TOO_LONG) refuse_line(in, SENTENCE(CASE_WORD_TOO_LONG));
        lines->length = fold_to_ascii(lines->line, lines->length);
    }
}

/* The word that find_word found. It is not a copy, and does not end with a 0. */
static text_buffer take_input_word(case_reader *in)
{
    text_buffer word = {in->lines.line + in->column, 0};
    while (in->column < in->lines.length && !isspace((unsigned char)word.bytes[word.size]))
        in->column++, word.size++;
    return word;
}

uint64_t read_field(case_reader *in, field wanted)
{
    if (!find_word(in))
        refuse_line(in, SENTENCE(in->shape == UNTIL_ZEROS ? CASE_LACKS_ZEROS : CASE_CUT_SHORT,
                                 in->problem->name, wanted.name));
    text_buffer word = take_input_word(in);
    uint64_t value = 0;
    bool is_number = are_digits(word.bytes, word.size) &&
                     read_number(word.bytes, word.size, &value) == NUMBER_OK;
    if (!is_number || value < wanted.low || value > wanted.high)
        refuse_line(in, SENTENCE(CASE_OUT_OF_RANGE, wanted.name,
                                 excerpt_of(word.bytes, word.size, 40).text, in->problem->name,
                                 NUMBER(wanted.low), NUMBER(wanted.high)));
    return value;
}

static bool end_input(case_reader *in)
{
    if (!find_word(in)) return false;
    text_buffer word = take_input_word(in);
    refuse_line(in, SENTENCE(CASE_AFTER_THE_END, excerpt_of(word.bytes, word.size, 40).text,
                             in->problem->name));
}

static bool has_another_case(case_reader *in)
{
    const judge_problem *problem = in->problem;
    if (in->cases == 0 && in->shape == COUNT_FIRST)
        in->promised =
            read_field(in, (field){text_of(FIELD_CASES), 1,
                                   problem->most_cases ? problem->most_cases : INT32_MAX});
    if (in->cases == 0 || in->shape == UNTIL_ZEROS) return true;
    return in->shape == UNTIL_END ? find_word(in) : in->cases < in->promised;
}

bool read_case(case_reader *in, judge_case *next)
{
    const judge_problem *problem = in->problem;
    if (!has_another_case(in)) return end_input(in);
    *next = (judge_case){0};
    if (problem->read) problem->read(in, next->value);
    bool zeros = in->shape == UNTIL_ZEROS; /* so far */
    for (int i = 0; !problem->read && i < field_count(problem); i++) {
        field wanted = problem->fields[i];
        if (zeros) wanted.low = 0;
        next->value[i] = read_field(in, wanted);
        if (zeros && i > 0 && next->value[i])
            refuse_line(in, SENTENCE(CASE_EARLY_ZERO, problem->fields[0].name, problem->name));
        zeros &= next->value[i] == 0;
    }
    if (zeros) return end_input(in);
    const char *rule = problem->broken_rule ? problem->broken_rule(next->value) : NULL;
    if (rule) refuse_line(in, SENTENCE(CASE_BREAKS_RULE, problem->name, rule));
    in->cases++;
    return true;
}

judge_input input_from_text(const judge_problem *problem, const char *source, input_shape shape)
{
    case_reader in = {
        .problem = problem, .shape = shape, .lines = {.text = source, .breaks_long_lines = true}};
    judge_input input = {0};
    for (judge_case next; read_case(&in, &next); input.cases[input.count++] = next)
        input.cases = resize(input.cases, input.count + 1, sizeof next);
    return input;
}

judge_input input_from_cases(const judge_case *cases, size_t count)
{
    return (judge_input){count,
                         memcpy(resize(NULL, count, sizeof *cases), cases, count * sizeof *cases)};
}

static void write_case(const judge_problem *problem, const judge_case *one, writer out)
{
    if (problem->write) problem->write(out, one->value);
    for (int i = 0, count = field_count(problem); !problem->write && i < count; i++)
        put_format(out, "%" PRIu64 "%c", one->value[i],
                   problem->line_per_field || i == count - 1 ? '\n' : ' ');
}

text_buffer input_text(const judge_problem *problem, const judge_input *input)
{
    text_buffer written = {0};
    writer out = to_buffer(&written);
    if (problem->shape == COUNT_FIRST) put_format(out, "%zu\n", input->count);
    for (size_t i = 0; i < input->count; i++) write_case(problem, &input->cases[i], out);
    if (problem->shape == UNTIL_ZEROS) write_case(problem, &(judge_case){0}, out);
    return written;
}

text_buffer input_line(const judge_problem *problem, const judge_input *input)
{
    text_buffer line = input_text(problem, input);
    line.bytes[--line.size] = '\0';
    for (char *at = line.bytes; (at = strchr(at, '\n'));) *at = ' ';
    return line;
}

text_buffer answer_text(const judge_problem *problem, const judge_case *cases, size_t count)
{
    text_buffer written = {0};
    writer out = to_buffer(&written);
    for (size_t i = 0; i < count; i++) print_answer(problem, &cases[i], out);
    return written;
}

bool is_fit_to_try(const judge_problem *problem, const judge_case *one)
{
    for (int i = 0; i < MOST_FIELDS; i++)
        if (one->value[i] < problem->fields[i].low || one->value[i] > problem->fields[i].high)
            return false;
    return (!problem->broken_rule || !problem->broken_rule(one->value)) &&
           (!problem->is_in_statement || problem->is_in_statement(one->value));
}

uint64_t largest_value(const judge_input *input)
{
    uint64_t largest = 0;
    for (size_t at = 0; at < input->count; at++)
        for (int i = 0; i < MOST_FIELDS; i++)
            if (input->cases[at].value[i] > largest) largest = input->cases[at].value[i];
    return largest;
}

static uint64_t sum_of_values(const judge_input *input)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < input->count; at++)
        for (int i = 0; i < MOST_FIELDS; i++) sum += input->cases[at].value[i];
    return sum;
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

int compare_inputs(const void *left, const void *right)
{
    const judge_input *a = left, *b = right;
    int order = compare_numbers(a->count, b->count);
    if (!order) order = compare_numbers(largest_value(a), largest_value(b));
    if (!order) order = compare_numbers(sum_of_values(a), sum_of_values(b));
    for (size_t at = 0; !order && at < a->count; at++)
        for (int i = 0; !order && i < MOST_FIELDS; i++)
            order = compare_numbers(a->cases[at].value[i], b->cases[at].value[i]);
    return order;
}
