#include "run/run.h"

#include "output/files.h"
#include "run/streams.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_SIZE = 256 << 20 };

struct run {
    os_process *process; /* NULL while idle */
    const program *subject;
    char *folder, *output_file; /* each may be NULL */
    double started, measured;   /* when its memory last was, in seconds from the start */
    run_result result;
};

static run runs[MOST_JOBS];
static char *workspace_path;
static bool paused;

static void clean_up(void)
{
    end_runs();
    if (workspace_path) os_remove_tree(workspace_path);
    free(workspace_path);
    workspace_path = NULL;
}

void prepare_runs(void)
{
    os_defer_interrupts(clean_up);
    os_prepare_to_spawn(STACK_SIZE);
}

const char *workspace(void)
{
    if (!workspace_path) workspace_path = os_make_temporary_folder();
    if (!workspace_path) fail(EXIT_UNFINISHED, NO_WORKSPACE, cause_in_words(errno));
    return workspace_path;
}

static _Noreturn void cannot_start(const char *command, int error)
{
    if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENOSPC || error == EFBIG)
        failf(EXIT_UNFINISHED, "cannot prepare a run: %s", strerror(error));
    phrase cause = START_FAILED;
    if (error == ENOENT)
        cause = strchr(command, ' ') && os_file_name(command) == command ? START_WITH_SPACES
                : os_exists(command)                                     ? START_IN_THIS_FOLDER
                                                                         : START_NO_SUCH_FILE;
    if (error == EACCES || error == ENOEXEC) cause = START_NO_PROGRAM;
    if (error == EPERM && os.family == OS_WINDOWS) cause = START_FORBIDDEN;
    refuse(CANNOT_START, shown(command).text, WORDS(cause, cause_in_words(error)));
}

static void make_run_folder(run *job, text_buffer input)
{
    static unsigned long long made;
    const char *files = job->subject->files;
    job->folder = format_string("%s/run%llu", workspace(), ++made);
    os_make_folder(job->folder); /* if this fails, so does what follows */
    if (!files) return;
    char *name = format_string("%s.in", files);
    create_file(job->folder, name, input);
    free(name);
    job->output_file = format_string("%s/%s.out", job->folder, files);
}

run *start_run(const program *subject, text_buffer input)
{
    run *job = runs;
    while (job->process) job++;
    assert(job < runs + MOST_JOBS);
    *job = (run){.subject = subject};
    if (subject->place == IN_OWN_FOLDER) make_run_folder(job, input);
    int error = os_spawn(subject->words, subject->place == AS_COMPILER ? workspace() : job->folder,
                         input, &job->process);
    if (error) cannot_start(subject->words[0], error);
    job->started = os_seconds(); /* by now a virus scanner has read the program */
    text_append(&job->result.output, "", 0);
    text_append(&job->result.errors, "", 0);
    return job;
}

/* Stops soon after MOST_OUTPUT, so that a program that never stops writing cannot hold us. */
static void read_stream(run *job, int stream, text_buffer *into)
{
    char chunk[1 << 16];
    for (size_t size; into->size <= MOST_OUTPUT &&
                      (size = os_read_output(job->process, stream, chunk, sizeof chunk));)
        text_append(into, chunk, size);
}

static void read_streams(run *job)
{
    text_buffer *output = &job->result.output, *errors = &job->result.errors;
    read_stream(job, 1, output);
    read_stream(job, 2, job->subject->place == AS_COMPILER ? output : errors);
    job->result.errors_cut |= drop_middle(errors);
}

static verdict broken_limit(const run *job, uint64_t memory)
{
    if (job->subject->memory_limit && memory > job->subject->memory_limit) return MEMORY_LIMIT;
    bool floods = job->result.output.size > MOST_OUTPUT ||
                  (job->output_file && os_file_size(job->output_file) > MOST_OUTPUT);
    return floods ? OUTPUT_LIMIT : PASSED;
}

static void release(run *job)
{
    if (job->folder) os_remove_tree(job->folder);
    free(job->folder);
    free(job->output_file);
    *job = (run){0};
}

