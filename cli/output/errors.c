#include "output/errors.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void check_output(void)
{
    if (!ferror(stdout)) return;
    if (errno == EPIPE) { /* our parent ignores SIGPIPE; end as quietly as if it did not */
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    } else {
        fprintf(stderr, "decant: cannot write the answer: %s\n", strerror(errno));
    }
    exit(EXIT_UNFINISHED);
}

void flush_output(void)
{
    fflush(stdout);
    check_output();
}

static void say(const char *format, va_list arguments)
{
    flush_output();
    fputs("decant: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    exit(status);
}

void require(decant_status status)
{
    if (status != DECANT_OK) fail(EXIT_UNFINISHED, "%s", decant_status_text(status));
}

void *resize(void *memory, size_t count, size_t size)
{
    memory = count < SIZE_MAX / size ? realloc(memory, (count ? count : 1) * size) : NULL;
    if (!memory) fail(EXIT_UNFINISHED, "out of memory");
    return memory;
}

size_t read_standard_input(void *context, unsigned char *bytes, size_t room)
{
    (void)context;
    flush_output();
    ssize_t size = read(STDIN_FILENO, bytes, room);
    if (size < 0) fail(EXIT_UNFINISHED, "cannot read standard input: %s", strerror(errno));
    return (size_t)size;
}
