#include "run/process.h"

#include "output/files.h"
#include "run/environment.h"
#include "run/streams.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_SIZE = 256 << 20 };

typedef struct {
    os_process *process; /* NULL while idle */
    const program *subject;
    size_t index;               /* of its task */
    char *folder, *output_file; /* each may be NULL */
    double started, measured;   /* when its memory last was, in seconds from the start */
    run_result result;
} run;

static run runs[MOST_JOBS];
static char *workspace_path;
static bool paused;

void add_word(program *subject, char *word)
{
    size_t count = 0;
    while (subject->words && subject->words[count]) count++;
    subject->words = resize(subject->words, count + 2, sizeof word);
    subject->words[count] = word;
    subject->words[count + 1] = NULL;
}

void free_words(program *subject)
{
    for (char **word = subject->words; word && *word; word++) free(*word);
    free(subject->words);
    subject->words = NULL;
}

void free_result(run_result *result)
{
    free(result->output.bytes);
    free(result->errors.bytes);
    *result = (run_result){0};
}

static void release(run *one)
{
    if (one->folder) os_remove_tree(one->folder);
    free(one->folder);
    free(one->output_file);
    *one = (run){0};
}

static void abandon_run(run *one)
{
    if (one->process) os_finish(one->process);
    free_result(&one->result);
    release(one);
}

static void end_runs(void)
{
    for (run *one = runs; one < runs + MOST_JOBS; one++) abandon_run(one);
    os_kill_orphans();
}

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
    use_judges_environment();
}

const char *workspace(void)
{
    if (workspace_path) return workspace_path;
    workspace_path = os_make_temporary_folder();
    if (!workspace_path) fail(EXIT_UNFINISHED, NO_WORKSPACE, cause_in_words(errno));
    /* A compiler that is killed leaves its temporary files. */
    os_set_variable(os.family == OS_WINDOWS ? "TMP" : "TMPDIR", workspace_path);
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

static void make_run_folder(run *one, text_buffer input)
{
    static unsigned long long made;
    const char *files = one->subject->files;
    one->folder = format_string("%s/run%llu", workspace(), ++made);
    os_make_folder(one->folder); /* if this fails, so does what follows */
    if (!files) return;
    char *name = format_string("%s.in", files);
    create_file(one->folder, name, input);
    free(name);
    one->output_file = format_string("%s/%s.out", one->folder, files);
}

static void start_run(run *one, task *wanted, size_t index)
{
    const program *subject = wanted->subject;
    *one = (run){.subject = subject, .index = index};
    if (subject->place == IN_OWN_FOLDER) make_run_folder(one, wanted->input);
    int error = os_spawn(subject->words, subject->place == AS_COMPILER ? workspace() : one->folder,
                         wanted->input, &one->process);
    if (error && !subject->is_optional) cannot_start(subject->words[0], error);
    one->started = os_seconds(); /* by now a virus scanner has read the program */
    text_append(&one->result.output, "", 0);
    text_append(&one->result.errors, "", 0);
    if (error) abandon_run(one);
}

/* Stops soon after MOST_OUTPUT, so that a program that never stops writing cannot hold us. */
static void read_stream(run *one, int stream, text_buffer *into)
{
    char chunk[1 << 16];
    for (size_t size; into->size <= MOST_OUTPUT &&
                      (size = os_read_output(one->process, stream, chunk, sizeof chunk));)
        text_append(into, chunk, size);
}

static void read_streams(run *one)
{
    text_buffer *output = &one->result.output, *errors = &one->result.errors;
    read_stream(one, 1, output);
    read_stream(one, 2, one->subject->place == AS_COMPILER ? output : errors);
    one->result.errors_cut |= drop_middle(errors);
}

static verdict broken_limit(const run *one, uint64_t memory)
{
    if (one->subject->memory_limit && memory > one->subject->memory_limit) return MEMORY_LIMIT;
    bool floods = one->result.output.size > MOST_OUTPUT ||
                  (one->output_file && os_file_size(one->output_file) > MOST_OUTPUT);
    return floods ? OUTPUT_LIMIT : PASSED;
}

/* A limit from the system would count space that is only reserved, as Java's and Node.js's is. So
 * runs are watched, though not the many that end at once. */
static uint64_t watched_memory(run *one, double seconds)
{
    uint64_t *peak = &one->result.ending.memory;
    if (seconds < one->measured + 0.01) return *peak;
    one->measured = seconds;
    uint64_t now = os_memory_so_far(one->process);
    return *peak = now > *peak ? now : *peak;
}

static verdict verdict_of(const run *one, bool ended)
{
    const run_result *result = &one->result;
    verdict broken = broken_limit(one, result->ending.memory);
    if (broken != PASSED) return broken;
    if (!ended) return TIME_LIMIT;
    if (!result->ending.crashed && !result->ending.code) return PASSED;
    bool exhausted = one->subject->memory_limit && tells_of_exhausted_memory(result->errors);
    return exhausted ? MEMORY_LIMIT : CRASH;
}

/* Never waits. If the run is over, gives the result and returns true. */
static bool poll_run(run *one, run_result *result)
{
    double seconds = os_seconds() - one->started;
    bool ended = os_has_ended(one->process);
    read_streams(one);
    uint64_t memory = watched_memory(one, seconds);
    if (!ended && seconds <= one->subject->timeout && broken_limit(one, memory) == PASSED)
        return false;

    one->result.seconds = seconds;
    one->result.ending = os_finish(one->process);
    if (memory > one->result.ending.memory) one->result.ending.memory = memory;
    *result = one->result;
    result->verdict = verdict_of(one, ended);
    /* A program that wrote its output file is judged on that, as it would be by the judge. */
    result->wrote_file =
        one->output_file && read_file(one->output_file, MOST_OUTPUT, &result->output);
    decode_cp949_lines(&result->output);
    decode_cp949_lines(&result->errors);
    replace_text(&result->errors, "Picked up " JVM_VARIABLE ": " JVM_OPTIONS "\n", "");
    if (one->subject->place != AS_COMPILER) paused |= remove_pause(&result->output, result->errors);
    release(one);
    return true;
}

size_t run_tasks(task *tasks, size_t count, unsigned jobs, stop_rule *stops, void *context)
{
    size_t next = 0, first = count;
    for (size_t i = 0; i < count; i++) tasks[i].result = (run_result){.verdict = UNFINISHED};
    while (!must_stop()) {
        os_process *busy[MOST_JOBS];
        size_t running = 0;
        for (run *one = runs; one < runs + jobs; one++) {
            size_t index = one->index;
            if (one->process && index > first) abandon_run(one);
            if (one->process && poll_run(one, &tasks[index].result)) {
                count_run();
                if (stops && stops(context, index, &tasks[index].result)) first = index;
            }
            for (; !one->process && next < first; next++) start_run(one, &tasks[next], next);
            if (one->process) busy[running++] = one->process;
        }
        if (!running) break;
        show_activity();
        os_wait(busy, running);
    }
    end_runs();
    return first;
}

bool has_paused(void)
{
    return paused;
}
