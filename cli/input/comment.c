#include "input/comment.h"

#include "input/number.h"

#include <string.h>

static bool has_any(const char *word, size_t length, const char *set)
{
    for (size_t i = 0; i < length; i++)
        if (word[i] && strchr(set, word[i])) return true;
    return false;
}

static bool is_like_error_cell(const char *word, size_t length)
{
    return length > 1 && *word == '#' && (is_letter(word[1]) || word[1] == '#') &&
           !has_any(word, length, "abcdefghijklmnopqrstuvwxyz");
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
        uint64_t value;
        if (word > mark && size > 2 && memcmp(word, "--", 2) == 0)
            return length; /* a puzzle's options */
        tabular |= after < end && has_any(after, 1, ",;\"");
        if (size == 0) continue;
        bool is_number = read_number(word, size, &value) != NUMBER_MALFORMED;
        if (!is_number && !is_like_error_cell(word, size)) return before;
        tabular |= has_any(word, size, "!?/");
        if (++cells == 3 && after <= mark) return before; /* the row is complete */
    }
    if (tabular || cells == 3) return length;
    *lone = cells == 1;
    return before;
}
