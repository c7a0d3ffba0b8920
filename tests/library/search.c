/* The searches, under every rule. */
#include "support/compare.h"

static void compare_everything(const decant_puzzle *puzzle, int goals)
{
    oracle graph = oracle_explore(puzzle);
    bool weighed = graph.count < 1500; /* the oracle's Dijkstra is quadratic */
    if (weighed) oracle_weigh(&graph);
    compare_states(&graph, NULL);
    for (int jug = DECANT_EVERY_JUG; jug < puzzle->jugs; jug += jug < 0 ? 2 : 1)
        compare_amounts(&graph, jug, NULL), compare_distances(&graph, jug, NULL);
    for (int i = 0; i < goals; i++) {
        decant_goal goal = random_goal(&graph);
        for (decant_aim aim = DECANT_FEWEST_MOVES; aim <= DECANT_MOVE_COUNT; aim++)
            if (weighed || aim != DECANT_LEAST_WATER) compare_solve(&graph, &goal, aim, NULL);
        compare_amounts(&graph, random_jugs(puzzle->jugs), &goal);
        compare_distances(&graph, random_jugs(puzzle->jugs), &goal);
    }
    oracle_free(&graph);
}

TEST(all_tiny_puzzles)
{
    /* Each jug's capacity (0 to 3) and start. */
    const uint64_t jug[][2] = {{0, 0}, {1, 0}, {1, 1}, {2, 0}, {2, 1},
                               {2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3}};
    for (int jugs = 1, kinds = 10; jugs <= 3; jugs++, kinds *= 10) {
        for (int code = 0; code < 4 * kinds; code++) {
            decant_puzzle puzzle = {.jugs = jugs, .rules = (unsigned)code % 4};
            for (int i = 0, rest = code / 4; i < jugs; i++, rest /= 10)
                puzzle.capacity[i] = jug[rest % 10][0], puzzle.start[i] = jug[rest % 10][1];
            compare_everything(&puzzle, 3);
        }
    }
}

static void compare_all_goals(const decant_puzzle *puzzle, uint64_t largest)
{
    oracle graph = oracle_explore(puzzle);
    int jugs = puzzle->jugs;
    for (uint64_t amount = 0; amount <= largest + 1; amount++)
        for (int named = 1; named < 1 << jugs; named++)
            compare_solve(&graph, &(decant_goal){DECANT_IN_JUG, DECANT_SOME_JUGS(named), amount},
                          DECANT_MOVE_COUNT, NULL);
    for (uint64_t total = 0; total <= (uint64_t)jugs * largest + 1; total++)
        compare_solve(&graph, &(decant_goal){DECANT_IN_TOTAL, .amount = total}, DECANT_MOVE_COUNT,
                      NULL);
    decant_goal goal = {.pattern = {DECANT_ANY, DECANT_ANY, DECANT_ANY}};
    for (int jug = 0; jug < jugs;) {
        for (goal.kind = DECANT_PATTERN; goal.kind <= DECANT_ANY_ORDER; goal.kind++)
            compare_solve(&graph, &goal, DECANT_MOVE_COUNT, NULL);
        for (jug = 0; jug < jugs && goal.pattern[jug]++ == largest; jug++)
            goal.pattern[jug] = DECANT_ANY;
    }
    oracle_free(&graph);
}

/* Every rule, capacity, start and goal: compare_solve holds each reason against all the states. */
TEST(each_reason_excludes_every_state_that_meets_the_goal)
{
    const uint64_t largest[] = {[1] = 6, 6, effort() >= 10 ? 4 : 2};
    for (int kind = 0; kind < 12; kind++) {
        decant_puzzle puzzle = {.jugs = 1 + kind / 4, .rules = (unsigned)kind % 4};
        for (int jug = 0; jug < puzzle.jugs;) {
            compare_all_goals(&puzzle, largest[puzzle.jugs]);
            for (jug = 0; jug < puzzle.jugs && puzzle.start[jug]++ == puzzle.capacity[jug]; jug++) {
                puzzle.start[jug] = 0;
                if (puzzle.capacity[jug]++ < largest[puzzle.jugs]) break;
                puzzle.capacity[jug] = 0;
            }
        }
    }
}

TEST(random_puzzles)
{
    const uint64_t largest[] = {0, 50, 300, 30, 11, 6, 4, 3, 2, 2};
    for (int round = 0; round < 900 * effort(); round++) {
        int jugs = 1 + round % 9;
        decant_puzzle puzzle = random_puzzle(jugs, largest[jugs]);
        compare_everything(&puzzle, 2);
    }
}

