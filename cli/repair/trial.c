#include "repair/trial.h"

#include "build/sanitizers.h"

#include <stdlib.h>
#include <string.h>

static void put_first(input_list *list, const judge_input *wanted)
{
    judge_input input = input_from_cases(wanted->cases, wanted->count);
    size_t at = 0;
    while (at < list->count && compare_inputs(&list->items[at], &input) != 0) at++;
    if (at < list->count)
        free(list->items[at].cases);
    else
        list->items = resize(list->items, ++list->count, sizeof input);
    memmove(list->items + 1, list->items, at * sizeof input);
    list->items[0] = input;
}

input_list inputs_for_edits(const test_runner *test)
{
    input_list inputs = core_inputs(test->problem);
    put_first(&inputs, &test->fault.input);
    return inputs;
}

/* Frees the run, which has zeros if no fault was found. */
static bool has_passed(edit_trial *trial, judged_run *run)
{
    bool passed = run->result.verdict == PASSED;
    if (!passed) put_first(&trial->inputs, &run->input);
    free_judged_run(run);
    return passed && !must_stop();
}

bool passes_inputs(edit_trial *trial, program *subject, size_t count)
{
    subject->timeout = trial->test->subject->timeout;
    subject->is_optional = false; /* or a run that never started would pass */
    test_runner test = runner_like(trial->test, subject);
    first_fault(&test, trial->inputs.items, count);
    return has_passed(trial, &test.fault);
}

static bool passes_sanitizers(edit_trial *trial, const source_file *edited)
{
    input_list edges = edge_inputs(trial->test->problem);
    put_first(&edges, &trial->test->fault.input);
    test_runner plain = runner_like(trial->test, trial->test->subject);
    judged_run fault;
    const sanitizer_set *used = run_sanitized(&plain, edited, edges.items, edges.count, &fault);
    if (used && fault.result.verdict != PASSED) trial->builder->options = used->options;
    free_inputs(&edges);
    return has_passed(trial, &fault);
}

/* A copy of C or C++ among many, or Python without its site's packages, is not quite the program
 * that the user would run. If only that one fails, later copies are built in a way that shows it.
 */
bool passes_all(edit_trial *trial, variant *built)
{
    variant_builder *builder = trial->builder;
    if (!passes_inputs(trial, &built->subject, trial->inputs.count)) return false;
    const bool has_sanitizers = builder->source->language->has_sanitizers;
    if (!has_sanitizers && !builder->original->is_python) return true;
    source_file edited = write_variant(builder, built->text);
    edited.output = "edited";
    program alone = *trial->test->subject;
    bool passes = rebuild_source(&edited, "-w", &alone);
    if (passes) {
        passes = passes_inputs(trial, &alone, trial->inputs.count);
        free_words(&alone);
        if (!passes && !builder->options) builder->options = trial->strict_options;
    }
    if (passes && has_sanitizers) passes = passes_sanitizers(trial, &edited);
    free(edited.copy);
    return passes;
}
