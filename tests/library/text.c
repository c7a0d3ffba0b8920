/* Moves and verdicts in words. */
#include "support/testing.h"

TEST(moves)
{
    const struct {
        decant_move move;
        const char *english, *korean;
    } cases[] = {{{DECANT_OUTSIDE, 0}, "fill A", "A 채우기"},
                 {{25, DECANT_OUTSIDE}, "empty Z", "Z 비우기"},
                 {{2, 1}, "pour C into B", "C의 물을 B에 붓기"},
                 {{DECANT_OUTSIDE, DECANT_OUTSIDE}, "", ""},
                 {{0, 26}, "", ""},
                 {{-2, 0}, "", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[DECANT_TEXT_SIZE] = "old";
        assert_string_equal(decant_move_text(cases[i].move, DECANT_ENGLISH, text),
                            cases[i].english);
        assert_string_equal(decant_move_text(cases[i].move, DECANT_KOREAN, text), cases[i].korean);
    }
}

static decant_outcome outcome_of(const decant_puzzle *puzzle, const decant_goal *goal)
{
    decant_solution *solution;
    assert_ok(decant_solve(puzzle, goal, DECANT_MOVE_COUNT, NULL, &solution));
    decant_outcome outcome = *decant_solution_outcome(solution);
    decant_solution_free(solution);
    return outcome;
}

TEST(reasons)
{
    const decant_puzzle closed = {3, 0, {8, 5, 3}, {8}}, even = {2, DECANT_OPEN, {4, 6}},
                        inside = {3, 0, {8, 5, 3}, {1, 1, 1}}, two = {2, 0, {3, 5}, {0, 5}};
    const struct {
        const decant_puzzle *puzzle;
        decant_goal goal;
        const char *english, *korean;
    } cases[] = {
        {&closed, {.amount = 4}, "there is a solution", "해가 있습니다"},
        {&closed,
         {DECANT_ANY_ORDER, .pattern = {6, DECANT_ANY, 6}},
         "the goal needs 2 jugs that hold 6 or more, and the puzzle has 1",
         "6 이상 담을 수 있는 물통이 2개 필요한데 1개뿐입니다"},
        {&closed,
         {DECANT_ANY_ORDER, .pattern = {9, 9, 0}},
         "9 does not fit in a jug of 8",
         "용량이 8인 물통에는 9만큼 담을 수 없습니다"},
        {&closed,
         {DECANT_PATTERN, .pattern = {2, 6, 0}},
         "6 does not fit in a jug of 5",
         "용량이 5인 물통에는 6만큼 담을 수 없습니다"},
        {&inside,
         {DECANT_PATTERN, .pattern = {2, 2, 0}},
         "there is not that much water, only 3 in all",
         "물을 다 합쳐도 3밖에 되지 않습니다"},
        {&two,
         {.amount = 1},
         "after any move some jug is empty or full; the nearest amounts that can be measured are 0 "
         "and 2",
         "물을 옮기고 나면 비었거나 가득 찬 물통이 반드시 있습니다. 만들 수 있는 양 중 가장 가까운 "
         "것은 0, 2입니다"},
        {&even,
         {DECANT_IN_TOTAL, .amount = 12},
         "the jugs together hold only 10",
         "물통을 모두 채워도 10밖에 되지 않습니다"},
        {&even,
         {.amount = 3},
         "every amount is a multiple of 2; the nearest amounts that can be measured are 2 and 4",
         "물의 양은 언제나 2의 배수입니다. 만들 수 있는 양 중 가장 가까운 것은 2, 4입니다"},
        {&even,
         {.amount = 8},
         "that much does not fit in a jug of 6; the nearest smaller amount that can be measured is "
         "6",
         "용량이 6인 물통에는 그만큼 담을 수 없습니다. 만들 수 있는 더 적은 양 중 가장 가까운 것은 "
         "6입니다"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[DECANT_TEXT_SIZE];
        decant_outcome outcome = outcome_of(cases[i].puzzle, &cases[i].goal);
        assert_string_equal(decant_outcome_text(&outcome, DECANT_ENGLISH, text), cases[i].english);
        assert_string_equal(decant_outcome_text(&outcome, DECANT_KOREAN, text), cases[i].korean);
    }
}

/* The last number would be the first to be cut off. */
TEST(every_verdict_has_its_own_words_and_room_for_the_longest_numbers)
{
    for (decant_language language = DECANT_ENGLISH; language <= DECANT_KOREAN; language++) {
        char texts[DECANT_JUGS_TOO_SMALL + 1][DECANT_TEXT_SIZE];
        for (decant_verdict verdict = DECANT_SOLVED; verdict < COUNT_OF(texts); verdict++) {
            decant_outcome outcome = {verdict, .figure = UINT64_MAX, .below = DECANT_MAX_AMOUNT - 1,
                                      .above = DECANT_MAX_AMOUNT};
            const char *text = decant_outcome_text(&outcome, language, texts[verdict]);
            assert_non_null(strstr(text, " 1000000000000000000"));
            assert_null(strchr(text, '{'));
            assert_int_equal(strpbrk(text, "aeiou") == NULL, language == DECANT_KOREAN);
            for (size_t other = 0; other < verdict; other++)
                assert_string_not_equal(text, texts[other]);
        }
    }
}

static uint64_t count_at_least(const uint64_t *amounts, int jugs, uint64_t least)
{
    uint64_t count = 0;
    for (int jug = 0; jug < jugs; jug++)
        count += amounts[jug] >= least && amounts[jug] != DECANT_ANY;
    return count;
}

/* Amounts fit in some order unless, for one of them, more need that much room than have it. */
TEST(the_misfit_is_the_largest_amount_with_too_few_jugs)
{
    int misfits = 0;
    for (int round = 0; round < 3000 * effort(); round++) {
        decant_puzzle puzzle = random_puzzle(1 + round % 4, 5);
        decant_goal goal = {.kind = DECANT_ANY_ORDER};
        for (int jug = 0; jug < puzzle.jugs; jug++)
            goal.pattern[jug] = random_below(4) ? random_below(6) : DECANT_ANY;
        uint64_t misfit = 0, needed = 0, with_room = 0;
        for (int jug = 0; jug < puzzle.jugs; jug++) {
            uint64_t amount = goal.pattern[jug],
                     wanted = count_at_least(goal.pattern, puzzle.jugs, amount),
                     had = count_at_least(puzzle.capacity, puzzle.jugs, amount);
            if (wanted > had && amount > misfit) misfit = amount, needed = wanted, with_room = had;
        }
        decant_outcome outcome = outcome_of(&puzzle, &goal);
        if ((outcome.verdict == DECANT_JUG_TOO_SMALL) != (misfit > 0) || outcome.misfit != misfit ||
            outcome.jugs_needed != needed || outcome.jugs_with_room != with_room)
            fail_msg("a wrong misfit for %s", described(&puzzle, &goal));
        misfits += with_room > 0;
    }
    assert_true(misfits > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves),
        cmocka_unit_test(reasons),
        cmocka_unit_test(every_verdict_has_its_own_words_and_room_for_the_longest_numbers),
        cmocka_unit_test(the_misfit_is_the_largest_amount_with_too_few_jugs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