TEST(random_puzzles_in_a_vast_unit)
{
    for (int round = 0; round < 200 * effort(); round++) {
        decant_puzzle puzzle = random_puzzle(2 + round % 3, 9);
        uint64_t unit = 1 + random_edgy(DECANT_MAX_AMOUNT / 1000);
        for (int jug = 0; jug < puzzle.jugs; jug++)
            puzzle.capacity[jug] *= unit, puzzle.start[jug] *= unit;
        compare_everything(&puzzle, 2);
    }
}

/* Few states in a vast space, with keys of several words. Without a tap, jugs larger than the water
 * and jugs of nearly equal size keep the states few. */
TEST(sparse_puzzles)
{
    for (int round = 0; round < 100 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3 + round % 2, .rules = round % 4 < 2 ? 0 : DECANT_DRAIN};
        uint64_t unit = DECANT_MAX_AMOUNT / 4000 + random_below(1000);
        for (int jug = 0; jug < puzzle.jugs; jug++)
            puzzle.capacity[jug] = unit * (1 + random_below(4));
        puzzle.capacity[0] = puzzle.start[0] = unit * 5 + 1 + random_below(unit - 1);
        compare_everything(&puzzle, 2);
    }
}

TEST(sixteen_jugs)
{
    for (unsigned rules = 0; rules <= DECANT_DRAIN; rules += DECANT_DRAIN) {
        decant_puzzle puzzle = {.jugs = 16, .rules = rules, .start = {[15] = 3}};
        for (int jug = 0; jug < 16; jug++)
            puzzle.capacity[jug] = jug == 15 ? 3 : 1 + (jug % 5 == 0);
        compare_everything(&puzzle, 2);
    }
    decant_puzzle tapped = {16, DECANT_TAP, .capacity = {1, 2, [7] = 1, [14] = 3, 2}};
    compare_everything(&tapped, 2);
}

TEST(a_near_goal_among_vast_jugs)
{
    decant_puzzle puzzle = {.jugs = 16, .rules = DECANT_OPEN};
    for (int jug = 0; jug < 16; jug++)
        puzzle.capacity[jug] = DECANT_MAX_AMOUNT - random_below(DECANT_MAX_AMOUNT / 10);
    puzzle.capacity[3] = 1234567;
    decant_goal goal = {.amount = puzzle.capacity[9] - 2 * puzzle.capacity[3]};
    decant_solution *solution;
    assert_ok(decant_solve(&puzzle, &goal, DECANT_FEWEST_MOVES, NULL, &solution));
    assert_int_equal(decant_solution_outcome(solution)->moves, 4);
    decant_solution_free(solution);
}

TEST(the_classic_question_in_any_order_needs_no_search)
{
    const uint64_t size[] = {600000007, 999999937, 1599999940};
    for (int a = 0; a < 3; a++) {
        for (int turn = 1; turn < 3; turn++) {
            int b = (a + turn) % 3, c = 3 - a - b;
            decant_puzzle puzzle = {.jugs = 3};
            decant_goal when = {DECANT_PATTERN, .pattern = {DECANT_ANY, DECANT_ANY, DECANT_ANY}};
            puzzle.capacity[a] = size[0], puzzle.capacity[b] = size[1];
            puzzle.capacity[c] = puzzle.start[c] = size[2];
            when.pattern[a] = 0;
            decant_amounts *amounts;
            assert_ok(decant_find_amounts(&puzzle, c, &when, &(decant_limits){.max_memory = 1},
                                          &amounts));
            assert_int_equal(decant_amounts_count(amounts, 0, UINT64_MAX), 669642816);
            decant_amounts_free(amounts);
        }
    }
}

/* Dasgupta, Papadimitriou and Vazirani, Algorithms, exercise 3.8. */
TEST(an_amount_in_either_of_two_jugs)
{
    const decant_puzzle puzzle = {3, 0, {10, 7, 4}, {0, 7, 4}};
    decant_goal goal = {DECANT_IN_JUG, DECANT_SOME_JUGS(6), 2};
    decant_solution *solution;
    assert_ok(decant_solve(&puzzle, &goal, DECANT_FEWEST_MOVES, NULL, &solution));
    assert_int_equal(decant_solution_outcome(solution)->moves, 6);
    decant_solution_free(solution);

    const int no_jugs[] = {DECANT_SOME_JUGS(0), DECANT_SOME_JUGS(9), 6, 1 << 17 | 1, -1, -3};
    for (size_t i = 0; i < COUNT_OF(no_jugs); i++) {
        decant_amounts *amounts;
        goal.jug = no_jugs[i];
        assert_int_equal(decant_solve(&puzzle, &goal, DECANT_FEWEST_MOVES, NULL, &solution),
                         DECANT_INVALID);
        assert_int_equal(decant_find_amounts(&puzzle, goal.jug, NULL, NULL, &amounts),
                         DECANT_INVALID);
    }
}

