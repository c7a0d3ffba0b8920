#include "check/pool.h"

#include "os/orphans.h"
#include "output/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const int watched_signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static run runs[MOST_JOBS];
static int wake_up[2]; /* a signal writes here, so that poll cannot miss it */
static volatile sig_atomic_t stop_signal;
static struct sigaction former_actions[LENGTH(watched_signals)];

static void on_signal(int number)
{
    int saved = errno;
    if (number != SIGCHLD) stop_signal = number;
    ssize_t ignored = write(wake_up[1], "", 1); /* a full pipe wakes us just as well */
    (void)ignored;
    errno = saved;
}

void empty_pool(void)
{
    for (int i = 0; i < MOST_JOBS; i++) abandon_run(&runs[i]);
    kill_orphans();
}

run *open_pool(void)
{
    /* A closed standard stream would otherwise lend its number to a pipe. */
    for (int stream = 0; stream < 3; stream++)
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    if (pipe(wake_up) != 0) fail(EXIT_UNFINISHED, "cannot make a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++) {
        fcntl(wake_up[end], F_SETFD, FD_CLOEXEC);
        fcntl(wake_up[end], F_SETFL, O_NONBLOCK);
    }
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    for (size_t i = 0; i < LENGTH(watched_signals); i++) {
        sigaction(watched_signals[i], NULL, &former_actions[i]);
        if (watched_signals[i] == SIGCHLD || former_actions[i].sa_handler != SIG_IGN)
            sigaction(watched_signals[i], &action, NULL);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* a crash must leave nothing on disk */
    adopt_orphans();
    atexit(empty_pool);
    return runs;
}

static void stop_if_asked(void)
{
    if (!stop_signal) return;
    empty_pool();
    die_of(stop_signal);
}

void await_runs(void)
{
    enum { TICK_MILLISECONDS = 20 }; /* for deadlines and for output files, which wake no one */
    struct pollfd watched[1 + 2 * MOST_JOBS] = {{.fd = wake_up[0], .events = POLLIN}};
    nfds_t count = 1;
    for (int i = 0; i < MOST_JOBS; i++)
        for (int stream = 0; runs[i].pid && stream < 2; stream++)
            watched[count++] = (struct pollfd){.fd = runs[i].pipes[stream], .events = POLLIN};
    poll(watched, count, TICK_MILLISECONDS);
    char signals[256];
    while (read(wake_up[0], signals, sizeof signals) == sizeof signals) continue;
    stop_if_asked();
}

void close_pool(void)
{
    empty_pool();
    for (size_t i = 0; i < LENGTH(watched_signals); i++)
        sigaction(watched_signals[i], &former_actions[i], NULL);
    stop_if_asked();
}
