/* What the releases promised to programs built against them. Lines may be added, never changed.
 * Linking with the shared library proves that each function is still exported. */
#include "support/testing.h"

#define AT(type, member, offset) assert_int_equal(offsetof(decant_##type, member), offset)
#define SIZE(type, size) assert_int_equal(sizeof(decant_##type), size)

/* A change of type makes the build fail. */
#define HAS(result, name, ...)                                                                     \
    do {                                                                                           \
        result (*volatile exported)(__VA_ARGS__) = _Generic(decant_##name, result(*)(__VA_ARGS__)  \
                                                            : decant_##name);                      \
        assert_true(exported != NULL);                                                             \
    } while (0)

TEST(functions)
{
    typedef const decant_puzzle *puzzle;
    typedef const decant_goal *goal;
    typedef const decant_limits *limits;
    HAS(const char *, version, void);
    HAS(const char *, status_text, decant_status);
    HAS(decant_status, classic, uint64_t, uint64_t, uint64_t, decant_amounts **);
    HAS(uint64_t, amounts_count, const decant_amounts *, uint64_t, uint64_t);
    HAS(bool, amounts_has, const decant_amounts *, uint64_t);
    HAS(size_t, amounts_read, const decant_amounts *, uint64_t, uint64_t *, size_t);
    HAS(void, amounts_free, decant_amounts *);
    HAS(decant_status, usual_start, decant_puzzle *);
    HAS(uint64_t, pour, puzzle, uint64_t *, int, int);
    HAS(bool, meets, puzzle, goal, const uint64_t *);
    HAS(char *, total_text, decant_total, char *);
    HAS(decant_status, solve, puzzle, goal, decant_aim, limits, decant_solution **);
    HAS(const decant_outcome *, solution_outcome, const decant_solution *);
    HAS(bool, solution_step, decant_solution *, decant_step *);
    HAS(bool, solution_next, decant_solution *);
    HAS(void, solution_free, decant_solution *);
    HAS(decant_status, find_amounts, puzzle, int, goal, limits, decant_amounts **);
    HAS(decant_status, count_states, puzzle, limits, uint64_t *);
    HAS(decant_status, find_states, puzzle, limits, decant_states **);
    HAS(decant_status, states_next, decant_states *, uint64_t *, uint64_t *);
    HAS(void, states_free, decant_states *);
    HAS(decant_status, draw, puzzle, const decant_picture *);

    /* Since 1.1.0. */
    HAS(uint64_t, classic_list, uint64_t, uint64_t, uint64_t, uint64_t *, size_t);
    HAS(bool, next_move, puzzle, const uint64_t *, decant_step *);
    HAS(decant_status, find_distances, puzzle, int, goal, limits, decant_amounts **);
    HAS(uint64_t, amounts_distance, const decant_amounts *, uint64_t);
    HAS(decant_status, verify, puzzle, goal, const decant_move *, size_t, limits, decant_review *);
    HAS(decant_status, generate, const decant_generator *, limits);

    /* Since 1.2.0. */
    HAS(char *, move_text, decant_move, decant_language, char *);
    HAS(char *, outcome_text, const decant_outcome *, decant_language, char *);
}

/* On a 64-bit system. Only the library makes an outcome, so its size may grow. */
TEST(sizes_and_offsets)
{
    SIZE(puzzle, 296);
    AT(puzzle, jugs, 0);
    AT(puzzle, rules, 4);
    AT(puzzle, capacity, 8);
    AT(puzzle, start, 136);
    AT(puzzle, reserved, 264);
    SIZE(goal, 176);
    AT(goal, kind, 0);
    AT(goal, jug, 4);
    AT(goal, amount, 8);
    AT(goal, pattern, 16);
    AT(goal, reserved, 144);
    SIZE(progress, 24);
    AT(progress, states, 0);
    AT(progress, moves, 8);
    AT(progress, memory, 16);
    SIZE(limits, 64);
    AT(limits, max_memory, 0);
    AT(limits, threads, 8);
    AT(limits, on_progress, 16);
    AT(limits, context, 24);
    AT(limits, reserved, 32);
    SIZE(total, 16);
    AT(total, high, 0);
    AT(total, low, 8);
    AT(outcome, verdict, 0);
    AT(outcome, moves, 8);
    AT(outcome, water, 16);
    AT(outcome, figure, 32);
    AT(outcome, below, 40);
    AT(outcome, above, 48);
    SIZE(step, 144);
    AT(step, from, 0);
    AT(step, to, 4);
    AT(step, amount, 8);
    AT(step, state, 16);
    SIZE(picture, 72);
    AT(picture, parts, 0);
    AT(picture, width, 4);
    AT(picture, steps, 8);
    AT(picture, moves, 16);
    AT(picture, write, 24);
    AT(picture, context, 32);
    AT(picture, reserved, 40);
}

TEST(sizes_and_offsets_since_1_1)
{
    AT(puzzle, avoid, 280);
    AT(puzzle, avoid_count, 288);
    AT(limits, max_moves, 48);
    AT(limits, max_states, 56);
    AT(outcome, solutions, 56);
    SIZE(move, 8);
    AT(move, from, 0);
    AT(move, to, 4);
    SIZE(review, 224);
    AT(review, moves, 0);
    AT(review, state, 8);
    AT(review, water, 136);
    AT(review, solved, 152);
    AT(review, first_idle, 160);
    AT(review, fewest, 168);
    AT(review, first_wasted, 176);
    AT(review, better, 184);
    AT(review, reserved, 192);
    SIZE(generator, 384);
    AT(generator, puzzle, 0);
    AT(generator, max_capacity, 296);
    AT(generator, least_moves, 304);
    AT(generator, most_moves, 312);
    AT(generator, unique, 320);
    AT(generator, hardest, 321);
    AT(generator, count, 324);
    AT(generator, seed, 328);
    AT(generator, take, 336);
    AT(generator, context, 344);
    AT(generator, reserved, 352);
}

TEST(sizes_and_offsets_since_1_2)
{
    AT(outcome, misfit, 64);
    AT(outcome, jugs_needed, 72);
    AT(outcome, jugs_with_room, 80);
    AT(generator, varied, 368);
    AT(generator, unsolvable, 376);
    AT(picture, language, 64);
}

TEST(sizes_and_offsets_since_1_3)
{
    AT(picture, goal, 56);
}

#define COUNT_UP(first, ...)                                                                       \
    do {                                                                                           \
        const int values[] = {__VA_ARGS__};                                                        \
        for (int i = 0; i < (int)COUNT_OF(values); i++) assert_int_equal(values[i], (first) + i);  \
    } while (0)

TEST(constants)
{
    COUNT_UP(0, DECANT_OK, DECANT_DONE, DECANT_INVALID, DECANT_NO_MEMORY, DECANT_MEMORY_LIMIT,
             DECANT_CANCELLED, DECANT_TOO_LARGE);
    COUNT_UP(0, DECANT_IN_ANY_JUG, DECANT_IN_JUG, DECANT_PATTERN);
    COUNT_UP(0, DECANT_FEWEST_MOVES, DECANT_LEAST_WATER, DECANT_ALL_SHORTEST, DECANT_MOVE_COUNT);
    COUNT_UP(0, DECANT_SOLVED, DECANT_JUG_TOO_SMALL, DECANT_TOO_LITTLE_WATER, DECANT_NOT_A_MULTIPLE,
             DECANT_TOO_MUCH_WATER, DECANT_NONE_EMPTY_OR_FULL, DECANT_OFF_THE_PATH,
             DECANT_ALL_TRIED);
    COUNT_UP(1, DECANT_TAP, DECANT_DRAIN, DECANT_OPEN);
    COUNT_UP(-2, DECANT_EVERY_JUG, DECANT_OUTSIDE);
    COUNT_UP(1, DECANT_DIAGRAM, DECANT_LEVELS, DECANT_CAPTIONS - 1);
    assert_int_equal(DECANT_ANY & DECANT_NONE, UINT64_MAX);
    assert_int_equal(DECANT_MAX_AMOUNT, 1000000000000000000);
    assert_int_equal(DECANT_MAX_JUGS, 16);
    assert_in_range(DECANT_MAX_DRAWN_MOVES, 500, INT32_MAX);
    assert_in_range(DECANT_MAX_DRAWN_UNITS, 250, INT32_MAX);
    assert_in_range(DECANT_MAX_DRAWN_WATER, 999999, INT32_MAX);
    assert_int_equal(DECANT_TOTAL_SIZE, 40);

    /* Since 1.1.0. */
    COUNT_UP(7, DECANT_GAVE_UP);
    COUNT_UP(3, DECANT_ANY_ORDER, DECANT_IN_TOTAL);
    COUNT_UP(8, DECANT_ALL_TRIED_BACKWARD, DECANT_JUGS_TOO_SMALL);

    /* Since 1.2.0. */
    COUNT_UP(0, DECANT_ENGLISH, DECANT_KOREAN);
    assert_int_equal(DECANT_SOME_JUGS(6), 0x10006);
    assert_int_equal(DECANT_TEXT_SIZE, 512);
}

static bool add_to_print(void *context, const decant_puzzle *puzzle, const decant_goal *goal)
{
    uint64_t *print = context;
    for (int jug = 0; jug < puzzle->jugs; jug++) *print = *print * 1000003 + puzzle->capacity[jug];
    *print = *print * 1000003 + goal->amount;
    return true;
}

TEST(a_seed_keeps_its_puzzles)
{
    const struct {
        decant_generator asked;
        uint64_t print;
    } cases[] = {
        {{{3}, 30, 3, 9, .count = 20, .seed = 1}, 0x577FE08E79EE30E9},
        {{{3, DECANT_OPEN}, 30, 4, 8, .unique = true, .count = 10, .seed = 2}, 0xC1F62D80CC2EB71B},
        {{{4, DECANT_OPEN}, 20, 4, 12, .count = 20, .seed = 3, .varied = true, .unsolvable = 4},
         0x66EAB31E72338405},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t print = 0;
        decant_generator asked = cases[i].asked;
        asked.take = add_to_print, asked.context = &print;
        assert_ok(decant_generate(&asked, NULL));
        assert_int_equal(print, cases[i].print);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions),
        cmocka_unit_test(sizes_and_offsets),
        cmocka_unit_test(sizes_and_offsets_since_1_1),
        cmocka_unit_test(sizes_and_offsets_since_1_2),
        cmocka_unit_test(sizes_and_offsets_since_1_3),
        cmocka_unit_test(constants),
        cmocka_unit_test(a_seed_keeps_its_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
