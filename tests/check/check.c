/* decant check: what it finds, what it reports, and what it leaves behind. */
#include "support/shell.h"

#include <signal.h>

#define CHECK "decant check boj-2251 --timeout 300 "
#define JSON "decant check boj-2251 --json "
#define MILK "decant check usaco-milk3 --timeout 300 "

static const char *const mistakes[][3] = {
    {"repeat", "4 4 7", "prints an amount more than once"},
    {"a-over-c", "3 2 2", "1 is extra"},
    {"gcd", "2 2 3", "2 is missing"},
    {"descending", "8 9 10", "from largest to smallest"},
    {"array-of-20", "1 20 20", "20 is missing"},
    {"at-200", "1 200 1", "1 is missing"},
    {"a-over-c-when-large", "62 1 61", "61 is missing"},
};

TEST(planted_mistakes_are_found_and_shrunk)
{
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        shell_result got = shell(CHECK "--cases 600 -- planted %s", mistakes[i][0]);
        char input[64];
        snprintf(input, sizeof input, "Input:\n    %s\n", mistakes[i][1]);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, input);
        assert_contains(got.out, mistakes[i][2]);
    }
    assert_contains(shell(CHECK "-- planted gcd").out, "2  pour C into B   2   1   0");

    assert_int_equal(shell(CHECK "--save a/b -- planted long-walks").status, 1);
    expect_output("cat a/b/counterexample.in", 0, "101 1 101\n");
    expect_output("decant < a/b/counterexample.in | diff - a/b/counterexample.out", 0, "");
}

TEST(the_report_does_not_depend_on_the_jobs)
{
    expect_output("for jobs in 1 2 7; do " CHECK
                  "--cases 200 --seed 5 --jobs $jobs -- planted long-walks "
                  "> report$jobs; done; cmp report1 report2 && cmp report1 report7 && grep -A1 "
                  "Input: report1",
                  0, "Input:\n    101 1 101\n");
}

TEST(a_pass_counts_distinct_inputs_and_claims_no_proof)
{
    shell_result got = shell(CHECK "--cases 150 -- sh -c 'tee -a tried | planted'");
    assert_int_equal(got.status, 0);
    assert_contains(got.out, "in 150 inputs");
    assert_contains(got.out, "no proof");
    expect_output("wc -l < tried; sort -u tried | wc -l", 0, "150\n150\n");
}

TEST(verdicts)
{
    const char *const cases[][2] = {
        {"-- planted crash", "Crash: signal 11"},
        {"-- planted crash", "\\x1b[31mlast words"},
        {"-- sh -c '(seq 99; echo SUMMARY; echo Shadow bytes around; seq 99) >&2; exit 1'",
         "SUMMARY"},
        {"-- planted status", "Crash: exit status 7"},
        {"-- planted flood", "Too much output"},
        {"-- true", "The program printed nothing."},
        {"-- printf '\\0\\a\\377'", "\\x00\\x07\\xff"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        shell_result got = shell(CHECK "%s", cases[i][0]);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, cases[i][1]);
        assert_true(strlen(got.out) < 2000);
    }
    const char *const endless[] = {"sleep 600", "sh -c 'exec >&- 2>&-; sleep 600'",
                                   "sh -c 'yes >&2'"};
    for (size_t i = 0; i < COUNT_OF(endless); i++)
        assert_contains(shell("decant check boj-2251 --timeout 0.1 -- %s", endless[i]).out,
                        "Time limit");
}

TEST(bad_usage)
{
    expect_error("decant check", 2, "needs a source file");
    expect_error("decant check boj-2251 python3 -u x.py", 2, "put -- before");
    expect_error("decant check nope -- true", 2, "poj-3414");
    expect_error(CHECK "-- ./absent", 2, "cannot start './absent'");
    expect_error(CHECK "-- 'echo hi; touch made'", 2, "no shell is used");
    expect_error("echo 'touch made' > script; chmod +x script; " CHECK "-- ./script", 2,
                 "cannot start");
    expect_output("test -e made", 1, "");
    expect_error("decant check boj-2251 --timeout soon -- true", 2, "not a number of seconds");
    expect_error(CHECK "--cases 0 -- true", 2, "--cases must be");
    assert_int_equal(shell(CHECK "--save /dev/null/x -- true").status, 3);
}

