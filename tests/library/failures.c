/* No memory, limits and invalid arguments: always a status, never a wrong answer or a leak.
 * The linker sends the library's allocations through the wrappers here. */
#include "support/oracle.h"
#include "support/testing.h"

#include <errno.h>
#include <pthread.h>

static long allocations, failing_allocation, live_blocks, refused_threads;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_realloc(void *block, size_t size)
{
    if (++allocations == failing_allocation) return NULL;
    live_blocks += !block;
    return __real_realloc(block, size);
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *block = __wrap_realloc(NULL, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}

int __wrap_pthread_create(void)
{
    refused_threads++;
    return EAGAIN;
}
// NOLINTEND(bugprone-reserved-identifier)

/* One use of the library from start to end, summed up in a number. */
typedef decant_status job(const decant_puzzle *, const decant_goal *, const decant_limits *,
                          uint64_t *summary);

static decant_aim aim;

static decant_status solve(const decant_puzzle *puzzle, const decant_goal *goal,
                           const decant_limits *limits, uint64_t *summary)
{
    decant_solution *solution;
    decant_status status = decant_solve(puzzle, goal, aim, limits, &solution);
    assert_true((status == DECANT_OK) == (solution != NULL));
    if (solution) {
        const decant_outcome *outcome = decant_solution_outcome(solution);
        *summary = outcome->moves * 100 + outcome->verdict;
    }
    decant_solution_free(solution);
    return status;
}

static decant_status amounts(const decant_puzzle *puzzle, const decant_goal *goal,
                             const decant_limits *limits, uint64_t *summary)
{
    decant_amounts *found;
    decant_status status = decant_find_amounts(puzzle, 2, goal, limits, &found);
    assert_true((status == DECANT_OK) == (found != NULL));
    if (found) *summary = decant_amounts_count(found, 0, UINT64_MAX);
    decant_amounts_free(found);
    return status;
}

static decant_status count(const decant_puzzle *puzzle, const decant_goal *goal,
                           const decant_limits *limits, uint64_t *summary)
{
    (void)goal;
    return decant_count_states(puzzle, limits, summary);
}

static decant_status list(const decant_puzzle *puzzle, const decant_goal *goal,
                          const decant_limits *limits, uint64_t *summary)
{
    (void)goal;
    decant_states *states;
    decant_status status = decant_find_states(puzzle, limits, &states);
    uint64_t state[DECANT_MAX_JUGS], distance;
    for (*summary = 0; status == DECANT_OK; *summary += status == DECANT_OK ? distance : 0)
        status = decant_states_next(states, state, &distance);
    decant_states_free(states);
    return status == DECANT_DONE ? DECANT_OK : status;
}

static bool count_bytes(void *total, const char *text, size_t size)
{
    (void)text;
    *(uint64_t *)total += size;
    return true;
}

static decant_status draw(const decant_puzzle *puzzle, const decant_goal *goal,
                          const decant_limits *limits, uint64_t *summary)
{
    (void)goal, (void)limits;
    *summary = 0;
    decant_picture picture = {DECANT_DIAGRAM, .write = count_bytes, .context = summary};
    decant_status status = decant_draw(puzzle, &picture);
    assert_true((status == DECANT_OK) == (*summary > 0));
    return status;
}

static decant_status distances(const decant_puzzle *puzzle, const decant_goal *goal,
                               const decant_limits *limits, uint64_t *summary)
{
    decant_amounts *found;
    decant_status status = decant_find_distances(puzzle, DECANT_EVERY_JUG, NULL, limits, &found);
    if (found) *summary = decant_amounts_distance(found, goal->amount);
    decant_amounts_free(found);
    return status;
}

static decant_status verify(const decant_puzzle *puzzle, const decant_goal *goal,
                            const decant_limits *limits, uint64_t *summary)
{
    decant_review review;
    decant_status status =
        decant_verify(puzzle, goal, (decant_move[]){{2, 1}, {0, 2}}, 2, limits, &review);
    *summary = review.fewest;
    return status;
}

static bool add_target(void *total, const decant_puzzle *puzzle, const decant_goal *goal)
{
    *(uint64_t *)total = *(uint64_t *)total * 31 + puzzle->capacity[0] + goal->amount;
    return true;
}

static decant_status generate(const decant_puzzle *puzzle, const decant_goal *goal,
                              const decant_limits *limits, uint64_t *summary)
{
    (void)puzzle, (void)goal;
    *summary = 0;
    decant_generator asked = {{3},
                              5,
                              2,
                              3,
                              .unique = true,
                              .count = 4,
                              .take = add_target,
                              .context = summary,
                              .varied = true,
                              .unsolvable = 1};
    return decant_generate(&asked, limits);
}

static const decant_goal five = {.amount = 5};

static const struct {
    decant_puzzle puzzle;
    decant_goal goal;
} cases[] = {
    {{3, 0, {8, 9, 10}, {0, 0, 10}}, {DECANT_IN_JUG, .amount = 0}},
    {{4, 0, {24, 13, 11, 5}, {24}}, {DECANT_PATTERN, .pattern = {8, 8, 8, 0}}},
    {{4, 0, {24, 14, 10, 6}, {24}}, {.amount = 7}},
    {{3, DECANT_OPEN, {31, 47, 59}, {0}}, {DECANT_PATTERN, .pattern = {0, 23, 29}}},
    {{3, DECANT_OPEN, {21, 43, 97}, {0}}, {.amount = 50}},
    {{3, DECANT_OPEN, {15, 29, 29}, {0}}, {DECANT_IN_TOTAL, .amount = 64}},
    {{3, DECANT_OPEN, {30, 31, 33}, {0}}, {DECANT_IN_TOTAL, .amount = 75}},
    {{3, DECANT_OPEN, {7, 11, 13}, .avoid = &five, .avoid_count = 1},
     {DECANT_IN_TOTAL, .amount = 30}},
    {{3, DECANT_DRAIN, {3000, 5000, 7001}, {0, 0, 7001}}, {.amount = 6}},
};

static void for_each_job(void (*check)(job *, const decant_puzzle *, const decant_goal *, uint64_t))
{
    job *const jobs[] = {solve, solve, solve,     solve,  amounts,
                         count, list,  distances, verify, generate};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t kind = 0; kind < COUNT_OF(jobs) - (i > 0); kind++) {
            aim = (decant_aim)(kind % 4);
            uint64_t right = 0;
            allocations = failing_allocation = 0;
            assert_ok(jobs[kind](&cases[i].puzzle, &cases[i].goal, NULL, &right));
            check(jobs[kind], &cases[i].puzzle, &cases[i].goal, right);
            assert_int_equal(live_blocks, 0);
        }
    }
}

