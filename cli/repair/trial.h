/* Whether an edited program is right. */
#ifndef CLI_TRIAL_H
#define CLI_TRIAL_H

#include "judge/inputs.h"
#include "repair/variants.h"
#include "run/runner.h"

typedef struct {
    const test_runner *test; /* that found the fault */
    variant_builder *builder;
    const char *strict_options; /* slower ones for the builder, which are known to show the fault */
    input_list inputs;          /* the one that last refuted an edit is first */
} edit_trial;

/* The core inputs, after the one that failed. The caller frees them. */
input_list inputs_for_edits(const test_runner *test);

/* The first `count` of them. */
bool passes_inputs(edit_trial *trial, program *subject, size_t count);

/* All of them, and the sanitizers where the language has those. */
bool passes_all(edit_trial *trial, variant *built);

#endif
