/* The inputs that `check` tries: the sample, the diagnostic cases, small cases in rising order, the
 * edges, and random cases. No input comes twice. They are the same on every machine. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "base/hash_table.h"
#include "judge/cases.h"

/* Goes through all of a problem's cases by their largest number. Start it as zeros. */
typedef struct {
    uint64_t largest;
    judge_case next;
    bool started;
} rising_cases;

bool next_rising(const judge_problem *problem, rising_cases *order, judge_case *found);

uint64_t highest_limit(const judge_problem *problem);

/* With no number over `bound`. Returns false if it comes upon none. */
bool random_case(const judge_problem *problem, random_state *rng, uint64_t bound,
                 judge_case *found);

enum { MOST_INPUTS = 10000000 };

typedef enum { SAMPLE, DIAGNOSTIC, SMALL, EDGE, RANDOM } input_kind;

/* A check tries small cases first, as they make the best counterexamples. A short set of tests
 * needs the edges more. */
typedef enum { SMALL_FIRST, EDGES_FIRST } input_order;

typedef struct {
    const judge_problem *problem;
    uint64_t wanted, given;
    uint64_t of_kind[RANDOM + 1];
    input_order order;
    int phase; /* the kind that is being given, by its place in that order */
    random_state rng;
    rising_cases small;
    judge_input diagnostic, hard;
    uint64_t diagnostic_taken, edges_taken;
    hash_table seen;
} input_generator;

input_generator open_inputs(const judge_problem *problem, uint64_t inputs, input_order order,
                            uint64_t seed);

/* Goes through the kinds again until `inputs` have been given, with a new seed. */
void start_round(input_generator *tests, uint64_t inputs, uint64_t seed);

/* Returns false after the last; that is early if the problem has no more inputs. */
bool next_input(input_generator *tests, judge_input *input);

void close_inputs(input_generator *tests);

typedef struct {
    judge_input *items; /* owned */
    size_t count;
} input_list;

input_list take_inputs(input_generator *tests, size_t most);
void free_inputs(input_list *list);

/* A check's first inputs are the same for every program, machine and seed. */
enum { CORE_INPUTS = 140, CORE_INPUTS_IF_SLOW = 50, CORE_SEED = 0 };

static inline size_t core_size(const judge_problem *problem)
{
    return problem->slow ? CORE_INPUTS_IF_SLOW : CORE_INPUTS;
}

input_list core_inputs(const judge_problem *problem);

/* For the sanitizers. */
input_list edge_inputs(const judge_problem *problem);

#endif
