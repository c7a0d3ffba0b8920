/* decant_generate: every puzzle is what was asked for, and a shortfall is true. */
#include "support/compare.h"

enum { MOST = 3000 };

static struct made_puzzle {
    decant_puzzle puzzle;
    uint64_t target, moves;
} made[MOST];
static size_t made_count;

static bool keep(void *context, const decant_puzzle *puzzle, const decant_goal *goal)
{
    (void)context;
    assert_true(made_count < MOST && goal->kind == DECANT_IN_ANY_JUG);
    made[made_count++] = (struct made_puzzle){*puzzle, goal->amount, 0};
    return true;
}

static decant_status generate(decant_generator asked, unsigned threads)
{
    made_count = 0;
    asked.take = keep;
    decant_status status = decant_generate(&asked, &(decant_limits){.threads = threads});
    assert_int_equal(status == DECANT_OK, made_count == asked.count);
    return status;
}

/* The fewest moves, if the target is one that was asked for; or else DECANT_NONE. */
static uint64_t moves_if_fit(const oracle *graph, const decant_generator *asked, uint64_t target)
{
    decant_goal goal = {.amount = target};
    const oracle_state *nearest = oracle_nearest(graph, &goal);
    if (!nearest || nearest->distance < asked->least_moves || nearest->distance > asked->most_moves)
        return DECANT_NONE;
    uint64_t ways = 0;
    for (const oracle_state *at = nearest; at < graph->states + graph->count; at++) {
        if (at->distance == nearest->distance && oracle_meets(graph->puzzle.jugs, &goal, at->level))
            ways += at->ways;
        for (int jug = 0; asked->hardest && jug < graph->puzzle.jugs; jug++)
            if (oracle_nearest(graph, &(decant_goal){.amount = at->level[jug]})->distance >
                nearest->distance)
                return DECANT_NONE;
    }
    return asked->unique && ways != 1 ? DECANT_NONE : nearest->distance;
}

static void check_made(const decant_generator *asked)
{
    for (struct made_puzzle *each = made; each < made + made_count; each++) {
        oracle graph = oracle_explore(&each->puzzle);
        each->moves = moves_if_fit(&graph, asked, each->target);
        oracle_free(&graph);
        assert_true(each->moves != DECANT_NONE && (each == made || each[-1].moves <= each->moves));
        assert_true(each->puzzle.jugs == asked->puzzle.jugs &&
                    each->puzzle.rules == asked->puzzle.rules);
        for (int jug = 0; asked->max_capacity && jug < each->puzzle.jugs; jug++)
            assert_in_range(each->puzzle.capacity[jug], jug ? each->puzzle.capacity[jug - 1] : 1,
                            asked->max_capacity);
        for (const struct made_puzzle *other = made; other < each; other++)
            assert_true(other->target != each->target ||
                        memcmp(other->puzzle.capacity, each->puzzle.capacity,
                               sizeof each->puzzle.capacity) != 0);
    }
}

/* Adds up, for each number of moves, the puzzles that exist. */
static void count_all(const decant_generator *asked, decant_puzzle puzzle, int jug,
                      uint64_t *existing)
{
    if (asked->max_capacity && jug < puzzle.jugs) {
        for (puzzle.capacity[jug] = jug ? puzzle.capacity[jug - 1] : 1;
             puzzle.capacity[jug] <= asked->max_capacity; puzzle.capacity[jug]++)
            count_all(asked, puzzle, jug + 1, existing);
        return;
    }
    if (jug > 0 && !(puzzle.rules & DECANT_TAP)) puzzle.start[jug - 1] = puzzle.capacity[jug - 1];
    oracle graph = oracle_explore(&puzzle);
    for (uint64_t target = 0, moves; target <= 12; target++)
        if ((moves = moves_if_fit(&graph, asked, target)) != DECANT_NONE) existing[moves]++;
    oracle_free(&graph);
}

