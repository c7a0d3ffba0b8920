/* Models of students' programs for the classic question: one search, with a parameter for each
 * thing that can be got wrong. A model of zeros is the right program. Jugs are 'a', 'b' and 'c'. */
#ifndef CLI_MODELS_H
#define CLI_MODELS_H

#include "diagnose/observation.h"
#include "diagnose/slips.h"

/* Pours are numbered in the order A->B, A->C, B->A, B->C, C->A, C->B. A set has a bit for each. */
enum { POURS = 6, ALL_POURS = (1 << POURS) - 1 };

static inline int source_of(int pour)
{
    return pour / 2;
}

static inline int destination_of(int pour)
{
    return pour % 2 + (pour % 2 >= pour / 2);
}

/* In place of a radix: the levels' digits joined; each jug's capacity; the greatest capacity; a
 * Python list of lists, which counts a negative index from its end; or a * 1000 + b * 100 + c. */
enum { AS_TEXT = -1, BY_CAPACITY = -2, BY_LIMIT = -3, AS_LISTS = -4, TEN_THEN_HUNDRED = -5 };

typedef struct {
    const char *reads; /* the order in which it takes the capacities, or "<" if it sorts them */
    char full;         /* the jug that starts full */

    char records;       /* the jug whose level is an answer */
    char when;          /* the jug that must then be empty, or full if a capital; '*' for always */
    bool records_early; /* before it asks whether the state was seen */
    bool skips_start, skips_zero, skips_limit;
    bool stops_at_answer; /* it pours from no recorded state but the start */

    const char *key; /* the jugs whose levels mark a state as seen */
    int radix;       /* by which those are packed into one number; 0 if that loses nothing */

    unsigned left_out;    /* pours */
    bool first_pour_only; /* of those that shift water */
    bool in_place;        /* each pour starts from the result of the last */
    bool shares_state;    /* and so does each state taken from the queue */

    pour_rule rule;
    unsigned ruled;   /* the pours that follow `rule`; the others are right */
    bool derives_c;   /* as the water less a and b */
    bool queues_no_c; /* it records c as poured, but derives it for the next pours */
    bool is_guarded;  /* it drops a state whose levels do not fit the jugs */
} model;

/* A schedule is an order of the pours, with a queue, a stack or recursion. The usual ones come
 * first. */
enum { USUAL_SCHEDULES = 3 * 8, SCHEDULES = USUAL_SCHEDULES + 3 * 720 };

typedef enum { SAME, DIFFERENT, DIFFERENT_IN_THIS_SCHEDULE } likeness;

/* Whether the model finds the amounts that were printed. Those below 0 or above C need not be
 * printed, since many programs could not. */
likeness compare_model(const model *program, int schedule, const observation *seen);

#endif
