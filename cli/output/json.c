#include "output/json.h"

#include "output/errors.h"
#include "output/listing.h"
#include "output/messages.h"

#include <inttypes.h>

static void print_json_levels(const char *key, const uint64_t *levels, int count)
{
    printf("\"%s\":[", key);
    print_levels(stdout, levels, count);
    putchar(']');
}

void open_json_object(const uint64_t *capacity, const uint64_t *start, int jugs)
{
    putchar('{');
    print_json_levels("capacities", capacity, jugs);
    if (!start) return;
    putchar(',');
    print_json_levels("start", start, jugs);
}

static void print_json_steps(const decant_puzzle *puzzle, decant_solution *solution)
{
    fputs(",\"steps\":[", stdout);
    decant_step step;
    for (bool first = true; decant_solution_step(solution, &step); first = false) {
        fputs(first ? "{" : ",{", stdout);
        printf("\"from\":\"%s\",\"to\":\"%s\",\"amount\":%" PRIu64 ",", end_name(step.from, "tap"),
               end_name(step.to, "drain"), step.amount);
        print_json_levels("state", step.state, puzzle->jugs);
        putchar('}');
        check_output();
    }
    putchar(']');
}

void print_solution_json(const decant_puzzle *puzzle, decant_solution *solution, decant_aim aim,
                         bool with_steps)
{
    const decant_outcome *outcome = decant_solution_outcome(solution);
    open_json_object(puzzle->capacity, puzzle->start, puzzle->jugs);
    if (outcome->verdict == DECANT_SOLVED) {
        char water[DECANT_TOTAL_SIZE];
        printf(",\"solved\":true,\"moves\":%" PRIu64, outcome->moves);
        if (aim != DECANT_MOVE_COUNT)
            printf(",\"water\":%s", decant_total_text(outcome->water, water));
        if (with_steps) print_json_steps(puzzle, solution);
    } else {
        printf(",\"solved\":false,\"reason\":\"%s\"", reason_in_words(outcome).text);
        if (outcome->below != DECANT_NONE) printf(",\"below\":%" PRIu64, outcome->below);
        if (outcome->above != DECANT_NONE) printf(",\"above\":%" PRIu64, outcome->above);
    }
    putchar('}');
}
