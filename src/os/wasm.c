/* WebAssembly has no threads, so this stands in for search/parallel.c. */
#include "search/parallel.h"

void parallel_run(unsigned allowed, uint64_t useful, parallel_task *task, void *context)
{
    (void)allowed, (void)useful;
    task(NULL, context, true);
}

void parallel_lock(thread_pool *pool)
{
    (void)pool;
}

void parallel_unlock(thread_pool *pool)
{
    (void)pool;
}
