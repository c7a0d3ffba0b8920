/* How verify reads and marks an answer. The samples are model-written and model-labelled. */
#include "support/shell.h"

#define TWO_IN_B "3 5 --open --target 2"
#define NO_THREE "4 6 --open --target 3"

static shell_result given(const char *input, const char *command)
{
    write_file("in", input, strlen(input));
    return shell("decant %s < in", command);
}

static void expect_outcome(const char *outcome, const char *puzzle, const char *answer)
{
    char command[200], member[40];
    snprintf(member, sizeof member, "\"outcome\":\"%s\"", outcome);
    snprintf(command, sizeof command, "verify --json %s", puzzle);
    shell_result got = given(answer, command);
    if (!strstr(got.out, member)) fail_msg("%s\ngave %s%s", answer, got.out, got.err);
    assert_int_equal(got.status, !strstr("optimal solved rightly_impossible", outcome));
}

/* A table for one run of verify, whose rows are read back with next_mark. */
static FILE *new_table(void)
{
    FILE *table = fopen("in", "w");
    fputs("puzzle,answer,end\n", table);
    return table;
}

static void add_row(FILE *table, const char *puzzle, const char *answer)
{
    fprintf(table, "\"%s\",\"", puzzle);
    for (; *answer; answer++) {
        bool is_line_end = strncmp(answer, "⏎", 3) == 0;
        if (*answer == '"') fputc('"', table);
        fputc(is_line_end ? '\n' : *answer, table);
        if (is_line_end) answer += 2;
    }
    fputs("\",END\n", table);
}

static FILE *marks_of(FILE *table)
{
    assert_int_equal(fclose(table), 0);
    assert_int_equal(
        shell("decant verify --csv in -o out && sed -n 's/.*,END,//p' out > marks").status, 0);
    return fopen("marks", "r");
}

typedef struct {
    char outcome[20];
    long moves;
    bool is_right;
} mark;

static mark next_mark(FILE *marks)
{
    char line[999];
    assert_non_null(fgets(line, sizeof line, marks));
    mark next = {.moves = strtol(strchr(line, ',') + 1, NULL, 10)};
    memcpy(next.outcome, line, strcspn(line, ","));
    next.is_right = strstr("optimal solved rightly_impossible", next.outcome);
    return next;
}

/* With `may_decline`, an answer may also be unreadable. */
static void expect_marks(const char *path, size_t least, bool may_decline)
{
    static char lines[999][999];
    FILE *samples = fopen(path, "r"), *table = new_table();
    const char *heads[COUNT_OF(lines)], *head = NULL;
    size_t count = 0;
    for (; count < COUNT_OF(lines) && fgets(lines[count], sizeof *lines, samples); count++) {
        char *line = lines[count];
        line[strcspn(line, "\n")] = '\0';
        if (*line == '@') head = line + 1;
        heads[count] = *line && *line != '@' ? head : NULL;
        if (heads[count]) add_row(table, strchr(head, ' '), line);
    }
    assert_true(count > least && feof(samples));
    FILE *marks = marks_of(table);
    for (size_t i = 0; i < count; i++) {
        if (!heads[i]) continue;
        mark got = next_mark(marks);
        if (may_decline && strcmp(got.outcome, "unreadable") == 0) continue;
        if (strncmp(heads[i], got.outcome, strlen(got.outcome)) != 0)
            fail_msg("line %zu, %s, gave %s", i + 1, lines[i], got.outcome);
    }
    assert_true(fclose(marks) == 0 && fclose(samples) == 0);
}

TEST(the_samples_get_their_marks)
{
    expect_marks(SOURCE_DIR "/tests/command/answers.txt", 400, false);
}

TEST(no_answer_that_aims_at_a_wrong_mark_gets_one)
{
    expect_marks(SOURCE_DIR "/tests/command/traps.txt", 150, true);
}

/* The writers of answers.csv saw neither the code nor the manual, which quotes these counts. */
TEST(no_ordinary_answer_gets_a_wrong_mark_and_most_are_read)
{
    expect_output(
        "decant verify '" SOURCE_DIR "/tests/command/answers.csv' 2> counts |"
        "grep -Eo ',[a-z_]+,[a-z_]+,[0-9]+,[0-9]*,[0-9]*,' |"
        "awk -F , '{ n[$2 == $3 ? 1 : $3 != \"unreadable\" ? 3 : $2 == \"no_answer\" ? 4 : 2]++ }"
        "END { print n[1], n[2], n[3] + 0, n[4] }'",
        0, "223 64 0 13\n");
}

