#include "output/terminal.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

bool output_is_terminal(void)
{
    static int known = -1;
    if (known < 0) known = isatty(STDOUT_FILENO);
    return known;
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* The variables tell what the terminal shows even where the locale itself is not installed. */
bool locale_is_utf8(void)
{
    const char *locale = setting("LC_ALL");
    if (!locale) locale = setting("LC_CTYPE");
    if (!locale) locale = setting("LANG");
    return locale && (strstr(locale, "UTF-8") || strstr(locale, "utf8") ||
                      strstr(locale, "utf-8") || strstr(locale, "UTF8"));
}

static int width_of(int descriptor)
{
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

int terminal_width(void)
{
    return width_of(STDOUT_FILENO);
}

const char *colour_code(colour wanted)
{
    static const char *const codes[] = {[PLAIN] = "\033[0m",
                                        [BOLD] = "\033[1m",
                                        [RED] = "\033[1;31m",
                                        [GREEN] = "\033[1;32m",
                                        [BLUE] = "\033[36m"};
    if (!output_is_terminal() || setting("NO_COLOR")) return "";
    const char *kind = setting("TERM");
    return kind && strcmp(kind, "dumb") == 0 ? "" : codes[wanted];
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

enum { WIDEST_PROGRESS = 100 };
static volatile sig_atomic_t progress_width;

void show_progress(const char *format, ...)
{
    static double next_time;
    double now = seconds_now();
    if (now < next_time) return;
    next_time = now + 0.1;
    if (!isatty(STDERR_FILENO)) return;

    char line[WIDEST_PROGRESS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    int width = width_of(STDERR_FILENO) - 1; /* a line that wraps cannot be rewritten */
    progress_width = width < WIDEST_PROGRESS ? width : WIDEST_PROGRESS;
    fprintf(stderr, "\r%-*.*s\r", progress_width, progress_width, line);
}

void clear_progress(void)
{
    char blank[WIDEST_PROGRESS + 2];
    size_t width = (size_t)progress_width;
    if (!width) return;
    memset(blank, ' ', sizeof blank);
    blank[0] = blank[width + 1] = '\r';
    if (write(STDERR_FILENO, blank, width + 2) > 0) progress_width = 0;
}

void die_of(int signal_number)
{
    clear_progress();
    signal(signal_number, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal_number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(signal_number);
    _exit(EXIT_UNFINISHED);
}
