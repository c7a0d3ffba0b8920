/* Runs a wrong program on the diagnostic inputs, to find the mistakes that fit it. */
#ifndef CLI_COMPARISON_H
#define CLI_COMPARISON_H

#include "diagnose/mistakes.h"
#include "run/runner.h"

typedef struct {
    uint64_t fitting;  /* a bit for each of `mistakes` */
    unsigned slipped;  /* the pours that may hold a slip */
    unsigned left_out; /* the pours that every fitting model leaves out */
    bool has_right_amounts;
    bool has_preface;  /* every output has debugging lines or a prompt before its amounts */
    bool is_no_answer; /* the outputs are all the same, and right for no input at all */
} diagnosis;

/* After a wrong answer to a problem that has diagnostic inputs. The sample and those inputs come
 * first in a check, so the first `passed` of them need not be run again. */
diagnosis diagnose(const test_runner *test, uint64_t passed);

#endif
