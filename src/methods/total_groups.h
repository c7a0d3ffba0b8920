/* Solutions for a total, made of one amount after another, from empty jugs. */
#ifndef DECANT_TOTAL_GROUPS_H
#define DECANT_TOTAL_GROUPS_H

#include "methods/solver.h"
#include "search/term_table.h"

typedef enum { GROUPS_RULE_OUT, GROUPS_CANNOT_TELL, GROUPS_SOLVE } groups_answer;

/* Looks for a solution of outcome.moves moves, given that none is shorter, and stores it if the
 * steps are asked for. `terms` is the table of all the jugs. */
INTERNAL decant_status solve_by_groups(solver_state *solver, term_table *terms,
                                       groups_answer *found);

#endif
