/* The environment, the clock and the standard streams. */
#include "os/os.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

char **os_start(char **argv)
{
#ifdef __GLIBC__ /* it would come to keep freed blocks of up to 32 MiB, beyond --max-memory */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write like any other */
    return argv;
}

const char *os_get_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

void os_set_variable(const char *name, const char *value)
{
    if (value ? setenv(name, value, 1) : unsetenv(name)) out_of_memory();
}

double os_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double os_processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* The variables tell what the user wants even where the locale itself is not installed. */
static const char *locale_of(const char *category)
{
    const char *locale = os_get_variable("LC_ALL");
    if (!locale) locale = os_get_variable(category);
    if (!locale) locale = os_get_variable("LANG");
    return locale ? locale : "C";
}

bool os_prefers_korean(void)
{
    const char *locale = locale_of("LC_MESSAGES");
    return strncmp(locale, "ko", 2) == 0 && strchr("_.@", locale[2]);
}

static bool locale_is_utf8(void)
{
    const char *locale = locale_of("LC_CTYPE");
    return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
}

os_terminal os_terminal_of(FILE *stream)
{
    if (!isatty(fileno(stream))) return (os_terminal){0};
    struct winsize size;
    const char *kind = os_get_variable("TERM");
    return (os_terminal){
        .width = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80,
        .colour = !kind || strcmp(kind, "dumb") != 0,
        .unicode = locale_is_utf8()};
}

ptrdiff_t os_read(FILE *stream, char *bytes, size_t room)
{
    return read(fileno(stream), bytes, room);
}
