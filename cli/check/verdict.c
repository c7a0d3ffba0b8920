#include "check/verdict.h"

#include <stdlib.h>

static bool matches_answer(const problem *task, const judge_case *one, tokenizer *got, FILE *why)
{
    text answer = answer_text(task, one, 1);
    bool same = take_lines(got, answer.bytes);
    if (!same && task->explain) {
        task->explain(one->value, *got, why);
    } else if (!same) {
        fprintf(why, "The answer is '%.*s', but the program printed %s.\n", (int)answer.size - 1,
                answer.bytes, next_words(*got).text);
        explain_question(task->ask(one->value), why);
    }
    free(answer.bytes);
    return same;
}

static verdict judge_output(const problem *task, const judge_input *input, const text *output,
                            size_t *wrong_case, FILE *why)
{
    tokenizer got = {.next = output->bytes, .end = output->bytes + output->size}, last = got;
    for (size_t i = 0; i < input->count; i++) {
        const judge_case *one = &input->cases[i];
        *wrong_case = i;
        last = got;
        if (!(task->verify ? task->verify(one->value, &got, why)
                           : matches_answer(task, one, &got, why)))
            return FAULTY;
    }
    if (is_used_up(got))
        return got.other_layout || got.next < got.end ? RIGHT_IN_OTHER_LAYOUT : RIGHT;
    if (task->explain)
        task->explain(input->cases[*wrong_case].value, last, why);
    else
        fprintf(why, "The answer is right, but %s comes after it.\n", next_words(got).text);
    return FAULTY;
}

verdict judge_run(const problem *task, const judge_input *input, run_result *result, fault *found)
{
    fault seen = {.result = *result};
    *result = (run_result){0};
    verdict judged = FAULTY;
    if (seen.result.how == EXITED && seen.result.code == 0) {
        FILE *why = start_text(&seen.why);
        judged = judge_output(task, input, &seen.result.output, &seen.wrong_case, why);
        finish_text(why);
    }
    if (judged == FAULTY) {
        seen.input = input_from_cases(input->cases, input->count);
        free_fault(found);
        *found = seen;
    } else {
        free_fault(&seen);
    }
    return judged;
}

void free_fault(fault *found)
{
    free(found->input.cases);
    free_result(&found->result);
    free(found->why.bytes);
    *found = (fault){0};
}
