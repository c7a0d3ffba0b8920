/* decant A B C: the classic question, from arguments or for each puzzle on standard input. */
#include "commands/commands.h"
#include "input/classic_batch.h"
#include "output/json.h"
#include "output/listing.h"
#include "output/messages.h"
#include "output/move_table.h"
#include "output/terminal.h"
#include "text/errors.h"

typedef struct {
    bool count, has, explain, json;
    uint64_t low, high; /* the amounts of interest; for --has, only one */
} question;

static question read_question(const arguments *given)
{
    refuse_together(given, OPT_HAS, OPT_COUNT);
    refuse_together(given, OPT_HAS, OPT_RANGE);
    refuse_together(given, OPT_EXPLAIN, OPT_COUNT);
    question asked = {.count = given->option[OPT_COUNT],
                      .has = given->option[OPT_HAS],
                      .explain = given->option[OPT_EXPLAIN],
                      .json = given->option[OPT_JSON],
                      .high = UINT64_MAX};
    option_range(given, OPT_RANGE, &asked.low, &asked.high);
    if (asked.has) asked.low = asked.high = option_number(given, OPT_HAS, 0, DECANT_MAX_AMOUNT, 0);
    return asked;
}

/* Returns false if the terminal has had enough. */
static bool explain_amount(const decant_puzzle *puzzle, uint64_t amount, bool json,
                           uint64_t *shown_moves)
{
    decant_goal goal = {.kind = DECANT_PATTERN, .pattern = {0, DECANT_ANY, amount}};
    decant_solution *solution;
    require(decant_solve(puzzle, &goal, DECANT_FEWEST_MOVES, NULL, &solution));
    const decant_outcome *outcome = decant_solution_outcome(solution);
    bool fits = !withhold_steps(outcome, shown_moves);
    if (json) {
        json_solution(&(query){*puzzle, goal, DECANT_FEWEST_MOVES}, solution,
                      fits ? WITH_STEPS : WITHOUT_STEPS);
    } else if (outcome->verdict != DECANT_SOLVED) {
        say(to_stream(stdout), C_NEVER_HOLDS, NUMBER(amount), reason_in_words(outcome).text);
    } else if (fits) {
        say(to_stream(stdout), C_HOLDS, NUMBER(amount));
        print_steps(to_stream(stdout), puzzle, solution);
    }
    decant_solution_free(solution);
    return fits;
}

static void explain(const uint64_t capacity[3], const question *asked,
                    const decant_amounts *amounts, uint64_t skip, uint64_t count)
{
    decant_puzzle puzzle = {.jugs = 3,
                            .capacity = {capacity[0], capacity[1], capacity[2]},
                            .start = {0, 0, capacity[2]}};
    if (asked->json) {
        json_open("solutions", '[');
    } else {
        putchar('\n');
        print_rules(to_stream(stdout), &puzzle);
    }
    uint64_t shown_moves = 0;
    if (asked->has && count == 0) explain_amount(&puzzle, asked->low, asked->json, &shown_moves);
    for (uint64_t i = 0, amount; i < count; i++) {
        decant_amounts_read(amounts, skip + i, &amount, 1);
        if (!explain_amount(&puzzle, amount, asked->json, &shown_moves)) break;
    }
    if (asked->json) json_close(']');
}

static void print_answer(const uint64_t capacity[3], const question *asked,
                         const decant_amounts *amounts, uint64_t count)
{
    bool lists = !asked->count && !asked->has, json = asked->json;
    if (lists && withhold_list(count, text_of(COUNT_OR_RANGE))) return;
    uint64_t skip = asked->low ? decant_amounts_count(amounts, 0, asked->low - 1) : 0;
    if (json) {
        json_open(NULL, '{');
        json_numbers("capacities", capacity, 3);
    }
    if (!asked->has)
        (json ? json_amounts : print_list_or_count)(amounts, skip, count, lists);
    else if (json)
        json_bool("has", count > 0);
    else
        fputs(text_of(count ? ANSWER_YES : ANSWER_NO), stdout);
    if (asked->explain) explain(capacity, asked, amounts, skip, count);
    if (json) json_close('}');
}

/* Returns false if --has says no. */
static bool answer(const uint64_t capacity[3], const question *asked)
{
    decant_amounts *amounts;
    require(decant_classic(capacity[0], capacity[1], capacity[2], &amounts));
    uint64_t count = decant_amounts_count(amounts, asked->low, asked->high);
    print_answer(capacity, asked, amounts, count);
    decant_amounts_free(amounts);
    return count > 0 || !asked->has;
}

/* Returns its start, to be filled again. */
static char *write_block(char *block, const char *end)
{
    fwrite(block, 1, (size_t)(end - block), stdout);
    check_output();
    return block;
}

/* The main job in bulk. With short lists, an object and a call to stdio for each would be half of
 * the time. */
static void list_clean_puzzles(batch_reader *batch, const question *asked)
{
    enum { AT_ONCE = 64, SHORT_LIST = 256, BLOCK = 256 * 1024 };
    static char block[BLOCK + (SHORT_LIST + 1) * LONGEST_NUMBER];
    uint64_t puzzles[AT_ONCE][3], amounts[SHORT_LIST];
    char *end = block;
    for (size_t read; (read = read_clean_puzzles(batch, puzzles, AT_ONCE)) > 0;) {
        for (size_t i = 0; i < read; i++) {
            const uint64_t *jugs = puzzles[i];
            uint64_t count = decant_classic_list(jugs[0], jugs[1], jugs[2], amounts, SHORT_LIST);
            if (count > SHORT_LIST) {
                end = write_block(block, end);
                answer(jugs, asked);
                continue;
            }
            end = put_ascending(end, amounts, amounts + count, ' ');
            end[-1] = '\n';
            if (end >= block + BLOCK) end = write_block(block, end);
        }
    }
    write_block(block, end);
}

static int answer_batch(const question *asked)
{
    prompt_for(text_of(PROMPT_CLASSIC));
    static batch_reader batch;
    bool yes = true;
    bool only_lists = !asked->count && !asked->explain && !asked->json && asked->low == 0 &&
                      asked->high == UINT64_MAX;
    while (read_batch(&batch)) {
        if (asked->explain && !asked->json && batch.puzzles > 1) putchar('\n');
        yes = answer(batch.capacity, asked);
        if (only_lists) list_clean_puzzles(&batch, asked);
    }
    return yes || batch.puzzles > 1 ? EXIT_ANSWERED : EXIT_NO;
}

int run_classic(const arguments *given)
{
    question asked = read_question(given);
    if (given->operand_count == 0) return answer_batch(&asked);
    row capacities = operand_row(given, 3);
    if (capacities.count != 3)
        refuse(capacities.count < 3 ? TOO_FEW_OPERANDS : TOO_MANY_OPERANDS,
               NUMBER(capacities.count));
    return answer(capacities.value, &asked) ? EXIT_ANSWERED : EXIT_NO;
}
