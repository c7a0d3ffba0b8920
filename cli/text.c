#include "text.h"

#include "exit_status.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void text_append(text_buffer *into, const char *bytes, size_t size)
{
    into->bytes = resize(into->bytes, into->size + size + 1, 1);
    memcpy(into->bytes + into->size, bytes, size);
    into->bytes[into->size += size] = '\0';
}

char *format_string(const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *string = resize(NULL, size, 1);
    vsnprintf(string, size, format, again);
    va_end(again);
    va_end(arguments);
    return string;
}

const char *text_find(text_buffer within, const char *part)
{
    for (size_t at = 0, size = strlen(part); at + size <= within.size; at++)
        if (memcmp(within.bytes + at, part, size) == 0) return within.bytes + at;
    return NULL;
}
