#include "judge/queries.h"

#include "output/messages.h"
#include "output/move_table.h"
#include "text/errors.h"

#include <inttypes.h>

enum { LONGEST_TABLE = 500 };

decant_puzzle open_jugs(uint64_t a, uint64_t b)
{
    return (decant_puzzle){.jugs = 2, .rules = DECANT_OPEN, .capacity = {a, b}};
}

decant_puzzle closed_jugs(uint64_t a, uint64_t b, uint64_t c)
{
    return (decant_puzzle){.jugs = 3, .capacity = {a, b, c}, .start = {0, 0, c}};
}

query ask_for_either_jug(const uint64_t *v)
{
    return (query){.puzzle = open_jugs(v[0], v[1]), .goal = {.amount = v[2]}};
}

decant_solution *solution_of(query asked)
{
    decant_solution *solution;
    require(decant_solve(&asked.puzzle, &asked.goal, asked.aim, NULL, &solution));
    return solution;
}

decant_outcome outcome_of(query asked)
{
    if (asked.aim == DECANT_FEWEST_MOVES) asked.aim = DECANT_MOVE_COUNT;
    decant_solution *solution = solution_of(asked);
    decant_outcome outcome = *decant_solution_outcome(solution);
    decant_solution_free(solution);
    return outcome;
}

void print_fewest_moves(query asked, const char *otherwise, writer out)
{
    decant_outcome outcome = outcome_of(asked);
    if (outcome.verdict == DECANT_SOLVED)
        put_format(out, "%" PRIu64 "\n", outcome.moves);
    else
        put_text(out, otherwise);
}

void explain_query(query asked, writer why)
{
    decant_solution *solution = solution_of(asked);
    const decant_outcome *outcome = decant_solution_outcome(solution);
    if (outcome->verdict != DECANT_SOLVED) {
        say(why, WHY_NO_SOLUTION, reason_in_words(outcome).text);
    } else if (outcome->moves > LONGEST_TABLE) {
        say(why, WHY_LONG_SOLUTION, NUMBER(outcome->moves));
        put_text(why, "decant solve ");
        print_as_options(why, &asked);
    } else {
        say(why, asked.aim == DECANT_LEAST_WATER ? WHY_LEAST_WATER : WHY_FEWEST_MOVES);
        print_rules(why, &asked.puzzle);
        (asked.aim == DECANT_LEAST_WATER ? print_steps
                                         : print_steps_without_water)(why, &asked.puzzle, solution);
    }
    decant_solution_free(solution);
}
