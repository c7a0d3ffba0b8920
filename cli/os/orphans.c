#include "os/orphans.h"

#ifdef __linux__

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static bool has_child(idtype_t kind, pid_t pid)
{
    siginfo_t info;
    return waitid(kind, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* A child in our own session is not from a run: the shell that became us left it. */
static bool kill_one_generation(void)
{
    bool found = false;
    DIR *processes = opendir("/proc");
    for (struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid <= 0 || !has_child(P_PID, pid) || getsid(pid) == getsid(0)) continue;
        if (kill(pid, SIGKILL) != 0) continue;
        waitpid(pid, NULL, 0);
        found = true;
    }
    if (processes) closedir(processes);
    return found;
}

void kill_orphans(void)
{
    while (has_child(P_ALL, 0) && kill_one_generation()) continue;
}

#else

void adopt_orphans(void)
{
}

void kill_orphans(void)
{
}

#endif
