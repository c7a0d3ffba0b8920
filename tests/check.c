/* decant check: what it finds, what it reports, and what it leaves behind. */
#include "support/shell.h"

#include <signal.h>

#define CHECK "decant check boj-2251 --timeout 300 "
#define MILK "decant check usaco-milk3 --timeout 300 "

TEST(planted_mistakes_are_found_and_shrunk)
{
    const char *const mistakes[][3] = {
        {"repeat", "1 1 2", "1 is repeated"},
        {"a-over-c", "3 2 2", "1 is extra"},
        {"gcd", "2 2 3", "2 is missing"},
        {"descending", "1 1 1", "not in ascending order"},
        {"array-of-20", "1 20 20", "20 is missing"},
        {"at-200", "1 200 1", "1 is missing"},
        {"a-over-c-when-large", "62 1 61", "61 is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        shell_result got = shell(CHECK "--cases 600 -- planted %s", mistakes[i][0]);
        char input[64];
        snprintf(input, sizeof input, "Input:\n    %s\n", mistakes[i][1]);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, input);
        assert_contains(got.out, mistakes[i][2]);
    }
    assert_contains(shell(CHECK "-- planted gcd").out, "2  pour C into B      1   2   1   0");

    assert_int_equal(shell(CHECK "--save a/b -- planted long-walks").status, 1);
    expect_output("cat a/b/counterexample.in", 0, "1 101 101\n");
    expect_output("decant < a/b/counterexample.in | diff - a/b/counterexample.out", 0, "");
}

TEST(the_report_does_not_depend_on_the_jobs)
{
    expect_output("for jobs in 1 2 7; do " CHECK
                  "--cases 200 --seed 5 --jobs $jobs -- planted long-walks "
                  "| cksum; done | uniq | wc -l",
                  0, "1\n");
}

TEST(a_pass_counts_distinct_inputs_and_claims_no_proof)
{
    shell_result got = shell(CHECK "--cases 150 -- sh -c 'tee -a tried | planted'");
    assert_int_equal(got.status, 0);
    assert_contains(got.out, "in 150 inputs");
    assert_contains(got.out, "no proof");
    expect_output("wc -l < tried; sort -u tried | wc -l", 0, "150\n150\n");
    expect_output(CHECK "--cases 20 -- planted layout 2>&1 | grep -c 'line breaks differ'", 0,
                  "1\n");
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
    expect_error("decant check", 2, "needs a problem and a command");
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
    expect_output(MILK "-- planted gcd | tail -1 | TMPDIR=$PWD bash", 0, "1 3\n");
}

TEST(milk3_files_live_in_a_scratch_folder)
{
    expect_output(
        "mkdir tmp; echo 'mkdir -p a/b; chmod 0 a; ln -s $OLDPWD link; planted' > solve.sh;"
        "TMPDIR=$PWD/tmp " MILK "--cases 20 -- sh solve.sh | head -c 14; ls -A tmp; ls solve.sh",
        0, "No fault foundsolve.sh\n");
    assert_contains(shell(MILK "-- true").out, "wrote nothing to milk3.out");
    /* A stand-in for Java, which shows the words that it is given. */
    expect_output("printf '#!/bin/sh\\necho \"$CLASSPATH $*\"' > java; chmod +x java; touch milk3;"
                  "CLASSPATH=.:/x " MILK
                  "-- ./java -cp a:lib/* milk3 | grep -A1 Actual | tail -1 | sed \"s|$PWD|~|g\"",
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
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
