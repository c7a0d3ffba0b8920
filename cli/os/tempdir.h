/* A folder for one run of a program that reads NAME.in and writes NAME.out. */
#ifndef CLI_TEMPDIR_H
#define CLI_TEMPDIR_H

#include "text.h"

#include <stdbool.h>

typedef struct {
    char path[1024]; /* "" while there is no folder */
    const char *name;
} scratch;

void make_scratch(scratch *folder, const char *name, const text *input);

/* The size of NAME.out, or -1 if that is not a file. */
long long scratch_output_size(const scratch *folder);

/* Returns a descriptor, or -1. */
int open_scratch_output(const scratch *folder);

/* With whatever the program left in it. */
void remove_scratch(scratch *folder);

#endif
