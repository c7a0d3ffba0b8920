#include "shell.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[] = "/tmp/decant-test-XXXXXX";
static char out_text[1 << 22], err_text[1 << 16];

int enter_scratch(void **unused)
{
    (void)unused;
    char path[8192];
    snprintf(path, sizeof path, BUILD_DIR ":" BUILD_DIR "/examples:" BUILD_DIR "/tests/check:%s",
             getenv("PATH"));
    return !mkdtemp(scratch) || chdir(scratch) || setenv("PATH", path, 1) || unsetenv("NO_COLOR");
}

int leave_scratch(void **unused)
{
    (void)unused;
    char line[64];
    snprintf(line, sizeof line, "rm -r %s", scratch);
    return chdir("/") || system(line);
}

void write_file(const char *name, const char *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static const char *read_file(const char *name, char *text, size_t room)
{
    FILE *file = fopen(name, "rb");
    assert_non_null(file);
    text[fread(text, 1, room - 1, file)] = '\0';
    fclose(file);
    return text;
}

static _Noreturn void become_shell(const char *line, const char *in, const char *out,
                                   const char *err)
{
    setsid();
    dup2(open(in, O_RDWR), STDIN_FILENO);
    dup2(open(out, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    dup2(open(err, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    execlp("bash", "bash", "-c", line, (char *)NULL);
    _exit(127);
}

static int status_of(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

shell_result shell(const char *format, ...)
{
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    pid_t child = fork();
    if (child == 0) become_shell(line, "/dev/null", ".out", ".err");
    int status = status_of(child);
    return (shell_result){status, read_file(".out", out_text, sizeof out_text),
                          read_file(".err", err_text, sizeof err_text)};
}

shell_result shell_on_terminal(const char *line, const char *cue, const char *keys)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    const char *terminal = ptsname(master);
    pid_t child = fork();
    if (child == 0) become_shell(line, terminal, terminal, terminal);
    size_t size = 0;
    out_text[0] = '\0';
    for (ssize_t got; (got = read(master, out_text + size, sizeof out_text - 1 - size)) > 0;) {
        out_text[size += (size_t)got] = '\0';
        if (cue && strstr(out_text, cue) && write(master, keys, strlen(keys)) > 0) cue = NULL;
    }
    int status = status_of(child);
    close(master);
    return (shell_result){status, out_text, ""};
}

static void expect(bool holds, const char *line, shell_result got, const char *wanted)
{
    if (!holds)
        fail_msg("%s\nwanted: %s\nstatus: %d\nout: %s\nerr: %s", line, wanted, got.status, got.out,
                 got.err);
}

void expect_output(const char *line, int status, const char *out)
{
    shell_result got = shell("%s", line);
    expect(got.status == status && strcmp(got.out, out) == 0 && !*got.err, line, got, out);
}

void expect_error(const char *line, int status, const char *words)
{
    shell_result got = shell("%s", line);
    expect(got.status == status && !*got.out && strstr(got.err, words), line, got, words);
}
