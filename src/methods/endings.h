/* What the methods for an amount share, with a tap and a drain.
 *
 * Write the amount as a sum of capacities, with signs. A positive term is a fill and a pour, and a
 * negative one a pour and an emptying, so each costs two moves. Each jug may also give one number
 * that costs less, such as its start, or a load that is left in it; together those are the ending.
 * The cheapest sum gives the fewest moves (sections 5 and 6 of docs/proof.md). */
#ifndef DECANT_ENDINGS_H
#define DECANT_ENDINGS_H

#include "formula/loads.h"
#include "rules/goal.h"

/* The terms must make `needed` less `given`. Sets have a bit for each jug. */
typedef struct {
    uint64_t needed, given;
    unsigned takers, givers; /* these first take what they have room for, or give what they hold */
    int holder;              /* the jug that gets the amount */
    uint64_t holder_level;   /* its number: its start, or what a fill or an emptying leaves */
} ending;

typedef decant_status ending_visitor(void *context, const ending *end);

/* Those that take just so many moves. None takes more than one for each jug. */
INTERNAL decant_status visit_endings(const decant_puzzle *puzzle, const amount_goal *goal,
                                     uint64_t moves, ending_visitor *visit, void *context);

/* `terms` has how many times each capacity is in the sum. */
INTERNAL void plan_loads(const decant_puzzle *puzzle, const amount_goal *goal, const ending *end,
                         const int64_t *terms, load_plan *plan);

#endif
