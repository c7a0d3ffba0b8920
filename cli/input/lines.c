#include "input/lines.h"

#include "input/stream.h"

#include <ctype.h>

enum { END = -1 };

static int take_byte(line_reader *reader)
{
    if (reader->text) return *reader->text ? (unsigned char)*reader->text++ : END;
    if (!reader->unread.size) reader->unread = read_input();
    if (!reader->unread.size) return END;
    reader->unread.size--;
    return (unsigned char)*reader->unread.bytes++;
}

line_status read_line(line_reader *reader)
{
    int byte = take_byte(reader);
    if (byte == '\n' && reader->after_return) byte = take_byte(reader);
    if (byte == END) return NO_MORE_LINES;
    reader->number += !reader->broken;
    reader->broken = false;
    size_t count = 0;
    for (; byte != END && byte != '\n' && byte != '\r'; byte = take_byte(reader)) {
        reader->broken = reader->breaks_long_lines && count > LONGEST_LINE / 4 && isspace(byte);
        if (reader->broken) break;
        if (count == LONGEST_LINE) return LINE_TOO_LONG;
        reader->line[count++] = (char)byte;
    }
    reader->after_return = byte == '\r';
    reader->length = count;
    return LINE_READ;
}

/* Returns the start of the next line, or NULL if this one is not clean. */
static const unsigned char *parse_clean_line(const unsigned char *at, uint64_t numbers[3])
{
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const unsigned char *first = at;
        uint64_t value = *at++ - (uint64_t)'0';
        if (value > 9) return NULL;
        /* A leading 0 takes no more digits: it may be the end of 50 000. */
        if (value)
            for (uint64_t digit; (digit = *at - (uint64_t)'0') <= 9; at++)
                value = value * 10 + digit;
        if (at - first > 18 || *at++ != (i < 2 ? ' ' : '\n')) return NULL;
        numbers[i] = value;
    }
    return at;
}

size_t read_clean_lines(line_reader *reader, uint64_t (*numbers)[3], size_t room)
{
    if (!reader->unread.size) return 0;
    const unsigned char *start = (const unsigned char *)reader->unread.bytes, *at = start, *next;
    size_t count = 0;
    for (; count < room && (next = parse_clean_line(at, numbers[count])); count++) at = next;
    reader->unread.bytes += at - start;
    reader->unread.size -= (size_t)(at - start);
    reader->number += count;
    reader->after_return &= count == 0;
    return count;
}
