#include "text/errors.h"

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

static phrase blamed_place;
static unsigned long long blamed_number;

void blame(phrase place, unsigned long long number)
{
    blamed_place = place;
    blamed_number = number;
}

void note_text(const char *message)
{
    flush_output();
    fprintf(stderr, "decant: %s\n",
            blamed_number ? WORDS(blamed_place, NUMBER(blamed_number), message) : message);
    fflush(stderr);
}

void fail_with_text(int status, const char *message)
{
    note_text(message);
    exit(status);
}

void failf(int status, const char *format, ...)
{
    sentence message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    fail_with_text(status, message.text);
}

const char *cause_in_words(int error)
{
    switch (error) {
    case ENOENT: return text_of(CAUSE_NO_SUCH_FILE);
    case EACCES: return text_of(CAUSE_NO_PERMISSION);
    case EISDIR: return text_of(CAUSE_A_FOLDER);
    case ENOTDIR: return text_of(CAUSE_NOT_A_FOLDER);
    case EINVAL: return text_of(CAUSE_BAD_NAME);
    case ENAMETOOLONG: return text_of(CAUSE_LONG_NAME);
    case ENOSPC: return text_of(CAUSE_NO_SPACE);
    default: return strerror(error);
    }
}

void require(decant_status status)
{
    if (status != DECANT_OK) failf(EXIT_UNFINISHED, "%s", decant_status_text(status));
}
