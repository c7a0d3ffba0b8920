/* usage: planted MISTAKE
 * Solves the classic question, but for one mistake. Uses milk3.in and milk3.out if it finds them.
 */
#include "support/oracle.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *mistake;

static bool is(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static size_t by_gcd_rule(int a, int b, int c, uint64_t *answer)
{
    int unit = a < c ? a : c, most = b < c ? b : c;
    while ((a < c ? a : c) % unit || most % unit) unit--;
    size_t count = 0;
    for (int in_b = most; in_b >= 0; in_b -= unit) answer[count++] = (uint64_t)(c - in_b);
    return count;
}

static uint64_t longest_walk(int a, int b, int c)
{
    decant_puzzle puzzle = {.jugs = 3, .capacity = {a, b, c}, .start = {0, 0, c}};
    oracle graph = oracle_explore(&puzzle);
    uint64_t moves = graph.states[graph.count - 1].distance;
    oracle_free(&graph);
    return moves;
}

static void use_memory(volatile char *block, size_t size)
{
    for (size_t at = 0; at < size; at += 1024) block[at] = 1;
}

__attribute__((noinline)) static void use_stack(void)
{
    volatile char block[32 << 20];
    use_memory(block, sizeof block);
}

static void misbehave(void)
{
    static volatile char heap[160 << 20];
    if (is("large-stack")) use_stack();
    if (is("large-heap")) use_memory(heap, sizeof heap);
    while (is("large-heap-for-ever")) use_memory(heap, sizeof heap);
    if (is("crash")) fputs("first words\n\033[31mlast words\n", stderr), raise(SIGSEGV);
    if (is("status")) exit(7);
    while (is("flood")) puts("1 2 3 4 5 6 7 8 9");
}

int main(int argc, char **argv)
{
    mistake = argc > 1 ? argv[1] : "";
    if (access("milk3.in", F_OK) == 0 &&
        !(freopen("milk3.in", "r", stdin) && freopen("milk3.out", "w", stdout)))
        return 1;
    int a, b, c;
    if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
    if (a > c) misbehave();

    uint64_t answer[201] = {0};
    size_t count = is("gcd") ? by_gcd_rule(a, b, c, answer) : oracle_classic(a, b, c, answer);
    if (is("repeat") && a == b && a < c) printf("%d ", c - b);
    if (is("a-over-c") && a > c && b > 1) count = oracle_classic(a - c, b, c, answer);
    if (is("array-of-20") && count > 20) count = 20;
    if (is("at-200") && b == 200) count--;
    if (is("a-over-c-when-large") && a > c && c > 60) count--;
    if (is("long-walks") && longest_walk(a, b, c) > 100) count--;
    for (size_t i = 0; i < count; i++)
        printf("%" PRIu64 "%s", answer[is("descending") ? count - 1 - i : i],
               i + 1 < count || is("layout") ? " " : "\n");
    return 0;
}
