#include "diagnose/slips.h"

#include "base/buffer.h"
#include "judge/random.h"

#include <assert.h>
#include <string.h>

static const pour_rule usual_rules[] = {
    {"f+t>T?f+t-T,T,o:0,f+t,o"}, /* if a + b > B */
    {"t+f>T?x-T,T,o:0,x,o"},     /* pour it all, then take back what overflows */
    {"s>T?s-T,T,o:0,s,o"},
    {"f+t>T?^f+t-T,w,o"}, /* b = min(a + b, B), a = max(a + b - B, 0) */
    {"f>T-t?f-w,t+w,o"},  /* w = min(a, B - b) */
    {"!f>T-t?f-w,t+w,o"},
    {"f>T-t?f-y,T,o:0,f+t,o"}, /* room = B - b */
    {"f<T-t?0,f+t,o:f-y,t+y,o"},
};

/* A symbol is mistaken for another of its group, and any other value for one of the first. */
static const char *const groups[] = {"ftoFTO0", "+-", "<>", "^_"};

/* Adds up the sum at `*text`, and moves past the mark that ends it. */
static int take_sum(const char **text, const int *value_of)
{
    char clamp = **text;
    const char *at = *text + (clamp == '^' || clamp == '_');
    int sum = value_of[(int)*at++];
    for (; *at == '+' || *at == '-'; at += 2) sum += (*at == '+' ? 1 : -1) * value_of[(int)at[1]];
    *text = at + 1;
    return clamp == (sum < 0 ? '^' : '_') ? 0 : sum;
}

void follow_rule(const pour_rule *rule, const int capacity[3], int level[3])
{
    const char *text = rule->text;
    if (*text == '!' && (level[0] <= 0 || level[1] >= capacity[1])) return;
    text += *text == '!';
    int value_of['z'];
    for (int i = 0; i < 3; i++) {
        value_of[(int)"fto"[i]] = level[i];
        value_of[(int)"FTO"[i]] = capacity[i];
    }
    value_of['0'] = 0;
    value_of['s'] = level[0] + level[1];
    int x = value_of['x'] = take_sum(&text, value_of);
    char comparison = text[-1];
    int y = value_of['y'] = take_sum(&text, value_of);
    bool holds = comparison == '>' ? x > y : x < y;
    value_of['w'] = holds ? y : x;
    const char *otherwise = holds ? NULL : strchr(text, ':');
    if (otherwise) text = otherwise + 1;
    for (int i = 0; i < 3; i++) level[i] = take_sum(&text, value_of);
}

/* A hash of what the rule does to many states. */
static uint64_t behaviour_of(const pour_rule *rule)
{
    uint64_t hash = 0;
    for (uint64_t probe = 1; probe <= 64; probe++) {
        int capacity[3], level[3];
        uint64_t bits = mix_bits(probe);
        for (int i = 0; i < 3; i++, bits >>= 16) {
            level[i] = (int)(bits & 7);
            capacity[i] = level[i] + (int)(bits >> 8 & 7);
        }
        follow_rule(rule, capacity, level);
        hash = mix_bits(hash + (uint64_t)(level[0] + 256 * level[1] + 65536 * level[2]));
    }
    return hash;
}

size_t list_slips(pour_rule slips[MOST_SLIPS])
{
    uint64_t behaviours[1 + MOST_SLIPS] = {behaviour_of(usual_rules)};
    size_t count = 0;
    for (const pour_rule *right = usual_rules; right < usual_rules + LENGTH(usual_rules); right++) {
        for (size_t at = 0; right->text[at]; at++) {
            const char *others = strchr("swxy", right->text[at]) ? *groups : "";
            for (size_t i = 0; i < LENGTH(groups); i++)
                if (strchr(groups[i], right->text[at])) others = groups[i];
            for (; *others; others++) {
                assert(count < MOST_SLIPS);
                slips[count] = *right;
                slips[count].text[at] = *others;
                behaviours[count + 1] = behaviour_of(&slips[count]);
                size_t first = 0;
                while (behaviours[first] != behaviours[count + 1]) first++;
                count += first > count;
            }
        }
    }
    return count;
}
