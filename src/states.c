#include "states.h"

#include "puzzle.h"

#include <stdlib.h>

decant_status decant_find_states(const decant_puzzle *puzzle, const decant_limits *limits,
                                 decant_states **states)
{
    *states = NULL;
    search_budget budget;
    if (!puzzle_is_valid(puzzle)) return DECANT_INVALID;
    TRY(budget_open(&budget, limits));
    decant_states *all = malloc(sizeof *all);
    if (!all) return DECANT_NO_MEMORY;
    all->puzzle = *puzzle;
    all->budget = budget;
    decant_status status = bfs_open(&all->bfs, &all->puzzle, &all->budget, false);
    all->status = budget_settle(&all->budget, status);
    if (status != DECANT_OK) {
        decant_states_free(all);
        return status;
    }
    all->cursor = layer_newest(&all->bfs.layers);
    *states = all;
    return DECANT_OK;
}

decant_status decant_states_next(decant_states *states, uint64_t *state, uint64_t *distance)
{
    TRY(states->status);
    while (!bfs_read(&states->bfs, &states->cursor, state)) {
        TRY(states->status = budget_settle(&states->budget, bfs_deepen(&states->bfs)));
        states->cursor = layer_newest(&states->bfs.layers);
    }
    *distance = states->bfs.depth;
    return DECANT_OK;
}

void decant_states_free(decant_states *states)
{
    if (states) bfs_close(&states->bfs);
    free(states);
}

decant_status decant_count_states(const decant_puzzle *puzzle, const decant_limits *limits,
                                  uint64_t *count)
{
    *count = 0;
    decant_states *all;
    TRY(decant_find_states(puzzle, limits, &all));
    decant_status status = DECANT_OK;
    while (status == DECANT_OK) status = bfs_deepen(&all->bfs);
    if (budget_settle(&all->budget, status) == DECANT_DONE) *count = all->bfs.states;
    decant_states_free(all);
    return status == DECANT_DONE ? DECANT_OK : status;
}
