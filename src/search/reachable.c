#include "search/reachable.h"

#include "goal.h"
#include "search/bfs.h"

#include <stdlib.h>

decant_status reachable_count(solver *task)
{
    bfs_state bfs;
    decant_status status = bfs_open(&bfs, task->puzzle, &task->budget, false);
    while (status == DECANT_OK) status = bfs_deepen(&bfs);
    task->states = bfs.states;
    bfs_close(&bfs);
    return status == DECANT_DONE ? DECANT_OK : status;
}

/* Ends, if all goes well, with DECANT_DONE. */
static decant_status collect_amounts(solver *task, bfs_state *bfs, hash_set *found)
{
    uint64_t state[DECANT_MAX_JUGS] = {0};
    TRY(bfs_open(bfs, task->puzzle, &task->budget, false));
    for (;;) {
        for (layer_cursor cursor = layer_newest(&bfs->layers); bfs_read(bfs, &cursor, state);) {
            if (!goal_is_met(task->puzzle, &task->goal, state)) continue;
            for (unsigned jugs = task->asked_jugs; jugs; jugs &= jugs - 1)
                TRY(hash_set_add(found, &task->budget, &state[lowest_bit(jugs)], NULL));
        }
        TRY(bfs_deepen(bfs));
    }
}

static int compare_amounts(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

decant_status reachable_amounts(solver *task)
{
    bfs_state bfs;
    hash_set found;
    hash_set_open(&found, 1, &(uint64_t){DECANT_MAX_AMOUNT});
    decant_status status = collect_amounts(task, &bfs, &found);
    bfs_close(&bfs);
    buffer_free(&task->budget, &found.slots); /* qsort may want as much */

    /* The keys of a set of one jug are the amounts themselves. */
    task->amounts = (decant_amounts){.list = found.keys, .listed = found.count};
    if (status != DECANT_DONE) return status;
    if (found.count) qsort(found.keys.data, found.count, sizeof(uint64_t), compare_amounts);
    return DECANT_OK;
}
