#include "diagnose/mistakes.h"

#include <stdlib.h>

#define MODELS(...)                                                                                \
    .models = (const model[]){__VA_ARGS__},                                                        \
    .model_count = sizeof((const model[]){__VA_ARGS__}) / sizeof(model)

// clang-format off
/* After a slip, levels may not add up or fit. What happens then depends on how states are kept. */
#define WAYS_TO_KEEP_STATES                                                                        \
    {0}, {.is_guarded = true}, {.key = "ab"}, {.key = "ac"}, {.key = "bc"}, {.derives_c = true},   \
    {.derives_c = true, .is_guarded = true}, {.derives_c = true, .key = "ab", .packing = NESTED_LISTS}

/* Rules for all the pours. They test whether a + b > B, or with .tests_less, whether a + b < B. */
#define TESTING_FOR_OVERFLOW(...) .ruled = ALL_POURS, .rule = {{LEVEL_A, LEVEL_B}, {SIZE_B}, __VA_ARGS__}
#define NO_CHANGE {{LEVEL_A}, {LEVEL_B}, {LEVEL_C}}
#define ALL_OF_A {{ZERO}, {BOTH_LEVELS}, {LEVEL_C}}
#define SPILLING TESTING_FOR_OVERFLOW(.then = {{ZERO}, {CHOSEN}, {LEVEL_C}})

const mistake mistakes[] = {
    {"unsorted", MISTAKE_UNSORTED, .form = NOT_ASCENDING | NOT_DESCENDING | NOT_IN_TEXT_ORDER},
    {"descending", MISTAKE_DESCENDING, .form = NOT_ASCENDING, .unless = NOT_DESCENDING},
    {"sorted_as_text", MISTAKE_SORTED_AS_TEXT, .form = NOT_ASCENDING, .unless = NOT_IN_TEXT_ORDER},
    {"duplicates", MISTAKE_DUPLICATES, .form = HAS_REPEAT},
    {"separator", MISTAKE_SEPARATOR, .form = HAS_OTHER_SEPARATOR, .unless = HAS_OTHER_TEXT},
    {"extra_text", MISTAKE_EXTRA_TEXT, .form = HAS_OTHER_TEXT},
    {"input_format", MISTAKE_INPUT_FORMAT, .form = IS_CONSTANT},
    {"input_order", MISTAKE_INPUT_ORDER,
     MODELS({.reads = "acb"}, {.reads = "bac"}, {.reads = "bca"}, {.reads = "cab"},
            {.reads = "cba"}, {.sorts_input = true})},
    {"input_order", MISTAKE_WRONG_START, MODELS({.fills = FILLS_A}, {.fills = FILLS_B})},
    {"wrong_jug", MISTAKE_RECORDS_B,
     MODELS({.records = RECORDS_B}, {.records = RECORDS_B, .when = IF_C_IS_EMPTY})},
    {"wrong_jug", MISTAKE_RECORDS_A,
     MODELS({.records = RECORDS_A}, {.records = RECORDS_A, .when = IF_B_IS_EMPTY},
            {.records = RECORDS_A, .when = IF_C_IS_EMPTY})},
    {"wrong_condition", MISTAKE_RECORDS_ALWAYS, MODELS({.when = ALWAYS})},
    {"wrong_condition", MISTAKE_WRONG_CONDITION,
     MODELS({.when = IF_B_IS_EMPTY}, {.when = IF_A_IS_FULL})},
    {"misses_start", MISTAKE_MISSES_START, MODELS({.skips_start = true})},
    {"misses_zero", MISTAKE_MISSES_ZERO, MODELS({.skips_zero = true})},
    {"misses_largest", MISTAKE_MISSES_LARGEST, MODELS({.skips_limit = true})},
    {"stops_at_start", MISTAKE_STOPS_AT_START, MODELS({.left_out = ALL_POURS})},
    {"seen_one_jug", MISTAKE_SEEN_ONE_JUG,
     MODELS({.key = "a"}, {.key = "b"}, {.key = "c"}, {.key = "a", .records_early = true},
            {.key = "b", .records_early = true}, {.key = "c", .records_early = true})},
    {"seen_collision", MISTAKE_SEEN_COLLISION, .varies = JUGS_IN_KEY,
     MODELS({.key = "ab", JOINED_AS_TEXT}, {.key = "abc", JOINED_AS_TEXT},
            {.key = "ab", WEIGHTED, {1, 1}}, {.key = "ab", WEIGHTED, {10, 1}},
            {.key = "ab", WEIGHTED, {100, 1}}, {.key = "abc", WEIGHTED, {100, 10, 1}},
            {.key = "abc", WEIGHTED, {1000, 100, 1}}, {.key = "abc", WEIGHTED, {10000, 100, 1}})},
    {"seen_collision", MISTAKE_SEEN_TOO_SMALL, .varies = JUGS_IN_KEY,
     MODELS({.key = "ab", ROWS_OF_LIMIT}, {.key = "abc", ROWS_OF_LIMIT},
            {.key = "ab", ROWS_OF_CAPACITY})},
    {"missing_pours", MISTAKE_MISSING_POURS, MODELS({0}), .varies = POURS_LEFT_OUT},
    {"whole_pours_only", MISTAKE_WHOLE_POURS_ONLY,
     MODELS({TESTING_FOR_OVERFLOW(.then = NO_CHANGE, .otherwise = ALL_OF_A)},
            {TESTING_FOR_OVERFLOW(.then = ALL_OF_A, .otherwise = NO_CHANGE, .tests_less = true)})},
    {"state_reused", MISTAKE_STATE_REUSED,
     MODELS({.in_place = true}, {.in_place = true, .shares_state = true})},
    {"first_pour_only", MISTAKE_FIRST_POUR_ONLY, MODELS({.first_pour_only = true})},
    {"stops_at_answer", MISTAKE_STOPS_AT_ANSWER, MODELS({.stops_at_answer = true})},
    {"spills", MISTAKE_SPILLS,
     MODELS({SPILLING}, {SPILLING, .key = "ab"}, {SPILLING, .derives_c = true},
            {SPILLING, .key = "ab", .queues_no_c = true})},
    {"slip_in_pour", MISTAKE_SLIP_IN_POUR, MODELS(WAYS_TO_KEEP_STATES), .varies = SLIP_IN_ONE},
    {"slip_in_every_pour", MISTAKE_SLIP_IN_EVERY_POUR,
     MODELS(WAYS_TO_KEEP_STATES, {.key = "ab", .queues_no_c = true}), .varies = SLIP_IN_ALL},
    {0},
};
// clang-format on