/* A limit from the system would count space that is only reserved, as Java's and Node.js's is. So
 * runs are watched, though not the many that end at once. */
static uint64_t watched_memory(run *job, double seconds)
{
    uint64_t *peak = &job->result.ending.memory;
    if (seconds < job->measured + 0.01) return *peak;
    job->measured = seconds;
    uint64_t now = os_memory_so_far(job->process);
    return *peak = now > *peak ? now : *peak;
}

static verdict verdict_of(const run *job, bool ended)
{
    const run_result *result = &job->result;
    verdict broken = broken_limit(job, result->ending.memory);
    if (broken != PASSED) return broken;
    if (!ended) return TIME_LIMIT;
    if (!result->ending.crashed && !result->ending.code) return PASSED;
    bool exhausted = job->subject->memory_limit && tells_of_exhausted_memory(result->errors);
    return exhausted ? MEMORY_LIMIT : CRASH;
}

bool poll_run(run *job, run_result *result)
{
    double seconds = os_seconds() - job->started;
    bool ended = os_has_ended(job->process);
    read_streams(job);
    uint64_t memory = watched_memory(job, seconds);
    if (!ended && seconds <= job->subject->timeout && broken_limit(job, memory) == PASSED)
        return false;

    job->result.seconds = seconds;
    job->result.ending = os_finish(job->process);
    if (memory > job->result.ending.memory) job->result.ending.memory = memory;
    *result = job->result;
    result->verdict = verdict_of(job, ended);
    /* A program that wrote its output file is judged on that, as it would be by the judge. */
    result->wrote_file =
        job->output_file && read_file(job->output_file, MOST_OUTPUT, &result->output);
    decode_cp949_lines(&result->output);
    decode_cp949_lines(&result->errors);
    replace_text(&result->errors, "Picked up " JVM_VARIABLE ": " JVM_SMALL_HEAP "\n", "");
    if (job->subject->place != AS_COMPILER) paused |= remove_pause(&result->output, result->errors);
    release(job);
    return true;
}

void abandon_run(run *job)
{
    if (job->process) os_finish(job->process);
    free_result(&job->result);
    release(job);
}

void await_runs(void)
{
    os_process *processes[MOST_JOBS];
    size_t count = 0;
    for (const run *job = runs; job < runs + MOST_JOBS; job++)
        if (job->process) processes[count++] = job->process;
    os_wait(processes, count);
}

void end_runs(void)
{
    for (run *job = runs; job < runs + MOST_JOBS; job++) abandon_run(job);
    os_kill_orphans();
}

bool has_paused(void)
{
    return paused;
}

sentence ending_in_words(os_ending ending)
{
    static const phrase faults[] = {[OS_OTHER_FAULT] = FAULT_OTHER,
                                    [OS_BAD_ACCESS] = FAULT_ACCESS,
                                    [OS_STACK_OVERFLOW] = FAULT_STACK,
                                    [OS_BAD_DIVISION] = FAULT_DIVISION,
                                    [OS_BAD_INSTRUCTION] = FAULT_INSTRUCTION,
                                    [OS_ABORT] = FAULT_ABORT,
                                    [OS_HEAP_CORRUPTION] = FAULT_HEAP,
                                    [OS_MISSING_LIBRARY] = FAULT_LIBRARY,
                                    [OS_KILLED] = FAULT_KILLED};
    if (!ending.crashed) return SENTENCE(ENDED_WITH_STATUS, NUMBER(ending.code));
    const char *name = text_of(faults[ending.fault]);
    if (ending.signal_name)
        return SENTENCE(ENDED_BY_SIGNAL, NUMBER(ending.code),
                        chosen_language() == DECANT_ENGLISH ? ending.signal_name : name);
    sentence words;
    snprintf(words.text, sizeof words.text, "%s (0x%08X)", name, ending.code);
    return words;
}

void free_result(run_result *result)
{
    free(result->output.bytes);
    free(result->errors.bytes);
    *result = (run_result){0};
}
