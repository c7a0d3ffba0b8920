/* decant solve, amounts and states, end to end. */
#include "support/shell.h"

#include <signal.h>

#define VAST "1000003 2000003 3000017 5000011 --open"
#define VAST_CLOSED "1000003 2000003 3000017 5000011 7000003"

TEST(published_puzzles)
{
    expect_output("decant solve 8 5 3 --goal 4,4,0 --count", 0, "7\n");
    expect_output("decant solve 8 5 3 --target 4 --count", 0, "6\n");
    expect_output("decant solve 3 5 --open --target 4 --count", 0, "6\n");
    expect_output("decant solve 24 13 11 5 --goal 8,8,8,0 --count", 0, "6\n");
    expect_output("decant solve 10 10 5 4 --start 10,10,0,0 --goal _,_,3,3 --count", 0, "11\n");
    expect_output("decant solve 4 2 --open --target 2 --count", 0, "1\n");
    expect_output("decant solve 10 7 --open --target 6 --count", 0, "6\n");
    expect_output("decant solve 10 7 4 --start 0,7,4 --target 2 --jug B,C --count", 0, "6\n");
    assert_contains(shell("decant solve 8 5 3 --target 2 --jug 'c, b'").out, "2 in B or C");
    assert_contains(shell("decant solve 8 5 3 --target 2 --jug C,B --json").out, "\"jug\":\"B,C\"");
    expect_output("decant amounts 2 3 9 --jug A,B", 0, "0 1 2 3\n");
    expect_error("decant solve 8 5 3 --target 2 --jug B,D", 2, "no jug 'D'");
    expect_output("decant solve 5 3 --tap --drain --target 4 --jug a --minimize water --count", 0,
                  "19\n");
}

TEST(a_solution_as_a_table_and_as_json)
{
    expect_output("decant solve 3 5 --open --target 2", 0,
                  "Jugs: A of 3, B of 5. A tap and a drain.\n"
                  "Goal: 2 in any jug, in the fewest moves.\n\n"
                  "#  move           water   A   B\n"
                  "   start                  0   0\n"
                  "1  fill B             5   0   5\n"
                  "2  pour B into A      3   3   2\n"
                  "2 moves. Water shifted: 8.\n");
    expect_output("decant solve 3 5 --open --goal 0,2 --json", 0,
                  "{\"capacities\":[3,5],\"start\":[0,0],\"rules\":\"open\",\"goal\":[0,2],"
                  "\"verdict\":\"solved\",\"solved\":true,\"moves\":3,\"water\":11,"
                  "\"steps\":[{\"from\":\"tap\",\"to\":\"B\",\"amount\":5,\"state\":[0,5]},"
                  "{\"from\":\"B\",\"to\":\"A\",\"amount\":3,\"state\":[3,2]},"
                  "{\"from\":\"A\",\"to\":\"drain\",\"amount\":3,\"state\":[0,2]}]}\n");
    expect_output("decant solve 3 5 --open --target 4 --count --json", 0,
                  "{\"capacities\":[3,5],\"start\":[0,0],\"rules\":\"open\",\"target\":4,"
                  "\"verdict\":\"solved\",\"solved\":true,\"moves\":6}\n");
    assert_contains(shell("decant solve 8 5 3 --goal 4,_,0 --json").out,
                    "\"rules\":\"closed\",\"goal\":[4,null,0],");
    assert_contains(shell("decant solve 6 9 --tap --target 4 --jug b --json").out,
                    "\"rules\":\"tap\",\"target\":4,\"jug\":\"B\",\"verdict\":\"not_a_multiple\",");
    expect_output("decant solve 3 5 --open --goal 3,5 --all --json | sort -u | grep -c .", 0,
                  "2\n");
    assert_contains(shell("decant solve 8 5 3 --goal 4,4,0 --all").out, "the only shortest");
    assert_contains(shell("decant solve 5 5 3 --target 5 --json").out, "\"start\":[0,5,0]");
}

TEST(vast_jugs_are_counted_and_streamed)
{
    expect_output("decant solve 1 1e18 --open --target 5e17 --count", 0, "1000000000000000000\n");
    expect_output("decant solve 1 1e18 --open --target 5e17 | awk '$1 == 1000 { print $NF; exit }'",
                  0, "500\n");
}