static void fail_each_allocation(job *run, const decant_puzzle *puzzle, const decant_goal *goal,
                                 uint64_t summary)
{
    long needed = allocations;
    assert_true(needed > 0 || (run == count && puzzle->rules == DECANT_OPEN));
    for (failing_allocation = 1; failing_allocation <= needed; failing_allocation++) {
        allocations = 0;
        assert_int_equal(run(puzzle, goal, NULL, &summary), DECANT_NO_MEMORY);
    }
    failing_allocation = 0;
}

TEST(a_failure_at_each_allocation)
{
    for_each_job(fail_each_allocation);
    uint64_t size;
    allocations = 0;
    assert_ok(draw(&cases[0].puzzle, NULL, NULL, &size));
    fail_each_allocation(draw, &cases[0].puzzle, NULL, size);
    assert_int_equal(live_blocks, 0);
}

static bool remember(void *last, const decant_progress *progress)
{
    *(decant_progress *)last = *progress;
    return true;
}

static void try_each_limit(job *run, const decant_puzzle *puzzle, const decant_goal *goal,
                           uint64_t right)
{
    decant_status status = DECANT_MEMORY_LIMIT;
    for (uint64_t memory = 1; memory < 4000000; memory += memory / 4 + 1) {
        decant_progress last = {.memory = UINT64_MAX};
        decant_limits limits = {.max_memory = memory, .on_progress = remember, .context = &last};
        uint64_t summary = 0;
        bool less_was_enough = status == DECANT_OK;
        status = run(puzzle, goal, &limits, &summary);
        if (status == DECANT_OK) {
            assert_int_equal(summary, right);
        } else {
            assert_false(less_was_enough);
            assert_int_equal(status, DECANT_MEMORY_LIMIT);
            assert_true(last.memory <= memory && (last.memory > 0 || last.states == 0));
        }
    }
    assert_ok(status);
}

