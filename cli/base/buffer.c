#include "base/buffer.h"

#include "base/exit_status.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void out_of_memory(void)
{
    fputs("decant: out of memory\n", stderr);
    exit(EXIT_UNFINISHED);
}

void *resize(void *memory, size_t count, size_t size)
{
    memory = count < SIZE_MAX / size ? realloc(memory, (count ? count : 1) * size) : NULL;
    if (!memory) out_of_memory();
    return memory;
}

/* Returns where `size` more bytes go. The room is at least the next power of two above the size. */
static char *extend(text_buffer *text, size_t size)
{
    size_t room = 64;
    while (room <= text->size + size) room *= 2;
    if (!text->bytes || (room > 64 && text->size < room / 2))
        text->bytes = resize(text->bytes, room, 1);
    text->bytes[text->size += size] = '\0';
    return text->bytes + text->size - size;
}

void text_append(text_buffer *into, const char *bytes, size_t size)
{
    char *end = extend(into, size);
    if (size) memcpy(end, bytes, size);
}

__attribute__((format(__printf__, 2, 0))) static void
append_format(text_buffer *into, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(extend(into, size), size + 1, format, again);
    va_end(again);
}

char *format_string(const char *format, ...)
{
    text_buffer string = {0};
    va_list arguments;
    va_start(arguments, format);
    append_format(&string, format, arguments);
    va_end(arguments);
    return string.bytes;
}

const char *text_find(text_buffer within, const char *part)
{
    for (size_t at = 0, size = strlen(part); at + size <= within.size; at++)
        if (memcmp(within.bytes + at, part, size) == 0) return within.bytes + at;
    return NULL;
}

static bool lists_word(const char *list, const char *word, size_t length,
                       int (*compare)(const char *, const char *, size_t))
{
    for (size_t size; list && *list; list += size + (list[size] == ' '))
        if ((size = strcspn(list, " ")) == length && compare(list, word, length) == 0) return true;
    return false;
}

bool is_listed(const char *list, const char *word, size_t length)
{
    return lists_word(list, word, length, strncmp);
}

bool is_listed_in_any_case(const char *list, const char *word, size_t length)
{
    return lists_word(list, word, length, strncasecmp);
}

writer to_buffer(text_buffer *buffer)
{
    extend(buffer, 0);
    return (writer){.buffer = buffer};
}

void put_bytes(writer out, const char *bytes, size_t size)
{
    if (out.stream)
        fwrite(bytes, 1, size, out.stream);
    else
        text_append(out.buffer, bytes, size);
}

void put_text(writer out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

void put_format(writer out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (out.stream)
        vfprintf(out.stream, format, arguments);
    else
        append_format(out.buffer, format, arguments);
    va_end(arguments);
}
