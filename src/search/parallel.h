/* Runs one function on several threads. Where there are no threads, the caller works alone. */
#ifndef DECANT_PARALLEL_H
#define DECANT_PARALLEL_H

#include "internal.h"

typedef struct team team;

/* The leader is the thread that called team_run. It must be able to do all the work, because a
 * thread that cannot be started is done without. */
typedef void team_task(team *crew, void *context, bool leader);

/* Uses up to `allowed` threads (0: one for each processor) but no more than are `useful`. */
INTERNAL void team_run(unsigned allowed, uint64_t useful, team_task *task, void *context);

INTERNAL void team_lock(team *crew);
INTERNAL void team_unlock(team *crew);

#endif
