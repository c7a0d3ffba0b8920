/* The program under test: the words that start it, and the limits on a run. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "build/toolchains.h"

typedef enum {
    IN_PLACE,      /* in our own folder */
    IN_OWN_FOLDER, /* each run in a new one, directly inside the workspace */
    AS_COMPILER    /* in the workspace, with standard error joined to the output */
} run_place;

typedef struct {
    char **words;             /* owned; ends with NULL */
    const language *language; /* NULL if it is not known */
    run_place place;
    const char *files;     /* if it reads NAME.in and writes NAME.out; or NULL */
    double timeout;        /* seconds */
    uint64_t memory_limit; /* bytes, or 0 */
    bool needs_decant;     /* its words alone would not run it again */
} program;

/* Appends a word, and takes it over. */
void add_word(program *subject, char *word);

/* Gives `subject` the words of a command as the user typed it. */
void use_command(program *subject, char *const *words);

void free_words(program *subject);

#endif
