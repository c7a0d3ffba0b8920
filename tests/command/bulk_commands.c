/* Batches, verify and generate, end to end. */
#include "support/shell.h"

#define DIE_HARD "3 5 --open --target 4"
#define HOPELESS "1000003 2000003 3000017 5000011 --open --goal 0,7,77,_ --max-memory 100K"

static shell_result given(const char *input, const char *command)
{
    write_file("in", input, strlen(input));
    return shell("decant %s < in", command);
}

TEST(a_batch_gives_a_line_for_each_puzzle)
{
    shell_result got = given(
        "\uFEFF# TODO --open ones\r\n" DIE_HARD " # Die Hard\r\n\r\n,,\r\n6 9 --open --target 4\r"
        "8 5 3 --goal \"(4, 4, 0)\"\n\"8,5,3 --goal=4,4,0\",,\n--goal '4 4 0' 8 5 3\n"
        "3 5 --open --goal 3,5 --all\n" DIE_HARD " --minimize water",
        "solve --count");
    assert_string_equal(got.out, "6\nnone\n7\n7\n7\n2\n19\n");
    assert_true(got.status == 0 && !*got.err);
    expect_output("iconv -f UTF-8 -t UTF-16LE in | decant solve --count | xargs", 0,
                  "6 none 7 7 7 2 19\n");
    assert_string_equal(
        given("3 5\n3 5 --avoid 3,2\n", "solve --open --target 4 --avoid 9,9 --count").out,
        "6\n8\n");
    assert_contains(given(DIE_HARD "\n" DIE_HARD, "solve").out, "19.\n\nJugs:");
}

TEST(a_bad_line_ends_a_batch_and_a_limit_does_not)
{
    const char *const lines[][2] = {{"3 x --target 1", "'x' is not a number"},
                                    {"3 5", "give a goal"},
                                    {"3 5 --target 1 --dot", "does not go with solve"},
                                    {"3 5 --target 1 --help", "does not go"},
                                    {"3 5 --target \"1", "quote"},
                                    {"#NV 5 --target 1", "error cell"},
                                    {"3,,5 --target 1", "empty cell"},
                                    {"1\u00A0200 1\u00A0500 --target 300", "no-break space"},
                                    {"1\u2009200 --target 300", "thousands mark"},
                                    {"3 5 --target 1\u202F000", "thousands mark"}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char input[99];
        snprintf(input, sizeof input, DIE_HARD "\n%s\n" DIE_HARD, lines[i][0]);
        shell_result got = given(input, "solve --count");
        assert_true(got.status == 2 && strcmp(got.out, "6\n") == 0);
        assert_contains(got.err, "line 2: ");
        assert_contains(got.err, lines[i][1]);
    }
    expect_error("decant solve < /dev/zero", 2, "line 1: the line is longer than 64 KiB");
    shell_result got = given(HOPELESS "\n" DIE_HARD, "solve --count");
    assert_true(got.status == 3 && strcmp(got.out, "unknown\n6\n") == 0);
    got = given(HOPELESS, "solve --json");
    assert_true(got.status == 3 && strstr(got.out, "\"error\":\"the search") &&
                !strstr(got.out, "solved"));
}

TEST(a_program_that_writes_a_line_and_waits_gets_its_answer)
{
    expect_output("coproc decant solve --count; echo " DIE_HARD " >&${COPROC[1]};"
                  "read -t 60 -u ${COPROC[0]} line; echo $line",
                  0, "6\n");
}

TEST(moves_are_read_in_any_of_their_forms)
{
    const char *const attempts[] = {
        "fill B\npour B A\n",          "FILL b; Pour B into A",
        "[\"fill B\", \"pour B->A\"]", "1. fill B\r\n2) pour B to A.",
        "- fill B\n- B → A",           "fill B b->a # done",
        "('fill B', 'B→A')",           "1 fill B 5 0 ░░░░░ 5 █████\n2 pour B -> A"};
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        shell_result got = given(attempts[i], "verify 3 5 --open --target 2 --json");
        assert_string_equal(got.out, "{\"legal\":true,\"solved\":true,\"moves\":2,\"state\":[3,2],"
                                     "\"fewest\":2,\"outcome\":\"optimal\"}\n");
        assert_int_equal(got.status, 0);
    }
}

