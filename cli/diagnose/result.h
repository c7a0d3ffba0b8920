/* All that a check found. */
#ifndef CLI_RESULT_H
#define CLI_RESULT_H

#include "diagnose/comparison.h"
#include "diagnose/trace.h"
#include "repair/search.h"

typedef struct {
    verdict verdict;
    uint64_t inputs; /* tried, up to the first fault */
    bool on_sample, shrunk;
    const language *language; /* NULL if it is not known */
    judge_limits limits;      /* for that language */

    const sanitizer_set *sanitizers; /* that found a fault, or else passed */
    size_t sanitized;                /* how many inputs they passed */
    bool passes_by_luck;             /* only they found the fault */
    text_buffer sanitizer_report;    /* on the failing input */

    diagnosis found;
    trace traced;
    repair repaired;
} check_result;

#endif
