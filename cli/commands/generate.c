/* decant generate: new puzzles, as lines, JSON, a table or a worksheet. */
#include "answer/reading.h"
#include "commands/commands.h"
#include "input/puzzle_lines.h"
#include "input/puzzle_options.h"
#include "input/stream.h"
#include "output/csv_writer.h"
#include "output/files.h"
#include "output/json.h"
#include "output/move_table.h"
#include "output/search_progress.h"
#include "output/terminal.h"
#include "output/wording.h"
#include "output/worksheet.h"

#include <stdlib.h>

enum { MOST_PUZZLES = 1000000, MOST_ON_A_SHEET = 1000 };

typedef struct {
    const arguments *given;
    search_monitor monitor;
    uint64_t made, wanted;
    worksheet sheet;
} generation;

/* ---- Writing a puzzle ---- */

static void print_row(uint64_t id, const query *made, decant_solution *solution)
{
    static const char columns[][9] = {"id", "puzzle", "prompt", "fewest", "solution"};
    static text_buffer cell;
    if (id == 1) {
        csv_start();
        for (size_t i = 0; i < LENGTH(columns); i++) csv_string(columns[i]);
        csv_end_row();
    }
    writer out = to_buffer(&cell);
    csv_number(id);
    print_as_options(out, made);
    csv_text(cell.bytes, cell.size - 1); /* without its line end */
    cell.size = 0;
    print_prompt(out, made);
    csv_string(cell.bytes);
    cell.size = 0;

    const decant_outcome *outcome = decant_solution_outcome(solution);
    csv_number(outcome->verdict == DECANT_SOLVED ? outcome->moves : DECANT_NONE);
    put_text(out, outcome->verdict == DECANT_SOLVED ? "" : "impossible");
    char move[DECANT_TEXT_SIZE];
    for (decant_step step; decant_solution_step(solution, &step);)
        put_format(out, "%s%s", cell.size ? ", " : "",
                   decant_move_text((decant_move){step.from, step.to}, DECANT_ENGLISH, move));
    csv_string(cell.bytes);
    cell.size = 0;
    csv_end_row();
}

/* The caller frees it. */
static decant_solution *solution_to_print(generation *run, const query *made)
{
    decant_solution *solution;
    end_search(&run->monitor, decant_solve(&made->puzzle, &made->goal, made->aim,
                                           &run->monitor.limits, &solution));
    const decant_outcome *outcome = decant_solution_outcome(solution);
    if (outcome->verdict == DECANT_SOLVED && outcome->moves > MOST_MOVES &&
        !run->given->option[OPT_JSON])
        fail(EXIT_UNFINISHED, SOLUTION_TOO_LONG, NUMBER(outcome->moves), NUMBER(MOST_MOVES));
    return solution;
}

static bool take_puzzle(void *context, const decant_puzzle *puzzle, const decant_goal *goal)
{
    generation *run = context;
    const char *const *option = run->given->option;
    const query made = {*puzzle, *goal, DECANT_FEWEST_MOVES};
    if (run->made++ == 0) clear_progress();
    if (option[OPT_SHEET]) worksheet_add(&run->sheet, &made, solution_to_print(run, &made));
    if (option[OPT_JSON] || option[OPT_CSV]) {
        decant_solution *solution = solution_to_print(run, &made);
        if (option[OPT_JSON]) json_solution(&made, solution, WITH_STEPS);
        if (option[OPT_CSV]) print_row(run->made, &made, solution);
        decant_solution_free(solution);
    } else if (!option[OPT_SHEET]) {
        print_as_options(main_output(), &made);
    }
    check_output();
    return true;
}

