#include "run/shrink.h"

#include "judge/inputs.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CASES = 150, RANDOM_PROBES = 200, MOST_BROKEN_LIMITS = 2 };

typedef struct {
    test_runner *test;
    const judge_input *failing;
    judge_input *inputs; /* smaller ones, to try next */
    size_t count;
    uint64_t most_runs;
} shrinking;

/* Takes over the input. */
static void propose(shrinking *work, judge_input input)
{
    if (input.count == 0 || compare_inputs(&input, work->failing) >= 0) {
        free(input.cases);
        return;
    }
    work->inputs = resize(work->inputs, work->count + 1, sizeof input);
    work->inputs[work->count++] = input;
}

static void propose_change(shrinking *work, size_t at, const judge_case *changed)
{
    if (!is_fit_to_try(work->test->problem, changed)) return;
    judge_input input = input_from_cases(work->failing->cases, work->failing->count);
    input.cases[at] = *changed;
    propose(work, input);
}

/* Tries what was proposed, smallest first, and returns whether any of it failed. */
static bool try_proposals(shrinking *work)
{
    test_runner *test = work->test;
    size_t distinct = 0;
    if (work->count) qsort(work->inputs, work->count, sizeof *work->inputs, compare_inputs);
    for (size_t i = 0; i < work->count; i++) {
        bool repeated = distinct && !compare_inputs(&work->inputs[i], &work->inputs[distinct - 1]);
        if (repeated || test->done + distinct >= work->most_runs)
            free(work->inputs[i].cases);
        else
            work->inputs[distinct++] = work->inputs[i];
    }
    bool failed = first_fault(test, work->inputs, distinct) < distinct;
    for (size_t i = 0; i < distinct; i++) free(work->inputs[i].cases);
    work->count = 0;
    return failed;
}

static void propose_smallest_cases(shrinking *work)
{
    rising_cases order = {0};
    judge_case next;
    for (uint64_t i = 0; i < SMALLEST_CASES && i < work->most_runs / 2 &&
                         next_rising(work->test->problem, &order, &next);
         i++)
        propose(work, input_from_cases(&next, 1));
}

static void propose_fewer_cases(shrinking *work)
{
    const judge_case *cases = work->failing->cases;
    size_t count = work->failing->count, wrong = work->test->fault.wrong_case;
    propose(work, input_from_cases(cases + wrong, 1));
    if (wrong > 0) propose(work, input_from_cases(cases + wrong - 1, 2));
    for (size_t parts = 2; parts <= 32; parts *= 2) {
        for (size_t part = 0; part < parts; part++) {
            size_t first = count * part / parts, end = count * (part + 1) / parts;
            judge_input rest = input_from_cases(cases, count);
            memmove(rest.cases + first, rest.cases + end, (count - end) * sizeof *cases);
            rest.count -= end - first;
            propose(work, rest);
        }
    }
}

/* Lowering several numbers in step keeps a sum or a difference that the fault may hang on. */
static void propose_lowering(shrinking *work, size_t at, unsigned chosen, bool finely)
{
    const field *fields = work->test->problem->fields;
    const judge_case *was = &work->failing->cases[at];
    judge_case least = *was, halved = *was;
    uint64_t step = UINT64_MAX;
    for (int i = 0; i < MOST_FIELDS; i++) {
        if (!(chosen >> i & 1)) continue;
        least.value[i] = fields[i].low;
        halved.value[i] = (was->value[i] + 1) / 2;
        if (was->value[i] - fields[i].low < step) step = was->value[i] - fields[i].low;
    }
    propose_change(work, at, finely ? &halved : &least);
    for (; finely && step > 0; step = step > 4 ? step / 2 : step - 1) {
        judge_case lowered = *was;
        for (int i = 0; i < MOST_FIELDS; i++) lowered.value[i] -= chosen >> i & 1 ? step : 0;
        propose_change(work, at, &lowered);
    }
}

static void propose_smaller_numbers(shrinking *work, bool finely)
{
    enum { MOST_CASES = 4 };
    unsigned all = (1U << field_count(work->test->problem)) - 1;
    for (size_t at = 0; at < work->failing->count && at < MOST_CASES; at++)
        for (unsigned chosen = 1; chosen <= all; chosen++)
            if (chosen == all || __builtin_popcount(chosen) <= 2)
                propose_lowering(work, at, chosen, finely);
}

/* A fault that hangs on a remainder or on the length of a walk has no smaller neighbour. */
static void propose_random_cases(shrinking *work, random_state *rng)
{
    uint64_t largest = largest_value(work->failing);
    for (uint64_t i = 0; i < RANDOM_PROBES && i < work->most_runs / 5; i++) {
        judge_case next;
        if (random_case(work->test->problem, rng, random_between(rng, largest / 2, largest), &next))
            propose(work, input_from_cases(&next, 1));
    }
}

static bool shrink_once(shrinking *work, random_state *rng)
{
    propose_fewer_cases(work);
    if (try_proposals(work)) return true;
    /* The few boldest changes come first, as a slow program gets few runs. */
    for (int finely = 0; finely < 2; finely++) {
        propose_smaller_numbers(work, finely);
        if (try_proposals(work)) return true;
    }
    propose_random_cases(work, rng);
    return try_proposals(work);
}

void shrink_fault(test_runner *test, uint64_t runs, bool small_have_passed, uint64_t seed)
{
    shrinking work = {.test = test, .failing = &test->fault.input, .most_runs = runs};
    random_state rng = {seed};
    set_activity(SHRINKING, runs);
    test->done = 0;
    if (!small_have_passed) propose_smallest_cases(&work);
    bool smallest = try_proposals(&work);
    /* Each step that breaks a limit takes long. */
    for (int breaks = 0; !smallest && breaks < MOST_BROKEN_LIMITS && shrink_once(&work, &rng);)
        breaks += breaks_limit(test->fault.result.verdict);
    free(work.inputs);
}
