#include "diagnose/mistakes.h"

#include <stdlib.h>

#define MODELS(...)                                                                                \
    .models = (const model[]){__VA_ARGS__},                                                        \
    .model_count = sizeof((const model[]){__VA_ARGS__}) / sizeof(model)

/* After a slip, levels may not add up or fit. What happens then depends on how states are kept. */
#define WAYS_TO_KEEP_STATES                                                                        \
    {0}, {.is_guarded = true}, {.key = "ab"}, {.key = "ac"}, {.key = "bc"}, {.derives_c = true},   \
        {.derives_c = true, .is_guarded = true},                                                   \
    {                                                                                              \
        .derives_c = true, .key = "ab", .radix = AS_LISTS                                          \
    }

#define SPILLING .ruled = ALL_POURS, .rule = {"f+t>T?0,w,o"}

// clang-format off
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
            {.reads = "cba"}, {.reads = "<"})},
    {"input_order", MISTAKE_WRONG_START, MODELS({.full = 'a'}, {.full = 'b'})},
    {"wrong_jug", MISTAKE_RECORDS_B, MODELS({.records = 'b'}, {.records = 'b', .when = 'c'})},
    {"wrong_jug", MISTAKE_RECORDS_A,
     MODELS({.records = 'a'}, {.records = 'a', .when = 'b'}, {.records = 'a', .when = 'c'})},
    {"wrong_condition", MISTAKE_RECORDS_ALWAYS, MODELS({.when = '*'})},
    {"wrong_condition", MISTAKE_WRONG_CONDITION, MODELS({.when = 'b'}, {.when = 'A'})},
    {"misses_start", MISTAKE_MISSES_START, MODELS({.skips_start = true})},
    {"misses_zero", MISTAKE_MISSES_ZERO, MODELS({.skips_zero = true})},
    {"misses_largest", MISTAKE_MISSES_LARGEST, MODELS({.skips_limit = true})},
    {"stops_at_start", MISTAKE_STOPS_AT_START, MODELS({.left_out = ALL_POURS})},
    {"seen_one_jug", MISTAKE_SEEN_ONE_JUG,
     MODELS({.key = "a"}, {.key = "b"}, {.key = "c"}, {.key = "a", .records_early = true},
            {.key = "b", .records_early = true}, {.key = "c", .records_early = true})},
    {"seen_collision", MISTAKE_SEEN_COLLISION,
     MODELS({.key = "ab", .radix = AS_TEXT}, {.key = "abc", .radix = AS_TEXT},
            {.key = "ab", .radix = 1}, {.key = "ab", .radix = 10}, {.key = "abc", .radix = 10},
            {.key = "ab", .radix = 100}, {.key = "abc", .radix = 100},
            {.key = "abc", .radix = TEN_THEN_HUNDRED}), .varies = JUGS_IN_KEY},
    {"seen_collision", MISTAKE_SEEN_TOO_SMALL,
     MODELS({.key = "ab", .radix = BY_LIMIT}, {.key = "abc", .radix = BY_LIMIT},
            {.key = "ab", .radix = BY_CAPACITY}), .varies = JUGS_IN_KEY},
    {"missing_pours", MISTAKE_MISSING_POURS, MODELS({0}), .varies = POURS_LEFT_OUT},
    {"whole_pours_only", MISTAKE_WHOLE_POURS_ONLY,
     MODELS({.ruled = ALL_POURS, .rule = {"f+t>T?f,t,o:0,x,o"}},
            {.ruled = ALL_POURS, .rule = {"f+t<T?0,x,o:f,t,o"}})},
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

static_assert(LENGTH(mistakes) <= 64, "a diagnosis has a bit for each");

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

/* All the schedules of all the slips would take seconds. So a model starts with a few, and is
 * allowed more for each wrong output that one of them explains. */
static bool fits(const candidate *one, const observation *seen, size_t count, bool no_simpler_fits)
{
    const bool is_slip = one->kind->varies >= SLIP_IN_ONE;
    const int fewest = !is_slip          ? USUAL_SCHEDULES
                       : no_simpler_fits ? 3
                                         : 1,
              most = is_slip ? 100 : SCHEDULES;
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
