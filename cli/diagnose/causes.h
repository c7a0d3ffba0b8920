/* Tells a student where in the program to look. The caller frees each text. */
#ifndef CLI_CAUSES_H
#define CLI_CAUSES_H

#include "diagnose/comparison.h"
#include "run/runner.h"

/* Such as "A->B". */
sentence name_of_pour(int pour);

/* The end of the sentence CAUSE_FIRST, and what to look for. `limit` is the greatest capacity. */
text_buffer explain_mistake(const mistake *kind, const diagnosis *found, uint64_t limit);

/* Why the faulty run crashed, overran an array, or used up its time or its memory; or NOTHING. */
phrase likely_cause(const test_runner *test, text_buffer sanitizer_report, bool on_sample);

/* How to add a trace. The language may be NULL. */
text_buffer explain_tracing(const language *known);

#endif
