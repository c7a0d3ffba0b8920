#include "diagnose/comparison.h"

#include <stdlib.h>
#include <string.h>

/* The first round of outputs mostly settles the matter, and fewer than that could be anyone's. The
 * diagnostic inputs after the second are there only to catch rare slips. */
enum { FIRST_ROUND = 6, BOTH_ROUNDS = 20, MOST_DIAGNOSTIC = 48 };

typedef struct {
    const test_runner *test;
    observation seen[1 + MOST_DIAGNOSTIC];
    size_t count, with_wrong_amounts;
    unsigned form;
    bool is_constant, has_preface;
    candidate_list fitting;
} comparison;

static void add_output(comparison *work, const judge_input *input, text_buffer output)
{
    const test_runner *test = work->test;
    observation seen = observe(input->cases->value, test->problem->fields->high, output);
    work->seen[work->count++] = seen;
    work->with_wrong_amounts += !seen.has_right_amounts;
    work->form |= seen.form;
    work->has_preface &= seen.has_preface || seen.has_right_amounts;
    tokenizer words = tokenizer_for(output);
    work->is_constant &= !is_used_up(words) && take_line(&words, test->fault.result.output.bytes) &&
                         is_used_up(words);
}

static bool broke_limit(void *unused, size_t index, run_result *result)
{
    (void)unused, (void)index;
    return breaks_limit(result->verdict);
}

/* Leaves out the runs that crash. Returns false if one broke a limit, which ends the comparison. */
static bool add_runs(comparison *work, const judge_input *inputs, size_t count)
{
    const test_runner *test = work->test;
    task tasks[BOTH_ROUNDS];
    for (size_t i = 0; i < count; i++)
        tasks[i] = (task){.subject = test->subject, .input = input_text(test->problem, &inputs[i])};
    size_t ran = run_tasks(tasks, count, test->jobs, broke_limit, NULL);
    for (size_t i = 0; i < count; i++) {
        if (i < ran && tasks[i].result.verdict == PASSED)
            add_output(work, &inputs[i], tasks[i].result.output);
        free(tasks[i].input.bytes);
        free_result(&tasks[i].result);
    }
    return ran == count;
}

/* Whether more outputs are unlikely to change what fits. */
static bool is_settled(const comparison *work)
{
    if (work->count < FIRST_ROUND) return false;
    if (work->fitting.count == 0) return !work->is_constant;
    const mistake *first = work->fitting.items[0].kind,
                  *last = work->fitting.items[work->fitting.count - 1].kind;
    return first == last && first->varies <= JUGS_IN_KEY &&
           2 * work->with_wrong_amounts > work->count;
}

static diagnosis conclude(const comparison *work)
{
    diagnosis found = {.left_out = ALL_POURS,
                       .has_right_amounts = !work->with_wrong_amounts,
                       .has_preface = work->has_preface && work->with_wrong_amounts,
                       .is_no_answer = work->is_constant && is_answer_to_nothing(work->seen)};
    for (size_t i = 0; i < work->fitting.count; i++) {
        const candidate *one = &work->fitting.items[i];
        found.fitting |= UINT64_C(1) << (one->kind - mistakes);
        if (one->kind->varies == SLIP_IN_ONE) found.slipped |= one->program.ruled;
        if (one->kind->varies == POURS_LEFT_OUT) found.left_out &= one->program.left_out;
    }
    /* Amounts that nothing explains may have been misread, and a wrong search repeats some. */
    unsigned form = found.has_right_amounts ? work->form
                    : work->is_constant     ? IS_CONSTANT
                    : found.fitting         ? work->form & ~(unsigned)HAS_REPEAT
                                            : 0;
    for (const mistake *kind = mistakes; kind->form; kind++)
        if ((form & kind->form) == kind->form && !(form & kind->unless))
            found.fitting |= UINT64_C(1) << (kind - mistakes);
    return found;
}

static void compare_with_models(comparison *work, const judge_input *untried, size_t count)
{
    size_t first = work->count < FIRST_ROUND ? FIRST_ROUND - work->count : 0;
    bool goes_on = add_runs(work, untried, first);
    bool is_narrowed = work->with_wrong_amounts && work->count >= FIRST_ROUND;
    if (is_narrowed) {
        work->fitting = all_candidates();
        keep_fitting(&work->fitting, work->seen, work->count);
    }
    if (!goes_on || first == count || is_settled(work)) return;
    add_runs(work, untried + first, count - first);
    if (!is_narrowed && work->with_wrong_amounts) work->fitting = all_candidates();
    keep_fitting(&work->fitting, work->seen, work->count);
}

diagnosis diagnose(const test_runner *test, uint64_t passed)
{
    const judge_problem *problem = test->problem;
    char *list = format_string("%s %s", problem->sample, problem->diagnostic_cases);
    judge_input diagnostic = input_from_text(problem, list, UNTIL_END), untried[BOTH_ROUNDS];
    free(list);
    assert(diagnostic.count >= FIRST_ROUND && diagnostic.count <= MOST_DIAGNOSTIC);

    /* With no number in it, as Python's None, an output says nothing of how the input was read. */
    comparison work = {.test = test,
                       .has_preface = true,
                       .is_constant = strpbrk(test->fault.result.output.bytes, "0123456789")};
    add_output(&work, &test->fault.input, test->fault.result.output);
    size_t count = 0;
    for (size_t i = 0; i < diagnostic.count; i++) {
        const judge_input one = {1, &diagnostic.cases[i]};
        if (i < passed) {
            text_buffer answer = answer_text(problem, one.cases, 1);
            add_output(&work, &one, answer);
            free(answer.bytes);
        } else if (i < BOTH_ROUNDS && compare_inputs(&one, &test->fault.input) != 0) {
            untried[count++] = one;
        }
    }
    set_activity(COMPARING, count);
    compare_with_models(&work, untried, count);
    diagnosis found =
        work.count < FIRST_ROUND || os_interrupted() ? (diagnosis){0} : conclude(&work);
    free(work.fitting.items);
    free(diagnostic.cases);
    return found;
}
