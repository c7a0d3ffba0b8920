// As write-ups have it: a global that clashes with std::visit, a large local array, a trailing
// space, and a file that is read except on the judge.
#include <algorithm>
#include <cstdio>
#include <variant>
using namespace std;

bool visit[201][201];
int capacity[3];

static void fill_from(int a, int b)
{
    if (visit[a][b]) return;
    visit[a][b] = true;
    for (int move = 0; move < 9; move++) {
        int level[3] = {a, b, capacity[2] - a - b}, from = move / 3, to = move % 3;
        int amount = min(level[from], capacity[to] - level[to]);
        level[from] -= amount;
        level[to] += amount;
        fill_from(level[0], level[1]);
    }
}

int main()
{
#ifndef ONLINE_JUDGE
    if (!freopen("input.txt", "r", stdin)) return 1;
#endif
    volatile char large[32 << 20];
    large[0] = 1;
    if (scanf("%d %d %d", capacity, capacity + 1, capacity + 2) != 3 || !large[0]) return 1;
    fill_from(0, 0);
    for (int b = 200; b >= 0; b--)
        if (visit[0][b]) printf("%d ", capacity[2] - b);
}
