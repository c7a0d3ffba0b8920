#include "judge/problem.h"

enum { A, B, N };

static const move_format words = {
    .fill = {"fill A\n", "fill B\n"},
    .empty = {"empty A\n", "empty B\n"},
    .pour = {"pour A B\n", "pour B A\n"},
    .last_line = "success\n",
    .allows_idle_moves = true,
    .allows_either_jug = true,
};

/* The statement wants N in B in one place and in either jug in another. B satisfies both. */
static query ask(const uint64_t *v)
{
    return (query){.puzzle = open_jugs(v[A], v[B]), .goal = {DECANT_IN_JUG, B, .amount = v[N]}};
}

static const char *broken_rule(const uint64_t *v)
{
    if (v[A] > v[B]) return "Ca <= Cb";
    if (v[N] > v[B]) return "N <= Cb";
    bool measures_one = outcome_of(ask((const uint64_t[]){v[A], v[B], 1})).verdict == DECANT_SOLVED;
    return measures_one ? NULL : text_of(RULE_COPRIME);
}

/* `judge` also answers N = 0, but the statement has N positive. */
static bool is_in_statement(const uint64_t *v)
{
    return v[N] > 0;
}

const judge_problem uva_571 = {
    .name = "uva-571",
    .summary = UVA_571_SUMMARY,
    .statement = UVA_571_STATEMENT,
    .sites = "uva onlinejudge",
    .ids = "571 p571 00571 problem=512",
    .refused_spacing = TRAILING_SPACE | EXTRA_SPACE | OTHER_LINE_BREAKS | BLANK_LINE,
    .shape = UNTIL_END,
    .fields = {{"Ca", 1, 1000}, {"Cb", 1, 1000}, {"N", 0, 1000}},
    .broken_rule = broken_rule,
    .ask = ask,
    .moves = &words,
    .sample = "3 5 4  5 7 3",
    .hard_cases = "999 1000 500  1 1000 500  1 1000 1000  999 1000 1  999 1000 999  1 1 1",
    .is_in_statement = is_in_statement,
};
