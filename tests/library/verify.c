/* decant_verify, on right solutions and on seeded corruptions of them. */
#include "support/compare.h"

enum { LONGEST = 400 };

/* The fewest moves from a state, or DECANT_NONE. */
static uint64_t moves_from(const decant_puzzle *puzzle, const decant_goal *goal,
                           const uint64_t *state)
{
    decant_puzzle from = *puzzle;
    memcpy(from.start, state, sizeof from.start);
    oracle graph = oracle_explore(&from);
    const oracle_state *nearest = oracle_nearest(&graph, goal);
    uint64_t moves = nearest ? nearest->distance : DECANT_NONE;
    oracle_free(&graph);
    return moves;
}

static bool is_legal(const decant_puzzle *puzzle, const uint64_t *state, decant_move move)
{
    if (move.from == move.to || move.from >= puzzle->jugs || move.to >= puzzle->jugs) return false;
    if ((move.from < 0 && !(puzzle->rules & DECANT_TAP)) ||
        (move.to < 0 && !(puzzle->rules & DECANT_DRAIN)))
        return false;
    uint64_t one[DECANT_MAX_JUGS], other[DECANT_MAX_JUGS];
    return oracle_pour(puzzle, memcpy(one, state, sizeof one), move.from, move.to) ==
           oracle_move(puzzle, memcpy(other, state, sizeof other), move.from, move.to);
}

static void compare_review(const decant_puzzle *puzzle, const decant_goal *goal,
                           const decant_move *moves, size_t count)
{
    decant_review got, wanted = {.fewest = moves_from(puzzle, goal, puzzle->start)};
    assert_ok(decant_verify(puzzle, goal, moves, count, NULL, &got));
    memcpy(wanted.state, puzzle->start, sizeof wanted.state);
    while (wanted.moves < count && is_legal(puzzle, wanted.state, moves[wanted.moves])) {
        uint64_t better[DECANT_MAX_JUGS];
        memcpy(better, wanted.state, sizeof better);
        decant_move move = moves[wanted.moves++];
        uint64_t amount = oracle_move(puzzle, wanted.state, move.from, move.to);
        wanted.water.low += amount;
        if (!amount && !wanted.first_idle) wanted.first_idle = wanted.moves;
        if (wanted.first_wasted || wanted.fewest == DECANT_NONE) continue;
        uint64_t left = wanted.fewest - wanted.moves;
        if (wanted.moves <= wanted.fewest && moves_from(puzzle, goal, wanted.state) == left)
            continue;
        wanted.first_wasted = wanted.moves;
        assert_int_equal(got.better.from == got.better.to, wanted.moves > wanted.fewest);
        if (oracle_move(puzzle, better, got.better.from, got.better.to))
            assert_int_equal(moves_from(puzzle, goal, better), left);
        else
            assert_true(wanted.moves > wanted.fewest);
    }
    wanted.solved = wanted.moves == count && oracle_meets(puzzle->jugs, goal, wanted.state);
    if (got.moves != wanted.moves || got.solved != wanted.solved || got.fewest != wanted.fewest ||
        got.first_idle != wanted.first_idle || got.first_wasted != wanted.first_wasted ||
        got.water.low != wanted.water.low || memcmp(got.state, wanted.state, sizeof got.state) != 0)
        fail_msg("a wrong review for %s", described(puzzle, goal));
}

/* Changes, inserts or deletes a move, or swaps two. */
static size_t corrupt(decant_move *moves, size_t count, int jugs)
{
    size_t at = random_edgy(count);
    uint64_t ends = (uint64_t)jugs + 1 + (random_below(8) == 0),
             how = at < count ? random_below(4) : 0;
    decant_move other = {(int)random_below(ends) - 1, (int)random_below(ends) - 1};
    if (how == 0) memmove(moves + at + 1, moves + at, (count++ - at) * sizeof other);
    if (how == 1) memmove(moves + at, moves + at + 1, (--count - at) * sizeof other);
    if (how == 2 && at) other = moves[at - 1], moves[at - 1] = moves[at];
    if (how != 1) moves[at] = other;
    return count;
}

TEST(solutions_and_their_corruptions)
{
    const uint64_t largest[] = {[2] = 40, 14, 6};
    for (int round = 0; round < 600 * effort(); round++) {
        decant_puzzle puzzle = random_puzzle(2 + round % 3, largest[2 + round % 3]);
        if (round % 5 == 0) puzzle.rules = DECANT_OPEN;
        if (round % 4 == 0) puzzle = with_states_to_avoid(puzzle);
        oracle graph = oracle_explore(&puzzle);
        decant_goal goal = random_goal(&graph);
        oracle_free(&graph);

        decant_solution *solution;
        assert_ok(decant_solve(&puzzle, &goal, (decant_aim)random_below(3), NULL, &solution));
        for (uint64_t skip = random_below(5); skip > 0; skip--) decant_solution_next(solution);
        decant_move moves[LONGEST];
        size_t count = 0;
        for (decant_step step; decant_solution_step(solution, &step);)
            moves[count++] = (decant_move){step.from, step.to};
        decant_solution_free(solution);
        for (int i = 0; i < 4; i++, count = corrupt(moves, count, puzzle.jugs))
            compare_review(&puzzle, &goal, moves, count);
    }
}

