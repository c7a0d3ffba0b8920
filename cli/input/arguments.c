#include "input/arguments.h"

#include "input/number.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum { FLAG, VALUE, LIST } option_kind;

enum { FIRST_CODE = 256 }; /* above every short option */

static const struct option options[OPTION_KINDS + 1] = {
#define OPTION(id, name, kind, commands)                                                           \
    {name, (kind) == FLAG ? no_argument : required_argument, NULL, FIRST_CODE + OPT_##id},
#include "input/options.def"
#undef OPTION
};

static const option_kind kinds[] = {
#define OPTION(id, name, kind, commands) kind,
#include "input/options.def"
#undef OPTION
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
    refuse(checking ? UNKNOWN_CHECK_OPTION : UNKNOWN_OPTION, shown(word).text);
}

static _Noreturn void refuse_word(int code, const char *word, const arguments *given)
{
    if (code == ':') refuse(NEEDS_A_VALUE, option_name(option_of(optopt)));
    if (optopt >= FIRST_CODE) refuse(TAKES_NO_VALUE, option_name(option_of(optopt)));
    if (is_digit(word[1]) || word[1] == '.') refuse(IS_NEGATIVE, shown(word).text);
    refuse_unknown(word, given);
}

/* getopt also takes the start of a name, which any new option could make ambiguous. */
static bool is_abbreviated(const char *word, option_id id)
{
    return word[1] == '-' && strcspn(word + 2, "=") != strlen(option_name(id));
}

static bool is_an_option(const char *word)
{
    if (*word != '-') return false;
    for (option_id id = 0; word[1] == '-' && id < OPTION_KINDS; id++)
        if (!is_abbreviated(word, id) &&
            !strncmp(word + 2, option_name(id), strlen(option_name(id))))
            return true;
    return !strcmp(word, "-h") || !strcmp(word, "-o") || !strcmp(word, "--");
}

static bool is_part_of_list(const char *word)
{
    return word && !word[strspn(word, "0123456789_.^eE+,; ()[]")];
}

/* A shell splits --goal 4 4 0 and --goal [4, 4, 0] into words. They cannot be more capacities if
 * those came first, and the value is no whole list without them. */
static const char *whole_value(arguments *given, option_id id, char **argv)
{
    const char *separator = strpbrk(optarg, ", ;");
    if (kinds[id] != LIST || (separator && separator[1]) || given->operand_count == 0 ||
        !is_part_of_list(given->operands[given->operand_count - 1]) ||
        !is_part_of_list(argv[optind]))
        return optarg;

    char *value = given->joined + given->joined_size;
    for (const char *word = optarg;; word = argv[optind++]) {
        size_t room = sizeof given->joined - given->joined_size;
        given->joined_size +=
            (size_t)snprintf(given->joined + given->joined_size, room, "%s ", word);
        if (given->joined_size >= sizeof given->joined) refuse(LIST_TOO_LONG, option_name(id));
        if (!is_part_of_list(argv[optind])) break;
    }
    given->joined[given->joined_size - 1] = '\0';
    return value;
}

void choose_language(char *const *argv)
{
    for (argv++; *argv && strcmp(*argv, "--") != 0; argv++) {
        if (strncmp(*argv, "--lang", 6) != 0) continue;
        const char *code = (*argv)[6] == '=' ? *argv + 7 : (*argv)[6] ? NULL : argv[1];
        if (!code) continue;
        if (strcmp(code, "en") != 0 && strcmp(code, "ko") != 0)
            refuse(UNKNOWN_LANGUAGE, shown(code).text);
        set_language(*code == 'k' ? DECANT_KOREAN : DECANT_ENGLISH);
    }
}

void split_arguments(arguments *given, char **argv)
{
    int argc = 0;
    while (argv[argc]) argc++;
    given->program = argv[0];
    given->operands = argv;
    given->operand_count = 0;
    /* The leading "-" has getopt leave argv in order, so operands can gather at its start. */
    optind = 0;
    option_id id = OPTION_KINDS; /* of the option that came last, until an operand follows it */
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:ho:", options, NULL)) != -1;
         at = optind) {
        if (code == '?' || code == ':') refuse_word(code, argv[at], given);
        if (code == 1) {
            given->operands[given->operand_count++] = optarg;
            if (id != OPTION_KINDS) given->operand_after[id] = optarg;
            id = OPTION_KINDS;
            continue;
        }
        id = option_of(code);
        if (is_abbreviated(argv[at], id)) refuse_unknown(argv[at], given);
        if (kinds[id] != FLAG && is_an_option(optarg))
            refuse(VALUE_IS_AN_OPTION, option_name(id), shown(optarg).text);
        const char *value = options[id].has_arg ? whole_value(given, id, argv) : "";
        if (id == OPT_AVOID && given->avoided_count == MOST_AVOIDED)
            refuse(TOO_MANY_AVOIDED, NUMBER(MOST_AVOIDED));
        if (id == OPT_AVOID)
            given->avoided[given->avoided_count++] = value;
        else if (given->option[id] && strcmp(given->option[id], value) != 0)
            refuse(GIVEN_TWICE, option_name(id));
        given->option[id] = value;
    }
    while (optind < argc) given->operands[given->operand_count++] = argv[optind++];
    given->operands[given->operand_count] = NULL;
}

void refuse_together(const arguments *given, option_id one, option_id other)
{
    if (given->option[one] && given->option[other])
        refuse(NOT_TOGETHER, option_name(one), option_name(other));
}

