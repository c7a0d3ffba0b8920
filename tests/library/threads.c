/* Searches wide enough to be shared among threads. Also run under ThreadSanitizer. */
#include "support/compare.h"

#include <pthread.h>

static const decant_puzzle wide_puzzles[] = {
    {6, 0, {7, 9, 11, 13, 16, 31}, {[5] = 31}},
    {5, DECANT_OPEN, {5, 7, 9, 11, 13}, {0}},
};

static uint64_t fingerprint(const decant_puzzle *puzzle, const decant_goal *goal, unsigned threads)
{
    decant_limits limits = {.threads = threads};
    uint64_t print = 0, state[DECANT_MAX_JUGS], distance;
    decant_states *states;
    assert_ok(decant_find_states(puzzle, &limits, &states));
    while (decant_states_next(states, state, &distance) == DECANT_OK)
        for (int jug = 0; jug < puzzle->jugs; jug++) print = print * 1000003 + state[jug];
    assert_int_equal(decant_states_next(states, state, &distance), DECANT_DONE);
    decant_states_free(states);

    decant_solution *solution;
    assert_ok(decant_solve(puzzle, goal, DECANT_FEWEST_MOVES, &limits, &solution));
    assert_true(decant_solution_outcome(solution)->moves > 0);
    for (decant_step step; decant_solution_step(solution, &step);)
        print = print * 1000003 + (uint64_t)(step.from * 17 + step.to);
    decant_solution_free(solution);
    return print;
}

TEST(results_are_right_and_the_same_for_any_thread_count)
{
    for (size_t i = 0; i < COUNT_OF(wide_puzzles); i++) {
        const decant_puzzle *puzzle = &wide_puzzles[i];
        oracle graph = oracle_explore(puzzle);
        assert_true(graph.count > 30000);
        decant_goal farthest = {.kind = DECANT_PATTERN};
        memcpy(farthest.pattern, graph.states[graph.count - 1].level, sizeof farthest.pattern);
        decant_limits limits = {.threads = 4};
        compare_states(&graph, &limits);
        compare_solve(&graph, &farthest, DECANT_ALL_SHORTEST, &limits);
        uint64_t alone = fingerprint(puzzle, &farthest, 1);
        for (unsigned threads = 2; threads < 200; threads *= 3)
            assert_int_equal(fingerprint(puzzle, &farthest, threads), alone);
        oracle_free(&graph);
    }
}

static bool cancel_when_wide(void *caller, const decant_progress *progress)
{
    if (!pthread_equal(pthread_self(), *(pthread_t *)caller)) abort();
    return progress->states < 200000;
}

TEST(progress_comes_on_the_callers_thread_and_can_cancel)
{
    pthread_t self = pthread_self();
    decant_limits limits = {.threads = 4, .on_progress = cancel_when_wide, .context = &self};
    decant_puzzle puzzle = {6, 0, {17, 23, 29, 37, 43, 89}, {[5] = 89}};
    uint64_t count;
    assert_int_equal(decant_count_states(&puzzle, &limits, &count), DECANT_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_right_and_the_same_for_any_thread_count),
        cmocka_unit_test(progress_comes_on_the_callers_thread_and_can_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