TEST(any_memory_limit_gives_the_answer_or_says_so)
{
    for_each_job(try_each_limit);
}

TEST(threads_that_cannot_start_are_done_without)
{
    uint64_t states;
    decant_puzzle puzzle = {5, DECANT_TAP, .capacity = {5, 7, 9, 11, 13}};
    refused_threads = 0;
    assert_ok(decant_count_states(&puzzle, &(decant_limits){.threads = 4}, &states));
    oracle graph = oracle_explore(&puzzle);
    assert_int_equal(states, graph.count);
    assert_true(refused_threads > 0);
    oracle_free(&graph);
}

static bool cancel(void *context, const decant_progress *progress)
{
    (void)context, (void)progress;
    return false;
}

TEST(every_search_can_be_cancelled)
{
    decant_puzzle puzzle = {3, DECANT_OPEN, .capacity = {1000003, 2000003, 3000017}};
    decant_goal far = {DECANT_PATTERN, .pattern = {0, 777777, 1234567}};
    decant_limits limits = {.on_progress = cancel};
    uint64_t summary;
    for (aim = DECANT_FEWEST_MOVES; aim <= DECANT_MOVE_COUNT; aim++)
        assert_int_equal(solve(&puzzle, &far, &limits, &summary), DECANT_CANCELLED);
    aim = DECANT_FEWEST_MOVES;
    decant_puzzle many = {7,
                          DECANT_OPEN,
                          {1000003, 1414213, 1732051, 2236067, 2645751, 3162277, 3605551},
                          {1, 2, 3, 4, 5, 6}};
    const decant_goal amount = {.amount = 777777};
    assert_int_equal(solve(&many, &amount, &limits, &summary), DECANT_CANCELLED);
    many.jugs = 6; /* and no memory, so that it is the lattice */
    assert_int_equal(solve(&many, &amount, &(decant_limits){1, .on_progress = cancel}, &summary),
                     DECANT_CANCELLED);
    assert_int_equal(
        solve(&puzzle, &(decant_goal){DECANT_IN_TOTAL, .amount = 777777}, &limits, &summary),
        DECANT_CANCELLED);
    puzzle.rules = DECANT_TAP;
    assert_int_equal(amounts(&puzzle, NULL, &limits, &summary), DECANT_CANCELLED);
    assert_int_equal(live_blocks, 0);
}

TEST(invalid_arguments)
{
    const decant_puzzle bad_puzzles[] = {
        {.jugs = 0},
        {.jugs = 17},
        {.jugs = 3, .rules = 4},
        {.jugs = 3, .capacity = {DECANT_MAX_AMOUNT + 1}},
        {.jugs = 3, .start = {1}},
        {.jugs = 3, .reserved = {0, 1}},
        {.jugs = 3, .avoid_count = 1},
        {.jugs = 3, .avoid = &(decant_goal){.jug = 3, .kind = DECANT_IN_JUG}, .avoid_count = 1}};
    const decant_goal bad_goals[] = {{.kind = (decant_goal_kind)5},
                                     {.amount = DECANT_ANY},
                                     {DECANT_IN_JUG, .jug = 3},
                                     {DECANT_IN_JUG, .jug = -1},
                                     {DECANT_PATTERN, .pattern = {DECANT_MAX_AMOUNT + 1}},
                                     {.reserved = {[3] = 1}},
                                     {DECANT_IN_TOTAL, .amount = DECANT_ANY},
                                     {DECANT_ANY_ORDER, .pattern = {DECANT_ANY - 1}}};
    decant_puzzle good = cases[0].puzzle;
    uint64_t summary;
    aim = DECANT_FEWEST_MOVES;
    for (size_t i = 0; i < COUNT_OF(bad_puzzles); i++) {
        assert_int_equal(solve(&bad_puzzles[i], &cases[0].goal, NULL, &summary), DECANT_INVALID);
        assert_int_equal(amounts(&bad_puzzles[i], NULL, NULL, &summary), DECANT_INVALID);
        assert_int_equal(count(&bad_puzzles[i], NULL, NULL, &summary), DECANT_INVALID);
        assert_int_equal(solve(&good, &bad_goals[i], NULL, &summary), DECANT_INVALID);
        assert_int_equal(amounts(&good, &bad_goals[i], NULL, &summary), DECANT_INVALID);
        assert_false(decant_meets(&good, &bad_goals[i], good.start));
    }
    assert_int_equal(count(&good, NULL, &(decant_limits){.reserved = {1}}, &summary),
                     DECANT_INVALID);
    aim = (decant_aim)4;
    assert_int_equal(solve(&good, &cases[0].goal, NULL, &summary), DECANT_INVALID);
    decant_amounts *found;
    assert_int_equal(decant_classic(1, 1, DECANT_MAX_AMOUNT + 1, &found), DECANT_INVALID);
    assert_int_equal(decant_find_amounts(&good, 3, NULL, NULL, &found), DECANT_INVALID);
    assert_int_equal(decant_pour(&good, good.start, 2, 3), 0);
    assert_int_equal(decant_pour(&good, good.start, -2, 0), 0);
}

