/* Decoding. */
#include "os/windows/wide.h"

#include <stdlib.h>
#include <string.h>

wchar_t *widen(const char *string)
{
    int size = MultiByteToWideChar(CP_UTF8, 0, string, -1, NULL, 0);
    wchar_t *wide = resize(NULL, (size_t)size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, size);
    return wide;
}

char *narrow(const wchar_t *string)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *bytes = resize(NULL, (size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, bytes, size, NULL, NULL);
    return bytes;
}

enum { UTF_16LE = 1200, UTF_16BE = 1201, LONGEST_CHARACTER = 4 };

/* Windows knows encodings only by number, as in cp949 or windows-1252. Returns 0 if there is none.
 */
static UINT code_page_named(const char *name)
{
    static const struct {
        const char *name;
        UINT page;
    } pages[] = {{"UTF-8", CP_UTF8}, {"UTF-16LE", UTF_16LE}, {"UTF-16BE", UTF_16BE},
                 {"EUC-KR", 949},    {"latin1", 28591},      {"ISO-8859-1", 28591}};
    for (size_t i = 0; i < LENGTH(pages); i++)
        if (_stricmp(name, pages[i].name) == 0) return pages[i].page;
    size_t prefix = !_strnicmp(name, "cp", 2) ? 2 : !_strnicmp(name, "windows-", 8) ? 8 : 0;
    char *end;
    UINT page = strtoul(name + prefix, &end, 10);
    return prefix && !*end && IsValidCodePage(page) ? page : 0;
}

/* All of the bytes, or none. */
static bool append_decoded(UINT page, char *bytes, int size, text_buffer *into)
{
    wchar_t *wide = resize(NULL, (size_t)size, sizeof *wide);
    int units = size % 2 ? 0 : size / 2;
    if (page == UTF_16LE)
        memcpy(wide, bytes, (size_t)size);
    else if (page == UTF_16BE)
        _swab(bytes, (char *)wide, size);
    else
        units = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, size, wide, size);
    char *decoded = resize(NULL, (size_t)units, 3);
    int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units, decoded, 3 * units,
                                     NULL, NULL);
    text_append(into, decoded, (size_t)length);
    free(decoded);
    free(wide);
    return length > 0;
}

ptrdiff_t os_decode(const char *encoding, text_buffer text, text_buffer *into)
{
    UINT page = code_page_named(encoding);
    if (!page) return -1;
    int size = (int)text.size, done = append_decoded(page, text.bytes, size, into) ? size : 0;
    /* Windows does not say where it stopped, so go on a character at a time. */
    for (int length = 1; length <= LONGEST_CHARACTER && done + length <= size; length++)
        if (append_decoded(page, text.bytes + done, length, into)) done += length, length = 0;
    return done;
}
