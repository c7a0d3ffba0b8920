/* decant judge: answers in a judge's own format. */
#include "commands/commands.h"
#include "judge/cases.h"
#include "output/terminal.h"

int run_judge(const arguments *given)
{
    if (given->operand_count == 0) {
        list_problems(stdout);
        return EXIT_ANSWERED;
    }
    const problem *task = find_problem(given->operands[0]);
    if (given->operand_count > 1)
        fail(EXIT_BAD_INPUT, "judge reads standard input, as in: decant judge %s < FILE",
             task->name);
    prompt_for("the problem's input");

    static case_reader in;
    in.task = task;
    in.shape = task->shape;
    in.lines.source = read_standard_input;
    in.lines.breaks_long_lines = true;
    for (judge_case next; read_case(&in, &next);) task->answer(next.value, stdout);
    return EXIT_ANSWERED;
}
