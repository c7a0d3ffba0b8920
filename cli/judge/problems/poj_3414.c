#include "judge/problem.h"
#include "judge/replay.h"

static const move_format words = {
    .fill = {"FILL(1)\n", "FILL(2)\n"},
    .empty = {"DROP(1)\n", "DROP(2)\n"},
    .pour = {"POUR(1,2)\n", "POUR(2,1)\n"},
    .impossible = "impossible\n",
};

static const char *broken_rule(const uint64_t *v)
{
    return v[2] > v[0] && v[2] > v[1] ? "C <= max(A, B)" : NULL;
}

static query ask(const uint64_t *v)
{
    return (query){.puzzle = open_jugs(v[0], v[1]), .goal = {.amount = v[2]}};
}

static void answer(const uint64_t *v, FILE *out)
{
    print_moves(&words, ask(v), out);
}

static bool verify(const uint64_t *v, tokenizer *got, FILE *why)
{
    return replay_moves(&words, ask(v), got, why);
}

const problem poj_3414 = {
    .name = "poj-3414",
    .summary = "POJ 3414 Pots: two jugs, a shortest list of moves to an amount",
    .fields = {{"A", 1, 100}, {"B", 1, 100}, {"C", 1, 100}},
    .broken_rule = broken_rule,
    .answer = answer,
    .sample = "3 5 4",
    .hard_cases = "99 100 50  100 99 50  1 100 50  100 100 100  100 100 1  98 100 49",
    .verify = verify,
};
