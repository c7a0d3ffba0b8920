/* verify, on answers as people write them. The samples are model-written. */
#include "support/shell.h"

#define TWO_IN_B "3 5 --open --target 2"

typedef struct {
    const char *answer, *puzzle; /* NULL is TWO_IN_B */
} sample;

static shell_result given(const char *input, const char *command)
{
    write_file("in", input, strlen(input));
    return shell("decant %s < in", command);
}

static void expect_outcome(const char *outcome, const sample *samples, size_t count)
{
    char command[99], member[40];
    snprintf(member, sizeof member, "\"outcome\":\"%s\"", outcome);
    for (const sample *each = samples; each < samples + count; each++) {
        snprintf(command, sizeof command, "verify --json %s",
                 each->puzzle ? each->puzzle : TWO_IN_B);
        shell_result got = given(each->answer, command);
        if (!strstr(got.out, member)) fail_msg("%s\ngave %s%s", each->answer, got.out, got.err);
        assert_int_equal(got.status, !strstr("optimal solved rightly_impossible", outcome));
    }
}

TEST(optimal)
{
    const sample samples[] = {
        {"C->B 0 14 2, B->A 13 1 2, A->C 0 1 15", "13 14 16 --target 15"},
        {"(0,14,2) (13,1,2) (0,1,15)", "13 14 16 --target 15"},
        {"0 0 16\n0 14 2\n13 1 2\n0 1 15", "13 14 16 --target 15"},
        {"0,14,2 -> 13,1,2 -> 0,1,15", "13 14 16 --target 15"},
        {"fill B, pour B A 3"},
        {"#1 fill B\n#2 B to A"},
        {"#1 fill B #2 B>A"},
        {"Sure, here are the steps:\nStep 1: Fill jug B\nStep 2: pour from B to A.\nsuccess"},
        {"Sure, here are the steps: **Fill B**, then B --> A, and you win!"},
        {"B 채우기\nB에서 A로 붓기"},
        {"{\"moves\": [\"fill B\", \"B->A\"]}"},
        {"fill the 5-liter jug; pour 5 3"},
        {"fill 5, 5->3"},
        {"fill 1", "1 5 --open --target 1"},
        {"fill B (0, 5)\nB->A (A=3, B=2)"},
        {"fill B (B=5, A=0)\nB->A"},
        {"(0,0) (0,5) (3,2)"},
        {"0,0 0,5 3,2"},
        {"[[0,0],[0,5],[3,2]]"},
        {"1. (0,5)\n2. (3,2)"},
        {"0 5\n3 2"},
        {"Here is the path: (0,0) -> (0,5) -> (3,2)"},
        {"fill B\nB->A\nIt is impossible to do it in fewer moves."},
        {"fill B b->a # done"},
        {"('fill B', 'B→A')"},
        {"1 fill B 5 0 ░░░░░ 5 █████\n2 pour B -> A"},
        {"1. fill B 2. pour B A"},
        {"1) fill B 2) B->A"},
        {"1 fill B 2 B->A"},
        {"fill b\npour b a"},
        {"fill B\n\n(A, B) = (0, 5)\npour(B, A)\nA: 3/3, B: 2/5"},
        {"Fill the 5L jug. Pour it into the 3L jug to fill it. This leaves 2L in the 5L jug."},
        {"Fill the 5L jug. Pour from the 5L jug to fill the 3L jug. This fills the 3L jug, leaving "
         "2L."},
        {"| Step | Action | 5L | 3L |\n|--|--|--|--|\n| 1 | Fill 5L | 5 | 0 |\n| 2 | Pour 5L → 3L "
         "| 2 | 3 |"},
        {"<answer>fill A</answer> no: <answer>fill B, B to A</answer> done"},
        {"fill B\nB->A\nThat took 2 moves."},
        {"fill B\nB->A\nThe answer is 7"},
        {"A holds 3 litres and B holds 5 litres.\nfill B\nB->A"},
        {"Fill B -> (0,5)\nPour B -> A -> (3,2)"},
        {"Step 1: fill B\nStep 2:\nB->A"},
        {"", "10 7 4 --start 0,7,4 --target 4"},
        {"fill B\npour B A\nempty A\npour B A\nfill B\npour B A\nsuccess\n",
         "3 5 --open --target 4 --jug B"},
        {"큰 통을 가득 채워서 작은 통에 부으면 2리터가 남습니다."},
        {"{\"steps\": [\n{\"action\": \"fill\",\n\"jug\": \"B\"},\n{\"action\": \"pour\", "
         "\"from\": \"B\", \"to\": \"A\"}]}"},
        {"A=0 B=5\nA=3 B=2"},
        {"(0,5) - fill B\n(3,2) - pour B into A"},
        {"(0,0) fill B\n(0,5) pour B into A"},
    };
    expect_outcome("optimal", samples, COUNT_OF(samples));
}

