/* decant amounts: every amount that can be measured. */
#include "commands/commands.h"
#include "input/puzzle_options.h"
#include "output/errors.h"
#include "output/json.h"
#include "output/listing.h"
#include "output/search_progress.h"

static void print_found(const arguments *given, const decant_puzzle *puzzle,
                        const decant_amounts *amounts)
{
    uint64_t count = decant_amounts_count(amounts, 0, UINT64_MAX);
    bool lists = !given->option[OPT_COUNT], json = given->option[OPT_JSON];
    if (lists && withhold_list(count, "--count")) return;
    if (json) {
        json_open(NULL, '{');
        json_numbers("capacities", puzzle->capacity, puzzle->jugs);
        json_amounts(amounts, 0, count, lists);
        json_close('}');
    } else {
        print_list_or_count(amounts, 0, count, lists);
    }
}

int run_amounts(const arguments *given)
{
    decant_puzzle puzzle = requested_puzzle(given);
    int jug = requested_jug(given, &puzzle);
    decant_goal when;
    if (given->option[OPT_WHEN]) when = requested_pattern(given, OPT_WHEN, &puzzle);
    search_monitor monitor;
    monitor_search(&monitor, given);
    decant_amounts *amounts;
    end_search(&monitor, decant_find_amounts(&puzzle, jug, given->option[OPT_WHEN] ? &when : NULL,
                                             &monitor.limits, &amounts));
    print_found(given, &puzzle, amounts);
    decant_amounts_free(amounts);
    return EXIT_ANSWERED;
}