TEST(verify_says_what_went_wrong)
{
    const char *const cases[][3] = {
        {"fill, A->B", DIE_HARD, "Cannot be marked"},
        {"fill AB", DIE_HARD, "Cannot be marked"},
        {"A B", DIE_HARD, "Cannot be marked"},
        {"fill C", DIE_HARD, "there is no jug C"},
        {"pour A A", DIE_HARD, "into itself"},
        {"fill A", "8 5 3 --target 4", "Move 1 is illegal, fill A: there is no tap"},
        {"empty A", "8 5 3 --tap --target 4", "there is no drain"},
        {"fill A", DIE_HARD " --avoid 3,_", "must be avoided"},
        {"fill B, B->A", DIE_HARD, "the goal takes 4 more moves"},
        {"empty A", "8 5 3 --drain --target 4", "can no longer be reached"},
        {"fill A", DIE_HARD, "Move 1, fill A, is not on any shortest solution. Better: fill B."},
        {"fill B, fill B", DIE_HARD, "Move 2, fill B, shifts no water"},
        {"fill A", "6 9 --open --target 4", "The puzzle has no solution."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char command[99];
        snprintf(command, sizeof command, "verify %s", cases[i][1]);
        shell_result got = given(cases[i][0], command);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, cases[i][2]);
    }
    expect_error("yes fill A | head -n 1000001 | decant verify " DIE_HARD, 2,
                 "up to 1000000 moves");
    expect_error("yes \"$(printf %9999s)\" | decant verify " DIE_HARD, 2, "up to 64 MiB");
}

TEST(a_file_of_attempts_is_scored_to_its_end)
{
    shell_result got =
        given("3 5 --target 5 : fill \"it\n3 5 --target 5:\n6 9 --target 4 : fill A\n"
              "3 5 --target 5 : fill B, fill A\n",
              "verify --open --json");
    assert_int_equal(got.status, 0);
    assert_string_equal(
        got.out,
        "{\"legal\":false,\"solved\":false,\"moves\":0,\"state\":[0,0],\"fewest\":1,\"first_"
        "illegal\":1,"
        "\"reason\":\"'fill \\\"it' does not say which jug is meant; name the jug by its letter\","
        "\"outcome\":\"unreadable\"}\n"
        "{\"legal\":true,\"solved\":false,\"moves\":0,\"state\":[0,0],\"fewest\":1,\"reason\":"
        "\"the answer has no "
        "move in it, and does not say impossible\",\"outcome\":\"blank\"}\n"
        "{\"legal\":true,\"solved\":false,\"moves\":1,\"state\":[6,0],\"fewest\":null,\"outcome\":"
        "\"unsolved\"}\n"
        "{\"legal\":true,\"solved\":true,\"moves\":2,\"state\":[3,5],\"fewest\":1,\"first_wasted\":"
        "2,\"outcome\":\"solved\"}\n");
    got = given(HOPELESS " : fill A", "verify --json");
    assert_int_equal(got.status, 3);
    assert_string_equal(got.out, "{\"legal\":true,\"solved\":false,\"moves\":1,\"state\":[1000003,"
                                 "0,0,0],\"outcome\":\"unsolved\"}\n");
    assert_contains(given(DIE_HARD, "verify").err, "line 1: a colon is missing");
}

