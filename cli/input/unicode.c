#include "input/unicode.h"

#include "os/os.h"

#include <string.h>

typedef struct {
    uint32_t code; /* or the byte itself, if it starts no character */
    size_t size;
    bool valid;
} character;

static character first_character(const char *text, size_t length)
{
    character lone = {(unsigned char)*text, 1, (unsigned char)*text < 0x80}, next = {.valid = true};
    if (lone.valid) return lone;
    next.size = os_decode_utf8(text, length, &next.code);
    return next.size ? next : lone;
}

/* The ASCII that a character stands for, or 0. */
static char plain_form(uint32_t code)
{
    if (code >= 0xFF01 && code <= 0xFF5E) return (char)(code - 0xFF01 + '!'); /* full-width */
    if (code >= 0x2000 && code <= 0x200B) return ' ';
    switch (code) {
    case 0x00A0: /* no-break space, also as the lone byte of Windows-1252 */
    case 0x202F:
    case 0x3000:
    case 0xFEFF: return ' '; /* a BOM, also in the middle of joined files */
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D: return '"';
    case 0x2013:
    case 0x2212: return '-';
    case 0x3001: return ',';
    default: return 0;
    }
}

size_t fold_to_ascii(char *text, size_t length)
{
    size_t kept = 0;
    while (kept < length && (unsigned char)text[kept] < 0x80) kept++;
    for (size_t at = kept; at < length;) {
        character next = first_character(text + at, length - at);
        char plain = plain_form(next.code);
        if (plain) {
            text[kept++] = plain;
        } else {
            memmove(text + kept, text + at, next.size);
            kept += next.size;
        }
        at += next.size;
    }
    return kept;
}

/* Control characters, and those that hide or reorder the text around them. */
static bool is_unsafe(character next)
{
    uint32_t code = next.code;
    return !next.valid || code < 0x20 || (code >= 0x7F && code < 0xA0) ||
           (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

excerpt excerpt_of(const char *text, size_t length, size_t width)
{
    excerpt result;
    char *end = result.text;
    size_t at = 0;
    for (size_t used = 0; at < length && used < width && used < 100;) {
        character next = first_character(text + at, length - at);
        if (!is_unsafe(next)) {
            memcpy(end, text + at, next.size);
            end += next.size;
            used++;
        } else {
            int size = snprintf(end, 8, next.code > 0xFF ? "\\u%04x" : "\\x%02x", next.code);
            end += size;
            used += (size_t)size;
        }
        at += next.size;
    }
    snprintf(end, 4, "%s", at < length ? "..." : "");
    return result;
}

excerpt shown(const char *text)
{
    return excerpt_of(text, strlen(text), 100);
}

void print_shown(FILE *out, const char *text, size_t length)
{
    for (size_t at = 0, size; at < length; at += size) {
        size = first_character(text + at, length - at).size;
        fputs(text[at] == '\t' ? "\t" : excerpt_of(text + at, size, 1).text, out);
    }
}