TEST(the_line_to_paste_reproduces_the_fault)
{
    expect_output(
        CHECK "-- planted gcd '$(touch made)' \"it's\" $'\\e\\n' | tail -1 | bash; test ! -e made",
        0, "1 3\n");
    assert_contains(shell(MILK "-- planted gcd | tail -1 | bash").out, "from the file:\n    1 3\n");
}

TEST(milk3_files_live_in_a_scratch_folder)
{
    expect_output(
        "mkdir tmp; echo 'mkdir -p a/b; chmod 0 a; ln -s $OLDPWD link; planted' > solve.sh;"
        "TMPDIR=$PWD/tmp " MILK "--cases 20 -- sh solve.sh | head -c 14; ls -A tmp; ls solve.sh",
        0, "No fault foundsolve.sh\n");
    assert_contains(shell(MILK "-- true").out, "wrote nothing to milk3.out");
    /* A stand-in for Java, which shows the words that it is given. */
    expect_output(
        "printf '#!/bin/sh\\necho \"$CLASSPATH $*\"' > java; chmod +x java; touch milk3;"
        "CLASSPATH=.:/x " MILK
        "--cases 1 -- ./java -cp a:lib/* milk3 | grep -A1 Actual | tail -1 | sed \"s|$PWD|~|g\"",
        0, "    ~/.:/x -cp ~/a:~/lib/* milk3\n");
    assert_contains(shell(MILK "-- planted flood").out, "Too much output");
}

/* Each run notes a child in its own group, and one that has escaped to a session of its own. */
#define BREEDER                                                                                    \
    "sh -c 'sleep 600 & echo $! >> '$PWD'/pids; setsid sleep 600 & echo $! >> '$PWD'/pids; "
#define SURVIVORS                                                                                  \
    "test -s pids && for pid in $(cat pids); do ! kill -0 $pid 2> /dev/null || echo $pid; done"

TEST(nothing_is_left_running)
{
    assert_int_equal(shell(CHECK "--cases 10 -- " BREEDER "planted'").status, 0);
    expect_output(SURVIVORS, 0, "");

    shell_result got = shell_on_terminal("rm pids; mkdir scratch; TMPDIR=$PWD/scratch exec " MILK
                                         "-- " BREEDER "echo > '$(tty)' ready; wait'",
                                         "ready", "\003");
    assert_int_equal(got.status, 128 + SIGINT);
    assert_contains(got.out, "Checking [");
    expect_output(SURVIVORS "; ls -A scratch", 0, "");
}

/* The first run hangs, as if the machine had stalled. */
TEST(one_time_out_proves_nothing)
{
    shell_result got = shell("decant check boj-2251 --cases 5 --timeout 3 -- "
                             "sh -c 'mkdir stalled 2> /dev/null && sleep 600; planted'");
    assert_int_equal(got.status, 0);
    assert_contains(got.out, "No fault found in 5 inputs");
}

TEST(only_our_own_processes_are_killed)
{
    expect_output("bash -c 'setsid sleep 600 & echo $! > others;"
                  "(setsid sleep 600 & echo $! >> others; sleep 0.5) & sleep 0.2;"
                  "exec " CHECK "--cases 1 -- sh -c \"sleep 1; planted\"' | head -c 14;"
                  "kill $(cat others)",
                  0, "No fault found");
    assert_int_equal(shell("sleep 1 & exec " CHECK "--cases 1 -- false").status, 1);
}

