/* Any number of jugs with a tap and a drain: the search over amounts, and the states by formula. */
#include "support/compare.h"

static const decant_limits no_search = {.max_memory = 1};

/* Each jug empty, full or free, but for one that holds any amount. */
static decant_goal random_pattern(const decant_puzzle *puzzle, uint64_t largest)
{
    decant_goal goal = {.kind = random_below(2) ? DECANT_PATTERN : DECANT_ANY_ORDER};
    for (int jug = 0; jug < puzzle->jugs; jug++)
        goal.pattern[jug] = (uint64_t[]){0, 0, puzzle->capacity[jug], DECANT_ANY}[random_below(4)];
    goal.pattern[random_below((uint64_t)puzzle->jugs)] = random_below(largest + 1);
    return goal;
}

static void compare_other_goals(const oracle *graph, uint64_t largest)
{
    const decant_puzzle *puzzle = &graph->puzzle;
    uint64_t all = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) all += puzzle->capacity[jug];
    for (uint64_t total = 0; total <= all + 1; total++) {
        decant_goal pattern = random_pattern(puzzle, largest);
        compare_solve(graph, &pattern, DECANT_FEWEST_MOVES, NULL);
        compare_solve(graph, &(decant_goal){DECANT_IN_TOTAL, .amount = total}, DECANT_FEWEST_MOVES,
                      NULL);
    }
}

static void compare_every_target(const decant_puzzle *puzzle, uint64_t largest)
{
    oracle graph = oracle_explore(puzzle);
    uint64_t count;
    assert_ok(decant_count_states(puzzle, graph.count > 1 ? &no_search : NULL, &count));
    assert_int_equal(count, graph.count);
    for (uint64_t amount = 0; amount <= largest + 1; amount++) {
        compare_solve(&graph, &(decant_goal){.amount = amount}, DECANT_MOVE_COUNT, NULL);
        compare_solve(&graph, &(decant_goal){.amount = amount}, DECANT_FEWEST_MOVES, NULL);
        for (int jug = 0; jug < puzzle->jugs; jug++)
            compare_solve(&graph, &(decant_goal){DECANT_IN_JUG, jug, .amount = amount},
                          DECANT_FEWEST_MOVES, NULL);
        compare_solve(&graph, &(decant_goal){DECANT_IN_JUG, random_jugs(puzzle->jugs), amount},
                      DECANT_FEWEST_MOVES, NULL);
    }
    compare_distances(&graph, random_jugs(puzzle->jugs), NULL);
    for (int jug = DECANT_EVERY_JUG; jug < puzzle->jugs; jug += jug < 0 ? 2 : 1)
        compare_distances(&graph, jug, NULL);
    for (int i = 0; i < 5; i++) {
        decant_goal when = random_goal(&graph);
        compare_amounts(&graph, i ? random_jugs(puzzle->jugs) : DECANT_EVERY_JUG, &when);
    }
    compare_other_goals(&graph, largest);
    oracle_free(&graph);
}

/* Plays the solution by the oracle's rules, and returns its length. */
static uint64_t replayed_length(const decant_puzzle *puzzle, decant_goal goal, uint64_t memory)
{
    decant_solution *solution;
    assert_ok(decant_solve(puzzle, &goal, DECANT_FEWEST_MOVES,
                           &(decant_limits){.max_memory = memory}, &solution));
    uint64_t level[DECANT_MAX_JUGS] = {0}, moves = 0;
    for (decant_step step; decant_solution_step(solution, &step); moves++)
        assert_true(oracle_move(puzzle, level, step.from, step.to));
    assert_true(oracle_meets(puzzle->jugs, &goal, level));
    decant_solution_free(solution);
    return moves;
}

TEST(all_small_puzzles)
{
    const uint64_t largest[] = {[3] = effort() >= 10 ? 14 : 9, effort() >= 10 ? 6 : 4, 3};
    for (int jugs = 3; jugs <= 5; jugs++) {
        decant_puzzle puzzle = {.jugs = jugs, .rules = DECANT_OPEN};
        for (int jug = 0; jug < jugs;) {
            compare_every_target(&puzzle, largest[jugs]);
            for (jug = 0; jug < jugs && puzzle.capacity[jug]++ == largest[jugs]; jug++)
                puzzle.capacity[jug] = 0;
        }
    }
}

TEST(random_puzzles)
{
    const uint64_t largest[] = {[3] = 90, 20, 10, 6};
    for (int round = 0; round < 24 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3 + round % 4, .rules = DECANT_OPEN};
        for (int jug = 0; jug < puzzle.jugs; jug++)
            puzzle.capacity[jug] = random_edgy(largest[puzzle.jugs]);
        compare_every_target(&puzzle, largest[puzzle.jugs]);
    }
}

/* Too large for the oracle, and for a bit an amount. A few random moves give an upper bound, and
 * the search over states, which DECANT_ALL_SHORTEST takes, gives the least. */
