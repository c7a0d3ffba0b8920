#include "search/expand.h"

#include "search/parallel.h"

enum {
    SHARE = 2048,             /* states that a thread takes at a time */
    MOVES_AT_ONCE = 2048,     /* small enough for the nearest cache */
    STATES_PER_THREAD = SHARE /* fewer are done before a thread has started */
};
_Static_assert((int)MOVES_AT_ONCE >= (int)MOST_MOVES, "one state's moves must fit");

typedef struct {
    const face_map *map;
    const rank_set *set;
    budget *funds;         /* the leader's alone */
    layer_cursor unshared; /* under the team's lock */
    decant_status status;  /* under the team's lock */
} spreading;

static size_t take_share(team *crew, spreading *job, decant_status status, uint64_t *ranks)
{
    size_t count = 0;
    team_lock(crew);
    if (status != DECANT_OK) job->status = status;
    layer_cursor cursor = job->unshared;
    if (job->status == DECANT_OK)
        while (count < SHARE && layer_next(&cursor)) ranks[count++] = cursor.number;
    job->unshared = cursor;
    team_unlock(crew);
    return count;
}

static void spread_shares(team *crew, void *context, bool leader)
{
    spreading *job = context;
    const face_map *map = job->map;
    size_t at_once = MOVES_AT_ONCE / (size_t)(map->jugs * (map->jugs + 1));
    uint64_t ranks[SHARE], reached[MOVES_AT_ONCE];
    decant_status status = DECANT_OK;
    for (size_t count; (count = take_share(crew, job, status, ranks));) {
        for (size_t done = 0; done < count; done += at_once) {
            size_t states = (size_t)lesser(at_once, count - done);
            rank_set_offer(job->set, reached,
                           faces_moves(map, ranks + done, states, job->set->words, reached));
        }
        if (leader) status = budget_work(job->funds, count);
    }
}

decant_status spread(const face_map *map, const layer_list *layers, const rank_set *set,
                     budget *funds)
{
    spreading job = {.map = map, .set = set, .funds = funds, .unshared = layer_newest(layers)};
    team_run(funds->limits.threads, layers->width / STATES_PER_THREAD, spread_shares, &job);
    return job.status;
}
