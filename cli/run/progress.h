/* How far a check has come, and whether it must stop. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "text/phrases.h"

/* After an interrupt, or a deadline by os_seconds, runs are abandoned and none is started. */
void set_deadline(double seconds);
bool must_stop(void);

/* What a terminal shows while runs go on. Each run counts towards `total`; with 0 there is no bar.
 * Once there is a deadline, the bar shows the time. */
void set_activity(phrase activity, uint64_t total);
void count_run(void);
void show_activity(void);

#endif
