/* Decoding, and streams into memory. */
#include "os/windows/wide.h"

#include "exit_status.h"

#include <assert.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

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

size_t os_decode_utf8(const char *bytes, size_t size, uint32_t *code)
{
    for (size_t length = 1; length <= size && length <= 4; length++) {
        wchar_t units[2];
        int count =
            MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, (int)length, units, 2);
        if (count == 0) continue;
        *code =
            count == 1 ? units[0] : 0x10000U + ((units[0] & 0x3FFU) << 10) + (units[1] & 0x3FFU);
        return length;
    }
    return 0;
}

size_t os_utf16_to_utf8(const unsigned char *units, size_t size, char *out, size_t room)
{
    int length = WideCharToMultiByte(CP_UTF8, 0, (const void *)units, (int)(size / 2), out,
                                     (int)room, NULL, NULL);
    return length ? (size_t)length : room + 1;
}

/* Windows has no open_memstream. Temporary files stand in, and are kept for the next use. */
static struct {
    FILE *file;
    text_buffer *into; /* NULL while free */
} streams[8];

static size_t stream_with(const FILE *file)
{
    size_t at = 0;
    while (file ? streams[at].file != file : streams[at].into != NULL) at++;
    assert(at < LENGTH(streams));
    return at;
}

static _Noreturn void refuse_temporary_file(void)
{
    fputs("decant: cannot write a temporary file; see the variable TEMP\n", stderr);
    exit(EXIT_UNFINISHED);
}

FILE *os_start_text(text_buffer *into)
{
    size_t at = stream_with(NULL);
    if (!streams[at].file) {
        HANDLE file = open_anonymous_file();
        if (file == INVALID_HANDLE_VALUE) refuse_temporary_file();
        streams[at].file = _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), "w+b");
        if (!streams[at].file) out_of_memory();
    }
    streams[at].into = into;
    rewind(streams[at].file);
    return streams[at].file;
}

void os_finish_text(FILE *stream)
{
    size_t at = stream_with(stream);
    text_buffer *into = streams[at].into;
    streams[at].into = NULL;
    if (fflush(stream) != 0 || ferror(stream)) refuse_temporary_file();
    into->size = (size_t)ftell(stream);
    into->bytes = resize(NULL, into->size + 1, 1);
    rewind(stream);
    if (fread(into->bytes, 1, into->size, stream) != into->size) refuse_temporary_file();
    into->bytes[into->size] = '\0';
}
