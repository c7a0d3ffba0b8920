/* decant A B C, end to end. */
#include "support/shell.h"

TEST(answers)
{
    expect_output("decant 8 9 10", 0, "1 2 8 9 10\n");
    expect_output("decant 8,9,10; decant 8, 9, 10", 0, "1 2 8 9 10\n1 2 8 9 10\n");
    expect_output("decant 0 0 0", 0, "0\n");
    expect_output("printf '1 1 2\\n3 2 2\\n4 5 6\\n2 2 3\\n' | decant", 0,
                  "1 2\n0 2\n1 2 4 5 6\n1 2 3\n");
    expect_output("decant --count 1 20 20", 0, "21\n");
    expect_output("decant 8 9 10 --has 2", 0, "yes\n");
    expect_output("decant 8 9 10 --has 3", 1, "no\n");
    expect_output("echo 8 9 10 | decant --has 3", 1, "no\n");
    expect_output("printf '2 5 10\\n8 9 10\\n' | decant --has 5", 0, "yes\nno\n");
    expect_output("for r in 2..9 ..2 9.. 3..7 ..; do decant 8 9 10 --range $r; done", 0,
                  "2 8 9\n1 2\n9 10\n\n1 2 8 9 10\n");
    expect_output("decant 1 1e18 1e18 --range 5..1e17 --count", 0, "99999999999999996\n");
}

TEST(numbers_of_every_length_are_printed_right)
{
    expect_output("diff <(decant 1 12345 12345) <(seq -s ' ' 0 12345)", 0, "");
    expect_output(
        "for step in 1 3; do for low in 0 9 99 993; do for high in 9 12 99 102 999 1002; do"
        " ((low > high)) || diff <(decant $step 1200 1200 --range $low..$high)"
        " <(seq -s ' ' $low $step $high); done; done; done",
        0, "");
    expect_output("diff <(decant 1001 2002000 4004000) <(seq -s ' ' 2002000 1001 4004000)", 0, "");
    expect_output(
        "for ((n = 10000; n <= 10 ** 17; n *= 10)); do low=$((n - 1500)) high=$((n + 1500));"
        "diff <(decant 1 1e18 1e18 --range $low..$high) <(seq -s ' ' $low $high); done",
        0, "");
    expect_output("decant 1 1e18 1e18 --range 999999999999999999..", 0,
                  "999999999999999999 1000000000000000000\n");
}

TEST(json)
{
    expect_output("decant 8 9 10 --json", 0,
                  "{\"capacities\":[8,9,10],\"amounts\":[1,2,8,9,10]}\n");
    expect_output("decant 8 9 10 --json --range 3..7", 0,
                  "{\"capacities\":[8,9,10],\"amounts\":[]}\n");
    expect_output("decant 8 9 10 --json --count", 0, "{\"capacities\":[8,9,10],\"count\":5}\n");
    expect_output("decant 8 9 10 --json --has 3", 1, "{\"capacities\":[8,9,10],\"has\":false}\n");
    expect_output(
        "decant 8 9 10 --json --explain --range 1..1", 0,
        "{\"capacities\":[8,9,10],\"amounts\":[1],\"solutions\":[{\"capacities\":[8,9,10],"
        "\"start\":[0,0,10],\"rules\":\"closed\",\"goal\":[0,null,1],\"verdict\":\"solved\","
        "\"solved\":true,\"moves\":1,\"water\":9,\"steps\":[{\"from\":"
        "\"C\",\"to\":\"B\",\"amount\":9,\"state\":[0,9,1]}]}]}\n");
}

TEST(explain)
{
    expect_output("decant 8 9 10 --explain --has 2", 0,
                  "yes\n\n"
                  "Jugs: A of 8, B of 9, C of 10. No tap and no drain.\n\n"
                  "C holds 2 while A is empty:\n"
                  "#  move           water   A   B    C\n"
                  "   start                  0   0   10\n"
                  "1  pour C into A      8   8   0    2\n"
                  "2  pour A into B      8   0   8    2\n"
                  "2 moves. Water shifted: 16.\n");
    expect_output("decant 8 9 10 --explain | grep -c 'C holds'", 0, "5\n");
    assert_contains(shell("decant 2 4 8 --explain --has 5").out, "multiple of 2");
}

