/* verify's files and tables. */
#include "support/shell.h"

#define TWO_IN_B "3 5 --open --target 2"
#define BOM "\uFEFF"
#define MARKS "outcome,moves,fewest,first_fault,reason\n"

static void write_text(const char *name, const char *text)
{
    write_file(name, text, strlen(text));
}

static shell_result given(const char *input, const char *command)
{
    write_text("in", input);
    return shell("decant %s < in", command);
}

TEST(a_table_keeps_its_columns)
{
    shell_result got =
        given(BOM "Class 3\r\nid;Answer;prompt;이름;moves;puzzle\r\n"
                  "1;\"fill B\r\n\"\"B->A\"\"\";x;\"김;철수\";9;" TWO_IN_B "\r\n;;;;;\r\n"
                  "-2;불가능;;=1+1;;6 9 --open --target 4\r\n"
                  "3;drink B;;\" @a\"\"\";;--open 3 5 --target 2\r\n"
                  "4;fill B;;;;" TWO_IN_B ";B->A",
              "verify --csv");
    assert_int_equal(got.status, 0);
    assert_string_equal(
        got.out, BOM
        "id,Answer,이름,your_moves,puzzle," MARKS
        "1,\"fill B\r\n\"\"B->A\"\"\",\"김;철수\",9," TWO_IN_B ",optimal,2,2,,\n"
        "-2,불가능,'=1+1,,6 9 --open --target 4,rightly_impossible,0,,,\n"
        "3,drink B,\"' @a\"\"\",,'--open 3 5 --target 2,unreadable,0,2,1,\"'drink B' is not a "
        "move; write "
        "fill A, empty A or pour A B\"\n"
        "4,fill B,,," TWO_IN_B
        ",unreadable,0,2,,\"the row has more cells than the header; put the answer in quotes\"\n");
    assert_contains(got.err, "optimal 1, rightly_impossible 1, unreadable 2");
    expect_output("decant verify --csv in -o marks 2> counts; for order in LE BE; do iconv -f "
                  "UTF-8 -t UTF-16$order in |"
                  "decant verify --csv 2> counts | cmp - marks; done; grep -c optimal marks",
                  0, "1\n");
    assert_string_equal(
        given("answer\nfill B, B->A\n\n", "verify --csv " TWO_IN_B " --lang ko").out,
        BOM "answer," MARKS "\"fill B, B->A\",optimal,2,2,,\n,blank,0,2,,답안에 이동도 없고 "
            "'불가능'이라는 말도 없습니다\n");
    assert_string_equal(given("Name, first;answer;a,b;puzzle\nLee, Ann;fill B;;" TWO_IN_B
                              " --minimize moves # easy",
                              "verify --csv")
                            .out,
                        BOM "\"Name, first\",answer,\"a,b\",puzzle," MARKS
                            "\"Lee, Ann\",fill B,," TWO_IN_B
                            " --minimize moves # easy,unsolved,1,2,,\"the jugs end at 0,5, which "
                            "does not meet the goal\"\n");
}

TEST(marks_are_replaced_only_where_decant_wrote_them)
{
    expect_output("decant generate --puzzles 2 --csv | sed '1s/solution/answer,reason/; "
                  "2,$s/$/,mine/' > set.csv;"
                  "decant verify set.csv -o once.csv 2> counts; decant verify once.csv 2> counts | "
                  "cmp - once.csv;"
                  "head -1 once.csv; grep -c ,mine,optimal, once.csv",
                  0, BOM "id,puzzle,answer,your_reason," MARKS "2\n");
    assert_contains(given("answer,fewest\nfill B,7\n", "verify --csv " TWO_IN_B).out,
                    "your_fewest," MARKS "fill B,7,unsolved");
}

TEST(the_output_may_replace_the_input_and_loses_nothing)
{
    write_text("class.csv", "Class 3\nprompt,answer\nGet 2,fill B,B->A\n");
    expect_output("decant verify " TWO_IN_B " class.csv -o ./class.csv 2> counts; cat class.csv", 0,
                  BOM "Class 3\nprompt,answer," MARKS
                      "Get 2,fill B,unreadable,0,2,,\"the row has more cells than the header; put "
                      "the answer in quotes\",B->A\n");
    write_text("one.txt", "fill B, B->A");
    expect_output("decant verify one.txt " TWO_IN_B " -o one.txt; cat one.txt", 0,
                  "fill B, B->A\nSolved in 2 moves.\nNo solution is shorter.\n");
    write_text("lines", TWO_IN_B " : fill B, B->A\n");
    expect_error("decant verify lines -o lines", 2, "would replace 'lines'");
    expect_output("decant verify lines --json -o out; grep -c optimal out", 0, "1\n");
    write_text("bad.csv", "puzzle,answer\n" TWO_IN_B ",fill B\n3 x,\n");
    expect_error("cp bad.csv copy; decant verify bad.csv -o bad.csv", 2, "row 3");
    expect_output("cmp bad.csv copy", 0, "");
}

TEST(an_encoding_is_named_and_never_guessed)
{
    write_text("class.csv", "name,answer\nAnn,\"B \xC3\xA4\xBF\xEC\xB1\xE2, B->A\"\n");
    expect_error("decant verify " TWO_IN_B " class.csv -o marks.csv", 2, "--encoding");
    expect_error("tail -1 class.csv | decant verify " TWO_IN_B, 2, "--encoding");
    expect_output("test ! -e marks.csv && decant verify " TWO_IN_B
                  " class.csv --encoding cp949 2> counts | tail -1",
                  0, "Ann,\"B 채우기, B->A\",optimal,2,2,,\n");
    expect_error("decant verify " TWO_IN_B " class.csv --encoding klingon", 2, "klingon");
}

