#include "check/verdict.h"

#include <stdlib.h>

static bool matches_answer(const problem *task, const judge_case *one, tokenizer *got, FILE *why)
{
    text_buffer answer = answer_text(task, one, 1);
    bool same = take_line(got, answer.bytes);
    if (!same && task->explain) {
        task->explain(one->value, *got, why);
    } else if (!same) {
        fprintf(why, "The answer is '%.*s', but the program printed %s.\n", (int)answer.size - 1,
                answer.bytes, next_words(*got).text);
        explain_query(task->ask(one->value), why);
    }
    free(answer.bytes);
    return same;
}

static bool is_right(const problem *task, judged_run *judged, FILE *why)
{
    tokenizer got = tokenizer_for(judged->result.output), last = got;
    for (size_t i = 0; i < judged->input.count; i++) {
        const judge_case *one = &judged->input.cases[i];
        judged->wrong_case = i;
        last = got;
        if (!(task->verify ? task->verify(one->value, &got, why)
                           : matches_answer(task, one, &got, why)))
            return false;
    }
    judged->spacing = got.spacing | (got.next < got.end ? BLANK_LINE : 0U);
    if (is_used_up(got)) return true;
    if (task->explain)
        task->explain(judged->input.cases[judged->wrong_case].value, last, why);
    else
        fprintf(why, "The answer is right, but %s comes after it.\n", next_words(got).text);
    return false;
}

judged_run judge_run(const problem *task, const judge_input *input, run_result result)
{
    judged_run judged = {.input = input_from_cases(input->cases, input->count), .result = result};
    if (result.verdict != PASSED) return judged;
    FILE *why = os_start_text(&judged.why);
    if (!is_right(task, &judged, why)) judged.result.verdict = WRONG_ANSWER;
    os_finish_text(why);
    return judged;
}

void free_judged_run(judged_run *judged)
{
    free(judged->input.cases);
    free_result(&judged->result);
    free(judged->why.bytes);
    *judged = (judged_run){0};
}