/* A walk from off the edge of the table visits few of the ranks. The bits then take more than the
 * hash set would, and just above their own size they leave no room for the rest. */
TEST(more_memory_never_turns_an_answer_into_a_failure)
{
    const decant_puzzle puzzle = {3, 0, {100003, 99991, 199994}, {1, 0, 199993}};
    const decant_goal goal = {DECANT_PATTERN, .pattern = {0, DECANT_ANY, 199994 - 3001}};
    const decant_puzzle sparse = {3, 0, {100003, 99991, 199700}, {1, 0, 199699}};
    job *const jobs[] = {solve, solve, amounts, count, list};
    for (size_t kind = 0; kind < COUNT_OF(jobs); kind++) {
        aim = kind ? DECANT_ALL_SHORTEST : DECANT_FEWEST_MOVES;
        uint64_t summary, least = 0;
        for (uint64_t memory = 100000; memory < 260000;
             memory += memory % 200000 < 4000 ? 100 : 4000) {
            decant_limits limits = {.max_memory = memory};
            decant_status status =
                jobs[kind](kind < 2 ? &puzzle : &sparse, &goal, &limits, &summary);
            if (status == DECANT_OK && !least) least = memory;
            assert_int_equal(status, least ? DECANT_OK : DECANT_MEMORY_LIMIT);
        }
        assert_in_range(least, 1, 199999); /* the bits take 200,000 bytes */
    }
}

/* These states take a megabyte in a hash set, and a quarter of that as bits. */
TEST(the_bits_take_over_before_the_hash_set_fills_the_memory)
{
    decant_puzzle puzzle = {.jugs = 16, .rules = DECANT_TAP};
    for (int jug = 0; jug < 16; jug++) puzzle.capacity[jug] = 1;
    uint64_t states;
    assert_ok(decant_count_states(&puzzle, &(decant_limits){.max_memory = 320000}, &states));
    assert_int_equal(states, 1 << 16);
}

/* The goal's side does not fit beside the bits, so the search from both ends must give way. */
TEST(a_search_from_one_end_takes_over_when_two_do_not_fit)
{
    const decant_puzzle puzzle = {5, 0, {17, 23, 29, 37, 61}, {[4] = 61}};
    const decant_goal goal = {DECANT_PATTERN, .pattern = {13, 10, 19, 0, 19}};
    uint64_t summary = 0;
    aim = DECANT_MOVE_COUNT;
    assert_ok(
        solve(&puzzle, &goal, &(decant_limits){.max_memory = 64 << 10, .threads = 1}, &summary));
    assert_int_equal(summary, 21 * 100 + DECANT_SOLVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_at_each_allocation),
        cmocka_unit_test(any_memory_limit_gives_the_answer_or_says_so),
        cmocka_unit_test(threads_that_cannot_start_are_done_without),
        cmocka_unit_test(every_search_can_be_cancelled),
        cmocka_unit_test(invalid_arguments),
        cmocka_unit_test(more_memory_never_turns_an_answer_into_a_failure),
        cmocka_unit_test(the_bits_take_over_before_the_hash_set_fills_the_memory),
        cmocka_unit_test(a_search_from_one_end_takes_over_when_two_do_not_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
