/* Decoding, and streams into memory. */
#include "os/os.h"

#include <iconv.h>
#include <stdlib.h>

/* Converts as much as is valid and fits. Returns the bytes written, and leaves those not read. */
static size_t convert(iconv_t converter, const void *bytes, size_t *size, void *out, size_t room)
{
    union {
        const void *given;
        char *wanted; /* iconv only reads it */
    } in = {bytes};
    char *end = out;
    if ((intptr_t)converter == -1) out_of_memory();
    iconv(converter, &in.wanted, size, &end, &room);
    return (size_t)(end - (char *)out);
}

size_t os_decode_utf8(const char *bytes, size_t size, uint32_t *code)
{
    static iconv_t converter;
    if (!converter) converter = iconv_open("UCS-4LE", "UTF-8");
    unsigned char out[4];
    size_t offered = size < 4 ? size : 4, left = offered;
    if (!convert(converter, bytes, &left, out, sizeof out)) return 0;
    *code = (uint32_t)(out[0] | out[1] << 8 | out[2] << 16);
    return *code <= 0x10FFFF ? offered - left : 0;
}

size_t os_utf16_to_utf8(const unsigned char *units, size_t size, char *out, size_t room)
{
    static iconv_t converter;
    if (!converter) converter = iconv_open("UTF-8", "UCS-2LE");
    size_t length = convert(converter, units, &size, out, room);
    return size ? room + 1 : length;
}

FILE *os_start_text(text_buffer *into)
{
    FILE *stream = open_memstream(&into->bytes, &into->size);
    if (!stream) out_of_memory();
    return stream;
}

void os_finish_text(FILE *stream)
{
    if (ferror(stream) || fclose(stream) != 0) out_of_memory();
}
