/* The baseline for the search: plain breadth-first search over a hash set.
 * usage: hash_bfs closed|open CAPACITY...
 * Prints the number of states, the greatest distance, and a state at that distance. A closed puzzle
 * starts with its last jug full. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t *table, *queue, slots = 512, used;

static int insert(uint64_t key)
{
    uint64_t i = (key * 0x9E3779B97F4A7C15U) >> (64 - __builtin_ctzll(slots));
    for (; table[i]; i = (i + 1) & (slots - 1))
        if (table[i] == key + 1) return 0;
    table[i] = key + 1;
    return 1;
}

static void grow(void)
{
    slots *= 2;
    free(table);
    table = calloc(slots, 8);
    queue = realloc(queue, slots * 4 + 8);
    if (!table || !queue) abort();
    for (uint64_t i = 0; i < used; i++) insert(queue[i]);
}

static void visit(uint64_t key)
{
    if (!insert(key)) return;
    queue[used++] = key;
    if (used * 2 >= slots) grow();
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc > 18) return 2;
    int tap = !strcmp(argv[1], "open"), n = argc - 2, shift[17] = {0};
    uint64_t cap[16] = {0}, level[16] = {0};
    for (int i = 0; i < n; i++) {
        cap[i] = strtoull(argv[2 + i], 0, 10);
        shift[i + 1] = shift[i] + 64 - __builtin_clzll(cap[i] | 1);
    }
    if (shift[n] > 63) return 2;
    grow();
    visit(tap ? 0 : cap[n - 1] << shift[n - 1]);
    long depth = 0;
    for (uint64_t head = 0, end = 1; head < used; head++) {
        if (head == end) depth++, end = used;
        uint64_t key = queue[head];
        for (int i = 0; i < n; i++)
            level[i] = key >> shift[i] & ((1ULL << (shift[i + 1] - shift[i])) - 1);
        for (int i = 0; i < n; i++) {
            if (tap) visit(key + ((cap[i] - level[i]) << shift[i]));
            if (tap) visit(key - (level[i] << shift[i]));
            for (int j = 0; j < n; j++) {
                uint64_t room = cap[j] - level[j], moved = level[i] < room ? level[i] : room;
                if (i != j && moved) visit(key - (moved << shift[i]) + (moved << shift[j]));
            }
        }
    }
    printf("%" PRIu64 " %ld", used, depth);
    for (int i = 0; i < n; i++) printf("%c%" PRIu64, i ? ',' : ' ', level[i]);
    putchar('\n');
}
