/* Fewest moves and least water by arithmetic. */
#include "support/compare.h"

#include "src/base/uint128.h"

/* Too little for any search: what passes under it came from the formula. */
static const decant_limits no_search = {.max_memory = 1};

static void compare_formula(const oracle *graph, const decant_goal *goal)
{
    int usable_jugs = 0;
    for (int jug = 0; jug < graph->puzzle.jugs; jug++)
        usable_jugs += graph->puzzle.capacity[jug] > 0;
    bool usable = usable_jugs == (graph->puzzle.rules ? 2 : 3);
    compare_solve(graph, goal, DECANT_FEWEST_MOVES, usable ? &no_search : NULL);
    if (graph->states[0].settled)
        compare_solve(graph, goal, DECANT_LEAST_WATER, usable ? &no_search : NULL);
}

static void compare_every_goal(const decant_puzzle *puzzle, uint64_t largest)
{
    oracle graph = oracle_explore(puzzle);
    if (graph.count < 1500) oracle_weigh(&graph); /* it is quadratic */
    for (uint64_t amount = 0; amount <= largest + 1; amount++) {
        compare_formula(&graph, &(decant_goal){.amount = amount});
        compare_formula(&graph, &(decant_goal){DECANT_IN_TOTAL, .amount = amount});
        compare_formula(&graph, &(decant_goal){DECANT_IN_TOTAL, .amount = largest + amount});
        compare_formula(&graph,
                        &(decant_goal){DECANT_ANY_ORDER,
                                       .pattern = {amount, amount % 2 ? 0 : amount, DECANT_ANY}});
        for (int jug = 0; jug < puzzle->jugs; jug++) {
            compare_formula(&graph, &(decant_goal){DECANT_IN_JUG, jug, .amount = amount});
            int others = DECANT_SOME_JUGS((1 << puzzle->jugs) - 1 - (1 << jug));
            compare_formula(&graph, &(decant_goal){DECANT_IN_JUG, others, .amount = amount});
            /* The boundary: this jug at `amount`, and the next one empty or full. */
            for (uint64_t full = 0; full < 2; full++) {
                int next = (jug + 1) % puzzle->jugs;
                decant_goal goal = {DECANT_PATTERN,
                                    .pattern = {DECANT_ANY, DECANT_ANY, DECANT_ANY}};
                goal.pattern[jug] = amount;
                goal.pattern[next] = full * puzzle->capacity[next];
                compare_formula(&graph, &goal);
            }
        }
    }
    oracle_free(&graph);
}

TEST(all_small_closed_puzzles)
{
    uint64_t largest = effort() >= 10 ? 30 : 16;
    for (uint64_t a = 0; a <= largest; a++) {
        for (uint64_t b = 0; b <= largest; b++) {
            for (uint64_t c = 0; c <= largest; c++) {
                for (int full = 0; full < 3; full++) {
                    decant_puzzle puzzle = {.jugs = 3, .capacity = {a, b, c}};
                    puzzle.start[full] = puzzle.capacity[full];
                    compare_every_goal(&puzzle, puzzle.start[full]);
                }
            }
        }
    }
}

TEST(all_small_open_puzzles)
{
    uint64_t largest = effort() >= 10 ? 80 : 40;
    for (uint64_t a = 0; a <= largest; a++)
        for (uint64_t b = 0; b <= largest; b++)
            compare_every_goal(&(decant_puzzle){2, DECANT_OPEN, .capacity = {a, b}}, a > b ? a : b);
}

static decant_puzzle random_billiard(uint64_t largest)
{
    uint64_t a = 1 + random_edgy(largest / 2 - 1), b = 1 + random_edgy(largest / 2 - 1);
    if (random_below(3) == 0)
        return (decant_puzzle){2, DECANT_OPEN, .capacity = {2 * a, 2 * b - 1}};
    uint64_t c = a + b - random_edgy((a < b ? a : b) >> random_below(60) % 12 * random_below(6));
    return (decant_puzzle){3, 0, {a, b, c}, {0, 0, c}};
}

TEST(random_puzzles_against_search)
{
    for (int round = 0; round < 300 * effort(); round++) {
        decant_puzzle puzzle = random_billiard(5000);
        oracle graph = oracle_explore(&puzzle);
        if (graph.count < 1500) oracle_weigh(&graph); /* it is quadratic */
        for (int i = 0; i < 10; i++) {
            decant_goal goal = random_goal(&graph);
            compare_formula(&graph, &goal);
        }
        oracle_free(&graph);
    }
}

static decant_outcome best_way(const decant_puzzle *puzzle, const uint64_t *state, decant_aim aim)
{
    decant_goal goal = {.kind = DECANT_PATTERN};
    memcpy(goal.pattern, state, sizeof goal.pattern);
    decant_solution *solution;
    assert_ok(decant_solve(puzzle, &goal, aim, &no_search, &solution));
    decant_outcome outcome = *decant_solution_outcome(solution);
    decant_solution_free(solution);
    assert_int_equal(outcome.verdict, DECANT_SOLVED);
    return outcome;
}

