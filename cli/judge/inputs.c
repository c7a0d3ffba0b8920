#include "judge/inputs.h"

#include "text/errors.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_MOST_CASES = 20, EDGES_OF_A_FIELD = 5 };

static uint64_t at_most(uint64_t value, uint64_t bound)
{
    return value < bound ? value : bound;
}

uint64_t highest_limit(const judge_problem *problem)
{
    uint64_t highest = 0;
    for (int i = 0; i < MOST_FIELDS; i++)
        if (problem->fields[i].high > highest) highest = problem->fields[i].high;
    return highest;
}

/* The next case with no field above `largest`. Returns false when it wraps round to the first. */
static bool increment_case(const judge_problem *problem, rising_cases *order)
{
    for (int i = field_count(problem) - 1; i >= 0; i--) {
        uint64_t *value = &order->next.value[i];
        if (order->started && (*value)++ < at_most(problem->fields[i].high, order->largest))
            return true;
        *value = problem->fields[i].low;
    }
    return false;
}

bool next_rising(const judge_problem *problem, rising_cases *order, judge_case *found)
{
    int last = field_count(problem) - 1;
    for (;;) {
        if (!increment_case(problem, order) && order->started) order->largest++;
        order->started = true;
        if (order->largest > highest_limit(problem)) return false;
        /* Without the largest number a case has come before, so the last field skips to it. */
        const judge_input alone = {1, &order->next};
        if (largest_value(&alone) < order->largest) order->next.value[last] = order->largest;
        *found = order->next;
        if (largest_value(&alone) == order->largest && is_fit_to_try(problem, found)) return true;
    }
}

bool random_case(const judge_problem *problem, random_state *rng, uint64_t bound, judge_case *found)
{
    for (int attempt = 0; attempt < 1000; attempt++) {
        *found = (judge_case){0};
        for (int i = 0; i < field_count(problem); i++) {
            uint64_t low = problem->fields[i].low, high = at_most(problem->fields[i].high, bound);
            uint64_t *value = &found->value[i];
            *value = high <= low || one_in(rng, 12) ? high : random_between(rng, low, high);
            if (i && one_in(rng, 12)) *value = value[-1] + random_between(rng, 0, 2) - 1;
        }
        if (problem->generate && !one_in(rng, 4)) problem->generate(found->value, rng);
        if (is_fit_to_try(problem, found) && largest_value(&(judge_input){1, found}) <= bound)
            return true;
    }
    return false;
}

/* The problem's hard cases, then every mix of its fields' least, middle and greatest values. The
 * mixes come scattered, so that a short run gets some of each sort. */
static bool next_edge(input_generator *tests, judge_case *found)
{
    const judge_problem *problem = tests->problem;
    uint64_t mixes = 1;
    for (int i = 0; i < field_count(problem); i++) mixes *= EDGES_OF_A_FIELD;
    while (tests->edges_taken < tests->hard.count + mixes) {
        uint64_t number = tests->edges_taken++;
        if (number < tests->hard.count) {
            *found = tests->hard.cases[number];
            return true;
        }
        uint64_t mix = (number - tests->hard.count) * 1000003; /* coprime to `mixes` */
        for (int i = 0; i < MOST_FIELDS; i++, mix /= EDGES_OF_A_FIELD) {
            uint64_t low = problem->fields[i].low, high = problem->fields[i].high;
            const uint64_t edges[EDGES_OF_A_FIELD] = {high, low, high - 1, high / 2, low + 1};
            found->value[i] = high ? edges[mix % EDGES_OF_A_FIELD] : 0;
        }
        if (is_fit_to_try(problem, found)) return true;
    }
    return false;
}

/* Many at the full size, and the others at every scale below it. */
static bool next_random(input_generator *tests, judge_case *found)
{
    uint64_t bound = highest_limit(tests->problem);
    if (!one_in(&tests->rng, tests->problem->slow ? 4 : 2))
        bound = random_scale(&tests->rng, bound);
    return random_case(tests->problem, &tests->rng, bound, found);
}

static bool next_case(input_generator *tests, input_kind kind, judge_case *found)
{
    if (kind == DIAGNOSTIC) {
        if (tests->diagnostic_taken == tests->diagnostic.count) return false;
        *found = tests->diagnostic.cases[tests->diagnostic_taken++];
        return true;
    }
    if (kind == SMALL) return next_rising(tests->problem, &tests->small, found);
    return kind == EDGE ? next_edge(tests, found) : next_random(tests, found);
}