TEST(optimal_among_labels_and_remarks)
{
    const sample samples[] = {
        {"0. fill B 1. B->A"},
        {"10. fill B 20. B->A"},
        {"[1,\"fill B\"],[2,\"B->A\"]"},
        {"fill B\n## empty B\nB->A"},
        {"1. fill B #5 litres\n2. B->A #3 moved"},
        {"1\nfill B\n2\nB->A"},
        {"a. fill B\nb. pour B into A until A is full"},
        {"첫째, B를 채운다. 둘째, B에서 A로 붓는다. 이제 B에 정확히 2 L가 담겼습니다."},
        {"<answer>fill B\nB->A</answer>\nI put it in <answer> tags."},
        {"fill B\nB->A\nSo jug B now has 2 litres, as required."},
        {"fill B -> B->A"},
        {"5L 3L\n5 0\n2 3"},
        {"{\"pour\": {\"from\": \"D\", \"to\": \"M\"}}", "2 2 2 3 2 2 2 2 2 2 2 2 2 --target 1"},
        {"1. Fill B: (0,0) -> (0,5)\n2. B->A: (0,5) -> (3,2)"},
        {"| fill B | 0 | 0 | 0 | 5 |\n| B->A | 0 | 5 | 3 | 2 |"},
        {"fill B\nBefore: A=0, B=0\nAfter: A=0, B=5\nB->A"},
        {"fill B\nB->A\n## In short\nfill B, pour B into A"},
        {"1. fill B\n2. B->A\n1. fill B\n2. B->A"},
        {"fill B\nB->A\nB has 2 litres.\n(0,0) (0,5) (3,2)"},
        {"fill B\nB->A\n**Why it works:** after move 1, B has 5."},
        {"Maybe fill A? No, that fails.\nFinal answer:\nfill B\nB->A"},
        {"fill A\nFinal answer: fill B, B->A"},
        {"fill B\nB->A\nFinal answer: 2 moves"},
        {"1st fill the 5g tank\n2nd tip that into the 3 litre one (A takes 3)"},
        {"fill A\nA->B\nfill A\nA->B (B gets 2, so A keeps 1)", "3 5 --open --target 1"},
        {"fill A\nA->B\n## Round 2\nfill A\nA->B", "3 5 --open --target 1"},
        {"{\"moves\": [\"fill B\", \"B->A\"], \"move_count\": 2}"},
        {"move A B\nfill B 0 5\nB to A 3 2\nThere is no need to empty A."},
    };
    expect_outcome("optimal", samples, COUNT_OF(samples));
}

TEST(solved)
{
    const sample samples[] = {
        {"fill a, empty a, fill b, pour b into a"},
        {"fill B, fill B, B->A"},
        {"1. fill B\nfill B\nB->A"},
        {"[fill B] [fill B] [B->A]"},
        {"fill B: fill B: B->A"},
        {"fill B\nB to A\nthen empty A"},
        {"tap -> B\nB -> A\nA -> drain"},
    };
    expect_outcome("solved", samples, COUNT_OF(samples));
}

TEST(unsolved)
{
    const sample samples[] = {
        {"fill a fill b"},
        {"fill B\nB->A\nFinish by emptying B"},
        {"Start off by filling A\nfill B\nB->A"},
        {"fill B\nB->A\nfill B\nB->A"},
        {"fill B\nB->A\nFinal answer: fill A"},
        {"fill B\nThat took 1 move, I hope it helps."},
    };
    expect_outcome("unsolved", samples, COUNT_OF(samples));
}

TEST(illegal)
{
    const sample samples[] = {
        {"(0,14,2) (0,1,15)", "13 14 16 --target 15"},
        {"fill C"},
        {"pour A A"},
        {"fill B\npour 1 litre from B to A"},
    };
    expect_outcome("illegal", samples, COUNT_OF(samples));
}

