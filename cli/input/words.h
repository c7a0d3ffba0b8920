/* Splits a line into words as a shell would, but knows only quotes. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_WORDS = 512 };

/* Works in place on a string. `words` ends with NULL. Returns what is wrong with the line, or NULL.
 */
const char *split_words(char *line, char *words[MOST_WORDS + 1]);

#endif
