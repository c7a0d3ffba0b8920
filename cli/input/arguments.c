#include "input/arguments.h"

#include "input/number.h"
#include "input/unicode.h"
#include "output/errors.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CODE = 256 }; /* above every short option */
#define FLAG(id, name) [id] = {name, no_argument, NULL, FIRST_CODE + (id)}
#define VALUE(id, name) [id] = {name, required_argument, NULL, FIRST_CODE + (id)}

static const struct option options[OPTION_KINDS + 1] = {
    FLAG(OPT_HELP, "help"),          FLAG(OPT_VERSION, "version"),
    FLAG(OPT_COUNT, "count"),        VALUE(OPT_HAS, "has"),
    VALUE(OPT_RANGE, "range"),       FLAG(OPT_EXPLAIN, "explain"),
    FLAG(OPT_JSON, "json"),          FLAG(OPT_TAP, "tap"),
    FLAG(OPT_DRAIN, "drain"),        FLAG(OPT_OPEN, "open"),
    VALUE(OPT_START, "start"),       VALUE(OPT_TARGET, "target"),
    VALUE(OPT_JUG, "jug"),           VALUE(OPT_GOAL, "goal"),
    VALUE(OPT_MINIMIZE, "minimize"), FLAG(OPT_ALL, "all"),
    VALUE(OPT_WHEN, "when"),         FLAG(OPT_DOT, "dot"),
    VALUE(OPT_OUTPUT, "output"),     VALUE(OPT_MAX_MEMORY, "max-memory"),
    VALUE(OPT_THREADS, "threads"),   VALUE(OPT_CASES, "cases"),
    VALUE(OPT_TIMEOUT, "timeout"),   VALUE(OPT_JOBS, "jobs"),
    VALUE(OPT_SEED, "seed"),         VALUE(OPT_SAVE, "save"),
};

const char *option_name(option_id id)
{
    return options[id].name;
}

static option_id option_of(int code)
{
    return code == 'h' ? OPT_HELP : code == 'o' ? OPT_OUTPUT : (option_id)(code - FIRST_CODE);
}

static _Noreturn void refuse_unknown(const char *word, const arguments *given)
{
    bool checking = given->operand_count > 0 && strcmp(given->operands[0], "check") == 0;
    fail(EXIT_BAD_INPUT, "unknown option '%s'; %s", shown(word).text,
         checking ? "if it is for your program, put -- before the program" : "see decant --help");
}

static _Noreturn void refuse_word(int code, const char *word, const arguments *given)
{
    if (code == ':') fail(EXIT_BAD_INPUT, "--%s needs a value", option_name(option_of(optopt)));
    if (optopt >= FIRST_CODE)
        fail(EXIT_BAD_INPUT, "--%s takes no value", option_name(option_of(optopt)));
    if (is_digit(word[1]) || word[1] == '.')
        fail(EXIT_BAD_INPUT, "'%s' %s", shown(word).text, number_fault_text(NUMBER_NEGATIVE));
    refuse_unknown(word, given);
}

/* getopt also takes the start of a name, which any new option could make ambiguous. */
static bool is_abbreviated(const char *word, option_id id)
{
    return word[1] == '-' && strcspn(word + 2, "=") != strlen(option_name(id));
}

arguments split_arguments(int argc, char **argv)
{
    /* The leading "-" has getopt leave argv in order, so operands can gather at its start. */
    arguments given = {.operands = argv};
    for (int at = optind, code; (code = getopt_long(argc, argv, "-:ho:", options, NULL)) != -1;
         at = optind) {
        if (code == '?' || code == ':') refuse_word(code, argv[at], &given);
        if (code == 1) {
            given.operands[given.operand_count++] = optarg;
            continue;
        }
        option_id id = option_of(code);
        if (is_abbreviated(argv[at], id)) refuse_unknown(argv[at], &given);
        const char *value = options[id].has_arg ? optarg : "";
        if (given.option[id] && strcmp(given.option[id], value) != 0)
            fail(EXIT_BAD_INPUT, "--%s is given twice, with different values", option_name(id));
        given.option[id] = value;
    }
    while (optind < argc) given.operands[given.operand_count++] = argv[optind++];
    given.operands[given.operand_count] = NULL;
    return given;
}

void refuse_together(const arguments *given, option_id one, option_id other)
{
    if (given->option[one] && given->option[other])
        fail(EXIT_BAD_INPUT, "--%s and --%s cannot go together", option_name(one),
             option_name(other));
}

/* Takes over `text`. Messages begin with the option's name, if there is one. */
static row row_from(char *text, size_t length, row_format format, const char *name)
{
    row numbers;
    bool good = read_row(text, fold_to_ascii(text, length), format, &numbers);
    free(text);
    if (*numbers.message && name) note("--%s: %s", name, numbers.message);
    if (*numbers.message && !name) note("%s", numbers.message);
    if (!good) exit(EXIT_BAD_INPUT);
    return numbers;
}

row operand_row(const arguments *given, size_t count)
{
    char *text = NULL;
    size_t length = 0;
    for (char **word = given->operands; *word; word++) {
        size_t size = strlen(*word);
        text = resize(text, length + size + 1, 1);
        if (word > given->operands) text[length++] = ' ';
        memcpy(text + length, *word, size);
        length += size;
    }
    return text ? row_from(text, length, (row_format){.count = count}, NULL) : (row){0};
}

static char *copy_of(const char *text, size_t length)
{
    return memcpy(resize(NULL, length, 1), text, length);
}

row option_row(const arguments *given, option_id id, row_format format)
{
    size_t length = strlen(given->option[id]);
    return row_from(copy_of(given->option[id], length), length, format, option_name(id));
}

uint64_t number_in_option(option_id id, const char *text, size_t length)
{
    row numbers =
        row_from(copy_of(text, length), length, (row_format){.count = 1}, option_name(id));
    if (numbers.count != 1)
        fail(EXIT_BAD_INPUT, "--%s: '%s' is not one number", option_name(id),
             excerpt_of(text, length, 40).text);
    return numbers.value[0];
}

uint64_t option_number(const arguments *given, option_id id, uint64_t low, uint64_t high,
                       uint64_t otherwise)
{
    if (!given->option[id]) return otherwise;
    uint64_t value = number_in_option(id, given->option[id], strlen(given->option[id]));
    if (value < low || value > high)
        fail(EXIT_BAD_INPUT, "--%s must be from %" PRIu64 " to %" PRIu64, option_name(id), low,
             high);
    return value;
}
