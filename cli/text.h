/* Text that is printed into memory. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "output/errors.h"

#include <stdio.h>

typedef struct {
    char *bytes; /* owned */
    size_t size;
} text;

/* The text is whole, and ends with a 0, once the stream is given to finish_text. */
static inline FILE *start_text(text *into)
{
    FILE *stream = open_memstream(&into->bytes, &into->size);
    if (!stream) fail(EXIT_UNFINISHED, "out of memory");
    return stream;
}

static inline void finish_text(FILE *stream)
{
    if (ferror(stream) || fclose(stream) != 0) fail(EXIT_UNFINISHED, "out of memory");
}

#endif
