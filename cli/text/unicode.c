#include "text/unicode.h"

#include <string.h>

/* No call in the C library decodes UTF-8 on all our systems: Windows' has no such locale. */
character first_character(const char *text, size_t length)
{
    static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
    unsigned char first = (unsigned char)*text;
    const character lone = {first, 1, first < 0x80};
    size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC0 || first > 0xF4 || size > length) return lone;
    uint32_t code = first & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) return lone;
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool valid = code >= least[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return valid ? (character){code, size, true} : lone;
}

size_t valid_utf8_length(const char *text, size_t length)
{
    size_t at = 0;
    for (character next; at < length && (next = first_character(text + at, length - at)).valid;)
        at += next.size;
    return at;
}

char plain_form(uint32_t code)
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

static size_t digits_from(const char *text, const char *end)
{
    const char *at = text;
    while (at < end && *at >= '0' && *at <= '9') at++;
    return (size_t)(at - text);
}

/* Whether something else than a special space stands between a number and the next, or an option.
 */
static bool has_plain_separator(const char *text, const char *end)
{
    bool after_number = false, separated = false;
    for (; text < end && *text != '#'; text++) {
        bool digit = digits_from(text, text + 1), separator = *text && strchr(" \t,;\"", *text);
        if (separated && (digit || *text == '-')) return true;
        separated = separator && (after_number || separated);
        after_number = digit;
    }
    return false;
}

size_t fold_keeping_thousands(char *text, size_t length, bool always)
{
    size_t kept = 0;
    while (kept < length && (unsigned char)text[kept] < 0x80) kept++;
    bool keeps = kept < length && (always || has_plain_separator(text, text + length));
    for (size_t at = kept; at < length;) {
        character next = first_character(text + at, length - at);
        char plain = plain_form(next.code);
        if (keeps && plain == ' ' && next.code < 0x3000 && kept) {
            size_t digits = 0;
            while (digits < kept && digits < 4 &&
                   digits_from(text + kept - digits - 1, text + kept))
                digits++;
            if (digits >= 1 && digits <= 3 &&
                digits_from(text + at + next.size, text + length) == 3)
                plain = 0;
        }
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

void print_shown(writer out, const char *text, size_t length)
{
    for (size_t at = 0, size; at < length; at += size) {
        size = first_character(text + at, length - at).size;
        put_text(out, text[at] == '\t' ? "\t" : excerpt_of(text + at, size, 1).text);
    }
}
