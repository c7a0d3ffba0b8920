#include "search/brief_search.h"

#include "formula/multiples.h"
#include "search/shortest_path.h"

enum { BRIEF_STATES = 1 << 21, BRIEF_MEMORY = 1 << 23 };

decant_status brief_search_nearest(solver *task)
{
    solver brief = *task;
    brief.budget.limits =
        (decant_limits){.max_memory = lesser(task->budget.limits.max_memory, BRIEF_MEMORY),
                        .threads = task->budget.limits.threads,
                        .max_states = BRIEF_STATES};
    decant_status status = shortest_path_solve(&brief);
    if (bfs_retries_without_bits(&brief.budget, status)) status = shortest_path_solve(&brief);
    if (status == DECANT_NO_MEMORY) return status;

    /* A search that was cut short proves an amount nearest only if no amount could be nearer. */
    TRY(multiples_nearest(task));
    decant_outcome *ideal = &task->outcome, *found = &brief.outcome;
    bool complete = status == DECANT_OK;
    ideal->below = complete || found->below == ideal->below ? found->below : DECANT_NONE;
    ideal->above = complete || found->above == ideal->above ? found->above : DECANT_NONE;
    return DECANT_OK;
}
