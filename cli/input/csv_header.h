/* Tells a title or a header from a mistyped puzzle. The text has been through fold_to_ascii. */
#ifndef CLI_CSV_HEADER_H
#define CLI_CSV_HEADER_H

#include <stdbool.h>
#include <stddef.h>

bool is_header(const char *text, size_t length);

/* Whether it names the columns by their jugs, but not in the order A, B, C. */
bool header_reorders_columns(const char *text, size_t length);

#endif