TEST(whitespace_is_mentioned_only_where_the_judge_minds)
{
    assert_string_equal(shell(CHECK "--cases 20 -- planted layout").err, "");
    assert_string_equal(shell(CHECK "--cases 5 -- sh -c 'planted | tr \" \" \"\\n\"'").err, "");
    const char *const edits[][2] = {{"s/$/\\r/", NULL},
                                    {"s/$/ /", "a space at the end of a line"},
                                    {"s/ /  /", "a space too many"},
                                    {"s/ /\\n/", "a line break in place of a space"},
                                    {"G", "an empty line"}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        shell_result got = shell(
            "decant check 571 --cases 3 --timeout 300 -- sh -c \"decant judge 571 | sed '%s'\"",
            edits[i][0]);
        assert_int_equal(got.status, 0);
        if (edits[i][1]) assert_contains(got.err, edits[i][1]);
        assert_int_equal(strchr(got.err, '\n') != NULL, edits[i][1] != NULL);
        assert_true(strchr(got.err, '\n') == strrchr(got.err, '\n'));
    }
}

TEST(milk3_wants_its_output_file)
{
    shell_result got = shell(MILK "--cases 5 -- boj2251");
    assert_int_equal(got.status, 0);
    assert_contains(got.err, "does not write them to milk3.out");
    assert_string_equal(shell(MILK "--cases 5 -- planted").err, "");
}

TEST(the_stack_is_a_judges)
{
    assert_int_equal(
        shell("ulimit -S -s 8192;" CHECK "--input '2 1 1' -- planted large-stack").status, 0);
}

TEST(memory_and_time_are_measured)
{
    shell_result got =
        shell(JSON "--input '2 1 1' --timeout 300 -- sh -c 'sleep 2.1; exec planted large-heap'");
    assert_int_equal(got.status, 0);
    assert_true(strtod(strstr(got.out, "\"seconds\":") + 10, NULL) >= 2.1);
    assert_true(strtod(strstr(got.out, "\"memory\":") + 9, NULL) > 150e6);
    assert_contains(got.err, "longer than the judge's 2 s");
    assert_contains(got.err, "over the judge's 128 MB");
    assert_contains(shell(CHECK "--input '2 1 1' --memory 100M -- planted large-heap").out,
                    "Memory limit: over 100 MiB");
    assert_contains(shell(CHECK "--input '2 1 1' --memory 100M -- planted large-heap-for-ever").out,
                    "Memory limit");
}

TEST(json)
{
    const char *const cases[][2] = {
        {"--cases 7 -- planted",
         "{\"problem\":\"boj-2251\",\"verdict\":\"passed\",\"inputs\":7,\"seconds\":"},
        {"-- planted gcd", "\"input\":\"2 2 3\\n\",\"expected\":\"1 2 3\\n\",\"actual\":\"1 "
                           "3\\n\",\"mistakes\":[]}\n"},
        {"-- planted gcd", "\"verdict\":\"wrong_answer\""},
        {"-- planted crash", "\"verdict\":\"crash\""},
        {"--timeout 0.1 -- sleep 600", "\"verdict\":\"time_limit\""},
        {"--memory 1K -- planted", "\"verdict\":\"memory_limit\""},
        {"--cases 1 -- yes", "\"verdict\":\"output_limit\""},
        {"--input '1 1 1' -- printf '\"\\\\\\t\\377물'",
         "\"actual\":\"\\\"\\\\\\u0009\\ufffd물\","},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        shell_result got = shell(
            JSON "%s > out; python3 -m json.tool out > /dev/null && head -c 999 out", cases[i][0]);
        assert_contains(got.out, cases[i][1]);
    }
    expect_error(JSON "--input '8 9' -- planted", 2, "expects C");
}

TEST(long_lists_show_where_they_differ)
{
    assert_contains(shell(CHECK "--input '1 99 99' -- sh -c 'planted | sed \"s/ 57 / /\"'").out,
                    "at item 58:\n"
                    "    expected: ... 53 54 55 56 [57] 58 59 60 61 ...\n"
                    "    actual:   ... 53 54 55 56 [58] 59 60 61 62 ...\n");
}