TEST(generate_writes_what_solve_reads)
{
    expect_output("decant generate --moves 5..9 | decant solve --count | xargs", 0,
                  "5 5 6 6 7 7 8 8 9 9\n");
    expect_output("decant generate --moves ..2 --puzzles 2 | decant solve --count | xargs", 0,
                  "1 2\n");
    expect_output(
        "for asked in '--open --jugs 4' '5 3 --open --start 5,0 --avoid 0,3'; do "
        "decant generate $asked --json > made; decant generate $asked | decant solve --json |"
        "cmp - made && wc -l < made; done",
        0, "10\n2\n");
    expect_output("decant generate 3 5 --open", 0,
                  "3 5 --open --target 1\n3 5 --open --target 4\n");
    shell_result got = shell("decant generate 3 5 --open --moves 6 --puzzles 2");
    assert_true(got.status == 1 && strcmp(got.out, DIE_HARD "\n") == 0);
    assert_contains(got.err, "found 1 of 2 puzzles, and there are no others; widen --moves");
    expect_error("decant generate --max 6 --moves 50", 1, "raise --max");
    assert_int_equal(shell("decant generate 1009 1499 2003 3001 --moves 3000..").status, 3);
    expect_error("decant generate --sheet --open", 2, "'--open' is an option");
    expect_error("decant generate --sheet --seed=3", 2, "is an option");
    expect_error("decant draw 8 9 10 -o -h", 2, "is an option");
    expect_error("decant generate --jugs 2", 1, "use --open");
    expect_error("decant generate --sheet s.pdf", 2, "print it to PDF");
    expect_error("decant generate 3 0 5", 2, "no size");
    expect_error("decant generate 3 5 --max 9", 2, "not both");
    expect_error("decant generate --avoid 1,1,1", 2, "need the capacities");
}

TEST(the_worksheet_has_each_puzzle_and_its_key)
{
    expect_output(
        "decant generate --puzzles 4 --moves 3..6 --sheet s.html;"
        "grep -o 'done in [0-9]*' s.html | xargs; grep -c '<svg' s.html; grep -c '<li>' s.html",
        0, "done in 3 done in 4 done in 5 done in 6\n5\n18\n");
    expect_error("decant generate --max 2 --sheet none.html; test ! -e none.html", 0, "found 0");
}

TEST(the_key_has_a_command_that_makes_the_same_sheet)
{
    expect_output(
        "decant generate 3 5 --open --avoid 3,2 --title 'Ann \"<b>\" $(x) 반' --lang ko --sheet "
        "a.html;"
        "grep -c '<b>\"' a.html; mv a.html first;"
        "sed -n 's/<pre>\\(decant.*\\)<.pre>.*/\\1/p' first | sed 's/&lt;/</; s/&gt;/>/' | bash;"
        "cmp a.html first",
        0, "0\n");
}

TEST(a_sheet_does_not_show_which_puzzles_have_no_solution)
{
    expect_output("decant generate --unsolvable 3 --sheet - > s; grep -c 'done in' s; grep -c 'No "
                  "solution' s",
                  0, "0\n3\n");
}

TEST(a_sheet_replaces_only_html)
{
    expect_error("decant generate --sheet new.docx", 2, "'new.docx' is not HTML");
    expect_error("echo '<!doctype html>' > page.php; decant generate --sheet page.php", 2,
                 "is not HTML");
    expect_error("ln -s page.php link.html; decant generate --sheet link.html", 2, "is not HTML");
    expect_output("test ! -e new.docx && cat page.php", 0, "<!doctype html>\n");
    expect_output(
        "echo x > old.HTM; decant generate --sheet old.HTM; decant generate --sheet /dev/null;"
        "decant generate --sheet /dev/stdout > out; grep -c doctype old.HTM out",
        0, "old.HTM:1\nout:1\n");
}

TEST(a_failed_run_keeps_the_old_sheet)
{
    expect_error("echo old > kept.html; decant generate 3 5 --open --puzzles 3 --sheet kept.html",
                 1, "found 2 of 3");
    expect_error(
        "decant generate --open --jugs 2 --max 1e4 --moves 19990.. --puzzles 100 --sheet kept.html",
        3, "found 21 of 100 puzzles, and gave up");
    expect_output("cat kept.html", 0, "old\n");
}

