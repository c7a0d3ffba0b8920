/* The baseline for batches: a careful breadth-first solution of the classic question, for
 * capacities up to 200. Nothing is cleared between inputs, and input and output are buffered.
 * usage: batch_bfs < triples */
#include <stdio.h>

static unsigned seen[201][201], stamp;

static int read_number(void)
{
    int ch = getchar_unlocked(), n = 0;
    while (ch != EOF && ch < '0') ch = getchar_unlocked();
    if (ch == EOF) return -1;
    for (; ch >= '0'; ch = getchar_unlocked()) n = n * 10 + ch - '0';
    return n;
}

static void search(const int cap[3], char found[201])
{
    static int queue[1024][2];
    int tail = 1;
    seen[0][0] = ++stamp;
    for (int head = 0; head < tail; head++) {
        int s[3] = {queue[head][0], queue[head][1], cap[2] - queue[head][0] - queue[head][1]};
        if (!s[0]) found[s[2]] = 1;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (i == j) continue;
                int moved = cap[j] - s[j] < s[i] ? cap[j] - s[j] : s[i], t[3] = {s[0], s[1], s[2]};
                t[i] -= moved, t[j] += moved;
                if (seen[t[0]][t[1]] == stamp) continue;
                seen[t[0]][t[1]] = stamp;
                queue[tail][0] = t[0], queue[tail++][1] = t[1];
            }
        }
    }
}

int main(void)
{
    int cap[3];
    while ((cap[0] = read_number()) >= 0) {
        cap[1] = read_number(), cap[2] = read_number();
        char found[201] = {0}, line[1024], *end = line;
        search(cap, found);
        for (int c = 0; c <= cap[2]; c++) {
            if (!found[c]) continue;
            if (c >= 100) *end++ = (char)('0' + c / 100);
            if (c >= 10) *end++ = (char)('0' + c / 10 % 10);
            *end++ = (char)('0' + c % 10), *end++ = ' ';
        }
        if (end > line) end[-1] = '\n';
        fwrite(line, 1, (size_t)(end - line), stdout);
    }
}
