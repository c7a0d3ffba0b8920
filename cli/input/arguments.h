/* The command line, split into options and operands. Whatever is wrong with it ends the program. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "input/row.h"

typedef enum {
#define OPTION(id, name, kind, commands) OPT_##id,
#include "input/options.def"
#undef OPTION
    OPTION_KINDS
} option_id;

enum { MOST_AVOIDED = 100 };

typedef struct {
    const char *option[OPTION_KINDS]; /* its value, "" for a flag, or NULL if it is not given */
    /* Each value of --avoid, the one option that may be repeated. */
    const char *avoided[MOST_AVOIDED];
    int avoided_count;
    char **operands; /* ends with NULL */
    int operand_count;
    const char *operand_after[OPTION_KINDS]; /* the one right after that option, if any */
    const char *program;                     /* our own name */
    char joined[2048];                       /* the values that were typed as several words */
    size_t joined_size;
} arguments;

/* Obeys --lang. Call it first, so that it holds for a complaint about any other word. */
void choose_language(char *const *argv);

/* Adds to the options that `given` has, and replaces its operands. `argv` ends with NULL. */
void split_arguments(arguments *given, char **argv);

const char *option_name(option_id id);

void refuse_together(const arguments *given, option_id one, option_id other);
void refuse_without(const arguments *given, option_id one, option_id needed);

/* The operands, as `count` capacities; or any number of them if `count` is 0. */
row operand_row(const arguments *given, size_t count);

row option_row(option_id id, const char *value, row_format format);

/* The option's value, which must lie in low..high, or `otherwise` if it is not given. */
uint64_t option_number(const arguments *given, option_id id, uint64_t low, uint64_t high,
                       uint64_t otherwise);

/* NULL if it is not given. */
const char *option_path(const arguments *given, option_id id);

/* Bytes, from a value such as 500M. */
uint64_t option_size(const arguments *given, option_id id, uint64_t otherwise);
double option_seconds(const arguments *given, option_id id, double otherwise);

/* LO..HI, LO.. or ..HI; for --moves, also one number. An end that is not given keeps its value. */
void option_range(const arguments *given, option_id id, uint64_t *low, uint64_t *high);

#endif