TEST(wrong_amounts)
{
    const sample samples[] = {
        {"C->B 0 14 2\nB->A 13 1 2\nA->C 9 9 9", "13 14 16 --target 15"},
        {"fill B, pour B A 1"},
        {"fill B (A=5, B=0)\nB->A"},
        {"fill B\nB->A\nNow B has 3 litres."},
        {"fill B 7\nB->A"},
        {"fill B (0,0)\nB->A"},
        {"fill B\nB->A\nVerification:\n(0,5) -> (2,3)"},
        {"fill B: (0,0) -> (0,4)\nB->A"},
        {"fill B\nB->A (A takes 1)"},
        {"1단계: 5L 물통을 채웁니다. (A: 0L, B: 5L)\n2단계: B의 물을 A에 붓습니다. (A: 3L, B: 1L)"},
    };
    expect_outcome("wrong_amounts", samples, COUNT_OF(samples));
}

TEST(rightly_impossible)
{
    const sample samples[] = {
        {"No solution.", "2 4 --open --target 3"},
        {"불가능", "2 4 --open --target 3"},
    };
    expect_outcome("rightly_impossible", samples, COUNT_OF(samples));
}

TEST(wrongly_impossible)
{
    const sample samples[] = {
        {"impossible"},
        {"fill B, B->A\nimpossible"},
    };
    expect_outcome("wrongly_impossible", samples, COUNT_OF(samples));
}

TEST(unreadable)
{
    const sample samples[] = {
        {"fill B, pour B A 2"},
        {"fill 2", "2 5 --open --target 2"},
        {"fill 5", "5 5 --open --target 5"},
        {"It is not impossible", "2 4 --open --target 3"},
        {"불가능하지 않다", "2 4 --open --target 3"},
        {"I don't think it's impossible", "2 4 --open --target 3"},
        {"Is it impossible?", "2 4 --open --target 3"},
        {""},
        {"I don't know"},
        {"fill B\nB->A\ndrink B"},
        {"fill B\nB->A\nthen pour half of B away"},
        {"fill B\nB->A\n3. dance"},
        {"fill B\nB->A\nThen I accidentally knock over B"},
        {"fill B\nhmm let me think\nB->A"},
        {"fill B\npour B"},
        {"don't fill A\nfill B\nB->A"},
        {"fill A or B\nB->A"},
        {"fill B\nB->A twice"},
        {"fill B\nB->A\nrepeat"},
        {"fill B\nB->A (3, 2.5)"},
        {"fill B\nB->A (3, -2)"},
        {"fill B\nB->A (3, 2, 1, 7)"},
        {"fill B\nB->A\nwow (9,9)"},
        {"fill 7"},
        {"fill B, B - A"},
        {"fill B\nB->A\nfil the big one with lava"},
        {"fill B\nB->A\nmove 3: B is knocked over"},
        {"flil A\nfill B\nB->A"},
        {"fill B\nB->A\nStep 3: ?\?\?"},
        {"fill B\nB->A\nB => moon"},
        {"(fill B, B->A) x3"},
        {"A->B->C->A", "8 5 3 --target 5"},
        {"8->5->3", "8 5 3 --target 2"},
        {"fill B\nB->A\nSo jug A now has exactly 2 litres, as required."},
        {"fill B\nB->A\n그러면 A에 2리터가 남으므로 목표 달성"},
        {"fill B\nB->A\nB is now empty."},
        {"fill B\nB->A (A=3, B is full)"},
        {"fill B\nB->A\n둘 다 비운다"},
        {"fill B\nB->A\nWe then proceed to empty every jug"},
        {"fill B\nB->A\nNote: then empty B"},
        {"fill B\nB->A\nIt cannot be done in 1 move."},
        {"One move is impossible.\nfill B\nB->A"},
        {"{\"impossible\": false}"},
        {"unsolvable: no"},
        {"I first thought it was impossible, but it can be done."},
        {"불가능한 것 같지만 가능하다"},
        {"I have no solution yet"},
        {"If it cannot be done, write \"impossible\"."},
        {"Impossible.\nReachable states: (0,0), (6,0), (0,9)", "6 9 --open --target 4"},
        {"A=0 B=5\nA=3 B=2 <- there it is"},
        {"3 5\n0 5\n3 2"},
        {"fill B\nB->A\n## In short\nfill B\nB->A (3,3)"},
        {"fill B\nB->A\n## In short\nfill B\nempty B"},
        {"fill A\n## In short\nfill A"},
        {"fill B\nB->A\nFinal answer: drink B"},
        {"fill B\ndrink B\nFinal answer: (3,2)"},
        {"{\"moves\": [\"fill B\", \"B->A\"], \"cost\": 8}"},
        {"B를 반만 채운다"},
        {"B를 채우지 않는다"},
    };
    expect_outcome("unreadable", samples, COUNT_OF(samples));
}