/* No formula starts from the states of a closed puzzle. */
TEST(vast_jugs_are_marked_as_far_as_can_be_known)
{
    const decant_puzzle puzzle = {
        3, 0, {1, DECANT_MAX_AMOUNT - 1, DECANT_MAX_AMOUNT}, {[2] = DECANT_MAX_AMOUNT}};
    const decant_goal goal = {DECANT_IN_JUG, 1, DECANT_MAX_AMOUNT / 4};
    const decant_move going_back[] = {{2, 0}, {0, 1}, {2, 0}, {0, 2}}, other_walk[] = {{2, 1}};
    const decant_limits brief = {.max_states = 999};
    decant_review review;
    assert_ok(decant_verify(&puzzle, &goal, going_back, 4, &brief, &review));
    assert_int_equal(review.fewest, DECANT_MAX_AMOUNT / 2);
    assert_int_equal(review.first_wasted, 4);
    assert_ok(decant_verify(&puzzle, &goal, other_walk, 1, &brief, &review));
    assert_int_equal(review.first_wasted, 0);
}

TEST(a_wasted_move_among_vast_open_jugs)
{
    const decant_puzzle two = {2, DECANT_OPEN, {1, DECANT_MAX_AMOUNT}};
    const decant_goal goal = {.amount = DECANT_MAX_AMOUNT / 4};
    const decant_move going_back[] = {{-1, 0}, {0, 1}, {-1, 0}, {0, -1}}, other_walk[] = {{-1, 1}};
    decant_review review;
    assert_ok(decant_verify(&two, &goal, going_back, 4, NULL, &review));
    assert_int_equal(review.fewest, DECANT_MAX_AMOUNT / 2);
    assert_int_equal(review.first_wasted, 4);
    assert_ok(decant_verify(&two, &goal, other_walk, 1, NULL, &review));
    assert_true(review.first_wasted == 1 && review.better.from == -1 && review.better.to == 0);

    /* The way is 1 after 1 into either large jug, whichever the solution takes. */
    const decant_puzzle three = {3, DECANT_OPEN, {1, DECANT_MAX_AMOUNT, DECANT_MAX_AMOUNT - 1}};
    for (int jug = 1; jug <= 2; jug++) {
        const decant_move moves[] = {{-1, 0}, {0, jug}, {-1, 0}, {0, jug}, {jug, -1}};
        assert_ok(
            decant_verify(&three, &goal, moves, 5, &(decant_limits){.max_memory = 1}, &review));
        assert_int_equal(review.first_wasted, 5);
    }
}

/* Jugs that are small enough for the search over amounts, which then passes the limit. */
TEST(a_limit_on_states_does_not_hold_back_the_lattice)
{
    const decant_puzzle puzzle = {3, DECANT_OPEN, {1, 1, 4000}};
    const decant_goal goal = {.amount = 1000};
    const decant_move moves[] = {{-1, 0}, {0, 2}, {2, -1}};
    decant_review review;
    assert_ok(decant_verify(&puzzle, &goal, moves, 3, &(decant_limits){.max_states = 9}, &review));
    assert_int_equal(review.fewest, 2000);
    assert_int_equal(review.first_wasted, 3);
}

/* The states within reach of these moves are far too many for a brief search. */
TEST(a_wasted_move_among_large_open_jugs)
{
    const decant_puzzle puzzle = {4, DECANT_OPEN, {401, 503, 601, 701}};
    const decant_goal goals[] = {{.amount = 250}, {DECANT_IN_TOTAL, .amount = 250}};
    for (const decant_goal *goal = goals; goal < goals + COUNT_OF(goals); goal++) {
        decant_solution *solution;
        assert_ok(decant_solve(&puzzle, goal, DECANT_FEWEST_MOVES, NULL, &solution));
        decant_move moves[LONGEST];
        size_t count = 0;
        for (decant_step step; count < 9 && decant_solution_step(solution, &step);)
            moves[count++] = (decant_move){step.from, step.to};
        decant_solution_free(solution);
        decant_review review;
        assert_ok(decant_verify(&puzzle, goal, moves, count, NULL, &review));
        assert_int_equal(review.first_wasted, 0);
        moves[count] = (decant_move){moves[count - 1].to, moves[count - 1].from};
        assert_ok(decant_verify(&puzzle, goal, moves, count + 1,
                                &(decant_limits){.max_memory = 60000}, &review));
        assert_int_equal(review.first_wasted, count + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_and_their_corruptions),
        cmocka_unit_test(vast_jugs_are_marked_as_far_as_can_be_known),
        cmocka_unit_test(a_wasted_move_among_vast_open_jugs),
        cmocka_unit_test(a_limit_on_states_does_not_hold_back_the_lattice),
        cmocka_unit_test(a_wasted_move_among_large_open_jugs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
