/* Text that comes from users: made plain for reading, and harmless for showing. */
#ifndef CLI_UNICODE_H
#define CLI_UNICODE_H

#include <stddef.h>
#include <stdio.h>

/* Turns the spaces, digits and marks of web pages and word processors into ASCII, in place.
 * Returns the new length. */
size_t fold_to_ascii(char *text, size_t length);

/* The start of a text, with control characters and broken UTF-8 escaped, and "..." if cut short.
 * Returned by value so that `shown(word).text` can be an argument. */
typedef struct {
    char text[4 * 100 + 16];
} excerpt;

/* Shows at most `width` characters, and no more than 100. */
excerpt excerpt_of(const char *text, size_t length, size_t width);
excerpt shown(const char *text);

/* All of the text, escaped in the same way but for tabs. */
void print_shown(FILE *out, const char *text, size_t length);

#endif
