/* Any number of jugs with a tap and a drain: the sums of capacities, and the states by formula. */
#include "support/compare.h"

#include "src/base/uint128.h"

/* Too little for any search: an amount that passes under it came from the lattice. */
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
        compare_solve(&graph, &(decant_goal){.amount = amount}, DECANT_FEWEST_MOVES,
                      graph.count > 1 && puzzle->jugs <= 6 ? &no_search : NULL);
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
    decant_puzzle now = *puzzle;
    uint64_t moves = 0;
    uint128 water = 0;
    for (decant_step step; decant_solution_step(solution, &step); moves++, water += step.amount)
        assert_true(step.amount &&
                    step.amount == oracle_move(puzzle, now.start, step.from, step.to));
    assert_true(oracle_meets(puzzle->jugs, &goal, now.start));
    const decant_outcome *outcome = decant_solution_outcome(solution);
    assert_true(outcome->moves == moves && value_of(outcome->water) == water);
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
    const uint64_t largest[] = {[3] = 90, 20, 10, 6, 4};
    for (int round = 0; round < 25 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3 + round % 5, .rules = DECANT_OPEN};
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
        for (uint64_t memory = 0; memory <= no_search.max_memory; memory++)
            assert_int_equal(replayed_length(&puzzle, goal, memory),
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
            if (partly > 1) continue;
            assert_int_equal(replayed_length(&puzzle, goal, random_below(4) == 0), at->distance);
        }
        oracle_free(&graph);
    }
}

TEST(any_start)
{
    const uint64_t largest[] = {[1] = 3, 90, 40, 14, 7};
    for (int round = 0; round < 150 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 1 + round % 5, .rules = DECANT_OPEN};
        uint64_t factor = round % 3 ? 1 : 2 + random_below(2);
        for (int jug = 0; jug < puzzle.jugs; jug++) {
            puzzle.capacity[jug] = factor * (1 + random_below(largest[puzzle.jugs] / factor));
            puzzle.start[jug] = random_edgy(puzzle.capacity[jug]);
        }
        oracle graph = oracle_explore(&puzzle);
        for (uint64_t amount = 0; amount <= largest[puzzle.jugs]; amount++) {
            decant_goal goal = {DECANT_IN_JUG, random_jugs(puzzle.jugs), amount};
            decant_goal pattern = random_pattern(&puzzle, largest[puzzle.jugs]);
            compare_solve(&graph, &goal, DECANT_MOVE_COUNT, NULL);
            compare_solve(&graph, &goal, DECANT_FEWEST_MOVES, NULL);
            compare_solve(&graph, &goal, DECANT_FEWEST_MOVES, &no_search);
            compare_solve(&graph, &pattern, DECANT_MOVE_COUNT, NULL);
        }
        compare_other_goals(&graph, largest[puzzle.jugs]);
        oracle_free(&graph);
    }
}

/* Unrelated, nearly equal, very unequal, or near multiples of one size. */
static decant_puzzle random_open_jugs(int jugs, uint64_t largest)
{
    decant_puzzle puzzle = {.jugs = jugs, .rules = DECANT_OPEN};
    uint64_t kind = random_below(4), base = largest - random_edgy(largest / 2);
    for (int jug = 0; jug < jugs; jug++) {
        const uint64_t sizes[] = {1 + random_below(base), base - random_below(10),
                                  1 + random_below(base) / (1 + (base >> random_below(60))),
                                  base / 8 * (1 + random_below(8)) - random_below(6)};
        puzzle.capacity[jug] = sizes[kind];
    }
    return puzzle;
}

static uint64_t count_by_lattice(const decant_puzzle *puzzle, uint64_t amount)
{
    decant_solution *solution;
    decant_goal goal = {DECANT_IN_JUG, 0, amount};
    if (decant_solve(puzzle, &goal, DECANT_MOVE_COUNT, &no_search, &solution) != DECANT_OK)
        fail_msg("the lattice gave up on %s", described(puzzle, &goal));
    const decant_outcome *outcome = decant_solution_outcome(solution);
    uint64_t moves = outcome->verdict == DECANT_SOLVED ? outcome->moves : DECANT_NONE;
    decant_solution_free(solution);
    return moves;
}

TEST(the_lattice_against_the_table_of_amounts)
{
    for (int round = 0; round < 200 * effort(); round++) {
        decant_puzzle puzzle = random_open_jugs(3 + round % 4, 3000);
        decant_amounts *table;
        assert_ok(decant_find_distances(&puzzle, 0, NULL, NULL, &table));
        for (int i = 0; i < 10; i++) {
            uint64_t amount = random_edgy(puzzle.capacity[0]);
            assert_int_equal(count_by_lattice(&puzzle, amount),
                             decant_amounts_distance(table, amount));
        }
        decant_amounts_free(table);
    }
}