TEST(moves_and_goals_follow_the_rules)
{
    for (int round = 0; round < 20000; round++) {
        decant_puzzle puzzle = random_puzzle(1 + round % 4, round % 3 ? 4 : DECANT_MAX_AMOUNT);
        int from = (int)random_below((uint64_t)puzzle.jugs + 1) - 1;
        int to = (int)random_below((uint64_t)puzzle.jugs + 1) - 1;
        decant_puzzle ours = puzzle, theirs = puzzle;
        assert_int_equal(decant_pour(&puzzle, ours.start, from, to),
                         oracle_move(&puzzle, theirs.start, from, to));
        assert_memory_equal(ours.start, theirs.start, sizeof ours.start);
        decant_goal goal = {(decant_goal_kind)random_below(3), 0, random_below(3), {1, DECANT_ANY}};
        assert_int_equal(decant_meets(&puzzle, &goal, ours.start),
                         oracle_meets(puzzle.jugs, &goal, ours.start));
    }
}

TEST(the_legal_moves_are_listed)
{
    for (int round = 0; round < 5000; round++) {
        decant_puzzle puzzle = random_puzzle(1 + round % 16, 4);
        decant_step move = {0};
        for (int from = -1; from < puzzle.jugs; from++) {
            for (int to = -1; to < puzzle.jugs; to++) {
                decant_puzzle after = puzzle;
                uint64_t amount = oracle_move(&puzzle, after.start, from, to);
                if (!amount) continue;
                assert_true(decant_next_move(&puzzle, puzzle.start, &move));
                assert_true(move.from == from && move.to == to && move.amount == amount);
                assert_memory_equal(move.state, after.start, sizeof move.state);
            }
        }
        assert_false(decant_next_move(&puzzle, puzzle.start, &move));
    }
}

static decant_outcome refusal(const decant_puzzle *puzzle, uint64_t amount, uint64_t memory)
{
    decant_solution *solution;
    assert_ok(decant_solve(puzzle, &(decant_goal){.amount = amount}, DECANT_FEWEST_MOVES,
                           &(decant_limits){.max_memory = memory}, &solution));
    decant_outcome outcome = *decant_solution_outcome(solution);
    decant_solution_free(solution);
    assert_int_equal(outcome.verdict, DECANT_NOT_A_MULTIPLE);
    return outcome;
}

TEST(a_nearest_amount_is_named_only_if_it_is_proved)
{
    const decant_puzzle puzzle = {3, DECANT_DRAIN, {202, 606, 1012}, {0, 0, 1012}};
    decant_outcome proved = refusal(&puzzle, 51, 0), cut_short = refusal(&puzzle, 51, 1500);
    oracle graph = oracle_explore(&puzzle);
    compare_solve(&graph, &(decant_goal){.amount = 51}, DECANT_FEWEST_MOVES, NULL);
    oracle_free(&graph);
    assert_true(proved.below != DECANT_NONE && proved.above != DECANT_NONE);
    assert_true(cut_short.below == DECANT_NONE && cut_short.above == DECANT_NONE);
}

TEST(one_state_goals_from_both_ends)
{
    const uint64_t largest[] = {[3] = 60, 20, 10, 7};
    for (int round = 0; round < 60 * effort(); round++) {
        int jugs = 3 + round % 4;
        decant_puzzle puzzle = random_puzzle(jugs, largest[jugs]);
        if (round % 3 == 0) puzzle = with_states_to_avoid(puzzle);
        oracle graph = oracle_explore(&puzzle);
        for (int i = 0; i < 20; i++) {
            decant_goal goal = {.kind = DECANT_PATTERN};
            memcpy(goal.pattern, graph.states[random_edgy(graph.count - 1)].level,
                   sizeof goal.pattern);
            if (i % 4 == 0) goal.pattern[0] = random_edgy(puzzle.capacity[0]);
            compare_solve(&graph, &goal, i % 3 ? DECANT_FEWEST_MOVES : DECANT_MOVE_COUNT, NULL);
        }
        oracle_free(&graph);
    }
}