static uint64_t moves_to(const decant_puzzle *puzzle, const uint64_t *state)
{
    return best_way(puzzle, state, DECANT_MOVE_COUNT).moves;
}

static uint128 water_to(const decant_puzzle *puzzle, const uint64_t *state)
{
    return value_of(best_way(puzzle, state, DECANT_LEAST_WATER).water);
}

/* Distances are right exactly if no move gains more than one and some neighbour is one nearer.
 * That can be checked on the spot in a puzzle far too large to search. */
TEST(vast_distances_fit_their_neighbours)
{
    for (int round = 0; round < 2000 * effort(); round++) {
        decant_puzzle puzzle = random_billiard(DECANT_MAX_AMOUNT);
        uint64_t *size = puzzle.capacity, water = puzzle.jugs == 3 ? size[2] : size[1], left;
        decant_amounts *amounts;
        assert_ok(decant_classic(size[0], size[1], water, &amounts));
        decant_amounts_read(amounts, random_edgy(decant_amounts_count(amounts, 0, water) - 1),
                            &left, 1);
        decant_amounts_free(amounts);

        uint64_t state[DECANT_MAX_JUGS] = {0, water - left, left};
        uint64_t here = moves_to(&puzzle, state);
        uint128 water_here = water_to(&puzzle, state);
        bool has_parent = here <= 2, has_water_parent = here <= 2;
        for (int move = 0; move < 16; move++) {
            int from = move / 4 - 1, to = move % 4 - 1;
            uint64_t next[DECANT_MAX_JUGS];
            memcpy(next, state, sizeof next);
            if (from >= puzzle.jugs || to >= puzzle.jugs) continue;
            uint64_t amount = oracle_move(&puzzle, next, from, to);
            if (!amount) continue;
            uint128 water_there = water_to(&puzzle, next);
            assert_true(water_there <= water_here + amount);
            uint64_t there = moves_to(&puzzle, next);
            assert_true(there <= here + 1);
            oracle_move(&puzzle, next, to, from);
            if (memcmp(next, state, sizeof next) != 0) continue;
            has_parent |= there + 1 == here;
            has_water_parent |= water_there + amount == water_here;
        }
        if (!has_parent || !has_water_parent)
            fail_msg("%s: no way to B = %" PRIu64, described(&puzzle, NULL), state[1]);
    }
}

TEST(water_is_exact_past_64_bits)
{
    const decant_puzzle puzzle = {2, DECANT_OPEN,
                                  .capacity = {DECANT_MAX_AMOUNT, DECANT_MAX_AMOUNT - 1}};
    for (decant_aim aim = DECANT_FEWEST_MOVES; aim <= DECANT_ALL_SHORTEST; aim++) {
        decant_solution *solution;
        assert_ok(decant_solve(&puzzle, &(decant_goal){.amount = 10}, aim, NULL, &solution));
        const decant_outcome *outcome = decant_solution_outcome(solution);
        decant_total sum = {0};
        for (decant_step step; decant_solution_step(solution, &step);)
            sum.high += __builtin_add_overflow(sum.low, step.amount, &sum.low);
        char text[DECANT_TOTAL_SIZE];
        assert_int_equal(outcome->moves, 38);
        assert_memory_equal(&outcome->water, &sum, sizeof sum);
        assert_string_equal(decant_total_text(sum, text), "28999999999999999981");
        decant_solution_free(solution);
    }
}

/* Jugs of no size, a common factor, and a store that is larger than the water. */
TEST(the_formula_is_found_behind_any_disguise)
{
    for (int round = 0; round < 300 * effort(); round++) {
        decant_puzzle plain = random_billiard(300), puzzle = {.rules = plain.rules};
        uint64_t unit = 1 + random_edgy(1000);
        for (int jug = 0; jug < plain.jugs; jug++) {
            puzzle.jugs += (int)random_below(3);
            puzzle.start[puzzle.jugs] = plain.start[jug] * unit;
            puzzle.capacity[puzzle.jugs++] =
                plain.capacity[jug] * unit + (plain.start[jug] ? random_edgy(1000) : 0);
        }
        oracle graph = oracle_explore(&puzzle);
        if (graph.count < 1500) oracle_weigh(&graph); /* it is quadratic */
        for (int i = 0; i < 10; i++) {
            decant_goal goal = random_goal(&graph);
            compare_formula(&graph, &goal);
        }
        oracle_free(&graph);
    }
    assert_int_equal(
        moves_to(&(decant_puzzle){4, 0, {600000007, 999999937, 1599999940}, {0, 0, 1599999940}},
                 (uint64_t[DECANT_MAX_JUGS]){0, 599999937, 1000000003}),
        314285707);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_small_closed_puzzles),
        cmocka_unit_test(all_small_open_puzzles),
        cmocka_unit_test(random_puzzles_against_search),
        cmocka_unit_test(vast_distances_fit_their_neighbours),
        cmocka_unit_test(water_is_exact_past_64_bits),
        cmocka_unit_test(the_formula_is_found_behind_any_disguise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
