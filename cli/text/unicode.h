/* Text that comes from users: made plain for reading, and harmless for showing. */
#ifndef CLI_UNICODE_H
#define CLI_UNICODE_H

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    uint32_t code; /* or the byte itself, if it starts no character */
    size_t size;
    bool valid;
} character;

/* Decodes UTF-8. The length is at least 1. */
character first_character(const char *text, size_t length);

/* How many bytes come before the first that is not UTF-8. */
size_t valid_utf8_length(const char *text, size_t length);

static inline bool is_utf8(const char *text, size_t length)
{
    return valid_utf8_length(text, length) == length;
}

/* The ASCII that a character stands for, or 0. */
char plain_form(uint32_t code);

/* Turns the spaces, digits and marks of web pages and word processors into ASCII, in place, and
 * returns the new length. A no-break space that could be a thousands mark stays, to be refused. */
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
void print_shown(writer out, const char *text, size_t length);

#endif
