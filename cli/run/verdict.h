/* Whether a run was right, and if not, why. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "judge/cases.h"
#include "run/process.h"

/* A run that has been judged. It owns all that it holds. */
typedef struct {
    judge_input input;
    run_result result;
    unsigned spacing;  /* of a right answer: how its whitespace differs, as tokenizer.h has it */
    size_t wrong_case; /* of a wrong answer */
    text_buffer why;   /* of a wrong answer */
} judged_run;

/* Takes over the result, and leaves zeros. */
judged_run judge_run(const judge_problem *problem, const judge_input *input, run_result *result);

/* Whether it at least ran to its end and printed something. */
static inline bool printed_an_answer(const run_result *result)
{
    return result->verdict == WRONG_ANSWER && result->output.size > 0;
}

static inline bool breaks_limit(verdict ending)
{
    return ending == TIME_LIMIT || ending == MEMORY_LIMIT || ending == OUTPUT_LIMIT;
}

/* Such as "exit status 1". */
sentence ending_in_words(os_ending ending);

void free_judged_run(judged_run *judged);

#endif
