/* decant solve: a best way to a goal, or every shortest one. */
#include "commands/commands.h"
#include "input/puzzle_options.h"
#include "input/unicode.h"
#include "output/errors.h"
#include "output/json.h"
#include "output/listing.h"
#include "output/messages.h"
#include "output/move_table.h"
#include "output/search_progress.h"

#include <inttypes.h>
#include <string.h>

static decant_aim requested_aim(const arguments *given)
{
    refuse_together(given, OPT_COUNT, OPT_ALL);
    const char *cost = given->option[OPT_MINIMIZE];
    if (!cost || strcmp(cost, "moves") == 0) {
        if (given->option[OPT_ALL]) return DECANT_ALL_SHORTEST;
        return given->option[OPT_COUNT] ? DECANT_MOVE_COUNT : DECANT_FEWEST_MOVES;
    }
    if (strcmp(cost, "water") != 0)
        fail(EXIT_BAD_INPUT, "--minimize takes moves or water, not '%s'", shown(cost).text);
    if (given->option[OPT_ALL])
        fail(EXIT_BAD_INPUT, "--all and --minimize water cannot go together: --all lists the "
                             "solutions with the fewest moves");
    return DECANT_LEAST_WATER;
}

static void print_goal(const decant_puzzle *puzzle, const decant_goal *goal, decant_aim aim)
{
    fputs("Goal: ", stdout);
    if (goal->kind == DECANT_PATTERN)
        print_levels(stdout, goal->pattern, puzzle->jugs);
    else if (goal->kind == DECANT_IN_JUG)
        printf("%" PRIu64 " in %c", goal->amount, 'A' + goal->jug);
    else
        printf("%" PRIu64 " in any jug", goal->amount);
    puts(aim == DECANT_LEAST_WATER ? ", with the least water." : ", in the fewest moves.");
}

static void print_tables(const decant_puzzle *puzzle, decant_solution *solution, bool all)
{
    uint64_t count = 0, shown_moves = 0;
    do {
        if (withhold_steps(decant_solution_outcome(solution), &shown_moves)) return;
        putchar('\n');
        if (all) printf("Solution %" PRIu64 ":\n", ++count);
        print_steps(stdout, puzzle, solution);
    } while (decant_solution_next(solution));
    if (count == 1) puts("\nThis is the only shortest solution.");
    if (count > 1) printf("\nThere are %" PRIu64 " shortest solutions.\n", count);
}

static void print_refusal(const decant_puzzle *puzzle, const decant_outcome *outcome)
{
    fputs("Start: ", stdout);
    print_levels(stdout, puzzle->start, puzzle->jugs);
    printf(".\n\nNo solution: %s.\n", reason_in_words(outcome).text);
}

static void print_objects(const query *asked, decant_solution *solution, bool only_cost)
{
    uint64_t shown_moves = 0;
    for (bool more = true; more; more = more && decant_solution_next(solution)) {
        more = !only_cost && !withhold_steps(decant_solution_outcome(solution), &shown_moves);
        json_solution(asked, solution, more);
    }
}

static void print_cost(const decant_outcome *outcome, decant_aim aim)
{
    char water[DECANT_TOTAL_SIZE];
    if (outcome->verdict != DECANT_SOLVED)
        note("no solution: %s", reason_in_words(outcome).text);
    else if (aim == DECANT_LEAST_WATER)
        puts(decant_total_text(outcome->water, water));
    else
        printf("%" PRIu64 "\n", outcome->moves);
}

int run_solve(const arguments *given)
{
    decant_puzzle puzzle = requested_puzzle(given);
    decant_goal goal;
    if (!requested_goal(given, &puzzle, &goal))
        fail(EXIT_BAD_INPUT, "solve needs --target N or --goal PATTERN, as in: decant solve 8 5 3 "
                             "--goal 4,4,0");
    decant_aim aim = requested_aim(given);
    search_monitor monitor;
    monitor_search(&monitor, given);
    decant_solution *solution;
    decant_status status = decant_solve(&puzzle, &goal, aim, &monitor.limits, &solution);
    if (status == DECANT_TOO_LARGE)
        fail(EXIT_UNFINISHED, "the solutions are too long for --all, which must hold one whole; "
                              "without --all, one is printed as it is found");
    end_search(&monitor, status);

    const decant_outcome *outcome = decant_solution_outcome(solution);
    bool solved = outcome->verdict == DECANT_SOLVED, only_cost = given->option[OPT_COUNT];
    if (given->option[OPT_JSON]) {
        print_objects(&(query){puzzle, goal, aim}, solution, only_cost);
    } else if (only_cost) {
        print_cost(outcome, aim);
    } else {
        print_rules(stdout, &puzzle);
        print_goal(&puzzle, &goal, aim);
        if (solved)
            print_tables(&puzzle, solution, aim == DECANT_ALL_SHORTEST);
        else
            print_refusal(&puzzle, outcome);
    }
    decant_solution_free(solution);
    return solved ? EXIT_ANSWERED : EXIT_NO;
}
