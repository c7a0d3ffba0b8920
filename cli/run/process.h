/* Runs programs, several at a time. However ours ends, short of being killed outright, no run
 * outlives it, and nothing that they wrote in the workspace is left. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include "os/os.h"
#include "run/progress.h"

enum { MOST_JOBS = 64, MOST_OUTPUT = 4 << 20, DEFAULT_MEMORY_LIMIT = 1 << 30 };

typedef enum {
    IN_PLACE,      /* in our own folder */
    IN_OWN_FOLDER, /* each run in a new one, directly inside the workspace */
    AS_COMPILER    /* in the workspace, with standard error joined to the output */
} run_place;

/* The words that start a program, and the limits on a run. */
typedef struct {
    char **words; /* owned; ends with NULL */
    run_place place;
    const char *files;     /* if it reads NAME.in and writes NAME.out; or NULL */
    double timeout;        /* seconds */
    uint64_t memory_limit; /* bytes, or 0 */
    bool is_optional;      /* if it cannot be started, it stays UNFINISHED and ours goes on */
} program;

/* Appends a word, and takes it over. */
void add_word(program *subject, char *word);
void free_words(program *subject);

typedef enum {
    PASSED,
    WRONG_ANSWER,
    CRASH,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    COMPILE_ERROR,
    UNFINISHED /* it was abandoned, or never started */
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

void free_result(run_result *result);

/* Call it before those below. From then on, the caller must look for interrupts. */
void prepare_runs(void);

/* A temporary folder, made when it is first asked for. */
const char *workspace(void);

typedef struct {
    const program *subject;
    text_buffer input;
    run_result result; /* the caller's to free */
} task;

/* Asked as each task ends. If it says so, the later ones are abandoned. */
typedef bool stop_rule(void *context, size_t index, run_result *result);

/* Returns the index of the first task at which the rule stops, or `count`. The rule may be NULL. */
size_t run_tasks(task *tasks, size_t count, unsigned jobs, stop_rule *stops, void *context);

/* Whether any run has called system("pause"). */
bool has_paused(void);

#endif
