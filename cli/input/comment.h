/* Tells a comment from a spreadsheet's error cell. Both begin with #, but to drop a row that has
 * #N/A in it would move every later answer up.
 *
 * Each language has its own names for those cells, but all are capitals with a few marks, or
 * just #####. So a word of that shape is an error cell if it stands in a row of numbers. */
#ifndef CLI_COMMENT_H
#define CLI_COMMENT_H

#include <stdbool.h>
#include <stddef.h>

#define IF_A_COMMENT "if it is a comment, put a space after the #"

/* The length of the line without its comment. `lone` is set for a line such as #TODO or #####,
 * which is a comment unless the numbers are in a single column. */
size_t without_comment(const char *line, size_t length, bool *lone);

#endif
