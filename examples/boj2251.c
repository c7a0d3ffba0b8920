/* Baekjoon 2251, by breadth-first search. Reads A B C (1 to 200) and prints every amount that C can
 * hold while A is empty.
 *
 * The water adds up to C, so the levels (a, b) of the first two jugs tell the whole state. Think of
 * each state as a vertex and each pour as an edge: the task is to visit all that can be reached. */
#include <stdbool.h>
#include <stdio.h>

enum { MOST = 200 };

typedef struct {
    int level[3];
} state;

static bool seen[MOST + 1][MOST + 1];
static state queue[(MOST + 1) * (MOST + 1)];
static int queued;

static void visit(state s)
{
    if (seen[s.level[0]][s.level[1]]) return;
    seen[s.level[0]][s.level[1]] = true;
    queue[queued++] = s;
}

/* A pour runs until its source is empty or its destination is full. */
static state pour(state s, int from, int to, const int capacity[3])
{
    int room = capacity[to] - s.level[to];
    int amount = s.level[from] < room ? s.level[from] : room;
    s.level[from] -= amount;
    s.level[to] += amount;
    return s;
}

int main(void)
{
    int capacity[3];
    for (int jug = 0; jug < 3; jug++)
        if (scanf("%d", &capacity[jug]) != 1 || capacity[jug] < 1 || capacity[jug] > MOST) return 1;

    visit((state){{0, 0, capacity[2]}});
    for (int next = 0; next < queued; next++)
        for (int from = 0; from < 3; from++)
            for (int to = 0; to < 3; to++)
                if (from != to) visit(pour(queue[next], from, to, capacity));

    /* With A empty, C holds what B does not. The last amount is always C itself, at b = 0. */
    for (int b = capacity[1]; b >= 0; b--)
        if (seen[0][b]) printf("%d%c", capacity[2] - b, b > 0 ? ' ' : '\n');
    return 0;
}
