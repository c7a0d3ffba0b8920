#include "run/progress.h"

#include "os/os.h"
#include "output/terminal.h"

static struct {
    phrase activity;
    uint64_t done, total;
    double started, deadline;
} progress;

void set_deadline(double seconds)
{
    if (progress.deadline == 0) progress.started = os_seconds();
    progress.deadline = seconds;
}

bool must_stop(void)
{
    return os_interrupted() || (progress.deadline > 0 && os_seconds() > progress.deadline);
}

void set_activity(phrase activity, uint64_t total)
{
    if (progress.deadline > 0) return;
    progress.activity = activity;
    progress.done = 0;
    progress.total = total;
}

void count_run(void)
{
    progress.done++;
}

void show_activity(void)
{
    const char *activity = text_of(progress.activity);
    if (progress.deadline > 0)
        show_progress_bar(activity, (uint64_t)(os_seconds() - progress.started),
                          (uint64_t)(progress.deadline - progress.started + 0.5));
    else if (progress.total)
        show_progress_bar(activity, progress.done, progress.total);
    else
        show_progress("%s", activity);
}
