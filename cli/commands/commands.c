/* Chooses the command, and refuses the options that it does not take. */
#include "commands/commands.h"
#include "commands/help.h"
#include "input/unicode.h"
#include "output/terminal.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define TAKES(name) (UINT64_C(1) << OPT_##name)
#define TAKES_PUZZLE                                                                               \
    (TAKES(TAP) | TAKES(DRAIN) | TAKES(OPEN) | TAKES(START) | TAKES(AVOID) | TAKES(MAX_MEMORY) |   \
     TAKES(THREADS))
#define TAKES_GOAL (TAKES(TARGET) | TAKES(JUG) | TAKES(GOAL) | TAKES(ANY_ORDER) | TAKES(TOTAL))
#define TAKES_FORMAT (TAKES(COUNT) | TAKES(JSON))

typedef struct {
    const char *name;
    int (*run)(const arguments *given);
    const char *help;
    uint64_t options;
} command;

static const command commands[] = {
    {"the classic question", run_classic, main_help,
     TAKES_FORMAT | TAKES(HAS) | TAKES(RANGE) | TAKES(EXPLAIN)},
    {"solve", run_solve, solve_help,
     TAKES_PUZZLE | TAKES_GOAL | TAKES_FORMAT | TAKES(MINIMIZE) | TAKES(ALL)},
    {"amounts", run_amounts, amounts_help,
     TAKES_PUZZLE | TAKES_FORMAT | TAKES(JUG) | TAKES(WHEN) | TAKES(ANY_ORDER) | TAKES(TOTAL) |
         TAKES(DISTANCES)},
    {"states", run_states, states_help, TAKES_PUZZLE | TAKES_FORMAT | TAKES(DOT)},
    {"draw", run_draw, draw_help, TAKES_PUZZLE | TAKES_GOAL | TAKES(OUTPUT)},
    {"verify", run_verify, verify_help, TAKES_PUZZLE | TAKES_GOAL | TAKES(JSON)},
    {"generate", run_generate, generate_help,
     TAKES_PUZZLE | TAKES(JUGS) | TAKES(MAX) | TAKES(MOVES) | TAKES(UNIQUE) | TAKES(HARDEST) |
         TAKES(PUZZLES) | TAKES(SEED) | TAKES(JSON) | TAKES(SHEET)},
    {"judge", run_judge, judge_help, TAKES(STATEMENT) | TAKES(TESTS) | TAKES(CASES) | TAKES(SEED)},
    {"check", run_check, check_help,
     TAKES(CASES) | TAKES(TIMEOUT) | TAKES(JOBS) | TAKES(SEED) | TAKES(SAVE) | TAKES(INPUT) |
         TAKES(MEMORY) | TAKES(JSON)},
};

static const command *chosen = commands;

static bool take_word(arguments *given, const char *word)
{
    if (!given->operands[0] || strcmp(given->operands[0], word) != 0) return false;
    given->operands++;
    given->operand_count--;
    return true;
}

static _Noreturn void refuse_option(option_id id)
{
    char owners[100] = "";
    for (const command *each = commands; each < commands + LENGTH(commands); each++) {
        size_t used = strlen(owners);
        if (each->options >> id & 1)
            snprintf(owners + used, sizeof owners - used, "%s%s", used ? ", " : "", each->name);
    }
    fail(EXIT_BAD_INPUT, "--%s does not go with %s; it is an option of %s", option_name(id),
         chosen->name, *owners ? owners : "the command line alone");
}

void check_options(const arguments *given)
{
    for (option_id id = 0; id < OPTION_KINDS; id++)
        if (given->option[id] && !(chosen->options >> id & 1)) refuse_option(id);
}

int run_command(arguments *given)
{
    bool wants_help = take_word(given, "help") || given->option[OPT_HELP];
    for (size_t i = 1; i < LENGTH(commands) && chosen == commands; i++)
        if (take_word(given, commands[i].name)) chosen = &commands[i];
    if (wants_help) {
        fputs(chosen->help, stdout);
        return EXIT_ANSWERED;
    }
    if (given->option[OPT_VERSION]) {
        printf("decant %s\n", decant_version());
        return EXIT_ANSWERED;
    }
    const char *word = given->operands[0];
    if (chosen == commands && word && isalpha((unsigned char)*word))
        fail(EXIT_BAD_INPUT,
             "'%s' is not a number or a command; for a file of puzzles use decant < FILE, and for "
             "the commands see decant --help",
             shown(word).text);
    check_options(given);
    return chosen->run(given);
}
