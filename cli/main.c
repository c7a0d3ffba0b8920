/* Chooses the command, and refuses the options that it does not take. */
#include "commands/commands.h"
#include "input/unicode.h"
#include "output/terminal.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define TAKES(name) (UINT64_C(1) << OPT_##name)
#define TAKES_PUZZLE                                                                               \
    (TAKES(TAP) | TAKES(DRAIN) | TAKES(OPEN) | TAKES(START) | TAKES(MAX_MEMORY) | TAKES(THREADS))
#define TAKES_GOAL (TAKES(TARGET) | TAKES(JUG) | TAKES(GOAL))
#define TAKES_FORMAT (TAKES(COUNT) | TAKES(JSON))

typedef struct {
    const char *name;
    int (*run)(const arguments *given);
    uint64_t options;
} command;

static const command classic = {"the classic question", run_classic,
                                TAKES_FORMAT | TAKES(HAS) | TAKES(RANGE) | TAKES(EXPLAIN)};

static const command commands[] = {
    {"solve", run_solve, TAKES_PUZZLE | TAKES_GOAL | TAKES_FORMAT | TAKES(MINIMIZE) | TAKES(ALL)},
    {"amounts", run_amounts, TAKES_PUZZLE | TAKES_FORMAT | TAKES(JUG) | TAKES(WHEN)},
    {"states", run_states, TAKES_PUZZLE | TAKES_FORMAT | TAKES(DOT)},
    {"draw", run_draw, TAKES_PUZZLE | TAKES_GOAL | TAKES(OUTPUT)},
    {"judge", run_judge, TAKES(STATEMENT) | TAKES(TESTS) | TAKES(CASES) | TAKES(SEED)},
    {"check", run_check,
     TAKES(CASES) | TAKES(TIMEOUT) | TAKES(JOBS) | TAKES(SEED) | TAKES(SAVE) | TAKES(INPUT) |
         TAKES(MEMORY) | TAKES(JSON)},
};

static const command *take_command(arguments *given)
{
    const char *word = given->operands[0];
    if (!word || !isalpha((unsigned char)word[0])) return &classic;
    given->operands++;
    given->operand_count--;
    for (size_t i = 0; i < LENGTH(commands); i++)
        if (strcmp(word, commands[i].name) == 0) return &commands[i];
    fail(EXIT_BAD_INPUT,
         "'%s' is not a number or a command; for a file of puzzles use decant < FILE, and for the "
         "commands see decant --help",
         shown(word).text);
}

static _Noreturn void refuse_option(const command *chosen, option_id id)
{
    char owners[100] = "";
    for (size_t i = 0; i <= LENGTH(commands); i++) {
        const command *each = i ? &commands[i - 1] : &classic;
        size_t used = strlen(owners);
        if (each->options >> id & 1)
            snprintf(owners + used, sizeof owners - used, "%s%s", used ? ", " : "", each->name);
    }
    fail(EXIT_BAD_INPUT, "--%s does not go with %s; it is an option of %s", option_name(id),
         chosen->name, owners);
}

static int run(arguments *given)
{
    if (given->option[OPT_HELP] || (given->operands[0] && !strcmp(given->operands[0], "help"))) {
        print_help();
        return EXIT_ANSWERED;
    }
    if (given->option[OPT_VERSION]) {
        printf("decant %s\n", decant_version());
        return EXIT_ANSWERED;
    }
    const command *chosen = take_command(given);
    for (option_id id = 0; id < OPTION_KINDS; id++)
        if (given->option[id] && !(chosen->options >> id & 1)) refuse_option(chosen, id);
    return chosen->run(given);
}

int main(int argc, char **argv)
{
    static char buffer[64 * 1024];
    static arguments given;
    if (argc == 0) return EXIT_BAD_INPUT;
    argv = os_start(argv);
    setvbuf(stdout, buffer, output_is_terminal() ? _IOLBF : _IOFBF, sizeof buffer);
    split_arguments(&given, argv);
    int status = run(&given);
    flush_output();
    os_end_if_interrupted();
    return status;
}
