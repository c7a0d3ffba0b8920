/* The program under test: the words that start it, and the line that a person would type. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "text.h"

#include <stdbool.h>

typedef struct {
    char **words;      /* owned; ends with NULL */
    const char *files; /* if it runs in a scratch folder, with NAME.in and NAME.out; or NULL */
    char *class_path;  /* owned; for Java, so that it finds its classes from there */
    double timeout;    /* seconds */
} program;

/* Needs at least one word. */
program make_program(char *const *words, const char *files, double timeout);
void free_program(program *subject);

/* A shell line, without its newline, that runs the program on an input of digits and whitespace. */
void print_rerun(const program *subject, const text *input, bool wrote_file, FILE *out);

#endif