/* All of the command line that decides what the sheet holds. The caller frees it. */
static char *command_for_sheet(const arguments *given)
{
    char **words = resize(NULL, (size_t)given->operand_count + 2 * (OPTION_KINDS + MOST_AVOIDED),
                          sizeof *words),
         **end = words;
    *end++ = format_string("decant");
    *end++ = format_string("generate");
    for (int i = 0; i < given->operand_count; i++) *end++ = format_string("%s", given->operands[i]);
    for (option_id id = 0; id < OPTION_KINDS; id++) {
        bool is_korean = id == OPT_LANG && chosen_language() == DECANT_KOREAN;
        const char *value = is_korean ? "ko" : given->option[id];
        if (!value || id == OPT_CSV || id == OPT_OUTPUT || id == OPT_THREADS) continue;
        for (int i = 0; i < (id == OPT_AVOID ? given->avoided_count : 1); i++) {
            *end++ = format_string("--%s", option_name(id));
            if (*value) *end++ = format_string("%s", id == OPT_AVOID ? given->avoided[i] : value);
        }
    }
    *end = NULL;
    text_buffer line = {0};
    os_print_command(to_buffer(&line), words, NULL);
    while (end > words) free(*--end);
    free(words);
    return line.bytes;
}

/* ---- The user's own puzzles ---- */

static int take_from_file(generation *run, const char *path)
{
    static const option_id for_new_puzzles[] = {OPT_JUGS,       OPT_MAX,     OPT_MOVES,
                                                OPT_UNIQUE,     OPT_HARDEST, OPT_VARIED,
                                                OPT_UNSOLVABLE, OPT_PUZZLES, OPT_SEED};
    for (size_t i = 0; i < LENGTH(for_new_puzzles); i++)
        refuse_together(run->given, OPT_FROM, for_new_puzzles[i]);
    if (run->given->operand_count) refuse(CAPACITIES_OR_FILE);
    static puzzle_reader reader;
    open_input(path, NULL);
    if (strcmp(path, "-") == 0) prompt_for(text_of(PROMPT_PUZZLES));

    while (read_puzzle_line(&reader)) {
        arguments line = *run->given;
        add_line_of_solve(&line, reader.words);
        if (run->sheet.count == MOST_ON_A_SHEET) refuse(SHEET_IS_FULL, NUMBER(MOST_ON_A_SHEET));
        query asked = requested_query(&line);
        monitor_search(&run->monitor, &line);
        take_puzzle(run, &asked.puzzle, &asked.goal);
    }
    if (!run->made) refuse(NO_PUZZLE_IN_FILE, shown(path).text);
    return EXIT_ANSWERED;
}

/* ---- New puzzles ---- */

static bool show_found(void *context, const decant_progress *progress)
{
    generation *run = context;
    run->monitor.reached = *progress;
    if (os_seconds() > run->monitor.started + 0.3)
        show_progress_bar(text_of(progress->states < run->wanted ? GENERATING : SEEKING_RARER),
                          progress->states, run->wanted);
    return true;
}

static decant_generator requested_generator(const arguments *given)
{
    uint64_t most = given->option[OPT_SHEET] ? MOST_ON_A_SHEET : MOST_PUZZLES;
    decant_generator asked = {.least_moves = given->option[OPT_MOVES] ? 0 : 3,
                              .most_moves = DECANT_ANY,
                              .unique = given->option[OPT_UNIQUE],
                              .hardest = given->option[OPT_HARDEST],
                              .count = (uint32_t)option_number(given, OPT_PUZZLES, 1, most, 10),
                              .seed = option_number(given, OPT_SEED, 0, DECANT_MAX_AMOUNT, 1),
                              .varied = given->option[OPT_VARIED] != NULL,
                              .unsolvable = option_number(given, OPT_UNSOLVABLE, 0, most, 0)};
    if (asked.unsolvable > asked.count)
        refuse(TOO_MANY_UNSOLVABLE, NUMBER(asked.unsolvable), NUMBER(asked.count));
    option_range(given, OPT_MOVES, &asked.least_moves, &asked.most_moves);
    /* With its lower end left out, the range still has no puzzle that is solved at the start. */
    if (given->option[OPT_MOVES] && *given->option[OPT_MOVES] == '.' && asked.most_moves)
        asked.least_moves = 1;

    if (given->operand_count == 0) {
        if (given->option[OPT_START] || given->option[OPT_AVOID]) refuse(START_NEEDS_CAPACITIES);
        asked.puzzle.jugs = (int)option_number(given, OPT_JUGS, 1, DECANT_MAX_JUGS, 3);
        asked.puzzle.rules = requested_rules(given);
        asked.max_capacity = option_number(given, OPT_MAX, 1, DECANT_MAX_AMOUNT, 20);
        return asked;
    }
    if (given->option[OPT_JUGS] || given->option[OPT_MAX]) refuse(CAPACITIES_OR_DRAWN);
    asked.puzzle = requested_puzzle(given);
    for (int jug = 0; jug < asked.puzzle.jugs; jug++)
        if (asked.puzzle.capacity[jug] == 0) refuse(JUG_OF_NO_SIZE, LETTER(jug));
    return asked;
}

