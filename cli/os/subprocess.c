#include "os/subprocess.h"

#include "input/unicode.h"
#include "output/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void cannot_prepare(int error)
{
    fail(EXIT_UNFINISHED, "cannot prepare a run: %s", strerror(error));
}

/* A file, as on the judges: it can be mapped or sought, and one that is never read blocks no one.
 */
static int file_holding(const text *input)
{
#ifdef MFD_CLOEXEC
    int file = memfd_create("input", MFD_CLOEXEC);
#else
    FILE *unnamed = tmpfile();
    int file = unnamed ? fcntl(fileno(unnamed), F_DUPFD_CLOEXEC, 0) : -1;
    if (unnamed) fclose(unnamed);
#endif
    if (file < 0 || pwrite(file, input->bytes, input->size, 0) != (ssize_t)input->size)
        cannot_prepare(errno);
    return file;
}

/* Returns the program's end. */
static int open_pipe(int *ours)
{
    int ends[2];
    if (pipe(ends) != 0) cannot_prepare(errno);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *ours = ends[0];
    return ends[1];
}

/* Returns 0 or an error number. */
static int spawn(run *job, char *const *words, const int streams[3])
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored_by_us;
    sigemptyset(&ignored_by_us);
    sigaddset(&ignored_by_us, SIGXFSZ);
    if (posix_spawn_file_actions_init(&actions) || posix_spawnattr_init(&attributes)) return ENOMEM;
    posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
    int error = posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    for (int i = 0; i < 3 && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (!error && *job->folder.path)
        error = posix_spawn_file_actions_addchdir_np(&actions, job->folder.path);
    pid_t pid = 0;
    if (!error) error = posix_spawnp(&pid, words[0], &actions, &attributes, words, environ);
    if (!error) job->pid = pid;
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static _Noreturn void cannot_start(const char *command, int error)
{
    if (error == EAGAIN || error == ENOMEM || error == EMFILE) cannot_prepare(error);
    const char *hint = "";
    if (error == ENOENT && strchr(command, ' '))
        hint = "; no shell is used, so give the command and its arguments as separate words";
    else if (error == ENOENT && !strchr(command, '/') && access(command, F_OK) == 0)
        hint = "; for a program in this folder, put ./ before its name";
    else if (error == EACCES || error == ENOEXEC)
        hint = "; compile it first, or put its interpreter before it";
    fail(EXIT_BAD_INPUT, "cannot start '%s': %s%s", shown(command).text, strerror(error), hint);
}

void start_run(run *job, const program *subject, const text *input)
{
    *job =
        (run){.result = {.output.bytes = resize(NULL, 1, 1), .errors.bytes = resize(NULL, 1, 1)}};
    if (subject->files) make_scratch(&job->folder, subject->files, input);
    int streams[3] = {file_holding(input), open_pipe(&job->pipes[0]), open_pipe(&job->pipes[1])};
    int error = spawn(job, subject->words, streams);
    for (int i = 0; i < 3; i++) close(streams[i]);
    if (error) cannot_start(subject->words[0], error);
    job->deadline = seconds_now() + subject->timeout;
}

/* Appends what can be read at once, but stops soon after MOST_OUTPUT so that a flood cannot hold
 * us. Closes the descriptor at its end. */
static void read_available(int *descriptor, text *into)
{
    char chunk[1 << 16];
    while (*descriptor >= 0 && into->size <= MOST_OUTPUT) {
        ssize_t size = read(*descriptor, chunk, sizeof chunk);
        if (size == 0) {
            close(*descriptor);
            *descriptor = -1;
        }
        if (size <= 0) return;
        into->bytes = resize(into->bytes, into->size + (size_t)size, 1);
        memcpy(into->bytes + into->size, chunk, (size_t)size);
        into->size += (size_t)size;
    }
}

static void read_pipes(run *job)
{
    text *errors = &job->result.errors;
    read_available(&job->pipes[0], &job->result.output);
    read_available(&job->pipes[1], errors);
    if (errors->size <= ERRORS_KEPT) return;
    memmove(errors->bytes, errors->bytes + errors->size - ERRORS_KEPT, ERRORS_KEPT);
    errors->size = ERRORS_KEPT;
}

/* Leaves it unreaped, so that its number cannot be reused before its group is killed. */
static bool has_ended(const run *job)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)job->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

static void kill_and_reap(run *job)
{
    int status = 0;
    struct rusage usage = {0};
    kill(-job->pid, SIGKILL);
    while (wait4(job->pid, &status, 0, &usage) < 0 && errno == EINTR) continue;
    job->pid = 0;
    job->result.how = WIFEXITED(status) ? EXITED : KILLED;
    job->result.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    job->result.processor_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                    (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void close_pipes(run *job)
{
    for (int i = 0; i < 2; i++)
        if (job->pipes[i] >= 0) close(job->pipes[i]);
}

/* A program that wrote its output file is judged on that, as it would be by the judge. */
static void prefer_output_file(run *job)
{
    int file = open_scratch_output(&job->folder);
    if (file < 0) return;
    job->result.wrote_file = true;
    job->result.output.size = 0;
    read_available(&file, &job->result.output);
    if (file >= 0) close(file);
}

bool poll_run(run *job)
{
    run_result *result = &job->result;
    bool late = seconds_now() > job->deadline, ended = has_ended(job);
    read_pipes(job);
    bool flooded =
        result->output.size > MOST_OUTPUT || scratch_output_size(&job->folder) > MOST_OUTPUT;
    if (!ended && !late && !flooded) return false;

    kill_and_reap(job);
    close_pipes(job);
    prefer_output_file(job);
    remove_scratch(&job->folder);
    if (flooded || !ended) result->how = flooded ? OUTPUT_LIMIT : TIMED_OUT;
    return true;
}

void abandon_run(run *job)
{
    if (job->pid) {
        kill_and_reap(job);
        close_pipes(job);
        free_result(&job->result);
    }
    remove_scratch(&job->folder);
}

void free_result(run_result *result)
{
    free(result->output.bytes);
    free(result->errors.bytes);
    *result = (run_result){0};
}
