#include "output/terminal.h"

#include "input/stream.h"
#include "output/files.h"

#include <inttypes.h>
#include <stdarg.h>

const os_terminal *output_terminal(void)
{
    static os_terminal known = {.width = -1};
    if (known.width < 0) known = os_terminal_of(stdout);
    return &known;
}

bool output_is_terminal(void)
{
    return output_terminal()->width > 0;
}

const char *colour_code(colour wanted)
{
    static const char *const codes[] = {[PLAIN] = "\033[0m",
                                        [BOLD] = "\033[1m",
                                        [RED] = "\033[1;31m",
                                        [GREEN] = "\033[1;32m",
                                        [BLUE] = "\033[36m"};
    bool is_shown = main_output().stream && output_terminal()->colour;
    return is_shown && !os_get_variable("NO_COLOR") ? codes[wanted] : "";
}

enum { WIDEST_PROGRESS = 100 };
static char eraser[WIDEST_PROGRESS + 3]; /* what clears the line, while one is shown */

void show_progress(const char *format, ...)
{
    static double next_time;
    double now = os_seconds();
    if (now < next_time) return;
    next_time = now + 0.1;
    int width = os_terminal_of(stderr).width - 1; /* a line that wraps cannot be rewritten */
    if (width < 0) return;
    if (width > WIDEST_PROGRESS) width = WIDEST_PROGRESS;

    char line[4 * WIDEST_PROGRESS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    snprintf(eraser, sizeof eraser, "\r%*s\r", width, "");
    os_write_when_interrupted(eraser);
    for (size_t end = strlen(line); columns_of(line) > width; line[end] = '\0')
        while ((line[--end] & 0xC0) == 0x80) continue;
    fprintf(stderr, "\r%s%*s\r", line, width - columns_of(line), "");
    fflush(stderr);
}

void show_progress_bar(const char *activity, uint64_t done, uint64_t total)
{
    enum { WIDTH = 24 };
    int filled = done < total ? (int)(done * WIDTH / total) : WIDTH;
    show_progress("%s [%.*s%*s] %" PRIu64 "/%" PRIu64, activity, filled, "########################",
                  WIDTH - filled, "", done, total);
}

void clear_progress(void)
{
    if (!*eraser) return;
    fputs(eraser, stderr);
    fflush(stderr);
    *eraser = '\0';
}

void prompt_for(const char *what)
{
    if (reads_standard_input() && os_terminal_of(stdin).width)
        note(PROMPT, what, text_of(os.family == OS_WINDOWS ? CONTROL_Z : CONTROL_D));
}
