/* Input as people bring it, through the command. */
#include "support/shell.h"

#define ANSWER "1 2 8 9 10\n"

static shell_result given(const char *input)
{
    write_file("in", input, strlen(input));
    return shell("decant < in");
}

TEST(untidy_input_gets_the_same_answer)
{
    const char *const inputs[] = {"8 9 10",
                                  "  8\t9   10  \n",
                                  "8,9,10\n",
                                  "8; 9; 10;\n",
                                  "8, 9, 10,,\n",
                                  "8\n9\n10\n",
                                  "8 9 10\r\n",
                                  "8\r9\r10\r",
                                  "\uFEFF8 9 10\n",
                                  "\n\n,,\n;;;\n8 9 10\n\"\",\"\"\n",
                                  "# jugs\n8 9 10 # the sample\n",
                                  "\"8\",\"9\",\"10\"\n",
                                  "“8” '9' 10\n",
                                  "8\u00A09\u202F10\n",
                                  "8\xA0 9 10\n",
                                  "８，９，１０\n",
                                  "８\u3000９ １０\n",
                                  "+8 009 10.0\n",
                                  "8. 0.9e1 1E+1\n",
                                  "80e-1 9 1_0\n",
                                  "0000000000000000000000008 9.00000000000000000000000 10\n",
                                  "008,009,010\n",
                                  "(8, 9, 10)\n",
                                  "\t8 9 10\n",
                                  ",8,9,10\n",
                                  " [8,9,10]\n",
                                  "2^3 3^2 10^1\n",
                                  "8\t9\t10\t\t\n"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        shell_result got = given(inputs[i]);
        if (got.status || strcmp(got.out, ANSWER) != 0 || *got.err)
            fail_msg("%s gave %s%s", inputs[i], got.out, got.err);
    }
    assert_string_equal(given("1.5e9 1.5E9 15E+8").out, "0 1500000000\n");
    assert_string_equal(given("100,200,300\n").out, "100 200 300\n");
    assert_string_equal(given("1e18 1_000_000_000_000_000_000 1000000000000000000").out,
                        "0 1000000000000000000\n");
}

TEST(utf_16_with_a_bom)
{
    expect_output("printf '\\xef\\xbb\\xbf８\\xc2\\xa09 10\\r\\n2 5 10' > in;"
                  "for order in LE BE; do iconv -f UTF-8 -t UTF-16$order in | decant; done",
                  0, ANSWER "5 6 7 8 9 10\n" ANSWER "5 6 7 8 9 10\n");
    expect_error("echo 8 9 10 | iconv -t UTF-16LE | decant", 2, "line 1: a zero byte");
    expect_error("printf '\\xff\\xfe8\\0 \\0009\\0 \\0001\\0000' | decant", 2,
                 "line 1: the input's BOM says that it is UTF-16LE");
    expect_error("printf '\\xff\\xfe\\n\\0\\x3d\\xd8 \\0 \\0' | decant", 2,
                 "line 2: the input's BOM");
}

/* The pair of units, and the BOM, may be cut anywhere: by a pipe, or by the end of a block. */
TEST(utf_16_keeps_characters_beyond_the_basic_plane)
{
    expect_output(
        "for order in LE BE; do printf '\uFEFF8 9 😀' | iconv -f UTF-8 -t UTF-16$order >in;"
        "for byte in $(od -An -v -tx1 in); do printf \"\\x$byte\"; sleep .002; done | decant 2>&1; "
        "done",
        2, "decant: line 1: '😀' is not a number\ndecant: line 1: '😀' is not a number\n");
    expect_output("{ printf '\uFEFFname,answer\\n'; yes '😀😀x,fill A' | head -9000; } |"
                  "iconv -f UTF-8 -t UTF-16LE >in;"
                  "decant verify 3 5 --open --target 3 --csv <in 2>/dev/null | grep -c '^😀😀x,'",
                  0, "9000\n");
}

