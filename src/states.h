/* Every reachable state, one at a time. */
#ifndef DECANT_STATES_H
#define DECANT_STATES_H

#include "search/bfs.h"

/* It points into itself, so it must stay where it was opened. */
struct decant_states {
    decant_puzzle puzzle;
    search_budget budget;
    bfs_state bfs;
    layer_cursor cursor;
    decant_status status;
};

#endif
