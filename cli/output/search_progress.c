#include "output/search_progress.h"

#include "input/number.h"
#include "input/unicode.h"
#include "os/sysinfo.h"
#include "output/terminal.h"

#include <ctype.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char size_units[] = "KMGT";

static uint64_t read_size(const char *text)
{
    char *unit;
    double size = strtod(text, &unit);
    unit += *unit == ' ';
    const char *prefix = *unit ? strchr(size_units, toupper((unsigned char)*unit)) : NULL;
    if (prefix) {
        size *= (double)(UINT64_C(1) << 10 * (prefix - size_units + 1));
        unit += 1 + (strcasecmp(unit + 1, "iB") == 0);
    }
    if (!is_digit(*text) || (*unit && strcasecmp(unit, "B") != 0) || !(size >= 1 && size <= 1e18))
        fail(EXIT_BAD_INPUT, "--max-memory: '%s' is not a size such as 500M or 2G",
             shown(text).text);
    return (uint64_t)size;
}

typedef struct {
    char text[32];
} size_text;

static size_text size_in_words(uint64_t bytes)
{
    size_text words;
    double size = (double)bytes;
    int unit = -1;
    for (; size >= 1024 && size_units[unit + 1]; unit++) size /= 1024;
    if (unit < 0)
        snprintf(words.text, sizeof words.text, "%.0f bytes", size);
    else
        snprintf(words.text, sizeof words.text, "%.4g %ciB", size, size_units[unit]);
    return words;
}

static bool on_progress(void *context, const decant_progress *progress)
{
    search_monitor *monitor = context;
    monitor->reached = *progress;
    if (!monitor->quiet && seconds_now() > monitor->started + 1)
        show_progress("Searching: %" PRIu64 " states, %" PRIu64 " moves deep, %s. Ctrl-C stops.",
                      progress->states, progress->moves, size_in_words(progress->memory).text);
    return true;
}

void monitor_search(search_monitor *monitor, const arguments *given)
{
    enum { MOST_THREADS = 1024 };
    uint64_t available = available_memory(), most = available / 8 * 7 + 1;
    const char *asked = given->option[OPT_MAX_MEMORY];
    uint64_t memory = asked ? read_size(asked) : available / 2 + 1;
    uint64_t threads = option_number(given, OPT_THREADS, 1, MOST_THREADS, available_processors());
    *monitor = (search_monitor){.limits = {.max_memory = memory < most ? memory : most,
                                           .threads = (unsigned)threads,
                                           .on_progress = on_progress,
                                           .context = monitor},
                                .started = seconds_now(),
                                .all_memory_given = memory >= most};
    struct sigaction before;
    if (sigaction(SIGINT, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = die_of}, NULL);
}

void end_search(const search_monitor *monitor, decant_status status)
{
    clear_progress();
    if (status == DECANT_MEMORY_LIMIT || status == DECANT_NO_MEMORY) {
        bool refused = status == DECANT_NO_MEMORY;
        uint64_t memory = refused ? monitor->reached.memory : monitor->limits.max_memory;
        fail(EXIT_UNFINISHED,
             "the search %s %s after %" PRIu64 " states, %" PRIu64 " moves deep, so the answer is "
             "not known; %s",
             refused ? "ran out of memory at" : "reached its memory limit of",
             size_in_words(memory).text, monitor->reached.states, monitor->reached.moves,
             refused || monitor->all_memory_given
                 ? "the system has no more to give, whatever --max-memory allows"
                 : "raise --max-memory to go further");
    }
    require(status);
}
