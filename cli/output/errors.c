#include "output/errors.h"

#include "os/os.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void check_output(void)
{
    if (!ferror(stdout)) return;
    os_end_if_pipe_closed();
    fprintf(stderr, "decant: cannot write the answer: %s\n", strerror(errno));
    exit(EXIT_UNFINISHED);
}

void flush_output(void)
{
    fflush(stdout);
    check_output();
}

static unsigned long long blamed_line;

void blame_line(unsigned long long number)
{
    blamed_line = number;
}

static void say(const char *format, va_list arguments)
{
    flush_output();
    char message[2048];
    int used = blamed_line ? snprintf(message, sizeof message, "decant: line %llu: ", blamed_line)
                           : snprintf(message, sizeof message, "decant: ");
    vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    os_write_error(message);
    os_write_error("\n");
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

size_t read_standard_input(void *context, unsigned char *bytes, size_t room)
{
    (void)context;
    flush_output();
    ptrdiff_t size = os_read_input(bytes, room);
    if (size < 0) fail(EXIT_UNFINISHED, "cannot read standard input: %s", strerror(errno));
    return (size_t)size;
}
