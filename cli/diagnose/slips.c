#include "diagnose/slips.h"

#include "base/buffer.h"
#include "base/hash_table.h"
#include "judge/random.h"

#include <stdlib.h>

// clang-format off
static const pour_rule usual_rules[] = {
    /* if (a + b > B) */
    {{LEVEL_A, LEVEL_B}, {SIZE_B}, .then = {{LEVEL_A, LEVEL_B, -SIZE_B}, {SIZE_B}, {LEVEL_C}},
     .otherwise = {{ZERO}, {LEVEL_A, LEVEL_B}, {LEVEL_C}}},
    /* b += a; if (b > B), take back what overflows */
    {{LEVEL_B, LEVEL_A}, {SIZE_B}, .then = {{LEFT, -SIZE_B}, {SIZE_B}, {LEVEL_C}},
     .otherwise = {{ZERO}, {LEFT}, {LEVEL_C}}},
    /* sum = a + b; if (sum > B) */
    {{BOTH_LEVELS}, {SIZE_B}, .then = {{BOTH_LEVELS, -SIZE_B}, {SIZE_B}, {LEVEL_C}},
     .otherwise = {{ZERO}, {BOTH_LEVELS}, {LEVEL_C}}},
    /* a = max(a + b - B, 0), b = min(a + b, B) */
    {{LEVEL_A, LEVEL_B}, {SIZE_B}, .then = {{LEVEL_A, LEVEL_B, -SIZE_B}, {CHOSEN}, {LEVEL_C}},
     .sign_of_a = 1},
    /* water = min(a, B - b) */
    {{LEVEL_A}, {SIZE_B, -LEVEL_B}, .then = {{LEVEL_A, -CHOSEN}, {LEVEL_B, CHOSEN}, {LEVEL_C}}},
    {{LEVEL_A}, {SIZE_B, -LEVEL_B}, .then = {{LEVEL_A, -CHOSEN}, {LEVEL_B, CHOSEN}, {LEVEL_C}},
     .needs_water = true},
    /* room = B - b; if (a > room), or if (a < room) */
    {{LEVEL_A}, {SIZE_B, -LEVEL_B}, .then = {{LEVEL_A, -RIGHT}, {SIZE_B}, {LEVEL_C}},
     .otherwise = {{ZERO}, {LEVEL_A, LEVEL_B}, {LEVEL_C}}},
    {{LEVEL_A}, {SIZE_B, -LEVEL_B}, .then = {{ZERO}, {LEVEL_A, LEVEL_B}, {LEVEL_C}},
     .otherwise = {{LEVEL_A, -RIGHT}, {LEVEL_B, RIGHT}, {LEVEL_C}}, .tests_less = true},
};
// clang-format on

static int add_up(const term_sum sum, const int *value)
{
    int total = 0;
    for (int i = 0; i < 3; i++) total += sum[i] < 0 ? -value[-sum[i]] : value[(size_t)sum[i]];
    return total;
}

void follow_rule(const pour_rule *rule, const int capacity[3], int level[3])
{
    if (rule->needs_water && (level[0] <= 0 || level[1] >= capacity[1])) return;
    int value[CHOSEN + 1] = {[BOTH_LEVELS] = level[0] + level[1]};
    for (int jug = 0; jug < 3; jug++) {
        value[LEVEL_A + jug] = level[jug];
        value[SIZE_A + jug] = capacity[jug];
    }
    value[LEFT] = add_up(rule->left, value);
    value[RIGHT] = add_up(rule->right, value);
    bool holds = rule->tests_less ? value[LEFT] < value[RIGHT] : value[LEFT] > value[RIGHT];
    value[CHOSEN] = value[holds ? RIGHT : LEFT];
    const term_sum *result = holds || !rule->otherwise[0][0] ? rule->then : rule->otherwise;
    for (int jug = 0; jug < 3; jug++) level[jug] = add_up(result[jug], value);
    if (level[0] * rule->sign_of_a < 0) level[0] = 0;
}

/* A hash of what the rule does to many states. */
static uint64_t behaviour_of(const pour_rule *rule)
{
    int results[64][3];
    for (uint64_t probe = 0; probe < LENGTH(results); probe++) {
        int capacity[3], *level = results[probe];
        uint64_t bits = mix_bits(probe + 1);
        for (int i = 0; i < 3; i++, bits >>= 16) {
            level[i] = (int)(bits & 7);
            capacity[i] = level[i] + (int)(bits >> 8 & 7);
        }
        follow_rule(rule, capacity, level);
    }
    return hash_of((const char *)results, sizeof results);
}

typedef struct {
    pour_rule *slips;
    size_t count;
    hash_table behaviours;
} slip_list;

static void add_slip(slip_list *list, const pour_rule *rule)
{
    assert(list->count < MOST_SLIPS);
    if (!table_add(&list->behaviours, behaviour_of(rule), 1)) list->slips[list->count++] = *rule;
}

/* `sum` is a part of `rule`, and is left as it was. */
static void add_slips_in(slip_list *list, const pour_rule *rule, term_sum sum)
{
    for (int i = 0; i < 3 && sum[i]; i++) {
        const signed char right = sum[i];
        sum[i] = (signed char)-right;
        if (i > 0) add_slip(list, rule);
        for (int term = LEVEL_A; term <= ZERO; term++) {
            sum[i] = (signed char)(right < 0 ? -term : term);
            add_slip(list, rule);
        }
        sum[i] = right;
    }
}

size_t list_slips(pour_rule slips[MOST_SLIPS])
{
    slip_list list = {.slips = slips};
    table_add(&list.behaviours, behaviour_of(usual_rules), 1);
    for (size_t i = 0; i < LENGTH(usual_rules); i++) {
        pour_rule rule = usual_rules[i], other_test = rule, other_sign = rule;
        other_test.tests_less = !rule.tests_less;
        other_sign.sign_of_a = (signed char)-rule.sign_of_a;
        add_slip(&list, &other_test);
        add_slip(&list, &other_sign);
        add_slips_in(&list, &rule, rule.left);
        add_slips_in(&list, &rule, rule.right);
        for (int jug = 0; jug < 6; jug++)
            add_slips_in(&list, &rule, jug < 3 ? rule.then[jug] : rule.otherwise[jug - 3]);
    }
    free(list.behaviours.slots);
    return list.count;
}
