/* usage: naive PROBLEM [wrong]
 * Solves each judge problem with the oracle. With "wrong", it misreads the rules as people do. */
#include "support/oracle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool wrong;
static uint64_t v[4];
static oracle graph;

static bool scan(uint64_t *values, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++)
        if (scanf("%" SCNu64, &values[i]) != 1) return false;
    return true;
}

static void explore(decant_puzzle puzzle)
{
    oracle_free(&graph);
    graph = oracle_explore(&puzzle);
}

static void explore_open(void)
{
    explore((decant_puzzle){2, DECANT_OPEN, {v[0], v[1]}, {0}});
}

static void print_distance(const oracle_state *found, const char *otherwise)
{
    if (found)
        printf("%" PRIu64 "\n", found->distance);
    else
        puts(otherwise);
}

/* Takes the last parent, so that it often differs from the library's choice. */
static void print_way(const oracle_state *to, bool by_water, const char *const names[3][3])
{
    for (size_t i = graph.count; to != graph.states && i-- > 0;) {
        const oracle_state *from = &graph.states[i];
        for (int move = 0; move < 9; move++) {
            uint64_t level[2] = {from->level[0], from->level[1]};
            uint64_t amount = oracle_move(&graph.puzzle, level, move / 3 - 1, move % 3 - 1);
            bool best = by_water ? from->water + amount == to->water &&
                                       from->water_moves + 1 == to->water_moves
                                 : from->distance + 1 == to->distance;
            if (!amount || !best || memcmp(level, to->level, sizeof level) != 0) continue;
            print_way(from, by_water, names);
            puts(names[move / 3][move % 3]);
            return;
        }
    }
}

static void classic(void)
{
    uint64_t answer[201];
    size_t count = oracle_classic((int)v[wrong], (int)v[!wrong], (int)v[2], answer);
    for (size_t i = 0; i < count; i++)
        printf("%" PRIu64 "%c", answer[i], i + 1 < count ? ' ' : '\n');
}

static void boj_14867(void)
{
    explore_open();
    decant_goal goal = {DECANT_PATTERN, .pattern = {wrong ? DECANT_ANY : v[2], v[3]}};
    print_distance(oracle_nearest(&graph, &goal), "-1");
}

static void uva_10603(void)
{
    explore((decant_puzzle){3, 0, {v[0], v[1], v[2]}, {0, 0, v[2]}});
    oracle_weigh(&graph);
    decant_goal goal = {.amount = v[3]};
    while (!oracle_nearest(&graph, &goal)) goal.amount--;
    printf("%" PRIu64 " %" PRIu64 "\n",
           (wrong ? oracle_nearest : oracle_cheapest)(&graph, &goal)->water, goal.amount);
}

static void uva_571(void)
{
    explore_open();
    const char *const names[3][3] = {{"", "fill A", "fill B"},
                                     {wrong ? "empty B" : "empty A", "", "pour A B"},
                                     {"empty B", "pour B A", ""}};
    fputs("fill B\nfill B\nempty B\n", stdout); /* it need not be shortest */
    print_way(oracle_nearest(&graph, &(decant_goal){.amount = v[2]}), false, names);
    puts("success");
}

static void poj_3414(void)
{
    explore_open();
    const char *const names[3][3] = {
        {"", "FILL(1)", "FILL(2)"}, {"DROP(1)", "", "POUR(1,2)"}, {"DROP(2)", "POUR(2,1)", ""}};
    decant_goal goal = {wrong ? DECANT_IN_JUG : DECANT_IN_ANY_JUG, v[1] > v[0], .amount = v[2]};
    const oracle_state *found = oracle_nearest(&graph, &goal);
    print_distance(found, "impossible");
    if (found) print_way(found, false, names);
}

static void spoj_pour1(void)
{
    explore_open();
    if (wrong && v[1] == v[2])
        puts("0");
    else
        print_distance(oracle_nearest(&graph, &(decant_goal){.amount = v[2]}), "-1");
}

