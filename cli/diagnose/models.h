/* Models of students' programs for the classic question: one search, with a parameter for each
 * thing that can be got wrong. A model of zeros is the right program. */
#ifndef CLI_MODELS_H
#define CLI_MODELS_H

#include "diagnose/observation.h"
#include "diagnose/slips.h"

/* A set of pours has a bit for each. */
enum { A_TO_B, A_TO_C, B_TO_A, B_TO_C, C_TO_A, C_TO_B, POURS };
enum { ALL_POURS = (1 << POURS) - 1, ORDERS_OF_POURS = 720 };

static inline int source_of(int pour)
{
    return pour / 2;
}

static inline int destination_of(int pour)
{
    return pour % 2 + (pour % 2 >= pour / 2);
}

/* In each of these lists, the first is what a right program does. */
typedef enum { FILLS_C, FILLS_A, FILLS_B } filled_jug;
typedef enum { RECORDS_C, RECORDS_A, RECORDS_B } recorded_jug;
typedef enum { IF_A_IS_EMPTY, IF_B_IS_EMPTY, IF_C_IS_EMPTY, IF_A_IS_FULL, ALWAYS } condition;

/* How levels become the key that marks a state as seen. */
typedef enum {
    KEPT_APART,
    JOINED_AS_TEXT,   /* str(a) + str(b) */
    WEIGHTED,         /* a * 100 + b */
    ROWS_OF_LIMIT,    /* seen[200][200], in C */
    ROWS_OF_CAPACITY, /* seen[A][B], in C */
    NESTED_LISTS      /* in Python, which counts a negative index from the end */
} key_packing;

typedef struct {
    const char *reads; /* the capacities in another order, such as "cba" */
    bool sorts_input;
    filled_jug fills;

    recorded_jug records;
    condition when;
    bool records_early; /* before it asks whether the state was seen */
    bool skips_start, skips_zero, skips_limit;
    bool stops_at_answer; /* it pours from no recorded state but the start */

    const char *key; /* the jugs in it, if not "abc" */
    key_packing packing;
    int weights[3];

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

typedef enum { QUEUE, STACK, RECURSION, TRAVERSALS } traversal;

/* A schedule is an order of the pours, with a traversal. The usual ones come first. */
enum {
    USUAL_SCHEDULES = 8 * TRAVERSALS,
    SCHEDULES = USUAL_SCHEDULES + ORDERS_OF_POURS * TRAVERSALS
};

typedef enum { SAME, DIFFERENT, DIFFERENT_IN_THIS_SCHEDULE } likeness;

/* Whether the model finds the amounts that were printed. Those below 0 or above C need not be
 * printed, since many programs could not. */
likeness compare_model(const model *program, int schedule, const observation *seen);

#endif
