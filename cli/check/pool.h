/* The runs under way. However our program ends, short of SIGKILL, none of them outlives it. */
#ifndef CLI_POOL_H
#define CLI_POOL_H

#include "os/subprocess.h"

enum { MOST_JOBS = 64 };

/* Returns MOST_JOBS idle runs. Until close_pool, Ctrl-C takes effect in await_runs. */
run *open_pool(void);

/* Sleeps until some run may need tending. */
void await_runs(void);

/* Abandons every run, and kills what they left behind. */
void empty_pool(void);

void close_pool(void);

#endif
