#include "search/parallel.h"

#ifdef __wasm__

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

#else

#include <pthread.h>
#include <unistd.h>

enum { MOST_THREADS = 64 };

struct thread_pool {
    pthread_mutex_t lock;
    parallel_task *task;
    void *context;
};

static void *follow(void *argument)
{
    thread_pool *pool = argument;
    pool->task(pool, pool->context, false);
    return NULL;
}

static uint64_t processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint64_t)count : 1;
}

void parallel_run(unsigned allowed, uint64_t useful, parallel_task *task, void *context)
{
    uint64_t size = lesser(useful, MOST_THREADS);
    if (size > 1) size = lesser(size, allowed ? allowed : processors());
    if (size <= 1) {
        task(NULL, context, true);
        return;
    }
    thread_pool pool = {PTHREAD_MUTEX_INITIALIZER, task, context};
    pthread_t followers[MOST_THREADS];
    unsigned started = 0;
    while (started + 1 < size && !pthread_create(&followers[started], NULL, follow, &pool))
        started++;
    task(&pool, context, true);
    while (started) pthread_join(followers[--started], NULL);
    pthread_mutex_destroy(&pool.lock);
}

void parallel_lock(thread_pool *pool)
{
    if (pool) pthread_mutex_lock(&pool->lock);
}

void parallel_unlock(thread_pool *pool)
{
    if (pool) pthread_mutex_unlock(&pool->lock);
}

#endif
