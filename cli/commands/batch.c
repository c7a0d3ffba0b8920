/* Many puzzles in one run, for solve and verify. */
#include "commands/commands.h"
#include "input/puzzle_lines.h"
#include "output/files.h"
#include "output/terminal.h"

int run_batch(const arguments *given, bool has_moves, line_answerer *answer)
{
    static puzzle_reader reader;
    reader.has_moves = has_moves;
    prompt_for(text_of(has_moves ? PROMPT_ATTEMPTS : PROMPT_PUZZLES));
    bool any = false, finished = true;
    for (; read_puzzle_line(&reader); any = true) {
        arguments puzzle = *given;
        split_arguments(&puzzle, reader.words);
        check_options(&puzzle);
        if (any && !puzzle.option[OPT_JSON] && !puzzle.option[OPT_COUNT])
            put_text(main_output(), "\n");
        finished &= answer(&puzzle, reader.moves);
    }
    if (!any) refuse(GIVE_CAPACITIES_OR_LINES);
    return finished ? EXIT_ANSWERED : EXIT_UNFINISHED;
}
