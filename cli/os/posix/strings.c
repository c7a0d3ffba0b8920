/* Decoding. */
#include "os/os.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

ptrdiff_t os_decode(const char *encoding, text_buffer text, text_buffer *into)
{
    static const char *opened; /* kept, since some encodings have a state */
    static iconv_t converter;
    if (!opened || strcmp(opened, encoding) != 0) {
        iconv_t other = iconv_open("UTF-8", encoding);
        if ((intptr_t)other == -1) return -1;
        if (opened) iconv_close(converter);
        opened = encoding, converter = other;
    }
    const char *start = text.bytes;
    for (bool full = true; full;) {
        char block[16 * 1024], *end = block;
        size_t room = sizeof block;
        full = iconv(converter, &text.bytes, &text.size, &end, &room) == SIZE_MAX && errno == E2BIG;
        text_append(into, block, (size_t)(end - block));
    }
    return text.bytes - start;
}