TEST(titles_and_headers_get_a_note)
{
    const char *const inputs[][2] = {
        {"A,B,C\n8,9,10\n", "line 1: skipped 'A,B,C'"},
        {"Baekjoon 2251\n\njug a;jug b;jug c\n8;9;10\n", "line 3: skipped"},
        {"3 jugs and their answers\n8 9 10\n", "line 1: skipped"},
        {"물통\n8 9 10\n", "'물통'"},
        {"Water jug puzzles,,\n,,\n\"A (L)\",\"B (L)\",\"C (L)\",\n8,9,10\n", "line 3: skipped"},
        {"capA cap_b C\n8 9 10\n", "line 1: skipped"},
        {"물통 1\t물통 2\t물통 3\n8\t9\t10\n", "line 1: skipped"},
        {"jug1,jug2,jug3\n8\n9\n10\n", "line 1: skipped"},
        {";A;B;C\n;8;9;10\n", "line 1: skipped"},
        {"Exported 2026-12-25\n8 9 10\n", "line 1: skipped"}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        shell_result got = given(inputs[i][0]);
        assert_int_equal(got.status, 0);
        assert_string_equal(got.out, ANSWER);
        assert_contains(got.err, inputs[i][1]);
    }
}

TEST(a_number_with_two_readings_is_refused)
{
    const char *const rows[][2] = {{"1.000 2.000 3.000", "a decimal point or a thousands mark"},
                                   {"8 9 1.500", "a decimal point or a thousands mark"},
                                   {"8 9 1.000.000", "a decimal point or a thousands mark"},
                                   {"8 9 1.23457E+11", "exact, or rounded by a spreadsheet"},
                                   {"3 50 000", "thousands marks or separators"},
                                   {"8,9;10", "decimal marks or separators"},
                                   {"100\u00A0200\u00A0300", "no-break space"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *const forms[] = {"decant '%s'", "echo '%s' | decant", "decant states '%s'",
                                     "decant solve 8 9 10 --goal '%s'"};
        for (size_t form = 0; form < COUNT_OF(forms); form++) {
            char line[99];
            snprintf(line, sizeof line, forms[form], rows[i][0]);
            expect_error(line, 2, rows[i][1]);
        }
    }
    expect_error("decant states 1,500,2,500", 2, "thousands marks or separators");
    expect_error("decant states 1 050", 2, "thousands marks or separators");
}

TEST(a_first_line_that_may_be_a_row_is_refused)
{
    const char *const lines[] = {"id,A,B",
                                 "A,B,target",
                                 "id A B",
                                 "A,B,C,n",
                                 "n;A;B;C",
                                 "C,B,A",
                                 "A,,B,C",
                                 "x,y,z",
                                 "capB capA capC",
                                 "NA NA NA",
                                 "NA,NA,5",
                                 "N/A,,",
                                 "-\t-\t-",
                                 "8 nine ten",
                                 "A=1 B=2 C=3",
                                 "jug B jug A jug C",
                                 "NA NA NA\nA title",
                                 "NA",
                                 "NA NA",
                                 "null,5",
                                 "n/a",
                                 "-"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        shell_result got = shell("printf -- '%s\\n8 9 10' | decant", lines[i]);
        if (got.status != 2 || *got.out || !strstr(got.err, "line 1: '") ||
            !strstr(got.err, "lacks numbers, or a header"))
            fail_msg("%s gave %s%s", lines[i], got.out, got.err);
    }
    expect_error("printf 'NA\\n9\\n10\\n3' | decant", 2, "line 1: 'NA' could be a puzzle");
    expect_error("printf 'A,B,C\\nNA\\n8,9,10' | decant", 2, "line 2: 'NA' is not a number");
}

TEST(a_stray_number_is_no_jug)
{
    expect_error("decant solve 3 5 --open --target 4 2", 2,
                 "'2' could be a capacity, or belong to --target");
    expect_error("decant solve 8 5 3 --goal 4,4,0 2", 2, "belong to --goal");
    expect_error("decant states 3 5 --count 2", 2, "belong to --count");
    expect_error("decant generate --moves 5 7", 2, "a range as in 5..7");
    expect_error("echo 3 5 --target 4 2 | decant solve --open", 2, "line 1: '2' could be");
    expect_output("decant solve --open --target 4 3 5 --count; decant 8 9 --count 10; decant "
                  "states --count 5",
                  0, "6\n5\n1\n");
}

TEST(bad_input_names_the_line_and_the_cause)
{
    const char *const inputs[][2] = {
        {"8 -9 10", "line 1: '-9' is negative"},
        {"8 −9 10", "is negative"},
        {"\n\r\n8 9.5 10", "line 3: '9.5' is not a whole number; use a smaller unit"},
        {"8 1e-1 10", "not a whole number"},
        {"8 9 1000000000000000000.5", "not a whole number"},
        {"8 9 1000000000000000001", "too large"},
        {"8 9 18446744073709551626", "too large"},
        {"8 9 1e99999999999999999999", "too large"},
        {"8 nine 10", "'nine' is not a number"},
        {"x 9 10\n8 9 10", "line 1: 'x' is not a number"},
        {"8L 9L 10L\n8 9 10", "line 1: '8L' is not a number; leave out the unit"},
        {"8 9 0x10", "not a number"},
        {"8 9 1__0", "not a number"},
        {"8 9 1e", "not a number"},
        {"8 9 \033[2J", "'\\x1b[2J'"},
        {"8 9", "line 1: too few"},
        {"8,,10", "empty cell"},
        {"8,,10,3", "line 1: '8,,10,3' has an empty cell"},
        {"8; ;10;3", "empty cell"},
        {"8\t\t10\t3", "empty cell"},
        {"\"8\",\"\",\"10\",\"3\"", "empty cell"},
        {"8 \"\" 10 3", "empty cell"},
        {"8\n9\n", "line 1: too few"},
        {"2\n8 9 10\n2 5 10", "count of puzzles"},
        {"8 9 10 11", "too many"},
        {"1,000 2,000 3,000", "thousands"},
        {"1,000,000", "thousands"},
        {"1,200 300", "thousands"},
        {"1,500\n2,500\n3,500", "thousands"},
        {"\"1,200\",300", "thousands"},
        {"1'000 5", "not a number"},
        {"\"1,5\",20", "decimal marks"},
        {"#N/A,#N/A,#N/A\n8,9,10", "line 1: '#N/A' is not a number"},
        {"8,#REF!,10\n9,#REF!,3\n10,#REF!,4", "line 1: '#REF!'"},
        {"8,,\n,9,\n,,10", "line 2: an empty cell"},
        {"(8,9,10\n1 2 3", "line 1: '(8' is not a number"},
        {"(8)\n9\n10", "line 1: '(8)' is not a number"},
        {"8 9 10^19", "too large"},
        {"8 9 2^64", "too large"},
        {"8 9 2.5^2", "not a whole number"},
        {"-1 -2 -3\n1 2 3", "line 1: '-1' is negative"},
        {"A,B,C\n,9,10,3", "line 2: an empty cell"},
        {",A,B,C\n0,8,9", "line 2: an empty cell"},
        {"#,A,B\n1,8,9", "line 1: '#' is not a number"},
        {"1\u00A0200 300", "no-break space"},
        {"8;1\u202F200", "thousands mark"},
        {"", "no puzzle"},
        {"A,B,C\n# none\n", "no puzzle"},
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        write_file("in", inputs[i][0], strlen(inputs[i][0]));
        expect_error("decant < in", 2, inputs[i][1]);
    }
}

TEST(answers_before_an_error_stay_printed)
{
    shell_result got = given("8 9 10\nA,B,C\n2 5 10\n");
    assert_int_equal(got.status, 2);
    assert_string_equal(got.out, ANSWER);
    assert_contains(got.err, "line 2");
}

TEST(a_line_may_be_64_kib_and_no_more)
{
    expect_output("printf '%65536s\\n' '8 9 10' | decant", 0, ANSWER);
    expect_error("printf '%65537s\\n' '8 9 10' | decant", 2, "line 1: the line is longer than 64");
    expect_error("decant < /dev/zero", 2, "longer than 64 KiB");
}

TEST(one_line_gets_its_answer_while_input_stays_open)
{
    expect_output("coproc decant; for end in '\\n' '\\r'; do printf \"8 9 10$end\" >&${COPROC[1]};"
                  "read -t 60 -u ${COPROC[0]} line; echo $line; done",
                  0, ANSWER ANSWER);
}

TEST(an_empty_cell_never_shifts_the_columns)
{
    shell_result got = given("8,9,10\n,9,10,3\n");
    assert_int_equal(got.status, 2);
    assert_string_equal(got.out, ANSWER);
    assert_contains(got.err, "line 2: an empty cell");
    assert_contains(given("8,9,10\n\t9\t10\t3\n").err, "line 2: an empty cell");
    assert_contains(given(",8,9,10\n8 9 10\n").err, "line 2: an empty cell");
    expect_error("decant 8,,10,3", 2, "empty cell");
    expect_error("decant solve 8 5 3 --goal 4,,4,0", 2, "empty cell");
    expect_error("decant solve 8 5 3 --goal ,4,4,0", 2, "empty cell");
}

TEST(an_error_cell_is_no_comment_in_any_language)
{
    const char *const cells[] = {"#NV", "#WERT!", "#¡DIV/0!", "#####", "#Н/Д", "#¿NOMBRE?", "#YOK"};
    const char *const rows[] = {"%s,9,10\n",        "8;%s;10\n",     "8\t9\t%s\n", "%s 9 10\n",
                                "%s,N/A,10,note\n", "%s\t-\t10\n",   "\"%s\",,\n", "8,%s\n",
                                "%s\n9\n10\n3\n",   "8\n%s\n10\n3\n"};
    for (size_t cell = 0; cell < COUNT_OF(cells); cell++) {
        for (size_t row = 0; row < COUNT_OF(rows); row++) {
            char input[64];
            snprintf(input, sizeof input, rows[row], cells[cell]);
            shell_result got = given(input);
            if (got.status != 2 || *got.out ||
                !strstr(got.err, row == COUNT_OF(rows) - 1 ? "line 2" : "line 1"))
                fail_msg("%s gave %s%s", input, got.out, got.err);
        }
    }
    const char *const comments[] = {"#jugs", "#", "#2,5,10", "# 2,5,10", "# N/A", "# 물통 #1"};
    for (size_t i = 0; i < COUNT_OF(comments); i++) {
        char input[128];
        snprintf(input, sizeof input, "%s\n8,9,10 %s\n%s\n", comments[i], comments[i], comments[i]);
        shell_result got = given(input);
        if (got.status || strcmp(got.out, ANSWER) != 0) fail_msg("%s gave %s", input, got.err);
    }
    assert_contains(given("8 9 10\n#NV\n2 5 10\n").err,
                    "line 2: '#NV' is not a number; if it is a comment");
}

TEST(lists_and_numbers_as_people_type_them)
{
    const char *const goals[] = {"4 4 0",       "4, 4, 0",   "'(4,4,0)'",
                                 "'(4, 4, 0)'", "[4, 4, 0]", "2^2,4,_"};
    for (size_t i = 0; i < COUNT_OF(goals); i++)
        assert_string_equal(shell("decant solve 8 5 3 --goal %s --count", goals[i]).out, "7\n");
    expect_output("decant solve --goal 4,4,0 8 5 3 --count", 0, "7\n");
    expect_output("decant solve --goal 0,0 8 5 --drain --count", 0, "1\n");
    expect_error("decant solve --goal 4 4 0 8 5 3", 2, "commas and no spaces");
    expect_error("decant solve 8L 5L 3L --target 4", 2, "leave out the unit");
    expect_output("decant 1 10^18 10^18 --count", 0, "1000000000000000001\n");
    expect_output("for size in 1.5M 1536K '0.25 GiB' 1048576 1e7B; do "
                  "decant states 8 5 3 --count --max-memory \"$size\"; done | xargs",
                  0, "16 16 16 16 16\n");
    expect_error("decant states 8 5 3 --max-memory 0x100000", 2, "not a size");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_input_gets_the_same_answer),
        cmocka_unit_test(utf_16_with_a_bom),
        cmocka_unit_test(utf_16_keeps_characters_beyond_the_basic_plane),
        cmocka_unit_test(titles_and_headers_get_a_note),
        cmocka_unit_test(a_number_with_two_readings_is_refused),
        cmocka_unit_test(a_first_line_that_may_be_a_row_is_refused),
        cmocka_unit_test(a_stray_number_is_no_jug),
        cmocka_unit_test(bad_input_names_the_line_and_the_cause),
        cmocka_unit_test(answers_before_an_error_stay_printed),
        cmocka_unit_test(a_line_may_be_64_kib_and_no_more),
        cmocka_unit_test(one_line_gets_its_answer_while_input_stays_open),
        cmocka_unit_test(an_empty_cell_never_shifts_the_columns),
        cmocka_unit_test(an_error_cell_is_no_comment_in_any_language),
        cmocka_unit_test(lists_and_numbers_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
