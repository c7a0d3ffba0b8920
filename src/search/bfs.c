#include "search/bfs.h"

#include "puzzle.h"
#include "search/expand.h"

/* At one state to this many ranks, the hash set has an eighth of the size of the bits. */
enum { RANKS_PER_HASHED_STATE = 512 };

static decant_status close_layer(bfs_state *bfs)
{
    bfs->states += bfs->layers.width;
    bfs->budget->progress.states = greater(bfs->budget->progress.states, bfs->states);
    return layer_end(&bfs->layers, bfs->budget);
}

/* The table numbers states as they arrive, so a layer is all from `first` on. */
static decant_status list_hashed(bfs_state *bfs, uint32_t first)
{
    layer_begin(&bfs->layers);
    for (uint32_t number = first; number < bfs->table.count; number++)
        TRY(layer_append(&bfs->layers, bfs->budget, number));
    return close_layer(bfs);
}

static decant_status deepen_hashed(bfs_state *bfs)
{
    uint32_t first = bfs->table.count, number;
    uint64_t state[DECANT_MAX_JUGS];
    for (layer_cursor cursor = layer_newest(&bfs->layers); bfs_read(bfs, &cursor, state);) {
        for (decant_step move = BEFORE_MOVES; next_move(bfs->puzzle, state, &move);)
            TRY(hash_set_add(&bfs->table, bfs->budget, move.state, &number));
        bfs->budget->progress.states = bfs->table.count;
        TRY(budget_work(bfs->budget, 1));
    }
    return list_hashed(bfs, first);
}

static decant_status list_ranked(bfs_state *bfs)
{
    layer_begin(&bfs->layers);
    TRY(visited_bits_collect(&bfs->set, bfs->budget, &bfs->layers));
    return close_layer(bfs);
}

static decant_status deepen_ranked(bfs_state *bfs)
{
    TRY(expand_layer(&bfs->map, &bfs->layers, &bfs->set, bfs->budget));
    return list_ranked(bfs);
}

/* Searching again to the same depth is simpler than converting, and costs next to nothing. */
static decant_status restart_ranked(bfs_state *bfs)
{
    bfs_close(bfs);
    bfs->ranked = true;
    bfs->states = 0;
    bfs->layers.size = 0;
    TRY(visited_bits_open(&bfs->set, bfs->budget, bfs->map.ranks));
    visited_bits_offer(&bfs->set, &(uint64_t){bfs->map.start_rank}, 1);
    TRY(list_ranked(bfs));
    for (uint64_t depth = 0; depth < bfs->depth; depth++) TRY(deepen_ranked(bfs));
    return DECANT_OK;
}

decant_status bfs_open(bfs_state *bfs, const decant_puzzle *puzzle, search_budget *budget,
                       bool keep_layers)
{
    *bfs = (bfs_state){.puzzle = puzzle, .budget = budget, .layers.keeps_all = keep_layers};
    /* The last eighth of the memory is left for the layers. */
    bfs->can_rank = ranking_open(&bfs->map, puzzle) &&
                    visited_bits_size(bfs->map.ranks) <= budget->limits.max_memory / 8 * 7;
    hash_set_open(&bfs->table, puzzle->jugs, puzzle->capacity);
    uint32_t start;
    TRY(hash_set_add(&bfs->table, budget, puzzle->start, &start));
    return list_hashed(bfs, start);
}

decant_status bfs_deepen(bfs_state *bfs)
{
    bfs->budget->progress.moves = bfs->depth++;
    decant_status status = bfs->ranked ? deepen_ranked(bfs) : deepen_hashed(bfs);
    if (!bfs->ranked && bfs->can_rank) {
        bool crowded = status == DECANT_OK && bfs->layers.width > 0 &&
                       bfs->states > bfs->map.ranks / RANKS_PER_HASHED_STATE;
        if (crowded || status == DECANT_MEMORY_LIMIT) status = restart_ranked(bfs);
    }
    return status == DECANT_OK && bfs->layers.width == 0 ? DECANT_DONE : status;
}

bool bfs_read(const bfs_state *bfs, layer_cursor *cursor, uint64_t *state)
{
    if (!layer_next(cursor)) return false;
    if (bfs->ranked)
        unrank_state(&bfs->map, cursor->number, state);
    else
        hash_set_get(&bfs->table, (uint32_t)cursor->number, state);
    return true;
}

bool bfs_lacks(const bfs_state *bfs, const uint64_t *state)
{
    if (!bfs->ranked) return false;
    uint64_t rank = rank_of(&bfs->map, state);
    return !(bfs->set.words[rank / 64].seen >> rank % 64 & 1);
}

void bfs_close(bfs_state *bfs)
{
    hash_set_close(&bfs->table, bfs->budget);
    buffer_free(bfs->budget, &bfs->set.memory);
    buffer_free(bfs->budget, &bfs->layers.bytes);
}