static_assert(LENGTH(mistakes) <= MOST_MISTAKES, "a diagnosis has a bit for each");

static void add_candidate(candidate_list *list, const mistake *kind, model program)
{
    if ((list->count & (list->count + 1)) == 0)
        list->items = resize(list->items, 2 * list->count + 1, sizeof *list->items);
    list->items[list->count++] = (candidate){kind, program};
}

static void add_variations(candidate_list *list, const mistake *kind, model program,
                           const pour_rule *slips, size_t slip_count)
{
    static const char keys[2][6][4] = {{"ab", "ba", "ac", "ca", "bc", "cb"},
                                       {"abc", "cba", "acb", "bac", "bca", "cab"}};
    switch (kind->varies) {
    case AS_IT_IS: add_candidate(list, kind, program); break;
    case JUGS_IN_KEY:
        for (size_t i = 0, has_three = program.key[2] != 0; i < LENGTH(*keys); i++) {
            program.key = keys[has_three][i];
            add_candidate(list, kind, program);
        }
        break;
    case POURS_LEFT_OUT:
        while (++program.left_out < ALL_POURS) add_candidate(list, kind, program);
        break;
    case SLIP_IN_ONE:
    case SLIP_IN_ALL:
        for (size_t i = 0; i < slip_count; i++) {
            program.rule = slips[i];
            program.ruled = kind->varies == SLIP_IN_ALL ? ALL_POURS : 1;
            for (; program.ruled <= ALL_POURS; program.ruled <<= 1)
                add_candidate(list, kind, program);
        }
    }
}

candidate_list all_candidates(void)
{
    candidate_list list = {0};
    pour_rule slips[MOST_SLIPS];
    size_t slip_count = list_slips(slips);
    for (const mistake *kind = mistakes; kind->name; kind++)
        for (size_t i = 0; i < kind->model_count; i++)
            add_variations(&list, kind, kind->models[i], slips, slip_count);
    return list;
}

/* All the schedules of all the slips would take seconds. So a slip starts with one, or with each
 * traversal if nothing simpler fits, and any model is allowed three times as many for each wrong
 * output that one of its schedules explains. */
static bool fits(const candidate *one, const observation *seen, size_t count, bool no_simpler_fits)
{
    enum { MOST_FOR_A_SLIP = 100 };
    int fewest = USUAL_SCHEDULES, most = SCHEDULES;
    if (one->kind->varies >= SLIP_IN_ONE) {
        fewest = no_simpler_fits ? TRAVERSALS : 1;
        most = MOST_FOR_A_SLIP;
    }
    for (int schedule = 0, allowed = fewest; schedule < allowed && schedule < most; schedule++) {
        likeness found = SAME;
        int earned = fewest;
        for (size_t i = 0; i < count && found == SAME; i++) {
            found = compare_model(&one->program, schedule, &seen[i]);
            if (found == SAME && !seen[i].has_right_amounts && earned < most) earned *= 3;
        }
        if (found != DIFFERENT_IN_THIS_SCHEDULE) return found == SAME;
        if (earned > allowed) allowed = earned;
    }
    return false;
}

static int cost_of(const observation *seen)
{
    int amounts = 0, water = seen->capacity[0] + seen->capacity[1] + seen->capacity[2];
    for (size_t i = 0; i < LENGTH(seen->amounts.bits); i++)
        amounts += __builtin_popcountll(seen->amounts.bits[i]);
    return amounts * water * (seen->has_right_amounts ? 3 : 1);
}

/* A model is dropped at the first amount that was not printed, so short, wrong outputs decide
 * soonest. Ties are broken, as qsort differs between systems. */
static int by_cost(const void *left, const void *right)
{
    const observation *a = left, *b = right;
    int order = cost_of(a) - cost_of(b);
    for (int jug = 0; jug < 3 && !order; jug++) order = a->capacity[jug] - b->capacity[jug];
    return order;
}

void keep_fitting(candidate_list *list, observation *seen, size_t count)
{
    qsort(seen, count, sizeof *seen, by_cost);
    size_t kept = 0;
    unsigned shown[LENGTH(mistakes)] = {0}; /* the pours, for a slip */
    for (const candidate *one = list->items; one < list->items + list->count; one++) {
        unsigned *known = &shown[one->kind - mistakes];
        unsigned shows = one->kind->varies == SLIP_IN_ONE ? one->program.ruled : ALL_POURS;
        bool adds_nothing = *known & shows && one->kind->varies != POURS_LEFT_OUT;
        bool no_simpler_fits = !kept || list->items[0].kind->varies >= SLIP_IN_ONE;
        if (!adds_nothing && !fits(one, seen, count, no_simpler_fits)) continue;
        *known |= shows;
        list->items[kept++] = *one;
    }
    list->count = kept;
}