/* The spaces are so small that it sees them whole, so the spread must be as even as can be. */
TEST(small_requests_against_all_that_exist)
{
    for (int round = 0; round < 120 * effort(); round++) {
        int jugs = 1 + round % 4;
        decant_generator asked = {{jugs, (unsigned)random_below(4)},
                                  1 + random_edgy(jugs < 3 ? 11 : 13 - 2 * (uint64_t)jugs),
                                  random_below(5),
                                  .unique = random_below(3) == 0,
                                  .hardest = random_below(3) == 0,
                                  .count = 1 + (uint32_t)random_edgy(round % 3 ? 30 : 300),
                                  .seed = random_below(9)};
        asked.most_moves = random_below(2) ? DECANT_ANY : asked.least_moves + random_below(6);
        if (round % 5 == 0)
            asked.puzzle = with_states_to_avoid(random_puzzle(jugs, jugs < 4 ? 12 : 5)),
            asked.max_capacity = 0;
        decant_status status = generate(asked, 1);
        check_made(&asked);

        uint64_t existing[99] = {0}, given[99] = {0}, all = 0, most_given = 0;
        count_all(&asked, asked.puzzle, 0, existing);
        for (size_t i = 0; i < made_count; i++)
            if (++given[made[i].moves] > most_given) most_given++;
        for (size_t moves = 0; moves < COUNT_OF(existing); moves++) {
            all += existing[moves];
            assert_true(given[moves] == existing[moves] || given[moves] + 1 >= most_given);
        }
        assert_int_equal(made_count, all < asked.count ? all : asked.count);
        assert_int_equal(status, all < asked.count ? DECANT_DONE : DECANT_OK);
    }
}

/* The moves of the printed solution, or "" if there is none. */
static char *moves_of(const struct made_puzzle *each)
{
    decant_solution *solution;
    assert_ok(decant_solve(&each->puzzle, &(decant_goal){.amount = each->target},
                           DECANT_FEWEST_MOVES, NULL, &solution));
    char *moves = calloc(199, 1), *end = moves;
    for (decant_step step; decant_solution_step(solution, &step);) {
        *end++ = (char)('B' + step.from);
        *end++ = (char)('B' + step.to);
    }
    decant_solution_free(solution);
    return moves;
}

static bool is_scaled(const struct made_puzzle *one, const struct made_puzzle *other)
{
    for (int jug = 0; jug < one->puzzle.jugs; jug++)
        if (one->puzzle.capacity[jug] * other->target != other->puzzle.capacity[jug] * one->target)
            return false;
    return true;
}

TEST(varied_puzzles_share_no_solution_and_the_unsolvable_have_none)
{
    static char *moves[MOST];
    int complete = 0;
    for (int round = 0; round < 40 * effort(); round++) {
        decant_generator asked = {{2 + round % 3, (unsigned)random_below(4)},
                                  4 + random_edgy(9),
                                  1,
                                  DECANT_ANY,
                                  .count = 1 + (uint32_t)random_edgy(120),
                                  .seed = random_below(99),
                                  .varied = round % 4 != 0};
        asked.unsolvable = random_edgy(asked.count);
        decant_status status = generate(asked, 1);
        uint64_t unsolvable = 0;
        for (size_t i = 0; i < made_count; i++) {
            oracle graph = oracle_explore(&made[i].puzzle);
            unsolvable += !oracle_nearest(&graph, &(decant_goal){.amount = made[i].target});
            oracle_free(&graph);
            assert_in_range(made[i].target, 1, made[i].puzzle.capacity[asked.puzzle.jugs - 1]);
            moves[i] = moves_of(&made[i]);
            for (size_t k = 0; k < i; k++) {
                assert_false(is_scaled(&made[i], &made[k]) &&
                             (asked.varied || made[i].target == made[k].target));
                assert_false(asked.varied && *moves[i] && strcmp(moves[i], moves[k]) == 0);
            }
        }
        for (size_t i = 0; i < made_count; i++) free(moves[i]);
        assert_int_equal(status, made_count == asked.count ? DECANT_OK : DECANT_DONE);
        assert_in_range(unsolvable, status == DECANT_OK ? asked.unsolvable : 0, asked.unsolvable);
        complete += status == DECANT_OK;
    }
    assert_true(complete >= 10);
}