void refuse_without(const arguments *given, option_id one, option_id needed)
{
    if (given->option[one] && !given->option[needed])
        refuse(NEEDS_OTHER_OPTION, option_name(one), option_name(needed));
}

/* Messages begin with the option's name, if there is one. */
static row row_from(const char *typed, size_t length, row_format format, const char *name)
{
    row numbers;
    text_buffer plain = {0};
    text_append(&plain, typed, length);
    bool good = read_row(plain.bytes, fold_to_ascii(plain.bytes, length), format, &numbers);
    free(plain.bytes);
    if (!good && name) refuse(IN_OPTION, name, WORDS(numbers.remark, numbers.subject.text));
    if (!good) refuse(numbers.remark, numbers.subject.text);
    return numbers;
}

/* A number after an option may be meant for that option, unless it starts a list of capacities. */
static void refuse_stray_number(const arguments *given, size_t capacities)
{
    for (option_id id = 0; id < OPTION_KINDS; id++)
        for (int i = 0; given->operand_after[id] && i < given->operand_count; i++)
            if (given->operands[i] == given->operand_after[id] &&
                (i > 0 || (capacities == 1 && kinds[id] != FLAG)))
                refuse(STRAY_NUMBER, shown(given->operands[i]).text, option_name(id),
                       id == OPT_MOVES ? text_of(HOW_TO_WRITE_A_RANGE) : "");
}

row operand_row(const arguments *given, size_t count)
{
    static text_buffer line;
    line.size = 0;
    for (char **word = given->operands; *word; word++) {
        if (word > given->operands) text_append(&line, " ", 1);
        text_append(&line, *word, strlen(*word));
    }
    row numbers = row_from(line.bytes, line.size, (row_format){.count = count}, NULL);
    if (numbers.count != count) refuse_stray_number(given, numbers.count);
    return numbers;
}

row option_row(option_id id, const char *value, row_format format)
{
    return row_from(value, strlen(value), format, option_name(id));
}

static uint64_t number_in_option(option_id id, const char *part, size_t length)
{
    row numbers = row_from(part, length, (row_format){.count = 1}, option_name(id));
    if (numbers.count != 1)
        refuse(OPTION_NOT_ONE_NUMBER, option_name(id), excerpt_of(part, length, 40).text);
    return numbers.value[0];
}

uint64_t option_number(const arguments *given, option_id id, uint64_t low, uint64_t high,
                       uint64_t otherwise)
{
    if (!given->option[id]) return otherwise;
    uint64_t value = number_in_option(id, given->option[id], strlen(given->option[id]));
    if (value < low || value > high)
        refuse(OUT_OF_RANGE, option_name(id), NUMBER(low), NUMBER(high));
    return value;
}

const char *option_path(const arguments *given, option_id id)
{
    if (given->option[id] && !*given->option[id]) refuse(NEEDS_A_NAME, option_name(id));
    return given->option[id];
}

/* The number that starts a text such as "1.5G" or "2 s". Returns the unit, or NULL. */
static const char *read_quantity(const char *text, double *value)
{
    char *unit;
    *value = strtod(text, &unit);
    bool is_decimal = unit > text && unit <= text + strspn(text, "0123456789.eE+-") && *value >= 0;
    return is_decimal ? unit + (*unit == ' ') : NULL;
}

uint64_t option_size(const arguments *given, option_id id, uint64_t otherwise)
{
    static const char prefixes[] = "KMGT";
    if (!given->option[id]) return otherwise;
    double size = 0;
    const char *unit = read_quantity(given->option[id], &size);
    const char *prefix = unit && *unit ? strchr(prefixes, toupper((unsigned char)*unit)) : NULL;
    if (prefix) {
        size *= (double)(UINT64_C(1) << 10 * (prefix - prefixes + 1));
        unit += 1 + (strcasecmp(unit + 1, "iB") == 0);
    }
    bool too_small = size < 1 && (size > 0 || id != OPT_MEMORY); /* for which 0 is no limit */
    if (!unit || (*unit && strcasecmp(unit, "B") != 0) || too_small || size > 1e18)
        refuse(NOT_A_SIZE, option_name(id), shown(given->option[id]).text);
    return (uint64_t)size;
}

double option_seconds(const arguments *given, option_id id, double otherwise)
{
    if (!given->option[id]) return otherwise;
    double seconds = 0;
    const char *unit = read_quantity(given->option[id], &seconds);
    bool may_be_zero = id == OPT_FIX_TIME;
    if (!unit || (*unit && strcmp(unit, "s") != 0) || (seconds < 0.001 && !may_be_zero) ||
        seconds > 86400)
        refuse(NOT_SECONDS, option_name(id), shown(given->option[id]).text,
               may_be_zero ? "0" : "0.001");
    return seconds;
}

void option_range(const arguments *given, option_id id, uint64_t *low, uint64_t *high)
{
    const char *value = given->option[id];
    if (!value) return;
    const char *dots = strstr(value, "..");
    if (!dots && id == OPT_MOVES) {
        *low = *high = number_in_option(id, value, strlen(value));
        return;
    }
    if (!dots || dots[2] == '.') refuse(NOT_A_RANGE, option_name(id), shown(value).text);
    if (dots > value) *low = number_in_option(id, value, (size_t)(dots - value));
    if (dots[2]) *high = number_in_option(id, dots + 2, strlen(dots + 2));
    if (dots > value && *low > *high) refuse(RANGE_BACKWARDS, option_name(id), shown(value).text);
}
