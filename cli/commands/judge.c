/* decant judge: answers in a judge's own format. */
#include "commands/commands.h"
#include "judge/cases.h"
#include "output/errors.h"

#include <unistd.h>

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
    if (isatty(STDIN_FILENO)) note("type the input for %s, then Ctrl-D", task->name);

    static case_reader in;
    in.task = task;
    in.shape = task->shape;
    in.lines.source = read_standard_input;
    for (judge_case next; read_case(&in, &next);) task->answer(next.value, stdout);
    return EXIT_ANSWERED;
}
