#include "input/puzzle_lines.h"

#include "input/row.h"

#include <string.h>

static const char *split_line(puzzle_reader *reader)
{
    static char name[] = "decant";
    char *line = reader->lines.line;
    size_t whole = fold_to_ascii(line, reader->lines.length);
    char *colon = reader->has_moves ? memchr(line, ':', whole) : NULL;
    size_t before = colon ? (size_t)(colon - line) : whole, length = without_comment(line, before);
    if (length < before) colon = NULL;
    line[whole] = '\0';
    if (colon) reader->moves = (text_buffer){colon + 1, whole - before - 1};
    if (memchr(line, '\0', length)) return text_of(ZERO_BYTE);
    if (memchr(line, '#', length)) return text_of(ERROR_CELL);

    line[length] = '\0';
    reader->words[0] = name;
    reader->words[1] = NULL;
    if (!colon && !line[strspn(line, " \t\f\v,;\"")]) return NULL; /* an empty row */
    if (reader->has_moves && !colon) return text_of(NO_COLON);
    const char *error = split_words(line, reader->words + 1);
    return error || reader->words[1] ? error : text_of(NOTHING_BEFORE_COLON);
}

bool read_puzzle_line(puzzle_reader *reader)
{
    for (line_status status; (status = read_line(&reader->lines)) != NO_MORE_LINES;) {
        reader->error = status == LINE_TOO_LONG ? text_of(LONG_LINE) : split_line(reader);
        if (reader->error) return false;
        if (reader->words[1]) return true;
    }
    return false;
}
