#include "run/verdict.h"

#include <stdlib.h>

static bool matches_answer(const judge_problem *problem, const judge_case *one, tokenizer *got,
                           writer why)
{
    text_buffer answer = answer_text(problem, one, 1);
    bool same = take_line(got, answer.bytes);
    if (!same && problem->explain) {
        problem->explain(one->value, *got, why);
    } else if (!same) {
        answer.bytes[answer.size - 1] = '\0';
        say(why, WHY_DIFFERS, answer.bytes, next_words(*got).text);
        explain_query(problem->ask(one->value), why);
    }
    free(answer.bytes);
    return same;
}

static bool is_right(const judge_problem *problem, judged_run *judged, writer why)
{
    tokenizer got = tokenizer_for(judged->result.output), last = got;
    for (size_t i = 0; i < judged->input.count; i++) {
        const judge_case *one = &judged->input.cases[i];
        judged->wrong_case = i;
        last = got;
        if (!(problem->moves ? replay_moves(problem->moves, problem->ask(one->value), &got, why)
                             : matches_answer(problem, one, &got, why)))
            return false;
    }
    judged->spacing = got.spacing | (got.next < got.end ? BLANK_LINE : 0U);
    if (is_used_up(got)) return true;
    if (problem->explain)
        problem->explain(judged->input.cases[judged->wrong_case].value, last, why);
    else
        say(why, WHY_GOES_ON, next_words(got).text);
    return false;
}

judged_run judge_run(const judge_problem *problem, const judge_input *input, run_result *result)
{
    judged_run judged = {.input = input_from_cases(input->cases, input->count), .result = *result};
    *result = (run_result){0};
    if (judged.result.verdict != PASSED) return judged;
    writer why = to_buffer(&judged.why);
    if (!is_right(problem, &judged, why)) judged.result.verdict = WRONG_ANSWER;
    return judged;
}

sentence ending_in_words(os_ending ending)
{
    static const phrase faults[] = {[OS_OTHER_FAULT] = FAULT_OTHER,
                                    [OS_BAD_ACCESS] = FAULT_ACCESS,
                                    [OS_STACK_OVERFLOW] = FAULT_STACK,
                                    [OS_BAD_DIVISION] = FAULT_DIVISION,
                                    [OS_BAD_INSTRUCTION] = FAULT_INSTRUCTION,
                                    [OS_ABORT] = FAULT_ABORT,
                                    [OS_HEAP_CORRUPTION] = FAULT_HEAP,
                                    [OS_MISSING_LIBRARY] = FAULT_LIBRARY,
                                    [OS_KILLED] = FAULT_KILLED};
    if (!ending.crashed) return SENTENCE(ENDED_WITH_STATUS, NUMBER(ending.code));
    const char *name = text_of(faults[ending.fault]);
    if (ending.signal_name)
        return SENTENCE(ENDED_BY_SIGNAL, NUMBER(ending.code),
                        chosen_language() == DECANT_ENGLISH ? ending.signal_name : name);
    sentence words;
    snprintf(words.text, sizeof words.text, "%s (0x%08X)", name, ending.code);
    return words;
}

void free_judged_run(judged_run *judged)
{
    free(judged->input.cases);
    free_result(&judged->result);
    free(judged->why.bytes);
    *judged = (judged_run){0};
}