static void hdu_1495(void)
{
    if (v[0] == 0) return;
    if (!wrong || !graph.states) /* wrong: it keeps the first case's table */
        explore((decant_puzzle){3, 0, {v[0], v[1], v[2]}, {v[0]}});
    const oracle_state *found = NULL;
    for (size_t i = graph.count; i-- > 0;) {
        const uint64_t *level = graph.states[i].level;
        if ((2 * level[0] == v[0]) + (2 * level[1] == v[0]) + (2 * level[2] == v[0]) == 2)
            found = &graph.states[i];
    }
    print_distance(found, "NO");
}

static void cses_3213(void)
{
    explore_open();
    oracle_weigh(&graph);
    const char *const names[3][3] = {
        {"", "FILL A", "FILL B"}, {"EMPTY A", "", "MOVE A B"}, {"EMPTY B", "MOVE B A", ""}};
    const oracle_state *found =
        oracle_cheapest(&graph, &(decant_goal){DECANT_IN_JUG, .amount = v[2]});
    if (!found) {
        puts("-1");
        return;
    }
    printf("%" PRIu64 " %" PRIu64 "\n", found->water_moves + (wrong ? 2 : 0),
           found->water + (wrong ? 2 * v[0] : 0));
    if (wrong) puts("FILL A\nEMPTY A");
    print_way(found, true, names);
}

/* Past what can be searched, by the textbook rule. */
static void cses_3214(void)
{
    uint64_t unit = v[0];
    for (uint64_t other = v[1], rest; other; unit = other, other = rest) rest = unit % other;
    bool can = v[2] <= v[0] && v[2] % unit == 0;
    if (v[0] + v[1] < 1000) {
        explore_open();
        can = oracle_nearest(&graph, &(decant_goal){!wrong, .amount = v[2]});
    }
    puts(can ? "YES" : "NO");
}

static void timus_1437(void)
{
    explore((decant_puzzle){3, wrong ? DECANT_OPEN : DECANT_TAP, {v[0], v[1], v[2]}, {0}});
    bool totals[800] = {false};
    for (size_t i = 0; i < graph.count; i++) {
        uint64_t a = graph.states[i].level[0], b = graph.states[i].level[1],
                 c = graph.states[i].level[2];
        totals[a] = totals[b] = totals[c] = totals[a + b] = totals[a + c] = totals[b + c] =
            totals[a + b + c] = true;
    }
    int count = 0;
    for (int total = 1; total < 800; total++) count += totals[total];
    printf("%d\n", count);
}

static void poi_mokra_robota(void)
{
    decant_puzzle puzzle = {.jugs = (int)v[0], .rules = wrong ? DECANT_OPEN : DECANT_DRAIN};
    decant_goal goal = {.kind = DECANT_PATTERN};
    if (!scan(puzzle.capacity, v[0]) || !scan(goal.pattern, v[0])) abort();
    memcpy(puzzle.start, puzzle.capacity, sizeof puzzle.start);
    explore(puzzle);
    print_distance(oracle_nearest(&graph, &goal), "NIE");
}

static const struct {
    const char *name;
    void (*solve)(void);
    uint64_t numbers, skipped;
} problems[] = {
    {"boj-2251", classic, 3, 0},      {"usaco-milk3", classic, 3, 0},
    {"boj-14867", boj_14867, 4, 0},   {"uva-10603", uva_10603, 4, 1},
    {"uva-571", uva_571, 3, 0},       {"poj-3414", poj_3414, 3, 0},
    {"spoj-pour1", spoj_pour1, 3, 1}, {"hdu-1495", hdu_1495, 3, 0},
    {"cses-3213", cses_3213, 3, 0},   {"cses-3214", cses_3214, 3, 1},
    {"timus-1437", timus_1437, 3, 0}, {"poi-mokra-robota", poi_mokra_robota, 1, 0},
};

int main(int argc, char **argv)
{
    wrong = argc > 2;
    for (size_t i = 0; argc > 1 && i < sizeof problems / sizeof *problems; i++) {
        if (strcmp(argv[1], problems[i].name) != 0 || !scan(v, problems[i].skipped)) continue;
        while (scan(v, problems[i].numbers)) problems[i].solve();
        return 0;
    }
    return 1;
}