static bool keep_progress(void *kept, const decant_progress *progress)
{
    *(decant_progress *)kept = *progress;
    return true;
}

/* A plain search finds this goal after millions of states. */
TEST(both_ends_meet_early)
{
    const decant_puzzle puzzle = {6, 0, {17, 23, 37, 53, 71, 101}, {[5] = 101}};
    decant_progress reached = {0};
    decant_limits limits = {.on_progress = keep_progress, .context = &reached};
    decant_solution *solution;
    assert_ok(decant_solve(&puzzle,
                           &(decant_goal){DECANT_PATTERN, .pattern = {0, 11, 21, 25, 19, 25}},
                           DECANT_FEWEST_MOVES, &limits, &solution));
    assert_int_equal(decant_solution_outcome(solution)->verdict, DECANT_SOLVED);
    assert_in_range(reached.states, 1, 500000);
    decant_solution_free(solution);
}

/* With a tap and no drain, a jug can lose its water only to another. */
TEST(a_goal_that_few_states_lead_to_is_ruled_out_from_its_own_end)
{
    const decant_puzzle puzzle = {4, DECANT_TAP, {31, 37, 41, 43}};
    const decant_goal goal = {DECANT_PATTERN, .pattern = {0, 1, 2, 3}};
    oracle graph = oracle_explore(&puzzle);
    assert_null(oracle_nearest(&graph, &goal));
    oracle_free(&graph);
    decant_solution *solution;
    assert_ok(decant_solve(&puzzle, &goal, DECANT_FEWEST_MOVES, NULL, &solution));
    assert_int_equal(decant_solution_outcome(solution)->verdict, DECANT_ALL_TRIED_BACKWARD);
    decant_solution_free(solution);
}

TEST(random_puzzles_with_states_to_avoid)
{
    const uint64_t largest[] = {0, 9, 60, 20, 8, 4};
    for (int round = 0; round < 600 * effort(); round++) {
        decant_puzzle puzzle =
            with_states_to_avoid(random_puzzle(1 + round % 5, largest[1 + round % 5]));
        compare_everything(&puzzle, 3);
    }
}

TEST(a_search_gives_up_at_its_limits)
{
    const decant_puzzle closed = {4, 0, {24, 13, 11, 5}, {24}},
                        open = {7, DECANT_OPEN, {1, 1, 1, 1, 1, 1, 16}}; /* past the lattice */
    const struct {
        const decant_puzzle *puzzle;
        decant_goal goal;
    } cases[] = {{&closed, {DECANT_PATTERN, .pattern = {8, 8, 8, 0}}},
                 {&closed, {.amount = 12}},
                 {&open, {.amount = 8}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        oracle graph = oracle_explore(cases[i].puzzle);
        decant_limits limits = {.max_moves = oracle_nearest(&graph, &cases[i].goal)->distance};
        compare_solve(&graph, &cases[i].goal, DECANT_FEWEST_MOVES, &limits);
        oracle_free(&graph);
        decant_solution *solution;
        limits.max_moves--;
        assert_int_equal(
            decant_solve(cases[i].puzzle, &cases[i].goal, DECANT_FEWEST_MOVES, &limits, &solution),
            DECANT_GAVE_UP);
        assert_int_equal(decant_solve(cases[i].puzzle, &cases[i].goal, DECANT_FEWEST_MOVES,
                                      &(decant_limits){.max_states = 1}, &solution),
                         DECANT_GAVE_UP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_tiny_puzzles),
        cmocka_unit_test(each_reason_excludes_every_state_that_meets_the_goal),
        cmocka_unit_test(random_puzzles),
        cmocka_unit_test(random_puzzles_in_a_vast_unit),
        cmocka_unit_test(sparse_puzzles),
        cmocka_unit_test(sixteen_jugs),
        cmocka_unit_test(a_near_goal_among_vast_jugs),
        cmocka_unit_test(the_classic_question_in_any_order_needs_no_search),
        cmocka_unit_test(an_amount_in_either_of_two_jugs),
        cmocka_unit_test(moves_and_goals_follow_the_rules),
        cmocka_unit_test(the_legal_moves_are_listed),
        cmocka_unit_test(a_nearest_amount_is_named_only_if_it_is_proved),
        cmocka_unit_test(one_state_goals_from_both_ends),
        cmocka_unit_test(both_ends_meet_early),
        cmocka_unit_test(a_goal_that_few_states_lead_to_is_ruled_out_from_its_own_end),
        cmocka_unit_test(random_puzzles_with_states_to_avoid),
        cmocka_unit_test(a_search_gives_up_at_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