TEST(a_shortfall_of_varied_or_unsolvable_puzzles_is_true)
{
    for (unsigned rules = 0; rules < 4; rules++) {
        decant_generator asked = {{3, rules}, 7, 1, DECANT_ANY, .count = MOST};
        assert_int_equal(generate(asked, 1), DECANT_DONE);
        static char *moves[MOST];
        size_t solvable = made_count, different = 0, targets = 0;
        for (size_t i = 0, k; i < solvable; i++, different += k == i - 1) {
            moves[i] = moves_of(&made[i]);
            for (k = 0; k < i && strcmp(moves[i], moves[k]) != 0;) k++;
        }
        for (size_t i = 0; i < solvable; i++) free(moves[i]);
        asked.varied = true;
        assert_int_equal(generate(asked, 1), DECANT_DONE);
        assert_int_equal(made_count, different);

        /* Without a tap, the largest jug holds one target from the start. */
        for (size_t largest = 1; largest <= 7; largest++)
            targets += largest * (largest + 1) / 2 * (largest - !(rules & DECANT_TAP));
        asked.varied = false, asked.unsolvable = MOST;
        assert_int_equal(generate(asked, 1), DECANT_DONE);
        assert_int_equal(made_count, targets - solvable);
    }
}

TEST(a_large_request_is_even_and_varied)
{
    decant_generator asked = {{3, DECANT_OPEN}, 40, 10, 29, .count = 200, .seed = 7};
    assert_ok(generate(asked, 1));
    check_made(&asked);
    uint64_t given[30] = {0}, repeats = 0;
    for (size_t i = 0; i < made_count; i++) {
        given[made[i].moves]++;
        for (size_t k = 0; k < i; k++)
            repeats +=
                !memcmp(made[i].puzzle.capacity, made[k].puzzle.capacity, 3 * sizeof(uint64_t));
    }
    for (size_t moves = 10; moves < 30; moves++)
        assert_in_range(given[moves], moves % 2 ? 0 : 10, 20);
    assert_in_range(repeats, 0, 5);
}

TEST(the_seed_decides_and_the_threads_do_not)
{
    decant_generator asked = {{5}, 40, 6, 12, .count = 20};
    uint64_t prints[3] = {0};
    for (unsigned run = 0; run < 3; run++) {
        asked.seed = run / 2;
        assert_ok(generate(asked, 1 + 3 * run));
        for (size_t i = 0; i < made_count; i++)
            prints[run] = prints[run] * 1000003 + made[i].puzzle.capacity[1] * 99 + made[i].target;
    }
    assert_true(prints[0] == prints[1] && prints[1] != prints[2]);
}

TEST(vast_jugs_give_short_puzzles_too)
{
    decant_generator asked = {{4, DECANT_OPEN}, DECANT_MAX_AMOUNT, 4, 6, .count = 6};
    assert_ok(generate(asked, 1));
    for (size_t i = 0; i < made_count; i++) {
        decant_solution *solution;
        assert_ok(decant_solve(&made[i].puzzle, &(decant_goal){.amount = made[i].target},
                               DECANT_MOVE_COUNT, NULL, &solution));
        assert_int_equal(decant_solution_outcome(solution)->moves, 4 + i / 2);
        decant_solution_free(solution);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_requests_against_all_that_exist),
        cmocka_unit_test(varied_puzzles_share_no_solution_and_the_unsolvable_have_none),
        cmocka_unit_test(a_shortfall_of_varied_or_unsolvable_puzzles_is_true),
        cmocka_unit_test(a_large_request_is_even_and_varied),
        cmocka_unit_test(the_seed_decides_and_the_threads_do_not),
        cmocka_unit_test(vast_jugs_give_short_puzzles_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
