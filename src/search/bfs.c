#include "search/bfs.h"

#include "puzzle.h"
#include "search/expand.h"

/* At one state to this many ranks, the hash set has an eighth of the size of the bits. */
enum { RANKS_PER_HASHED_STATE = 512 };

static decant_status close_layer(search *bfs)
{
    bfs->states += bfs->layers.width;
    bfs->funds->progress.states = greater(bfs->funds->progress.states, bfs->states);
    return layer_end(&bfs->layers, bfs->funds);
}

/* The table numbers states as they arrive, so a layer is all from `first` on. */
static decant_status list_hashed(search *bfs, uint32_t first)
{
    layer_begin(&bfs->layers);
    for (uint32_t number = first; number < bfs->table.count; number++)
        TRY(layer_append(&bfs->layers, bfs->funds, number));
    return close_layer(bfs);
}

static decant_status deepen_hashed(search *bfs)
{
    uint32_t first = bfs->table.count, number;
    uint64_t state[DECANT_MAX_JUGS];
    for (layer_cursor cursor = layer_newest(&bfs->layers); search_read(bfs, &cursor, state);) {
        for (decant_step move = BEFORE_MOVES; next_move(bfs->puzzle, state, &move);)
            TRY(table_add(&bfs->table, bfs->funds, move.state, &number));
        bfs->funds->progress.states = bfs->table.count;
        TRY(budget_work(bfs->funds, 1));
    }
    return list_hashed(bfs, first);
}

static decant_status list_ranked(search *bfs)
{
    layer_begin(&bfs->layers);
    TRY(rank_set_collect(&bfs->set, bfs->funds, &bfs->layers));
    return close_layer(bfs);
}

static decant_status deepen_ranked(search *bfs)
{
    TRY(spread(&bfs->map, &bfs->layers, &bfs->set, bfs->funds));
    return list_ranked(bfs);
}

/* Searching again to the same depth is simpler than converting, and costs next to nothing. */
static decant_status restart_ranked(search *bfs)
{
    search_close(bfs);
    bfs->ranked = true;
    bfs->states = 0;
    bfs->layers.size = 0;
    TRY(rank_set_open(&bfs->set, bfs->funds, bfs->map.ranks));
    rank_set_offer(&bfs->set, &(uint64_t){bfs->map.start_rank}, 1);
    TRY(list_ranked(bfs));
    for (uint64_t depth = 0; depth < bfs->depth; depth++) TRY(deepen_ranked(bfs));
    return DECANT_OK;
}

decant_status search_open(search *bfs, const decant_puzzle *puzzle, budget *funds, bool keep_layers)
{
    *bfs = (search){.puzzle = puzzle, .funds = funds, .layers.keeps_all = keep_layers};
    /* The last eighth of the memory is left for the layers. */
    bfs->can_rank = faces_open(&bfs->map, puzzle) &&
                    rank_set_size(bfs->map.ranks) <= funds->limits.max_memory / 8 * 7;
    table_open(&bfs->table, puzzle->jugs, puzzle->capacity);
    uint32_t start;
    TRY(table_add(&bfs->table, funds, puzzle->start, &start));
    return list_hashed(bfs, start);
}

decant_status search_deepen(search *bfs)
{
    bfs->funds->progress.moves = bfs->depth++;
    decant_status status = bfs->ranked ? deepen_ranked(bfs) : deepen_hashed(bfs);
    if (!bfs->ranked && bfs->can_rank) {
        bool crowded = status == DECANT_OK && bfs->layers.width > 0 &&
                       bfs->states > bfs->map.ranks / RANKS_PER_HASHED_STATE;
        if (crowded || status == DECANT_MEMORY_LIMIT) status = restart_ranked(bfs);
    }
    return status == DECANT_OK && bfs->layers.width == 0 ? DECANT_DONE : status;
}

bool search_read(const search *bfs, layer_cursor *cursor, uint64_t *state)
{
    if (!layer_next(cursor)) return false;
    if (bfs->ranked)
        faces_state(&bfs->map, cursor->number, state);
    else
        table_get(&bfs->table, (uint32_t)cursor->number, state);
    return true;
}

bool search_lacks(const search *bfs, const uint64_t *state)
{
    if (!bfs->ranked) return false;
    uint64_t rank = faces_rank(&bfs->map, state);
    return !(bfs->set.words[rank / 64].seen >> rank % 64 & 1);
}

void search_close(search *bfs)
{
    table_close(&bfs->table, bfs->funds);
    buffer_free(bfs->funds, &bfs->set.memory);
    buffer_free(bfs->funds, &bfs->layers.bytes);
}
