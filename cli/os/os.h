/* All that differs between systems. posix/ implements it with linux/ or macos/.
 *
 * Strings are UTF-8, and / separates the parts of a path. An int result is 0 or an errno value. A
 * returned `char *` is the caller's to free, or NULL with errno set. */
#ifndef CLI_OS_H
#define CLI_OS_H

#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>

/* ---- The system ---- */

typedef enum { OS_LINUX, OS_MACOS, OS_WINDOWS } os_family;

typedef struct {
    os_family family;
    char path_list_separator;
    const char *program_suffix;
} os_conventions;

extern const os_conventions os;

/* Call it first. Returns the arguments. */
char **os_start(char **argv);

/* A value of NULL is a variable that is unset or empty. */
const char *os_get_variable(const char *name);
void os_set_variable(const char *name, const char *value);

/* Whether the user has chosen Korean: in the locale, or as the display language. */
bool os_prefers_korean(void);

/* On a clock that never jumps. */
double os_seconds(void);

/* How much of a processor this program has used. */
double os_processor_seconds(void);

typedef struct {
    uint64_t memory; /* bytes that can be taken before the system would swap or kill */
    unsigned processors;
} os_resources;

os_resources os_available(void);

/* ---- Text ---- */

/* Appends the text as UTF-8, up to the first character that is invalid or incomplete. Returns how
 * many bytes that took, or -1 if the system has no encoding of this name. */
ptrdiff_t os_decode(const char *encoding, text_buffer text, text_buffer *into);

/* ---- The standard streams ---- */

typedef struct {
    int width; /* 0 if the stream is no terminal */
    bool colour, unicode;
} os_terminal;

os_terminal os_terminal_of(FILE *stream);

/* Waits only for the first byte. Returns 0 at the end, or -1 with errno set. */
ptrdiff_t os_read(FILE *stream, char *bytes, size_t room);

/* After a failed write to standard output: ends the program quietly if the reader has gone. */
void os_end_if_pipe_closed(void);

/* ---- Ctrl-C, and other requests to end ---- */

/* Has `message`, as it is by then, written to standard error when such a request ends us. */
void os_write_when_interrupted(const char *message);

/* From now on a request is only noted. However the program then ends, `clean_up` runs first. */
void os_defer_interrupts(void (*clean_up)(void));
bool os_interrupted(void);
void os_end_if_interrupted(void);

/* ---- Files ---- */

bool os_exists(const char *path);

/* -1 unless it is a regular file. */
long long os_file_size(const char *path);

/* Both are binary, and return NULL with errno set. Creating fails if the file exists. */
FILE *os_open_file(const char *path);
FILE *os_create_file(const char *path);

/* A file is replaced whole or not at all. A device, a pipe or an open stream is written to. */
int os_write_atomically(const char *path, text_buffer contents);

/* The file that this would make or replace, after any links; NULL if it would do neither. */
char *os_written_file(const char *path);

int os_make_folder(const char *path);
char *os_make_temporary_folder(void);

/* Follows no link. */
void os_remove_tree(const char *path);

char *os_absolute_path(const char *path);

/* The last part of a path. */
const char *os_file_name(const char *path);

/* ---- Other programs ---- */

typedef struct os_process os_process;

typedef enum {
    OS_OTHER_FAULT,
    OS_BAD_ACCESS,
    OS_STACK_OVERFLOW,
    OS_BAD_DIVISION,
    OS_BAD_INSTRUCTION,
    OS_ABORT,
    OS_HEAP_CORRUPTION,
    OS_MISSING_LIBRARY,
    OS_KILLED
} os_fault;

typedef struct {
    bool crashed;  /* or else it exited */
    unsigned code; /* of the signal or the exception, or the exit status */
    os_fault fault;
    const char *signal_name; /* in English; NULL but for a signal */
    double processor_seconds;
    uint64_t memory; /* the peak, in bytes */
} os_ending;

/* The absolute path of the program that a shell would start for this name. */
char *os_find_program(const char *name);

/* The same in a list of folders, such as os_search_path gives. Moves the list on past the find. */
char *os_next_program(const char *name, const char **folders);
const char *os_search_path(void);

/* The same with no search. On Windows the extension may be left out. */
char *os_program_at(const char *path);

/* Call it once, before os_spawn. Programs get a stack of this size, where we can decide that. */
void os_prepare_to_spawn(uint64_t stack);

/* Starts a program with no shell, in `folder` unless that is NULL. Its input is a file, as on the
 * judges. EPERM means that the system's security forbids the program. */
int os_spawn(char *const *words, const char *folder, text_buffer input, os_process **process);

/* Sleeps until one of them may have written or ended, or for a few milliseconds. */
void os_wait(os_process *const *processes, size_t count);

/* These never wait. The stream is 1 or 2. */
size_t os_read_output(os_process *process, int stream, char *bytes, size_t room);
bool os_has_ended(const os_process *process);

/* What the largest of its processes has in use, or had at its peak. Reserved space is not counted.
 */
uint64_t os_memory_so_far(os_process *process);

/* Kills the program and its children if they still run, and frees `process`. */
os_ending os_finish(os_process *process);

/* Kills the children that escaped os_finish. Call it only while no program runs. */
void os_kill_orphans(void);

/* A line for this system's shell, without its newline. `input` may be NULL, or else holds only
 * digits and whitespace. */
void os_print_command(writer out, char *const *words, const char *input);

#endif
