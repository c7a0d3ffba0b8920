#include "run/streams.h"

#include "os/os.h"
#include "text/unicode.h"

#include <stdlib.h>
#include <string.h>

bool drop_middle(text_buffer *text)
{
    const size_t half = 512 << 10;
    if (text->size <= 2 * half) return false;
    memmove(text->bytes + half, text->bytes + text->size - half, half + 1);
    memset(text->bytes + half - 3, '.', 3); /* so the two broken lines pass for no whole one */
    text->size = 2 * half;
    return true;
}

void decode_cp949_lines(text_buffer *text)
{
    if (is_utf8(text->bytes, text->size)) return;
    text_buffer decoded = {0};
    for (text_buffer line = {text->bytes, 0}; line.bytes < text->bytes + text->size;
         line.bytes += line.size) {
        size_t left = (size_t)(text->bytes + text->size - line.bytes);
        const char *newline = memchr(line.bytes, '\n', left);
        line.size = newline ? (size_t)(newline + 1 - line.bytes) : left;
        size_t before = decoded.size;
        if (!is_utf8(line.bytes, line.size) &&
            os_decode("CP949", line, &decoded) == (ptrdiff_t)line.size)
            continue;
        decoded.size = before;
        text_append(&decoded, line.bytes, line.size);
    }
    free(text->bytes);
    *text = decoded;
}

void replace_text(text_buffer *text, const char *part, const char *replacement)
{
    text_buffer result = {0}, rest = *text;
    for (const char *found; (found = text_find(rest, part));) {
        size_t before = (size_t)(found - rest.bytes), taken = before + strlen(part);
        text_append(&result, rest.bytes, before);
        text_append(&result, replacement, strlen(replacement));
        rest = (text_buffer){rest.bytes + taken, rest.size - taken};
    }
    text_append(&result, rest.bytes, rest.size);
    free(text->bytes);
    *text = result;
}

bool remove_pause(text_buffer *output, text_buffer errors)
{
    /* In English, in Korean, and under Wine. Elsewhere the shell says that it has no `pause`. */
    static const char *const prompts[] = {"Press any key to continue . . . ",
                                          "계속하려면 아무 키나 누르십시오 . . . ",
                                          "Press any key to continue... "};
    if (os.family != OS_WINDOWS)
        return text_find(errors, ": pause: ") || text_find(errors, ": PAUSE: ");
    size_t before = output->size;
    for (size_t i = 0; i < LENGTH(prompts); i++) replace_text(output, prompts[i], "");
    return output->size < before;
}

bool tells_of_exhausted_memory(text_buffer errors)
{
    static const char *const last_words[] = {
        "std::bad_alloc",                /* C++ */
        "\nMemoryError",                 /* Python */
        "java.lang.OutOfMemoryError",    /* Java and Kotlin */
        "JavaScript heap out of memory", /* Node.js */
        "Fatal JavaScript invalid size", /* Node.js, for one array */
        "memory allocation of ",         /* Rust */
        "runtime: out of memory",        /* Go */
    };
    for (size_t i = 0; i < LENGTH(last_words); i++)
        if (text_find(errors, last_words[i])) return true;
    return false;
}
