/* One run of the program under test, in a session of its own. Nothing here waits on the program. */
#ifndef CLI_SUBPROCESS_H
#define CLI_SUBPROCESS_H

#include "check/program.h"
#include "os/tempdir.h"

#include <sys/types.h>

enum { MOST_OUTPUT = 4 << 20, ERRORS_KEPT = 16 << 10 };

typedef enum { EXITED, KILLED, TIMED_OUT, OUTPUT_LIMIT } ending;

typedef struct {
    ending how;
    int code; /* the exit status, or the signal */
    text output;
    text errors; /* only their end */
    bool wrote_file;
    double processor_seconds;
} run_result;

typedef struct {
    pid_t pid;    /* 0 while idle */
    int pipes[2]; /* from standard output and standard error; -1 once closed */
    double deadline;
    scratch folder;
    run_result result;
} run;

/* A program that cannot be started ends ours. */
void start_run(run *job, const program *subject, const text *input);

/* Reads what has arrived. Returns true if the run is over; `result` is then the caller's. */
bool poll_run(run *job);

/* Does nothing to an idle run. */
void abandon_run(run *job);

void free_result(run_result *result);

#endif
