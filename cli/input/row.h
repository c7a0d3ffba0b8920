/* Reads a row of numbers from a line or from arguments. The text has been through fold_to_ascii. */
#ifndef CLI_ROW_H
#define CLI_ROW_H

#include "input/number.h"
#include "text/phrases.h"
#include "text/unicode.h"

#include <decant/decant.h>

typedef struct {
    size_t count;
    size_t first_column;             /* how many empty cells come before the first number */
    uint64_t value[DECANT_MAX_JUGS]; /* the first so many */
    phrase remark;                   /* why the row was refused, from phrases/numbers.def */
    excerpt subject;
} row;

typedef struct {
    size_t count;   /* how many numbers are wanted, or 0 for any; it settles doubtful commas */
    bool in_table;  /* it may start with empty cells */
    bool wildcards; /* `_` is DECANT_ANY */
} row_format;

bool read_row(const char *text, size_t length, row_format format, row *result);

size_t empty_cells_before(const char *text, size_t length);

/* The length of the line without its comment: a # before a space, a digit or a small letter. No
 * spreadsheet's error cell looks like that, and to drop one would move the later answers up. */
size_t without_comment(const char *line, size_t length);

#endif
