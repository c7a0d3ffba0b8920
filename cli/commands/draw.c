/* decant draw: a picture of the reachable states, or of a shortest solution. */
#include "commands/commands.h"
#include "input/puzzle_options.h"
#include "output/files.h"
#include "output/messages.h"
#include "output/search_progress.h"
#include "output/terminal.h"
#include "text/unicode.h"

#include <stdlib.h>

static bool append_piece(void *text, const char *piece, size_t size)
{
    text_append(text, piece, size);
    return true;
}

/* Ends the program if there is no solution, or it is too long. */
static size_t find_steps(const arguments *given, const decant_puzzle *puzzle,
                         const decant_goal *goal, decant_step *steps)
{
    search_monitor monitor;
    monitor_search(&monitor, given);
    decant_solution *solution;
    monitor.limits.max_moves = DECANT_MAX_DRAWN_MOVES;
    decant_status status =
        decant_solve(puzzle, goal, DECANT_FEWEST_MOVES, &monitor.limits, &solution);
    end_search(&monitor, status == DECANT_GAVE_UP ? DECANT_OK : status);
    if (!solution) fail(EXIT_UNFINISHED, NO_SHORT_SOLUTION_TO_DRAW, NUMBER(DECANT_MAX_DRAWN_MOVES));

    decant_outcome outcome = *decant_solution_outcome(solution);
    size_t moves = 0;
    while (moves < DECANT_MAX_DRAWN_MOVES && decant_solution_step(solution, &steps[moves])) moves++;
    decant_solution_free(solution);
    if (outcome.verdict != DECANT_SOLVED)
        fail(EXIT_NO, NO_SOLUTION_TO_DRAW, reason_in_words(&outcome).text);
    if (outcome.moves > moves)
        fail(EXIT_UNFINISHED, TOO_LONG_TO_DRAW, NUMBER(outcome.moves),
             NUMBER(DECANT_MAX_DRAWN_MOVES));
    return moves;
}

static void draw_what_fits(const decant_puzzle *puzzle, decant_picture *picture)
{
    decant_status status = decant_draw(puzzle, picture);
    if (status == DECANT_INVALID && !picture->steps) refuse(GIVE_A_GOAL_TO_DRAW);
    if (status == DECANT_TOO_LARGE)
        note(picture->steps ? DRAWING_ONLY_JUGS : DIAGRAM_TOO_LARGE, NUMBER(DECANT_MAX_DRAWN_UNITS),
             NUMBER(DECANT_MAX_DRAWN_WATER));
    if (status == DECANT_TOO_LARGE && !picture->steps) exit(EXIT_UNFINISHED);
    if (status == DECANT_INVALID || status == DECANT_TOO_LARGE) {
        picture->parts &= ~DECANT_DIAGRAM;
        status = decant_draw(puzzle, picture);
    }
    require(status);
}

int run_draw(const arguments *given)
{
    static decant_step steps[DECANT_MAX_DRAWN_MOVES];
    const char *path = option_path(given, OPT_OUTPUT);
    if (path && !saves_as(path, ".svg")) refuse(PICTURE_IS_SVG, shown(path).text);
    decant_puzzle puzzle = requested_puzzle(given);
    decant_picture picture = {.parts = DECANT_DIAGRAM | DECANT_CAPTIONS,
                              .write = append_piece,
                              .language = chosen_language()};
    decant_goal goal;
    if (requested_goal(given, &puzzle, &goal)) {
        picture.parts |= DECANT_LEVELS;
        picture.goal = &goal;
        picture.steps = steps;
        picture.moves = find_steps(given, &puzzle, &goal, steps);
    }
    text_buffer svg = {0};
    picture.context = &svg;
    draw_what_fits(&puzzle, &picture);

    save_file(path ? path : "-", svg);
    if (!path && output_is_terminal()) note(THAT_IS_SVG);
    free(svg.bytes);
    return EXIT_ANSWERED;
}