TEST(a_fault_is_placed_and_named)
{
    const char *const cases[][3] = {
        {"fill B (0,5), B->A (3,3), empty A (9,9)", "--json", "\"first_wrong_amounts\":2,"},
        {"fill B (0,5), B->A (3,3)", "", "move 2: the answer has '3,3', but the jugs hold 3,2"},
        {"fill B, drink B, fill A", "--json", "\"legal\":false,\"solved\":false,\"moves\":1,"},
        {"fill B, drink B, fill A", "", "Step 2 cannot be read: 'drink B' is not a move"},
        {"fill C, drink B", "", "before that, move 1 is illegal: there is no jug C"},
        {"(0,5) (3,0)", "", "Move 2 is illegal: no one move leads from 0,5 to '3,0'"},
        {"fill 7", "", "'7' is not the size of any jug"},
        {"Start: (5,0)", "", "the jugs start at 0,0"},
        {"B \xC3\xA4\xBF\xEC\xB1\xE2", "", "is not UTF-8"},
        {"", "--json", "\"legal\":true,"},
        {"drink B", "--json --lang ko", "is not a move"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char command[99];
        snprintf(command, sizeof command, "verify " TWO_IN_B " %s", cases[i][1]);
        assert_contains(given(cases[i][0], command).out, cases[i][2]);
    }
    assert_contains(given("fill 2", "verify 2 5 --open --target 2").out, "another's position");
    assert_contains(given("fill 5", "verify 5 5 --open --target 2").out, "more than one jug");
    assert_contains(given(TWO_IN_B " : #1 fill B #2 B to A # done", "verify --json").out,
                    "optimal");
}

TEST(what_solve_prints_is_read_in_both_languages)
{
    const char *const puzzles[] = {
        "3 5 --open --target 4",
        "8 5 3 --target 8",
        "8 5 3 --tap --target 2 --jug B,C",
        "7 --open --target 7",
        "8 5 3 --drain --total 3",
        "3 5 --open --goal 3,5 --all",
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
    static const char *const levels[] = {" %d %d %d", " (%d, %d, %d)", "\nA=%d, B=%d, C=%d",
                                         " → [%d,%d,%d]", " | %d | %d | %d |"};
    FILE *table = fopen("in", "w"), *wanted = fopen("wanted", "w");
    fputs("puzzle,answer\n", table);
    for (int round = 0; round < 500 * effort(); round++) {
        int size[3] = {1 + (int)random_edgy(8), 1 + (int)random_edgy(8), 10}, level[3] = {0, 0, 10};
        int moves = 1 + (int)random_below(8), false_at = (int)random_below(2 * (uint64_t)moves);
        fprintf(table, "%d %d 10 --target 11,\"", size[0], size[1]);
        for (int move = 1; move <= moves; move++) {
            int from = (int)random_below(3), to = (from + 1 + (int)random_below(2)) % 3;
            while (level[from] && level[to] < size[to]) level[from]--, level[to]++;
            int told[3] = {level[0], level[1], level[2]};
            told[random_below(3)] += move == false_at;
            fprintf(table, pours[round % 4], 'A' + from, 'A' + to);
            fprintf(table, levels[round % 5], told[0], told[1], told[2]);
            fputc('\n', table);
        }
        fputs("\"\n", table);
        bool is_false = false_at >= 1 && false_at <= moves;
        fprintf(wanted, is_false ? "wrong_amounts,%d,,%d\n" : "unsolved,%d,,\n", moves, false_at);
    }
    assert_true(fclose(table) == 0 && fclose(wanted) == 0);
    expect_output(
        "decant verify --csv < in 2> counts | tail -n +2 | cut -d , -f 2-5 | diff - wanted | head",
        0, "");
}

#define BOM "\uFEFF"
#define MARKS "outcome,moves,fewest,first_fault,reason\n"

TEST(a_table_keeps_its_other_columns)
{
    shell_result got =
        given(BOM "Class 3\r\nid;Answer;prompt;이름;moves;puzzle\r\n"
                  "1;\"fill B\r\n\"\"B->A\"\"\";x;\"김;철수\";9;" TWO_IN_B "\r\n;;;;;\r\n"
                  "-2;불가능;;=1+1;;6 9 --open --target 4\r\n"
                  "3;drink B;;\" @a\"\"\";;--open 3 5 --target 2\r\n"
                  "4;fill B;;;;" TWO_IN_B ";B->A",
              "verify --csv --lang ko");
    assert_int_equal(got.status, 0);
    assert_string_equal(
        got.out, BOM
        "id,이름,puzzle," MARKS "1,\"김;철수\"," TWO_IN_B ",optimal,2,2,,\n"
        "-2,'=1+1,6 9 --open --target 4,rightly_impossible,0,,,\n"
        "3,\"' @a\"\"\",'--open 3 5 --target 2,unreadable,0,2,1,\"'drink B' is not a move; write "
        "fill A, empty A or pour A B\"\n"
        "4,," TWO_IN_B
        ",unreadable,0,2,,\"the row has more cells than the header; put the answer in quotes\"\n");
    assert_contains(got.err, "optimal 1, rightly_impossible 1, unreadable 2");
    expect_output("for order in LE BE; do iconv -f UTF-8 -t UTF-16$order in | decant verify --csv "
                  "2> counts | cmp - <(decant verify --csv < in 2> counts); done",
                  0, "");
    assert_string_equal(
        given("answer\nfill B, B->A\n\n", "verify --csv " TWO_IN_B " < in 2>&1 | cut -d , -f 1; :")
            .out,
        BOM "outcome\noptimal\nunreadable\ndecant: marked 2 answers: optimal 1\n");
    assert_string_equal(given("Name, first;answer;a,b;puzzle\nLee, Ann;fill B, B->A;;" TWO_IN_B
                              " --minimize moves # easy",
                              "verify --csv")
                            .out,
                        BOM "\"Name, first\",\"a,b\",puzzle," MARKS "\"Lee, Ann\",," TWO_IN_B
                            " --minimize moves # easy,optimal,2,2,,\n");
}

TEST(no_answer_stops_a_table)
{
    expect_output(
        "{ echo id,answer; echo \"1,$(yes 'fill B B->A' | head -n 99999 | tr '\\n' ' ')\";"
        "echo 2,\\\"; yes fill A | head -n 1000001; echo '\"'; echo 3,\\\"; head -c 17000000 "
        "/dev/zero; echo '\"';"
        "printf '4,\\xff\\0\\n5,fill B B->A'; } | decant verify --csv " TWO_IN_B
        " 2> counts | cut -d , -f 1-3 | tail -n +2",
        0,
        "1,unsolved,199998\n2,unreadable,1000000\n3,unreadable,0\n4,unreadable,0\n5,optimal,2\n");
    shell_result got = given("puzzle,answer\n\"1000003 2000003 3000017 5000011 --open --goal "
                             "0,7,77,_ --max-memory 100K\",impossible\n" TWO_IN_B ",",
                             "verify --csv");
    assert_true(got.status == 3 && strstr(got.out, ",unknown,0,,,\n" TWO_IN_B ",unreadable"));
}

TEST(a_bad_table_is_refused)
{
    const char *const tables[][2] = {
        {"puzzle,answer\n3 5 --target 5,\"a\nb\"\n3 x --target 1,", "row 3: 'x' is not a number"},
        {"puzzle,answer\n,fill A", "row 2: the puzzle cell is empty"},
        {"puzzle,answer\n3 5 --target 1,\"fill A", "row 2: a quote is not closed"},
        {"n,puzzle,answer\n\xB1\xE8,3 5 --target 1,", "row 2: '\\xb1\\xe8' is not UTF-8"},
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
        cmocka_unit_test(optimal),
        cmocka_unit_test(optimal_among_labels_and_remarks),
        cmocka_unit_test(solved),
        cmocka_unit_test(unsolved),
        cmocka_unit_test(illegal),
        cmocka_unit_test(wrong_amounts),
        cmocka_unit_test(rightly_impossible),
        cmocka_unit_test(wrongly_impossible),
        cmocka_unit_test(unreadable),
        cmocka_unit_test(a_fault_is_placed_and_named),
        cmocka_unit_test(what_solve_prints_is_read_in_both_languages),
        cmocka_unit_test(written_levels_are_checked_against_a_naive_replay),
        cmocka_unit_test(a_table_keeps_its_other_columns),
        cmocka_unit_test(no_answer_stops_a_table),
        cmocka_unit_test(a_bad_table_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
