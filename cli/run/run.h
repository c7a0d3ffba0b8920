/* Runs of a program. However ours ends, short of being killed outright, none of them outlives it,
 * and nothing that they wrote in the workspace is left. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "build/program.h"
#include "os/os.h"
#include "text/phrases.h"

enum { MOST_JOBS = 64, MOST_OUTPUT = 4 << 20, DEFAULT_MEMORY_LIMIT = 1 << 30 };

typedef enum {
    PASSED,
    WRONG_ANSWER,
    CRASH,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    COMPILE_ERROR
} verdict;

typedef struct {
    verdict verdict; /* PASSED if it ended well, whatever it printed */
    os_ending ending;
    double seconds;
    text_buffer output;
    text_buffer errors;
    bool errors_cut; /* they were over 1 MiB, and their middle is missing */
    bool wrote_file;
} run_result;

typedef struct run run;

/* Call it before the others. From then on, the caller must look for interrupts. */
void prepare_runs(void);

/* A temporary folder, made when it is first asked for. */
const char *workspace(void);

/* At most MOST_JOBS at a time. A program that cannot be started ends ours. */
run *start_run(const program *subject, text_buffer input);

/* Never waits. If the run is over, frees it, gives the result and returns true. */
bool poll_run(run *job, run_result *result);

void abandon_run(run *job);

/* Sleeps until some run may need polling. */
void await_runs(void);

/* Abandons every run, and kills what they left behind. */
void end_runs(void);

/* Whether any run has called system("pause"). */
bool has_paused(void);

/* Such as "exit status 1". */
sentence ending_in_words(os_ending ending);

void free_result(run_result *result);

#endif
