/* Baekjoon 2251, with one slip for `decant check` to find. */
#include <stdio.h>

static int A, B, C;
static char seen[201][201], answer[201];

static int min(int x, int y)
{
    return x < y ? x : y;
}

static void visit(int a, int b, int c)
{
    if (seen[a][b]) return;
    seen[a][b] = 1;
    if (a == 0) answer[c] = 1;

    int water = min(a, B - b);
    visit(a - water, b + water, c);
    water = min(a, C - c);
    visit(a - water, b, c + water);
    water = min(b, A - a);
    visit(a + water, b - water, c);
    water = min(b, C - c);
    visit(a, b - water, c + water);
    water = min(c, A - a);
    visit(a + water, b, c - water);
    water = min(c, B - a);
    visit(a, b + water, c - water);
}

int main(void)
{
    if (scanf("%d %d %d", &A, &B, &C) != 3) return 1;
    visit(0, 0, C);
    for (int c = 0; c <= C; c++)
        if (answer[c]) printf("%d ", c);
    return 0;
}