TEST(bad_usage)
{
    const char *const lines[][2] = {
        {"decant 8 9", "too few"},
        {"decant 8 9 10 11", "too many"},
        {"decant 8 -19 10", "'-19' is negative"},
        {"decant 8 9 ten", "'ten' is not a number"},
        {"decant slove 8 5 3", "not a number or a command"},
        {"decant 8 9 10 --frob", "unknown option '--frob'"},
        {"decant 8 9 10 --has", "--has needs a value"},
        {"decant 8 9 10 --has ''", "not one number"},
        {"decant 8 9 10 --has -1", "negative"},
        {"decant 8 9 10 --has 1 --has 2", "twice"},
        {"decant 8 9 10 --count=2", "takes no value"},
        {"decant 8 9 10 --has 1 --count", "cannot go together"},
        {"decant 8 9 10 --explain --count", "cannot go together"},
        {"decant 8 9 10 --range 5", "LO..HI"},
        {"decant 8 9 10 --range 1...5", "LO..HI"},
        {"decant 8 9 10 --range 9..2", "backwards"},
        {"decant 8 9 10 --target 4", "an option of solve"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) expect_error(lines[i][0], 2, lines[i][1]);
}

TEST(failed_reads_and_writes)
{
    expect_error("decant 8 9 10 > /dev/full", 3, "No space left");
    expect_error("decant 1 1e18 1e18 > /dev/full", 3, "No space left");
    expect_error("yes 8 9 10 | decant --count > /dev/full", 3, "No space left");
    expect_error("ulimit -f 1; decant 1 1e18 1e18 > big", 3, "cannot write");
    expect_error("decant --help >&-", 3, "cannot write");
    expect_error("decant < .", 3, "cannot read");
    expect_output("decant 1 1e18 1e18 | head -c 5", 0, "0 1 2");
    expect_output("trap '' PIPE; decant 1 1e18 1e18 | head -c 5", 0, "0 1 2");
}

TEST(on_a_terminal)
{
    shell_result got = shell_on_terminal("decant", "type three", "8 9 10\n\004");
    assert_int_equal(got.status, 0);
    assert_contains(got.out, "1 2 8 9 10\r\n");
    got = shell_on_terminal("decant 1 1e6 1e6", NULL, NULL);
    assert_contains(got.out, "1000001 amounts");
    assert_contains(got.out, "--range");
    assert_true(strlen(got.out) < 200);
}

TEST(help_and_examples)
{
    expect_output("decant --version", 0, "decant " DECANT_VERSION "\n");
    assert_contains(shell("decant --help | head -4").out, "decant 8 9 10");
    expect_output("echo 8 9 10 | boj2251", 0, "1 2 8 9 10\n");
    expect_output("library_example | sed -n '1p;$p'", 0, "1 2 8 9 10\n(3, 4)\n");
}

/* Clean lines take a path of their own, and commas keep the others off it. */
TEST(a_large_batch_is_answered_as_its_lines_would_be)
{
    expect_output("awk 'BEGIN { srand(1); for (i = 0; i < 40000; i++) { n = i % 50 ? 200 : 3000;"
                  "print int(rand() * n), int(rand() * n), int(rand() * 2 * n) (i % 999 ? \"\" : "
                  "\"00000\") } }' > many;"
                  "cmp <(decant < many) <(sed 's/ /, /g' many | decant) && decant < many | wc -l",
                  0, "40000\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers),
        cmocka_unit_test(numbers_of_every_length_are_printed_right),
        cmocka_unit_test(json),
        cmocka_unit_test(explain),
        cmocka_unit_test(bad_usage),
        cmocka_unit_test(failed_reads_and_writes),
        cmocka_unit_test(on_a_terminal),
        cmocka_unit_test(help_and_examples),
        cmocka_unit_test(a_large_batch_is_answered_as_its_lines_would_be),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
