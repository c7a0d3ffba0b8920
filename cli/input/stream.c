#include "input/stream.h"

#include "os/os.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <errno.h>
#include <string.h>

enum { BLOCK = 64 * 1024, LONGEST_CHARACTER = 4 };

static struct {
    const char *path, *encoding;
    FILE *file; /* NULL for standard input */
    bool started, ended, has_bom;
    unsigned long long lines; /* that are decoded */
    text_buffer decoded;
    size_t held; /* the bytes that are read and not yet given */
    char bytes[BLOCK + 1];
} in;

void open_input(const char *path, const char *encoding)
{
    if (encoding &&
        (!*encoding || os_decode(encoding, (text_buffer){in.bytes, 0}, &in.decoded) < 0))
        refuse(UNKNOWN_ENCODING, shown(encoding).text);
    in.encoding = encoding;
    in.path = NULL, in.file = NULL;
    in.started = in.ended = in.has_bom = false;
    in.lines = in.held = 0;
    if (!path || strcmp(path, "-") == 0) return;
    in.path = path;
    in.file = os_open_file(path);
    if (!in.file) refuse(CANNOT_READ, shown(path).text, cause_in_words(errno));
}

bool reads_standard_input(void)
{
    return !in.path;
}

/* Returns false at the end. */
static bool read_more(void)
{
    if (in.ended) return false;
    flush_output(); /* whoever writes to us may be waiting for the answers so far */
    ptrdiff_t size = os_read(in.file ? in.file : stdin, in.bytes + in.held, BLOCK - in.held);
    if (size < 0 && in.file) refuse(CANNOT_READ, shown(in.path).text, cause_in_words(errno));
    if (size < 0) failf(EXIT_UNFINISHED, "cannot read standard input: %s", strerror(errno));
    in.held += (size_t)size;
    in.ended = size == 0;
    if (in.ended && in.file) fclose(in.file);
    return !in.ended;
}

static void drop(size_t count)
{
    memmove(in.bytes, in.bytes + count, in.held -= count);
}

static void take_bom(void)
{
    static const struct {
        char bytes[4], encoding[9];
    } boms[] = {{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}};
    for (size_t i = 0; i < LENGTH(boms) && !in.has_bom; i++) {
        size_t size = strlen(boms[i].bytes);
        while (in.held < size && memcmp(in.bytes, boms[i].bytes, in.held) == 0 && read_more()) {
        }
        in.has_bom = in.held >= size && memcmp(in.bytes, boms[i].bytes, size) == 0;
        if (!in.has_bom) continue;
        if (in.encoding || i > 0) in.encoding = boms[i].encoding; /* unchecked UTF-8 stays so */
        drop(size);
    }
}

static text_buffer read_decoded(void)
{
    for (in.decoded.size = 0;; read_more()) {
        ptrdiff_t used = os_decode(in.encoding, (text_buffer){in.bytes, in.held}, &in.decoded);
        if (used < 0) refuse(UNKNOWN_ENCODING, in.encoding);
        drop((size_t)used);
        if (in.decoded.size || in.ended || in.held >= LONGEST_CHARACTER) break;
    }
    if (in.held && !in.decoded.size) {
        blame(ON_LINE, in.lines + 1);
        refuse(in.has_bom ? BROKEN_TEXT : OTHER_ENCODING, shown(in.encoding).text,
               excerpt_of(in.bytes, in.held < 2 ? in.held : 2, 8).text);
    }
    const char *end = in.decoded.bytes + in.decoded.size;
    for (const char *at = in.decoded.bytes; at < end && (at = memchr(at, '\n', (size_t)(end - at)));
         at++)
        in.lines++;
    return in.decoded;
}

text_buffer read_input(void)
{
    if (!in.started) take_bom();
    in.started = true;
    if (in.encoding) return read_decoded();
    if (!in.held) read_more();
    text_buffer text = {in.bytes, in.held};
    in.bytes[in.held] = '\0';
    in.held = 0;
    return text;
}