TEST(generate_takes_the_users_own_puzzles)
{
    shell_result got =
        given("# mine\r\n" DIE_HARD "\r\n6 9 --open --total 4\r\n", "generate --from - --csv");
    assert_contains(got.out,
                    "\n1," DIE_HARD
                    ",\"You have 2 jugs with no marks: A can hold 3 litres and B can hold 5");
    assert_contains(
        got.out, ",6,\"fill B, pour B into A, empty A, pour B into A, fill B, pour B into A\"\n2,");
    assert_contains(got.out, "4 litres in all the jugs together.");
    assert_contains(got.out, "\",,impossible\n");
    expect_output("decant generate --from in --sheet - | grep -c 'class=\"puzzle\"'", 0, "2\n");
    expect_error("echo 3 x >> in; decant generate --from in --sheet s2.html; test ! -e s2.html", 0,
                 "line 4: 'x' is not a number");
    expect_error("decant generate --from /dev/null", 2, "has no puzzle");
    expect_error("decant generate --from absent", 2, "'absent'");
    expect_error("decant generate --from in --seed 2", 2, "--seed");
    expect_error("decant generate --title T", 2, "--sheet");
    expect_error("decant generate --unsolvable 11", 2, "raise --puzzles");
}

TEST(the_solutions_of_a_set_earn_full_marks)
{
    expect_output("for lang in en ko; do decant generate --open --varied --unsolvable 20 --puzzles "
                  "200 --csv --lang $lang |"
                  "sed '1s/solution/answer/' | decant verify --csv 2>&1 >/dev/null; done",
                  0,
                  "decant: marked 200 answers: optimal 180, rightly_impossible 20\n"
                  "decant: marked 200 answers: optimal 180, rightly_impossible 20\n");
}

TEST(a_common_factor_does_not_give_the_unsolvable_away)
{
    expect_output(
        "decant generate --open --varied --unsolvable 20 --puzzles 200 | awk '!($1 % 2 + $2 % 2 + "
        "$3 % 2)' |"
        "decant solve --count | awk '{ n[$1 == \"none\"]++ } END { print (n[0] > 9 && n[1] > 9) }'",
        0, "1\n");
}

TEST(the_example_scores_a_file_of_answers)
{
    static const char answers[] =
        "{\"id\": 1, \"puzzle\": \"3 5 --open --target 2\", \"answer\": \"Sure!\\n1. B 채우기\\n2. "
        "B->A\"}\n\n"
        "{\"puzzle\": \"3 5 --open --target 2\", \"answer\": [\"fill A\"]}\n"
        "{\"puzzle\": \"--open 6 9 --target 2\", \"answer\": null}\n";
    write_file("in", answers, strlen(answers));
    expect_output("python3 '" SOURCE_DIR
                  "/examples/score.py' in 2>&1 >out | tail -1; grep -o 'outcome\": \"[a-z]*' out | "
                  "cut -c12-; grep -c '\"id\": 1,' out",
                  0, "1 of 3 answers are right.\noptimal\nunsolved\nblank\n1\n");
}

TEST(a_seed_gives_the_same_puzzles_under_any_memory_limit)
{
    expect_output("for memory in 8M 1G; do decant generate --jugs 6 --max 60 --max-memory $memory "
                  "> $memory; done; cmp 8M 1G && wc -l < 1G",
                  0, "10\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_gives_a_line_for_each_puzzle),
        cmocka_unit_test(a_bad_line_ends_a_batch_and_a_limit_does_not),
        cmocka_unit_test(a_program_that_writes_a_line_and_waits_gets_its_answer),
        cmocka_unit_test(moves_are_read_in_any_of_their_forms),
        cmocka_unit_test(verify_says_what_went_wrong),
        cmocka_unit_test(a_file_of_attempts_is_scored_to_its_end),
        cmocka_unit_test(generate_writes_what_solve_reads),
        cmocka_unit_test(the_worksheet_has_each_puzzle_and_its_key),
        cmocka_unit_test(the_key_has_a_command_that_makes_the_same_sheet),
        cmocka_unit_test(a_sheet_does_not_show_which_puzzles_have_no_solution),
        cmocka_unit_test(a_sheet_replaces_only_html),
        cmocka_unit_test(a_failed_run_keeps_the_old_sheet),
        cmocka_unit_test(generate_takes_the_users_own_puzzles),
        cmocka_unit_test(the_solutions_of_a_set_earn_full_marks),
        cmocka_unit_test(a_common_factor_does_not_give_the_unsolvable_away),
        cmocka_unit_test(the_example_scores_a_file_of_answers),
        cmocka_unit_test(a_seed_gives_the_same_puzzles_under_any_memory_limit),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
