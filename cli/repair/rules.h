/* The edits that rules.def describes. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "repair/edits.h"

/* What is known of the fault. A symptom is the name of a verdict, of a mistake that fits, or
 * bad_index, deep_recursion, no_output or later_case. */
typedef struct {
    const char *symptoms;          /* with spaces between */
    uint64_t largest;              /* number of the problem's */
    const char *expected, *actual; /* the first words of the outputs that differ */
} edit_clues;

void add_rule_edits(edit_list *list, edit_clues clues);

#endif
