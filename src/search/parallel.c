#include "search/parallel.h"

#ifdef __wasm__

void team_run(unsigned allowed, uint64_t useful, team_task *task, void *context)
{
    (void)allowed, (void)useful;
    task(NULL, context, true);
}

void team_lock(team *crew)
{
    (void)crew;
}

void team_unlock(team *crew)
{
    (void)crew;
}

#else

#include <pthread.h>
#include <unistd.h>

enum { MOST_THREADS = 64 };

struct team {
    pthread_mutex_t lock;
    team_task *task;
    void *context;
};

static void *follow(void *argument)
{
    team *crew = argument;
    crew->task(crew, crew->context, false);
    return NULL;
}

static uint64_t processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint64_t)count : 1;
}

void team_run(unsigned allowed, uint64_t useful, team_task *task, void *context)
{
    uint64_t size = lesser(useful, MOST_THREADS);
    if (size > 1) size = lesser(size, allowed ? allowed : processors());
    if (size <= 1) {
        task(NULL, context, true);
        return;
    }
    team crew = {PTHREAD_MUTEX_INITIALIZER, task, context};
    pthread_t followers[MOST_THREADS];
    unsigned started = 0;
    while (started + 1 < size && !pthread_create(&followers[started], NULL, follow, &crew))
        started++;
    task(&crew, context, true);
    while (started) pthread_join(followers[--started], NULL);
    pthread_mutex_destroy(&crew.lock);
}

void team_lock(team *crew)
{
    if (crew) pthread_mutex_lock(&crew->lock);
}

void team_unlock(team *crew)
{
    if (crew) pthread_mutex_unlock(&crew->lock);
}

#endif