TEST(a_wrong_file_is_refused)
{
    expect_error("decant verify --csv nosuch.csv", 2, "nosuch.csv");
    expect_error("decant verify --csv a.csv b.csv", 2, "only one file");
    expect_error("decant verify --csv class.XLSX", 2, "save it as CSV");
    expect_error("printf 'PK\\3\\4\\24\\0\\377\\377' | decant verify --csv", 2, "save it as CSV");
    expect_error("decant verify --csv -o marks.xlsx", 2, "end it in .csv");
    expect_error("decant generate --csv -o set.xlsx", 2, "end it in .csv");
    expect_error("decant generate -o mine; decant generate --from mine -o mine", 2,
                 "would replace");
}

#define SET                                                                                        \
    "id,puzzle\n1," TWO_IN_B                                                                       \
    "\n2,4 6 --open --target 3\n3,\"3 5 --open --target 2 --avoid 0,5\"\n"                         \
    "10,\"3 5 --open --target 2 --avoid 3,0\"\n"

TEST(a_form_has_a_column_for_each_puzzle)
{
    write_text("set.csv", SET);
    write_text("form.csv",
               "2 classes\nName;2학년;1. Jugs of 3, 5;Q2;3번;Question 10;Q4;right\n"
               "Ann;x;fill B, B->A;impossible;fill B, B->A;fill B, B->A;;yes\nBo;;fill A;;?\n");
    shell_result got = shell("decant verify --set set.csv form.csv");
    assert_string_equal(got.out,
                        BOM "Name,2학년,\"1. Jugs of 3, 5\",1 outcome,Q2,2 outcome,3번,3 "
                            "outcome,Question 10,10 outcome,Q4,your_right,right\n"
                            "Ann,x,\"fill B, B->A\",optimal,impossible,rightly_impossible,\"fill "
                            "B, B->A\",illegal,\"fill B, B->A\",optimal,,yes,3\n"
                            "Bo,,fill A,unsolved,,blank,?,unreadable,,blank,,,0\n");
    assert_contains(got.err, "'Q4' is not marked");
    expect_output("exec 2> counts; decant verify --set set.csv form.csv -o once.csv; decant verify "
                  "--set set.csv once.csv | cmp - once.csv",
                  0, "");
    expect_error("echo 'Q1,1번' | decant verify --set set.csv", 2,
                 "two columns hold answers to puzzle 1");
    expect_error("echo name,answer | decant verify --set set.csv", 2, "no column's header");
    expect_error("decant verify --set form.csv set.csv", 2, "--set needs a table from generate");
    expect_error("decant verify --set set.csv form.csv -o set.csv", 2, "would replace");
    expect_error("decant verify form.csv", 2, "--set");
}

TEST(no_answer_stops_a_table)
{
    expect_output(
        "{ echo id,answer; echo \"1,$(yes 'fill B B->A' | head -n 99999 | tr '\\n' ' ')\";"
        "echo 2,\\\"; yes fill A | head -n 1000001; echo '\"'; echo 3,\\\"; head -c 17000000 "
        "/dev/zero; echo '\"';"
        "printf '4,\\0\\n5,fill B B->A'; } | decant verify --csv " TWO_IN_B
        " 2> counts | grep -aoE ',(un[a-z]+|optimal),[0-9]+'",
        0, ",unsolved,199998\n,unreadable,1000000\n,unreadable,0\n,unreadable,0\n,optimal,2\n");
    shell_result got = given("puzzle,answer\n\"1000003 2000003 3000017 5000011 --open --goal "
                             "0,7,77,_ --max-memory 100K\",impossible\n" TWO_IN_B ",",
                             "verify --csv");
    assert_true(got.status == 3 && strstr(got.out, ",unknown,0,,,\n" TWO_IN_B ",,blank"));
}

TEST(a_bad_table_is_refused)
{
    const char *const tables[][2] = {
        {"puzzle,answer\n3 5 --target 5,\"a\nb\"\n3 x --target 1,", "row 3: 'x' is not a number"},
        {"puzzle,answer\n,fill A", "row 2: the puzzle cell is empty"},
        {"puzzle,answer\n3 5 --target 1,\"fill A", "row 2: a quote is not closed"},
        {"puzzle,reply\n", "a column named answer"},
        {"", "a column named answer"},
        {"id,answer\n", "a column named puzzle"},
        {"answer,puzzle,answer\n", "two columns are named answer"}};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        shell_result got = given(tables[i][0], "verify --csv");
        assert_int_equal(got.status, 2);
        assert_contains(got.err, tables[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_keeps_its_columns),
        cmocka_unit_test(marks_are_replaced_only_where_decant_wrote_them),
        cmocka_unit_test(the_output_may_replace_the_input_and_loses_nothing),
        cmocka_unit_test(an_encoding_is_named_and_never_guessed),
        cmocka_unit_test(a_wrong_file_is_refused),
        cmocka_unit_test(a_form_has_a_column_for_each_puzzle),
        cmocka_unit_test(no_answer_stops_a_table),
        cmocka_unit_test(a_bad_table_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