static void explain_shortfall(const generation *run, const decant_generator *asked, bool proved)
{
    static const option_id narrowing[] = {OPT_UNIQUE, OPT_HARDEST, OPT_VARIED, OPT_UNSOLVABLE};
    text_buffer advice = {0};
    writer out = to_buffer(&advice);
    if (asked->puzzle.rules != DECANT_OPEN && asked->puzzle.jugs < 3) say(out, ADVICE_OPEN);
    for (size_t i = 0; i < LENGTH(narrowing); i++)
        if (run->given->option[narrowing[i]]) say(out, ADVICE_DROP, option_name(narrowing[i]));
    say(out, !asked->max_capacity ? ADVICE_OTHER_CAPACITIES
             : proved             ? ADVICE_RAISE_MAX
                                  : ADVICE_CHANGE_MAX);
    note(proved ? FOUND_ALL_THERE_ARE : FOUND_SOME, NUMBER(run->made), NUMBER(run->wanted),
         advice.bytes);
    free(advice.bytes);
}

static int make_puzzles(generation *run)
{
    decant_generator asked = requested_generator(run->given);
    run->wanted = asked.count;
    monitor_search(&run->monitor, run->given);
    run->monitor.quiet = true;
    asked.take = take_puzzle;
    asked.context = run;
    decant_limits limits = run->monitor.limits;
    limits.on_progress = show_found;
    limits.context = run;

    decant_status status = decant_generate(&asked, &limits);
    end_search(&run->monitor,
               status == DECANT_DONE || status == DECANT_GAVE_UP ? DECANT_OK : status);
    bool all_there_are = status == DECANT_DONE && run->made && !asked.max_capacity &&
                         !asked.unsolvable && !run->given->option[OPT_PUZZLES];
    if (status == DECANT_OK || all_there_are) return EXIT_ANSWERED;
    explain_shortfall(run, &asked, status == DECANT_DONE);
    return status == DECANT_DONE ? EXIT_NO : EXIT_UNFINISHED;
}

int run_generate(const arguments *given)
{
    refuse_together(given, OPT_JSON, OPT_SHEET);
    refuse_together(given, OPT_JSON, OPT_CSV);
    refuse_without(given, OPT_TITLE, OPT_SHEET);
    const char *sheet = option_path(given, OPT_SHEET), *from = option_path(given, OPT_FROM);
    if (sheet && !saves_as(sheet, ".html") && !saves_as(sheet, ".htm"))
        refuse(SHEET_IS_HTML, shown(sheet).text);
    if (sheet && strcmp(sheet, "-") == 0) refuse_together(given, OPT_CSV, OPT_SHEET);

    generation run = {given,
                      .sheet = {option_path(given, OPT_TITLE), .lists_puzzles = from != NULL}};
    const char *output = option_path(given, OPT_OUTPUT);
    if (are_copies(output, from)) refuse(WOULD_LOSE_INPUT, shown(output).text);
    collect_output(output);
    int status = from ? take_from_file(&run, from) : make_puzzles(&run);
    if (run.made) save_output(output);
    if (!sheet) return status;
    if (status != EXIT_ANSWERED) fail(status, NO_SHEET_WRITTEN);
    char *command = command_for_sheet(given);
    run.sheet.command = command;
    worksheet_save(&run.sheet, sheet);
    free(command);
    return status;
}