/* Several cases to an input also catch a program that forgets to clear its tables. */
static size_t cases_for_input(input_generator *tests, input_kind kind)
{
    const judge_problem *problem = tests->problem;
    uint64_t given = tests->of_kind[kind];
    if (problem->shape == ONE_CASE) return 1;
    if (kind != RANDOM) return (size_t)(1 + given % (kind == EDGE ? 2 : USUAL_MOST_CASES));
    if (problem->most_cases && given % 200 == 0) return problem->most_cases;
    return (size_t)random_between(&tests->rng, 1, USUAL_MOST_CASES);
}

static judge_input gather_cases(input_generator *tests, input_kind kind)
{
    if (kind == SAMPLE)
        return input_from_text(tests->problem, tests->problem->sample, tests->problem->shape);
    size_t wanted = cases_for_input(tests, kind);
    judge_input input = {.cases = resize(NULL, wanted, sizeof *input.cases)};
    while (input.count < wanted && next_case(tests, kind, &input.cases[input.count])) input.count++;
    return input;
}

/* By its text, which two lists of values can share. */
static bool is_new(input_generator *tests, const judge_input *input)
{
    text_buffer written = input_text(tests->problem, input);
    uint64_t hash = hash_of(written.bytes, written.size);
    free(written.bytes);
    return !table_add(&tests->seen, hash, 1);
}

static input_kind present_kind(const input_generator *tests)
{
    static const input_kind orders[][RANDOM + 1] = {
        [SMALL_FIRST] = {SAMPLE, DIAGNOSTIC, SMALL, EDGE, RANDOM},
        [EDGES_FIRST] = {SAMPLE, DIAGNOSTIC, EDGE, SMALL, RANDOM}};
    return orders[tests->order][tests->phase];
}

static bool has_had_its_share(const input_generator *tests)
{
    const uint64_t share_of_phase[] = {1, UINT64_MAX, tests->wanted * 2 / 5, tests->wanted / 4,
                                       UINT64_MAX};
    return tests->of_kind[present_kind(tests)] >= share_of_phase[tests->phase];
}

bool next_input(input_generator *tests, judge_input *input)
{
    /* After so many repeats in a row, the rest are taken in order. */
    enum { MOST_REPEATS = 20 };
    for (int repeats = 0; tests->given < tests->wanted; repeats++) {
        while (has_had_its_share(tests)) tests->phase++;
        input_kind due = present_kind(tests),
                   kind = due == RANDOM && repeats > MOST_REPEATS ? SMALL : due;
        judge_input next = gather_cases(tests, kind);
        if (next.count && is_new(tests, &next)) {
            *input = next;
            tests->of_kind[kind]++;
            tests->given++;
            return true;
        }
        free(next.cases);
        if (next.count == 0 && kind != due) break;
        if (next.count == 0 && kind != RANDOM) tests->phase++;
    }
    return false;
}

input_generator open_inputs(const judge_problem *problem, uint64_t inputs, input_order order,
                            uint64_t seed)
{
    input_generator tests = {.problem = problem,
                             .wanted = inputs,
                             .order = order,
                             .rng = {seed},
                             .hard = input_from_text(problem, problem->hard_cases, UNTIL_END)};
    if (problem->diagnostic_cases && order == SMALL_FIRST)
        tests.diagnostic = input_from_text(problem, problem->diagnostic_cases, UNTIL_END);
    return tests;
}

void start_round(input_generator *tests, uint64_t inputs, uint64_t seed)
{
    tests->wanted = inputs;
    tests->rng = (random_state){seed};
    tests->phase = 0;
}

void close_inputs(input_generator *tests)
{
    free(tests->diagnostic.cases);
    free(tests->hard.cases);
    free(tests->seen.slots);
}

input_list take_inputs(input_generator *tests, size_t most)
{
    input_list list = {resize(NULL, most, sizeof *list.items), 0};
    while (list.count < most && next_input(tests, &list.items[list.count])) list.count++;
    return list;
}

input_list core_inputs(const judge_problem *problem)
{
    input_generator tests = open_inputs(problem, core_size(problem), SMALL_FIRST, CORE_SEED);
    input_list list = take_inputs(&tests, core_size(problem));
    close_inputs(&tests);
    return list;
}

input_list edge_inputs(const judge_problem *problem)
{
    input_generator tests = open_inputs(problem, 384, EDGES_FIRST, CORE_SEED);
    input_list list = take_inputs(&tests, problem->slow ? 16 : 128);
    close_inputs(&tests);
    return list;
}

void free_inputs(input_list *list)
{
    for (size_t i = 0; i < list->count; i++) free(list->items[i].cases);
    free(list->items);
}
