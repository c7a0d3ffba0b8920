/* decant judge: answers in a judge's own format, and gives a problem's statement and tests. */
#include "commands/commands.h"
#include "judge/inputs.h"
#include "output/files.h"
#include "output/terminal.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_TESTS = 100 };

static void print_statement(const judge_problem *problem)
{
    judge_input sample = input_from_text(problem, problem->sample, problem->shape);
    text_buffer input = input_text(problem, &sample);
    text_buffer output = answer_text(problem, sample.cases, sample.count);
    writer out = to_stream(stdout);
    printf("%s\n\n", WORDS(problem->summary));
    say(out, problem->statement, WORDS(STATEMENT_POUR), WORDS(STATEMENT_OPEN));
    putchar('\n');
    if (problem->seconds)
        say(out, STATEMENT_LIMITS, NUMBER(problem->seconds), NUMBER(problem->megabytes));
    say(out, problem->moves ? STATEMENT_ONE_SAMPLE : STATEMENT_SAMPLE, input.bytes, output.bytes);
    free(sample.cases);
    free(input.bytes);
    free(output.bytes);
}

typedef struct {
    char text[32];
} test_name;

/* All have one length, so that they sort in order. */
static test_name name_test(uint64_t number, uint64_t count, const char *extension)
{
    test_name name;
    int digits = snprintf(NULL, 0, "%03" PRIu64, count) % 20;
    snprintf(name.text, sizeof name.text, "%0*" PRIu64 ".%s", digits, number, extension);
    return name;
}

static void refuse_to_overwrite(const char *folder, uint64_t count)
{
    for (uint64_t file = 0; file < 2 * count; file++) {
        test_name name = name_test(file / 2 + 1, count, file % 2 ? "out" : "in");
        char *path = format_string("%s/%s", folder, name.text);
        if (os_exists(path)) refuse(TEST_EXISTS, shown(path).text);
        free(path);
    }
}

static void write_tests(const judge_problem *problem, const arguments *given)
{
    const char *folder = option_path(given, OPT_TESTS);
    uint64_t count = option_number(given, OPT_CASES, 1, MOST_INPUTS, DEFAULT_TESTS);
    uint64_t seed = option_number(given, OPT_SEED, 0, DECANT_MAX_AMOUNT, 1);
    refuse_to_overwrite(folder, count);
    make_folders(folder);
    input_generator tests = open_inputs(problem, count, EDGES_FIRST, seed);
    for (judge_input next; next_input(&tests, &next); free(next.cases)) {
        text_buffer parts[] = {input_text(problem, &next),
                               answer_text(problem, next.cases, next.count)};
        for (int i = 0; i < 2; i++) {
            create_file(folder, name_test(tests.given, count, i ? "out" : "in").text, parts[i]);
            free(parts[i].bytes);
        }
        show_progress_bar(WORDS(WRITING_TESTS), tests.given, count);
    }
    clear_progress();
    say(to_stream(stdout), tests.given < count ? WROTE_ALL_TESTS : WROTE_TESTS, NUMBER(tests.given),
        problem->name);
    if (problem->moves) say(to_stream(stdout), TESTS_ARE_REPLAYED);
    close_inputs(&tests);
}

static void answer_input(const judge_problem *problem)
{
    prompt_for(WORDS(THE_PROBLEMS_INPUT));
    static case_reader in;
    in.problem = problem;
    in.shape = problem->shape;
    in.lines.breaks_long_lines = true;
    for (judge_case next; read_case(&in, &next);) print_answer(problem, &next, to_stream(stdout));
}

int run_judge(const arguments *given)
{
    refuse_together(given, OPT_STATEMENT, OPT_TESTS);
    refuse_without(given, OPT_CASES, OPT_TESTS);
    refuse_without(given, OPT_SEED, OPT_TESTS);
    if (given->operand_count == 0) {
        if (given->option[OPT_STATEMENT] || given->option[OPT_TESTS]) refuse(JUDGE_NEEDS_PROBLEM);
        list_problems(to_stream(stdout));
        return EXIT_ANSWERED;
    }
    const judge_problem *problem = find_problem(given->operands[0]);
    if (given->operand_count > 1) refuse(JUDGE_READS_INPUT, problem->name);
    if (given->option[OPT_STATEMENT])
        print_statement(problem);
    else if (given->option[OPT_TESTS])
        write_tests(problem, given);
    else
        answer_input(problem);
    return EXIT_ANSWERED;
}
