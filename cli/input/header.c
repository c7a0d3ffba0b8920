#include "input/header.h"

#include "base/buffer.h"
#include "input/number.h"

#include <ctype.h>

static const char delimiters[] = ",;\t", separators[] = ",;\t \"";

/* By its letter, as in "jug A", "cap_a" or "capA", or by its number, as in "jug 1". Any other
 * digit is a capacity, as in "A=8". */
static bool names_jug(const char *cell, size_t length, int jug)
{
    bool named = false;
    for (size_t at = 0; at < length; at++) {
        int before = at ? (unsigned char)cell[at - 1] : 0, here = (unsigned char)cell[at];
        if (isdigit(here))
            return here == '1' + jug && is_letter(*cell) && (before == '_' || !ispunct(before)) &&
                   strchr(separators, cell[at + 1]);
        bool starts = !isalpha(before) || (islower(before) && isupper(here));
        named |= toupper(here) == 'A' + jug && starts && !isalpha((unsigned char)cell[at + 1]);
    }
    return named;
}

static bool is_jug_header(const char *line)
{
    const char *ends = strpbrk(line, delimiters) ? delimiters : " ";
    for (int jug = 0; jug < 3; jug++) {
        line += strspn(line, " \"");
        size_t length = strcspn(line, ends);
        if (!names_jug(line, length, jug)) return false;
        line += length + (line[length] != '\0');
    }
    return !line[strspn(line, separators)];
}

/* As spreadsheets and programs write them. */
static const char missing_values[] = "NA N/A NaN null None nil - ? .";

line_kind classify_line(const char *line)
{
    size_t words = 0, numbers = 0, jugs = 0, missing = 0;
    const char *first = line + strspn(line, separators), *delimiter = strpbrk(line, delimiters);
    if (is_jug_header(first)) return JUG_HEADER;
    for (const char *word = first; *word; word += strspn(word, separators), words++) {
        size_t length = strcspn(word, separators);
        numbers += !is_letter(*word) && strcspn(word, "0123456789") < length;
        jugs += length == 1 && is_one_of(*word, "ABC");
        missing += is_listed_in_any_case(missing_values, word, length);
        word += length;
    }
    if (2 * numbers > words) return MOSTLY_NUMBERS;
    if (missing && missing + numbers == words) return ROW_OF_WORDS;
    bool has_three_cells = delimiter ? strpbrk(delimiter + 1, delimiters) != NULL : words == 3;
    return has_three_cells || numbers + jugs > 1 ? ROW_OF_WORDS : TITLE_LINE;
}
