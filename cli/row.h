/* Reads a row of numbers from a line or from arguments. The text has been through make_plain. */
#ifndef CLI_ROW_H
#define CLI_ROW_H

#include <decant/decant.h>

enum { MESSAGE_SIZE = 640 };

typedef struct {
    size_t count;
    uint64_t value[DECANT_MAX_JUGS]; /* the first so many */
    /* Why the row was refused. If it was not: a doubt to pass on, or "". */
    char message[MESSAGE_SIZE];
} row;

typedef struct {
    size_t count;   /* how many numbers are wanted, or 0 for any; it settles doubtful commas */
    bool wildcards; /* `_` is DECANT_ANY */
} row_format;

bool read_row(const char *text, size_t length, row_format format, row *result);

/* Whether a line that is not a row of numbers is a title, rather than a row with a slip in it. */
bool is_title(const char *text, size_t length);

/* Whether a title names columns A, B and C, but not in that order. */
bool title_reorders_columns(const char *text, size_t length);

#endif
