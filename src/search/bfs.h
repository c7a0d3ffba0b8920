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
    budget *funds;
    uint64_t depth;  /* of the newest layer */
    uint64_t states; /* in all layers */
    layer_list layers;
    bool can_rank, ranked;
    state_table table; /* until ranked */
    face_map map;
    rank_set set; /* once ranked */
} search;

/* The newest layer is then the start. Call search_close even after a failure. */
INTERNAL decant_status search_open(search *bfs, const decant_puzzle *puzzle, budget *funds,
                                   bool keep_layers);

/* Finds the next layer, or returns DECANT_DONE if it is empty. */
INTERNAL decant_status search_deepen(search *bfs);

/* Reads the next state of a layer, or returns false at its end. */
INTERNAL bool search_read(const search *bfs, layer_cursor *cursor, uint64_t *state);

/* O(1). Returns true only if no layer so far has the state, which must be as faces_rank needs. */
INTERNAL bool search_lacks(const search *bfs, const uint64_t *state);

INTERNAL void search_close(search *bfs);

#endif
