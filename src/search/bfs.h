/* Breadth-first search, a layer at a time.
 *
 * It starts with a hash set, whose cost follows the states found. Once those are many beside the
 * ranks of faces.h, it changes to a bit for each rank, which is far smaller and faster. */
#ifndef DECANT_BFS_H
#define DECANT_BFS_H

#include "search/hash_set.h"
#include "search/ranking.h"
#include "search/visited_bits.h"

typedef struct {
    const decant_puzzle *puzzle;
    search_budget *budget;
    uint64_t depth;  /* of the newest layer */
    uint64_t states; /* in all layers */
    layer_list layers;
    bool can_rank, ranked;
    hash_set table; /* until ranked */
    state_ranking map;
    visited_bits set; /* once ranked */
} bfs_state;

/* The newest layer is then the start. Call bfs_close even after a failure. */
INTERNAL decant_status bfs_open(bfs_state *bfs, const decant_puzzle *puzzle, search_budget *budget,
                                bool keep_layers);

/* Finds the next layer, or returns DECANT_DONE if it is empty. */
INTERNAL decant_status bfs_deepen(bfs_state *bfs);

/* Reads the next state of a layer, or returns false at its end. */
INTERNAL bool bfs_read(const bfs_state *bfs, layer_cursor *cursor, uint64_t *state);

/* O(1). Returns true only if no layer so far has the state, which must be as rank_of needs. */
INTERNAL bool bfs_lacks(const bfs_state *bfs, const uint64_t *state);

INTERNAL void bfs_close(bfs_state *bfs);

#endif
