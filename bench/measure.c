/* usage: measure RUNS INPUT OUTPUT COMMAND...
 * Runs a command so many times, and prints the mean seconds and the peak memory in KiB. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS does not declare it

int main(int argc, char **argv)
{
    if (argc < 5) return 2;
    long runs = strtol(argv[1], NULL, 10);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, argv[2], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, argv[3], O_WRONLY | O_CREAT | O_TRUNC, 0644);

    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (long run = 0; run < runs; run++) {
        pid_t child;
        int status;
        if (posix_spawnp(&child, argv[4], &files, NULL, argv + 4, environ) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0) {
            fprintf(stderr, "measure: %s failed\n", argv[4]);
            return 1;
        }
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    double seconds =
        difftime(end.tv_sec, start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.9f %ld\n", seconds / (double)runs, usage.ru_maxrss);
    return 0;
}
