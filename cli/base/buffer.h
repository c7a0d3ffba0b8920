/* Blocks of text on the heap, and writing to them. If there is no memory, these end the program. */
#ifndef CLI_BUFFER_H
#define CLI_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define PRINTF_LIKE(at) __attribute__((format(__printf__, at, (at) + 1)))

/* The bytes are owned, and a 0 follows them. Zeros are an empty text with no bytes at all. */
typedef struct {
    char *bytes;
    size_t size;
} text_buffer;

_Noreturn void out_of_memory(void);

/* As realloc. */
void *resize(void *memory, size_t count, size_t size);

void text_append(text_buffer *into, const char *bytes, size_t size);

/* The caller frees the string. */
PRINTF_LIKE(1) char *format_string(const char *format, ...);

/* The first `part` in the text, or NULL. */
const char *text_find(text_buffer within, const char *part);

/* Whether the word is in a list that has spaces between its words. The list may be NULL. */
bool is_listed(const char *list, const char *word, size_t length);
bool is_listed_in_any_case(const char *list, const char *word, size_t length);

/* Where text goes: to a stream, or else to the end of a buffer. */
typedef struct {
    FILE *stream;
    text_buffer *buffer;
} writer;

static inline writer to_stream(FILE *stream)
{
    return (writer){.stream = stream};
}

/* From now on the buffer has bytes, even if it stays empty. */
writer to_buffer(text_buffer *buffer);

void put_bytes(writer out, const char *bytes, size_t size);
void put_text(writer out, const char *text);
PRINTF_LIKE(2) void put_format(writer out, const char *format, ...);

#endif