/* The fewest moves are one more than from the best state that a move leads to. That can be checked
 * on the spot in a puzzle far too large to search. */
TEST(vast_counts_fit_their_neighbours)
{
    const int rounds[] = {[2] = 500, 500, 100, 12, 2};
    for (int jugs = 2; jugs <= 6; jugs++) {
        for (int round = 0; round < rounds[jugs] * effort(); round++) {
            decant_puzzle puzzle = random_open_jugs(jugs, DECANT_MAX_AMOUNT), next;
            for (int jug = 0; jug < jugs; jug++)
                puzzle.start[jug] = random_edgy(puzzle.capacity[jug]);
            uint64_t amount = random_edgy(puzzle.capacity[0]), least = DECANT_NONE;
            for (decant_step move = {0}; decant_next_move(&puzzle, puzzle.start, &move);) {
                next = puzzle;
                memcpy(next.start, move.state, sizeof next.start);
                uint64_t there = count_by_lattice(&next, amount);
                if (there < least - 1) least = there + 1;
            }
            assert_int_equal(count_by_lattice(&puzzle, amount),
                             amount == puzzle.start[0] ? 0 : least);
        }
    }
}

TEST(long_solutions_take_no_memory)
{
    const decant_puzzle three = {3, DECANT_OPEN, {1500000001, 1000000007, 1999999973}},
                        two = {2, DECANT_OPEN, {999983, 1000003}, {999983}},
                        four = {4, DECANT_OPEN, {401, 503, 601, 701}, {401}},
                        vast = {4, DECANT_OPEN, {1000003, 1500007, 1999993, 2500009}};
    decant_solution *solution;
    assert_ok(decant_solve(&three, &(decant_goal){.amount = 777777777}, DECANT_FEWEST_MOVES,
                           &no_search, &solution));
    assert_int_equal(decant_solution_outcome(solution)->moves, 32520344);
    decant_solution_free(solution);
    assert_int_equal(replayed_length(&two, (decant_goal){.amount = 500000}, 1), 99999);
    assert_int_equal(replayed_length(&four, (decant_goal){.amount = 250}, 1), 73);
    assert_int_equal(replayed_length(&vast, (decant_goal){.amount = 777777}, 1), 56342);
}

/* Such jugs give long solutions, and totals for which the cheapest sum finds no room. */
TEST(totals_in_nearly_equal_jugs)
{
    for (int round = 0; round < 12 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3 + round % 3, .rules = DECANT_OPEN};
        uint64_t all = 0, least = (uint64_t[]){30, 11, 5}[round % 3];
        for (int jug = 0; jug < puzzle.jugs; jug++)
            all += puzzle.capacity[jug] = least + random_below(4);
        oracle graph = oracle_explore(&puzzle);
        for (decant_goal goal = {DECANT_IN_TOTAL}; goal.amount <= all; goal.amount++)
            compare_solve(&graph, &goal, DECANT_FEWEST_MOVES, NULL);
        oracle_free(&graph);
    }
}

/* A search over states needs millions of them for these. */
TEST(long_totals_take_few_states)
{
    const decant_puzzle five = {5, DECANT_OPEN, {1000, 1001, 1003, 1004, 1005}},
                        three = {3, DECANT_OPEN, {10000, 10001, 10002}};
    assert_int_equal(replayed_length(&five, (decant_goal){DECANT_IN_TOTAL, .amount = 747}, 2 << 20),
                     205);
    assert_int_equal(
        replayed_length(&three, (decant_goal){DECANT_IN_TOTAL, .amount = 25000}, 2 << 20), 9996);
}

/* A search over states takes megabytes for each of these. */
TEST(far_goals_take_little_memory)
{
    const decant_puzzle three = {3, DECANT_OPEN, {10007, 9973, 9967}},
                        four = {4, DECANT_OPEN, {81, 101, 121, 141}};
    assert_int_equal(replayed_length(&three, (decant_goal){.amount = 5000}, 200000), 498);
    const decant_puzzle seven = {7, DECANT_OPEN, {81, 101, 121, 141, 161, 181, 201}, {81, 0, 7}};
    assert_int_equal(replayed_length(&seven, (decant_goal){.amount = 50}, 200000), 11);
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
        cmocka_unit_test(the_lattice_against_the_table_of_amounts),
        cmocka_unit_test(vast_counts_fit_their_neighbours),
        cmocka_unit_test(long_solutions_take_no_memory),
        cmocka_unit_test(totals_in_nearly_equal_jugs),
        cmocka_unit_test(long_totals_take_few_states),
        cmocka_unit_test(far_goals_take_little_memory),
        cmocka_unit_test(a_count_past_64_bits_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