TEST(a_slow_program_gets_fewer_runs)
{
    assert_contains(shell(CHECK "--jobs 50 -- sh -c 'sleep 0.3; planted'").out, "in 150 inputs");
    shell_result got = shell(CHECK "--jobs 8 -- sh -c 'sleep 0.2; planted at-200'");
    assert_contains(got.out, "Input:\n    1 200 1\n");
}

TEST(ctrl_c_while_shrinking_keeps_the_fault)
{
    shell_result got = shell_on_terminal(
        "exec " CHECK
        "--cases 1 --save kept -- sh -c 'mkdir ran 2> /dev/null && echo 1 || sleep 600'",
        "Found a fault", "\003");
    assert_int_equal(got.status, 128 + SIGINT);
    assert_contains(got.out, "2 is missing");
    expect_output("cat kept/counterexample.in", 0, "8 9 10\n");
}

TEST(the_default_tests_catch_every_planted_mistake)
{
    expect_output("decant judge 2251 --tests set/a; ls set/a | sed -n '1p;$p'; cat set/a/001.*", 0,
                  "Wrote 100 tests for boj-2251.\n001.in\n100.out\n8 9 10\n1 2 8 9 10\n");
    const char *const others[] = {"", "long-walks", "crash", "status"};
    for (size_t i = 0; i < COUNT_OF(mistakes) + COUNT_OF(others); i++) {
        const char *mistake = i < COUNT_OF(others) ? others[i] : mistakes[i - COUNT_OF(others)][0];
        shell_result got =
            shell("for f in set/a/*.in; do planted %s < $f | cmp -s - ${f%%in}out || exit 1; done",
                  mistake);
        assert_int_equal(got.status, *mistake != '\0');
    }
    expect_error("mkdir taken; echo mine > taken/050.out; decant judge 2251 --tests taken", 2,
                 "050.out' exists");
    expect_output("ls taken; cat taken/*", 0, "050.out\nmine\n");
}

/* Three loops share one processor with a program that needs it for two seconds. */
TEST(the_default_time_limit_allows_for_a_busy_machine)
{
    assert_contains(
        shell("taskset -cp $(taskset -cp $$ | grep -o '[0-9]*$') $$;"
              "for i in 1 2 3; do setsid timeout 60 yes > /dev/null & done;"
              "decant check 2251 --cases 1 -- sh -c 'ulimit -t 2; (while :; do :; done); planted';"
              "kill $(jobs -p)")
            .out,
        "No fault found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_mistakes_are_found_and_shrunk),
        cmocka_unit_test(the_report_does_not_depend_on_the_jobs),
        cmocka_unit_test(a_pass_counts_distinct_inputs_and_claims_no_proof),
        cmocka_unit_test(verdicts),
        cmocka_unit_test(bad_usage),
        cmocka_unit_test(the_line_to_paste_reproduces_the_fault),
        cmocka_unit_test(milk3_files_live_in_a_scratch_folder),
        cmocka_unit_test(nothing_is_left_running),
        cmocka_unit_test(one_time_out_proves_nothing),
        cmocka_unit_test(only_our_own_processes_are_killed),
        cmocka_unit_test(whitespace_is_mentioned_only_where_the_judge_minds),
        cmocka_unit_test(milk3_wants_its_output_file),
        cmocka_unit_test(the_stack_is_a_judges),
        cmocka_unit_test(memory_and_time_are_measured),
        cmocka_unit_test(json),
        cmocka_unit_test(long_lists_show_where_they_differ),
        cmocka_unit_test(a_slow_program_gets_fewer_runs),
        cmocka_unit_test(ctrl_c_while_shrinking_keeps_the_fault),
        cmocka_unit_test(the_default_tests_catch_every_planted_mistake),
        cmocka_unit_test(the_default_time_limit_allows_for_a_busy_machine),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
