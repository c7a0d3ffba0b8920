#include "input/puzzle_lines.h"

#include "input/row.h"
#include "text/errors.h"

#include <string.h>

/* Returns false for an empty row. */
static bool split_line(puzzle_reader *reader)
{
    static char name[] = "decant";
    char *line = reader->lines.line;
    size_t whole = fold_to_ascii(line, reader->lines.length);
    char *colon = reader->has_moves ? memchr(line, ':', whole) : NULL;
    size_t before = colon ? (size_t)(colon - line) : whole, length = without_comment(line, before);
    if (length < before) colon = NULL;
    line[whole] = line[length] = '\0';
    if (colon) reader->moves = (text_buffer){colon + 1, whole - before - 1};
    if (strlen(line) < length) refuse(ZERO_BYTE);
    if (strchr(line, '#')) refuse(ERROR_CELL);
    if (!colon && !line[strspn(line, " \t\f\v,;\"")]) return false;
    if (reader->has_moves && !colon) refuse(NO_COLON);

    reader->words[0] = name;
    const char *error = split_words(line, reader->words + 1);
    if (error) fail_with_text(EXIT_BAD_INPUT, error);
    if (!reader->words[1]) refuse(NOTHING_BEFORE_COLON);
    return true;
}

bool read_puzzle_line(puzzle_reader *reader)
{
    for (line_status status; (status = read_line(&reader->lines)) != NO_MORE_LINES;) {
        blame(ON_LINE, reader->lines.number);
        if (status == LINE_TOO_LONG) refuse(LONG_LINE);
        if (split_line(reader)) return true;
    }
    blame(ON_LINE, 0);
    return false;
}