TEST(near_targets_among_vast_jugs)
{
    for (int round = 0; round < 30 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3 + round % 2, .rules = DECANT_OPEN};
        uint64_t level[DECANT_MAX_JUGS] = {0}, jugs = (uint64_t)puzzle.jugs;
        for (int jug = 0; jug < puzzle.jugs; jug++)
            puzzle.capacity[jug] = 1 + random_edgy((round % 3 ? 100000 : DECANT_MAX_AMOUNT) - 1);
        for (int move = 0; move < 24; move++)
            oracle_move(&puzzle, level, (int)random_below(jugs + 1) - 1,
                        (int)random_below(jugs + 1) - 1);
        decant_goal goal = {.amount = level[random_below(jugs)]};
        decant_solution *searched;
        assert_ok(decant_solve(&puzzle, &goal, DECANT_ALL_SHORTEST, NULL, &searched));
        assert_int_equal(replayed_length(&puzzle, goal, 0),
                         decant_solution_outcome(searched)->moves);
        decant_solution_free(searched);
    }
}

/* Every state with at most one jug partly filled. Small jugs often have a pour that empties one and
 * fills the other, which is the hard case of the proof. */
TEST(all_small_states)
{
    for (int round = 0; round < 60 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3 + round % 4, .rules = DECANT_OPEN};
        for (int jug = 0; jug < puzzle.jugs; jug++)
            puzzle.capacity[jug] = 1 + random_below((uint64_t[]){30, 14, 8, 5}[round % 4]);
        oracle graph = oracle_explore(&puzzle);
        for (const oracle_state *at = graph.states; at < graph.states + graph.count; at++) {
            decant_goal goal = {.kind = DECANT_PATTERN};
            memcpy(goal.pattern, at->level, sizeof goal.pattern);
            int partly = 0;
            for (int jug = 0; jug < puzzle.jugs; jug++)
                partly += at->level[jug] % puzzle.capacity[jug] > 0;
            if (partly <= 1) assert_int_equal(replayed_length(&puzzle, goal, 0), at->distance);
        }
        oracle_free(&graph);
    }
}

TEST(any_start)
{
    const uint64_t largest[] = {[1] = 3, 90, 40, 14, 7};
    for (int round = 0; round < 150 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 1 + round % 5, .rules = DECANT_OPEN};
        for (int jug = 0; jug < puzzle.jugs; jug++) {
            puzzle.capacity[jug] = 1 + random_below(largest[puzzle.jugs]);
            puzzle.start[jug] = random_edgy(puzzle.capacity[jug]);
        }
        oracle graph = oracle_explore(&puzzle);
        for (uint64_t amount = 0; amount <= largest[puzzle.jugs]; amount++) {
            decant_goal goal = {DECANT_IN_JUG, random_jugs(puzzle.jugs), amount};
            decant_goal pattern = random_pattern(&puzzle, largest[puzzle.jugs]);
            compare_solve(&graph, &goal, DECANT_MOVE_COUNT, NULL);
            compare_solve(&graph, &pattern, DECANT_MOVE_COUNT, NULL);
        }
        compare_other_goals(&graph, largest[puzzle.jugs]);
        oracle_free(&graph);
    }
}

/* The lengths, but for the vast puzzle's, are those that a search over states finds in megabytes.
 */
TEST(far_goals_take_little_memory)
{
    const decant_puzzle three = {3, DECANT_OPEN, {10007, 9973, 9967}},
                        four = {4, DECANT_OPEN, {81, 101, 121, 141}},
                        vast = {4, DECANT_OPEN, {1000003, 1500007, 1999993, 2500009}};
    assert_int_equal(replayed_length(&three, (decant_goal){.amount = 5000}, 200000), 498);
    assert_int_equal(replayed_length(&vast, (decant_goal){.amount = 777777}, 32 << 20), 56342);
    const struct {
        decant_goal goal;
        uint64_t moves;
    } cases[] = {{{.amount = 50}, 69},
                 {{DECANT_IN_JUG, DECANT_SOME_JUGS(5), 50}, 69},
                 {{DECANT_ANY_ORDER, .pattern = {50}}, 71},
                 {{DECANT_ANY_ORDER, .pattern = {50, 141, DECANT_ANY}}, 69},
                 {{DECANT_PATTERN, .pattern = {81, 0, DECANT_ANY, 50}}, 72},
                 {{DECANT_IN_TOTAL, .amount = 50}, 70}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(replayed_length(&four, cases[i].goal, 200000), cases[i].moves);
}

TEST(a_count_past_64_bits_is_an_error)
{
    uint64_t count;
    assert_ok(decant_count_states(&(decant_puzzle){4, DECANT_OPEN, {401, 503, 601, 701}},
                                  &no_search, &count));
    assert_int_equal(count, 1286951232);
    decant_puzzle puzzle = {3, DECANT_OPEN, {DECANT_MAX_AMOUNT, 3, 4}};
    assert_ok(decant_count_states(&puzzle, &no_search, &count));
    assert_int_equal(count, 14 * DECANT_MAX_AMOUNT + 26);
    for (puzzle.capacity[2] = 7; puzzle.jugs <= DECANT_MAX_JUGS; puzzle.jugs++) {
        assert_int_equal(decant_count_states(&puzzle, &no_search, &count), DECANT_TOO_LARGE);
        puzzle.capacity[puzzle.jugs - 1] = DECANT_MAX_AMOUNT - 1;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_small_puzzles),
        cmocka_unit_test(random_puzzles),
        cmocka_unit_test(near_targets_among_vast_jugs),
        cmocka_unit_test(all_small_states),
        cmocka_unit_test(any_start),
        cmocka_unit_test(far_goals_take_little_memory),
        cmocka_unit_test(a_count_past_64_bits_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