TEST(no_solution_says_why)
{
    const char *const lines[][2] = {
        {"6 9 --open --target 4",
         "every amount is a multiple of 3; the nearest amounts that can be measured are 3 and 6"},
        {"3 5 --open --target 7", "does not fit in a jug of 5"},
        {"8 5 3 --start 4,0,0 --target 5", "not that much water, only 4"},
        {"3 5 --target 4",
         "No tap and no drain.\nGoal: 4 in any jug, in the fewest moves.\nStart: 0,5."},
        {"8 5 3 --goal 1,1,0", "must hold all 8"},
        {"8 5 3 --goal 6,_,6 --any-order",
         "needs 2 jugs that hold 6 or more, and the puzzle has 1"},
        {"8 5 3 --goal 2,6,0", "6 does not fit in a jug of 5"},
        {"8 5 3 --goal 4,2,2", "some jug is empty or full"},
        {"8 9 10 --target 5", "are 2 and 8"},
        {"8 9 10 10 --target 5", "states were tried"},
        {"2000006 4000006 6000034 10000022 --open --target 7", "are 6 and 8"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        shell_result got = shell("decant solve %s", lines[i][0]);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, lines[i][1]);
        assert_contains(shell("decant solve %s --json", lines[i][0]).out,
                        "\"solved\":false,\"reason\":");
    }
    expect_error("decant solve 6 9 --open --target 4 --count", 1, "multiple of 3");
}

TEST(amounts_and_states)
{
    expect_output("decant amounts 8 9 10 --start 0,0,10 --jug C --when 0,_,_", 0, "1 2 8 9 10\n");
    expect_output("decant amounts " VAST " --count", 0, "5000012\n");
    expect_output("decant amounts 6 9 --open", 0, "0 3 6 9\n");
    expect_output("decant amounts 6 9 --open --when 1,_", 0, "\n");
    expect_output("decant amounts 6 9 --open --jug A --json", 0,
                  "{\"capacities\":[6,9],\"amounts\":[0,3,6]}\n");
    expect_output("decant amounts 6 9 --open --count --json", 0,
                  "{\"capacities\":[6,9],\"count\":4}\n");
    expect_output("decant states 2 3", 0, "0,3 0\n2,1 1\n");
    expect_output("decant states 2 3 --json", 0,
                  "{\"state\":[0,3],\"distance\":0}\n{\"state\":[2,1],\"distance\":1}\n");
    expect_output("decant states 8 5 3 --count --json", 0,
                  "{\"capacities\":[8,5,3],\"start\":[8,0,0],\"count\":16}\n");
    expect_output("decant states " VAST " | head -1", 0, "0,0,0,0 0\n");
}

TEST(a_limit_is_never_no_solution)
{
    const char *const lines[] = {"solve " VAST " --goal 0,7,77,777",
                                 "amounts " VAST_CLOSED " --when 0,_,_,_,_",
                                 "solve " VAST " --goal 0,7,77,777 --minimize water --json",
                                 "states " VAST_CLOSED " --count"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        shell_result got = shell("decant %s --max-memory 1.5M", lines[i]);
        assert_int_equal(got.status, 3);
        assert_string_equal(got.out, "");
        assert_contains(got.err, "limit of 1.5 MiB after");
        assert_contains(got.err, "raise --max-memory");
    }
}

