/* Makes every move from a layer of ranked states, on as many threads as are worth starting. */
#ifndef DECANT_EXPAND_H
#define DECANT_EXPAND_H

#include "search/ranking.h"
#include "search/visited_bits.h"

/* Offers to `set` every state one move from the newest layer. */
INTERNAL decant_status expand_layer(const state_ranking *ranking, const layer_list *layers,
                                    const visited_bits *set, search_budget *budget);

#endif
