/* Whether a run was right, and if not, why. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "judge/cases.h"
#include "os/subprocess.h"

/* Owns all that it holds. Zeros are no fault. */
typedef struct {
    judge_input input;
    run_result result;
    size_t wrong_case; /* of a wrong answer */
    text why;          /* of a wrong answer */
} fault;

typedef enum { RIGHT, RIGHT_IN_OTHER_LAYOUT, FAULTY } verdict;

/* Takes over `result`. Replaces `found` if the verdict is FAULTY. */
verdict judge_run(const problem *task, const judge_input *input, run_result *result, fault *found);

void free_fault(fault *found);

#endif
