/* What posix/ shares with linux/ and macos/. */
#ifndef CLI_POSIX_H
#define CLI_POSIX_H

#include "os/os.h"

#include <sys/types.h>

struct os_process {
    pid_t pid;
    int pipes[2]; /* from standard output and standard error; -1 once closed */
};

/* The bytes in a unit of ru_maxrss. */
extern const uint64_t rusage_memory_unit;

/* A descriptor that is closed on exec, or -1. */
int open_anonymous_file(void);

/* From now on, os_kill_orphans can find our descendants, and nothing else. */
void adopt_orphans(void);

/* Passes each deferred interrupt on to this process too. */
void forward_interrupts(pid_t pid);

/* So that a shell knows to stop its script too. */
_Noreturn void die_of(int signal_number);

#endif
