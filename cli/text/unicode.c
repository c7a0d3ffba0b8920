#include "text/unicode.h"

#include <ctype.h>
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

static bool starts_with_three_digits(const char *text, size_t length)
{
    size_t count = 0;
    while (count < length && count < 4 && isdigit((unsigned char)text[count])) count++;
    return count == 3;
}

size_t fold_to_ascii(char *text, size_t length)
{
    size_t kept = 0;
    while (kept < length && (unsigned char)text[kept] < 0x80) kept++;
    for (size_t at = kept; at < length;) {
        character next = first_character(text + at, length - at);
        char plain = plain_form(next.code);
        at += next.size;
        bool groups_digits = plain == ' ' && next.code < 0x3000 && kept &&
                             isdigit((unsigned char)text[kept - 1]) &&
                             starts_with_three_digits(text + at, length - at);
        if (plain && !groups_digits) {
            text[kept++] = plain;
        } else {
            memmove(text + kept, text + at - next.size, next.size);
            kept += next.size;
        }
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