TEST(an_answer_is_the_one_that_the_text_commits_to)
{
    const char *const cases[][3] = {
        {"unreadable", NO_THREE, "Nothing is impossible!"},
        {"unreadable", NO_THREE, "I can't get it"},
        {"unreadable", NO_THREE, "solvable or impossible"},
        {"unreadable", NO_THREE, "불가능한지 모르겠다"},
        {"unreadable", NO_THREE, "<think>Both are even, so it is impossible"},
        {"unreadable", NO_THREE, "<answer>fill B, B->A\nNote: impossible</answer>"},
        {"unreadable", TWO_IN_B, "<answer>fill B, B->A\nNote: impossible</answer>"},
        {"unsolved", TWO_IN_B, "fill B, B->A\nThe final answer is: fill A"},
        {"optimal", TWO_IN_B, "fill A\nThe final answer is: fill B, B->A"},
        {"optimal", TWO_IN_B, "1. fill A\n2. A->B\n\n[\"fill B\", \"pour B->A\"]"},
        {"optimal", TWO_IN_B, "B를 채운다. B의 물을 A에 부어 A를 가득 채운다."},
        {"unreadable", TWO_IN_B, "(5,0) (2,3)"},
        {"optimal", "3 5 --open --target 1",
         "fill A, A->B, fill A\nPour A into B (B already has 3 litres)."},
        {"rightly_impossible", NO_THREE, "You can't do it because 4 and 6 are both even"},
        {"optimal", TWO_IN_B, "fill A <think>or not</think>\\boxed{fill B, B->A}"},
        {"optimal", TWO_IN_B, "fill A\n<answer>fill B, B->A"},
        {"blank", TWO_IN_B, ""},
        {"blank", "10 7 4 --start 0,7,4 --target 4", " \t\r\n\u3000"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_outcome(cases[i][0], cases[i][1], cases[i][2]);
}

static const char *const MOVES[] = {"fill A", "fill B", "empty A", "empty B", "A->B", "B->A"};

TEST(reading_does_not_stop_at_the_goal)
{
    enum { LENGTH = 20000, PUZZLES = 6 };
    static char plain[LENGTH * 10], checked[LENGTH * 20], hedged[LENGTH * 20 + 20];
    char *plain_end = plain, *checked_end = checked, puzzle[99];
    for (int i = 0; i < LENGTH; i++) {
        const char *move = MOVES[random_below(COUNT_OF(MOVES))];
        plain_end += snprintf(plain_end, 10, "%s\n", move);
        checked_end += snprintf(checked_end, 20, "%s\n## Check\n", move);
    }
    snprintf(hedged, sizeof hedged, "%sNote: impossible", checked);
    FILE *table = new_table();
    for (int target = 1; target <= PUZZLES; target++) {
        snprintf(puzzle, sizeof puzzle, "3 5 --open --target %d", target);
        add_row(table, puzzle, plain), add_row(table, puzzle, checked),
            add_row(table, puzzle, hedged);
    }
    FILE *marks = marks_of(table);
    for (int target = 1; target <= PUZZLES; target++) {
        mark as_list = next_mark(marks), with_checks = next_mark(marks);
        assert_true(as_list.moves == LENGTH && with_checks.moves == LENGTH);
        assert_int_equal(with_checks.is_right, as_list.is_right);
        assert_string_equal(next_mark(marks).outcome, "unreadable");
    }
    assert_int_equal(fclose(marks), 0);
}

/* Moves, with states, claims, headings and talk among them. */
static const char *random_text(void)
{
    static const char *const others[] = {"impossible",
                                         "불가능",
                                         "No solution.",
                                         "(0,5)",
                                         "(3,2)",
                                         "(3,0)",
                                         "(0,0)",
                                         "B를 채운다",
                                         "A에 붓기",
                                         "## Check",
                                         "Note:",
                                         "Final answer:",
                                         "정답:",
                                         "Solution 2:",
                                         "Explanation",
                                         "Done!",
                                         "hmm",
                                         "not",
                                         "1.",
                                         "2.",
                                         "<answer>",
                                         "</answer>",
                                         "<think>",
                                         "</think>",
                                         "```",
                                         "\\boxed{",
                                         "}",
                                         "B has 2 litres",
                                         "because 3 is odd"};
    static const char *const links[] = {"\n", "\n", "\n", ", ", ". ", " "};
    static char text[999];
    size_t size = 0;
    for (uint64_t left = 1 + random_below(8), rate = 1 + random_below(4); left; left--)
        size += (size_t)snprintf(text + size, sizeof text - size, "%s%s",
                                 random_below(rate) ? MOVES[random_below(COUNT_OF(MOVES))]
                                                    : others[random_edgy(COUNT_OF(others) - 1)],
                                 links[random_below(COUNT_OF(links))]);
    return text;
}

/* With each state as the goal in turn, as many moves are played, and they meet at most one. */
TEST(the_steps_that_are_read_do_not_change_with_the_goal)
{
    enum { STATES = 4 * 6 };
    int texts = 600 * effort(), credited = 0;
    FILE *table = new_table();
    for (int i = 0; i < texts; i++) {
        const char *text = random_text();
        for (int state = 0; state < STATES; state++) {
            char puzzle[99];
            snprintf(puzzle, sizeof puzzle, "3 5 --open --goal %d,%d", state % 4, state / 4);
            add_row(table, puzzle, text);
        }
    }
    FILE *marks = marks_of(table);
    for (int i = 0; i < texts; i++) {
        mark first = next_mark(marks);
        int met = first.is_right && !strstr(first.outcome, "impossible");
        for (int state = 1; state < STATES; state++) {
            mark got = next_mark(marks);
            assert_int_equal(got.moves, first.moves);
            assert_int_equal(!strstr(got.outcome, "impossible"),
                             !strstr(first.outcome, "impossible"));
            met += got.is_right && !strstr(got.outcome, "impossible");
        }
        assert_in_range(met, 0, 1);
        credited += met;
    }
    assert_true(credited > texts / 5 && fclose(marks) == 0);
}

TEST(no_text_is_right_both_with_a_solution_and_with_none)
{
    static const char *const puzzles[] = {"3 5 --open --target 6", "3 5 --open --target 2",
                                          "3 5 --open --target 3", "3 5 --open --target 5"};
    int texts = 4000 * effort(), claims = 0, solutions = 0;
    FILE *table = new_table();
    for (int i = 0; i < texts; i++) {
        const char *text = random_text();
        for (size_t each = 0; each < COUNT_OF(puzzles); each++) add_row(table, puzzles[each], text);
    }
    FILE *marks = marks_of(table);
    for (int i = 0; i < texts; i++) {
        bool with_none = next_mark(marks).is_right, with_one = false;
        for (size_t each = 1; each < COUNT_OF(puzzles); each++)
            with_one |= next_mark(marks).is_right;
        assert_false(with_none && with_one);
        claims += with_none, solutions += with_one;
    }
    assert_true(claims > texts / 100 && solutions > texts / 10 && fclose(marks) == 0);
}

TEST(a_fault_is_placed_and_named)
{
    const char *const cases[][3] = {
        {"fill B (0,5), B->A (3,3), empty A (1,1)", "--json", "\"first_wrong_amounts\":2,"},
        {"fill B (0,5), B->A (3,3)", "", "move 2: the answer has '3,3', but the jugs hold 3,2"},
        {"fill B, drink B, fill A", "--json", "\"legal\":false,\"solved\":false,\"moves\":1,"},
        {"fill B, drink B, fill A", "", "Cannot be marked: 'drink B' is not a move"},
        {"(0,5) (3,0)", "", ": no one move leads from 0,5 to '3,0'"},
        {"(0,5) (3,2)", "--avoid 3,_",
         "Move 2 is illegal, pour B into A: it ends in a state that must be avoided"},
        {"(5,0) (2,3)", "", "in the order A, B, C"},
        {"fill 7", "", "'fill 7' does not say which jug"},
        {"(1,1)", "", "does not follow from the start, 0,0"},
        {"fill A\nSolution 2:\nfill B", "", "two solutions; write 'Final answer:'"},
        {"fill A\nimpossible", "", "write only one or the other"},
        {"fill A\nA bit of magic\nfill B", "", "may be one more"},
        {"fill B, B->A\nimpossible", "--json", "\"legal\":false,\"solved\":false,"},
        {"drink B", "--json --lang ko", "is not a move"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char command[99];
        snprintf(command, sizeof command, "verify " TWO_IN_B " %s", cases[i][1]);
        assert_contains(given(cases[i][0], command).out, cases[i][2]);
    }
    assert_contains(given(TWO_IN_B " : #1 fill B #2 B to A # done", "verify --json").out,
                    "optimal");
}

/* With jugs of 1 and 2, POUR(2,1) must still go by position. */
TEST(what_the_judges_print_is_read)
{
    expect_output(
        "for jugs in '3 5 4' '2 5 1' '2 7 3' '1 5 3' '1 2 1'; do set -- $jugs;"
        "for judge in uva-571 poj-3414 cses-3213; do"
        "  [ $judge = cses-3213 ] && order=\"$2 $1\" || order=\"$1 $2\";"
        "  echo $order $3 | decant judge $judge | decant verify $order --open --target $3;"
        "done; done | grep -c ^Solved;"
        "echo 2 1 1 | decant judge poj-3414 | decant verify 2 1 --open --target 1 | head -1",
        0, "15\nSolved in 1 move.\n");
}

TEST(what_solve_prints_is_read_in_both_languages)
{
    const char *const puzzles[] = {
        "3 5 --open --target 4",
        "8 5 3 --target 8",
        "8 5 3 --tap --target 2 --jug B,C",
        "7 --open --target 7",
        "8 5 3 --drain --total 3",
        "3 5 --open --goal 0,5 --all",
        "17 16 15 --open --goal 8,8,_ --any-order",
        "3 5 --open --start 0,5 --avoid 3,0 --avoid 3,5 --target 1",
        "1 1e18 --open --total 2000",
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 --goal _,_,_,_,_,_,_,_,9,_,_,_,_,_,_,_",
        "6 9 --open --target 4",
        "8 5 3 --target 9",
        "8 5 3 --goal 4,2,2",
        "8 5 3 --goal 6,_,6 --any-order",
        "4 --target 2"};
    for (size_t i = 0; i < 2 * COUNT_OF(puzzles); i++) {
        shell_result got =
            shell("p='%s'; decant solve $p --lang %s | decant verify ${p%%--all} --json",
                  puzzles[i / 2], i % 2 ? "ko" : "en");
        if (!strstr(got.out, i / 2 < 10 ? "optimal" : "rightly_impossible"))
            fail_msg("%s gave %s", puzzles[i / 2], got.out);
    }
}

/* Random walks with their levels, in several styles. One level in some of them is false. */
TEST(written_levels_are_checked_against_a_naive_replay)
{
    static const char *const pours[] = {"%c->%c", "Pour jug %c into jug %c.", "%c에서 %c로 붓기",
                                        "- **pour from %c to %c**"};
    static const char *const levels[] = {" %d %d %d", " (%d, %d, %d)", " (A=%d, B=%d, C=%d)",
                                         " → [%d,%d,%d]", " | %d | %d | %d |"};
    FILE *table = fopen("in", "w"), *wanted = fopen("wanted", "w");
    fputs("puzzle,answer,end\n", table);
    for (int round = 0; round < 500 * effort(); round++) {
        int size[3] = {1 + (int)random_edgy(8), 1 + (int)random_edgy(8), 10}, level[3] = {0, 0, 10};
        int moves = 1 + (int)random_below(8), false_at = (int)random_below(2 * (uint64_t)moves);
        fprintf(table, "%d %d 10 --target 11,\"", size[0], size[1]);
        for (int move = 1; move <= moves; move++) {
            int from = (int)random_below(3), to = (from + 1 + (int)random_below(2)) % 3;
            while (level[from] && level[to] < size[to]) level[from]--, level[to]++;
            int told[3] = {level[0], level[1], level[2]};
            int jug = (int)random_below(3);
            if (move == false_at) told[jug] += told[jug] ? -1 : 1;
            fprintf(table, pours[round % 4], 'A' + from, 'A' + to);
            fprintf(table, levels[round % 5], told[0], told[1], told[2]);
            fputc('\n', table);
        }
        fputs("\",END\n", table);
        bool is_false = false_at >= 1 && false_at <= moves;
        fprintf(wanted, is_false ? "wrong_amounts,%d,,%d\n" : "unsolved,%d,,\n", moves, false_at);
    }
    assert_true(fclose(table) == 0 && fclose(wanted) == 0);
    expect_output("decant verify --csv in 2> counts | sed -n 's/.*END,//p' | cut -d , -f 1-4 | "
                  "diff - wanted | head",
                  0, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_get_their_marks),
        cmocka_unit_test(no_answer_that_aims_at_a_wrong_mark_gets_one),
        cmocka_unit_test(no_ordinary_answer_gets_a_wrong_mark_and_most_are_read),
        cmocka_unit_test(an_answer_is_the_one_that_the_text_commits_to),
        cmocka_unit_test(reading_does_not_stop_at_the_goal),
        cmocka_unit_test(the_steps_that_are_read_do_not_change_with_the_goal),
        cmocka_unit_test(no_text_is_right_both_with_a_solution_and_with_none),
        cmocka_unit_test(a_fault_is_placed_and_named),
        cmocka_unit_test(what_the_judges_print_is_read),
        cmocka_unit_test(what_solve_prints_is_read_in_both_languages),
        cmocka_unit_test(written_levels_are_checked_against_a_naive_replay),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
