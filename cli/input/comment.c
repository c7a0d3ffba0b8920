#include "input/comment.h"

#include "input/number.h"

#include <string.h>

static bool has_any(const char *word, size_t length, const char *set)
{
    for (size_t i = 0; i < length; i++)
        if (word[i] && strchr(set, word[i])) return true;
    return false;
}

/* Spreadsheets in Korean and other Asian scripts keep the English names. */
static bool is_like_error_cell(const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((word[i] >= 'a' && word[i] <= 'z') || (unsigned char)word[i] >= 0xE0) return false;
    return length > 2 && *word == '#' && (is_letter(word[1]) || word[1] == '#');
}

size_t without_comment(const char *line, size_t length, bool *lone)
{
    *lone = false;
    const char *mark = memchr(line, '#', length), *end = line + length;
    if (!mark) return length;

    size_t before = (size_t)(mark - line), cells = 0;
    bool tabular = false;
    for (const char *word = line, *after; word < end; word = after + (after < end)) {
        for (after = word; after < end && !has_any(after, 1, " \t,;\"");) after++;
        size_t size = (size_t)(after - word);
        bool delimited = after < end && has_any(after, 1, ",;\"");
        tabular |= delimited;
        if (size == 0) continue;
        if (word > mark && cells > 1 && size > 2 && memcmp(word, "--", 2) == 0)
            return length; /* the options of a puzzle */
        uint64_t value;
        bool is_cell = is_like_error_cell(word, size);
        if (!is_cell && read_number(word, size, &value) == NUMBER_MALFORMED) return before;
        /* Prose has a space after its comma. A table may have anything in its other cells. */
        if (word == mark && end - after > 1 && (delimited || *after == '\t') && after[1] != ' ')
            return length;
        if (word == mark && size == 3 && word[2] == '#' && !tabular) return before; /* a heading */
        tabular |= has_any(word, size, "!?/");
        if (++cells == 3 && after <= mark) return before; /* the row is complete */
    }
    if (tabular || cells == 3) return length;
    *lone = cells == 1;
    return before;
}
