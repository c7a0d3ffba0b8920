#include "judge/problem.h"

enum { A, B, IN_A, IN_B };

static const char *broken_rule(const uint64_t *v)
{
    return v[A] >= v[B] ? "a < b" : v[IN_A] > v[A] ? "c <= a" : v[IN_B] > v[B] ? "d <= b" : NULL;
}

static query ask(const uint64_t *v)
{
    return (query){.puzzle = open_jugs(v[A], v[B]),
                   .goal = {DECANT_PATTERN, .pattern = {v[IN_A], v[IN_B]}}};
}

/* Only a goal with a jug empty or full can be reached. */
static void generate(uint64_t *v, random_state *rng)
{
    uint64_t jug = random_between(rng, A, B);
    v[IN_A + jug] = one_in(rng, 2) ? 0 : v[jug];
}

const judge_problem boj_14867 = {
    .name = "boj-14867",
    .summary = BOJ_14867_SUMMARY,
    .statement = BOJ_14867_STATEMENT,
    .sites = BAEKJOON_SITES,
    .ids = "14867",
    .is_baekjoon = true,
    .refused_spacing = EXTRA_SPACE,
    .fields = {{"a", 1, 99999}, {"b", 2, 100000}, {"c", 0, 99999}, {"d", 0, 100000}},
    .broken_rule = broken_rule,
    .ask = ask,
    .impossible = "-1\n",
    .sample = "3 7 3 2",
    .hard_cases = "99999 100000 0 50000  1 100000 0 50000  99999 100000 99999 100000  "
                  "99999 100000 1 1  99998 100000 0 1  99999 100000 0 0",
    .slow = true,
    .generate = generate,
};