TEST(bad_usage)
{
    const char *const lines[][2] = {
        {"decant solve", "give the capacity"},
        {"decant solve 8 5 3", "--target N or --goal"},
        {"decant states $(seq 17)", "too many jugs"},
        {"decant solve 8 5 3 --target 4 --goal 4,4,0", "cannot go together"},
        {"decant solve 8 5 3 --target 4 --total 8", "cannot go together"},
        {"decant solve 8 5 3 --target 4 --any-order", "--any-order needs --goal"},
        {"decant solve 8 5 3 --target 4 --avoid 1,2", "--avoid needs an amount"},
        {"decant amounts 8 5 3 --distances --count", "cannot go together"},
        {"decant solve 8 5 3 --target 4 --all --minimize water", "cannot go together"},
        {"decant solve 8 5 3 --target 4 --minimize time", "moves or water"},
        {"decant solve 8 5 3 --goal 4,4", "for each jug: 3, and '4,4' has 2"},
        {"decant solve 8 5 3 --goal 4,4,0 --jug A", "--jug needs --target"},
        {"decant solve 8 5 3 --target 4 --jug D", "from A to C"},
        {"decant states 8 5 3 --start 0,6,0", "6 in jug B, above its capacity of 5"},
        {"decant states 8 5 3 --start 8,_,0", "not a number"},
        {"decant solve 8 5 3 --goal '4,*,0'", "or _ for any"},
        {"decant solve 2,5 3,5 --open --target 1", "decimal marks"},
        {"decant solve 8 5 3 --target 4 --min water", "unknown option '--min'"},
        {"decant states 8 5 3 --threads 0", "--threads must be from 1"},
        {"decant states 8 5 3 --max-memory lots", "not a size"},
        {"decant states 8 5 3 --max-memory 2X", "not a size"},
        {"decant amounts 8 5 3 --has 4", "does not go with amounts"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) expect_error(lines[i][0], 2, lines[i][1]);
}

static const char *table_with(const char *settings)
{
    char line[200];
    snprintf(line, sizeof line, "TERM=xterm %s decant solve 3 5 --open --target 2", settings);
    return shell_on_terminal(line, NULL, NULL).out;
}

TEST(on_a_terminal)
{
    assert_contains(table_with("LC_ALL=C.UTF-8"), "\033[36m█████");
    assert_contains(table_with("LC_ALL=C NO_COLOR=1"), "3 #####   2 ##...");
    shell_result got = shell_on_terminal("decant solve 1 1e9 --open --target 5001", NULL, NULL);
    assert_contains(got.out, "10002 moves, too many for a terminal");
    got = shell_on_terminal("decant solve 1 1 1 1 1 1 1 1 --open --goal 1,1,1,1,1,1,1,1 --all",
                            NULL, NULL);
    assert_contains(got.out, "stopping here");
    assert_contains(shell_on_terminal("decant 3001 5003 9000 --explain", NULL, NULL).out,
                    "stopping here");
    got = shell_on_terminal("exec decant states " VAST_CLOSED " --count", "Searching", "\003");
    assert_int_equal(got.status, 128 + SIGINT);
}

TEST(no_search_goes_on_once_the_answer_is_known)
{
    expect_output("decant amounts $(seq 10) --tap --max-memory 100K", 0,
                  "0 1 2 3 4 5 6 7 8 9 10\n");
    expect_output("decant amounts " VAST_CLOSED " --when 0,_,_,_,7000003 --jug B --max-memory 100K",
                  0, "0\n");
    expect_output("decant amounts " VAST " --when 1,2,3,_ --max-memory 100K", 0,
                  "0 1 2 3 5000011\n");
    expect_output("decant solve 3 1e9 --open --target 1e9 --minimize water --count --max-memory 1",
                  0, "1000000000\n");
    expect_error(
        "decant draw 1e9 999999937 1999999000 --start 1,0,1999998999 --target 5e8 --max-memory 1M",
        3, "no solution is that short");
    expect_error("decant draw 3 5 7 9 11 13 1e18 --open --target 5e17 --max-memory 1M", 3,
                 "no solution is that short");
    expect_error("decant solve 1 1e18 --open --target 5e17 --all", 3, "too long for --all");
    expect_error("decant states 1e18 999999999999999999 17 --open --count", 3, "too many states");
}

/* LeetCode 365, Exercism's two-bucket, Butelki from PA 2021, and a forum puzzle. */
TEST(totals_orders_avoided_states_and_distances)
{
    expect_output("decant solve 4 6 --open --total 8 --count", 0, "3\n");
    expect_output("decant solve 3 5 --open --start 0,5 --avoid 3,0 --target 1 --count", 0, "7\n");
    expect_output("decant amounts 2 7 9 --start 1,3,6 --distances | xargs", 0,
                  "0 1 1 0 2 1 3 0 4 1 5 1 6 0 7 1 8 2 9 1\n");
    expect_output("decant solve 17 16 15 --open --goal 8,8,_ --any-order --count", 0, "27\n");

    expect_output("decant amounts 6 9 --open --distances --json | tail -1", 0,
                  "{\"amount\":9,\"distance\":1}\n");
    expect_output("decant amounts 6 9 --open --total 12", 0, "3 6 9\n");
    expect_output("decant states 3 5 --open --avoid 3,_ --avoid _,5 --count", 0, "1\n");
    expect_output("decant solve 1 1e18 --open --total 4e17 --count", 0, "799999999999999999\n");
    assert_contains(
        shell("decant solve 3 5 --open --goal 4,_ --any-order --avoid 3,0 --avoid _,1 --json").out,
        "\"goal\":[4,null],\"any_order\":true,\"avoid\":[[3,0],[null,1]],");
    assert_contains(shell("decant solve 3 5 --open --total 9 --json").out,
                    "\"total\":9,\"verdict\":\"jugs_too_small\"");
}

TEST(solutions_are_counted_without_being_listed)
{
    expect_output("decant solve $(yes 1 | head -14) --open --total 14 --all --count", 0,
                  "87178291200\n");
    assert_contains(shell("decant solve 3 5 --open --goal 3,5 --all --count --json").out,
                    "\"moves\":2,\"count\":2}");
    expect_error("decant solve 1 1 200 --open --target 100 --all --count", 3,
                 "too many solutions to count");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_puzzles),
        cmocka_unit_test(a_solution_as_a_table_and_as_json),
        cmocka_unit_test(vast_jugs_are_counted_and_streamed),
        cmocka_unit_test(no_solution_says_why),
        cmocka_unit_test(amounts_and_states),
        cmocka_unit_test(a_limit_is_never_no_solution),
        cmocka_unit_test(bad_usage),
        cmocka_unit_test(on_a_terminal),
        cmocka_unit_test(no_search_goes_on_once_the_answer_is_known),
        cmocka_unit_test(totals_orders_avoided_states_and_distances),
        cmocka_unit_test(solutions_are_counted_without_being_listed),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
