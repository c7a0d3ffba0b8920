#include "row.h"

#include "number.h"
#include "unicode.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *text;
    size_t length;
} cell;

static bool separates(char c)
{
    return !is_digit(c) && (c == ' ' || c == ',' || c == ';' || c == '\t' || c == '"' ||
                            c == '\'' || c == '\f' || c == '\v');
}

/* Moves `at` to the cell after it. Start it as the line's text with length 0. */
static bool next_cell(cell *at, const char *end)
{
    const char *first = at->text + at->length;
    while (first < end && separates(*first)) first++;
    const char *last = first;
    while (last < end && !separates(*last)) last++;
    *at = (cell){first, (size_t)(last - first)};
    return first < end;
}

static bool is_digits(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!is_digit(text[i])) return false;
    return length > 0;
}

static bool could_lead_thousands(cell at)
{
    if (at.length > 0 && at.text[0] == '+') at.text++, at.length--;
    return at.length <= 3 && is_digits(at.text, at.length) && at.text[0] != '0';
}

/* Like 1.000, which is a thousand in much of the world. */
static bool is_dotted_thousand(cell at)
{
    return at.length > 4 && memcmp(at.text + at.length - 4, ".000", 4) == 0 &&
           could_lead_thousands((cell){at.text, at.length - 4});
}

/* A comma as in 1,200 could be a thousands mark. It is safely a separator only if commas alone
 * separate the row, they give the right count, and no cell after one looks like the 050 of 1,050.
 */
static bool has_doubtful_comma(const char *text, const char *end, bool right_count)
{
    bool doubtful = false, safe = right_count;
    cell before = {text, 0}, at;
    next_cell(&before, end);
    for (at = before; next_cell(&at, end); before = at) {
        bool bare_comma = before.text + before.length + 1 == at.text && at.text[-1] == ',';
        bool group =
            at.length >= 3 && is_digits(at.text, 3) && (at.length == 3 || at.text[3] == '.');
        bool mark = bare_comma && group && could_lead_thousands(before);
        doubtful |= mark;
        safe &= bare_comma && !(doubtful && group && at.text[0] == '0');
    }
    return doubtful && !safe;
}

static void remark(row *result, cell at, const char *words)
{
    snprintf(result->message, sizeof result->message, "'%s' %s",
             excerpt_of(at.text, at.length, 40).text, words);
}

bool read_row(const char *text, size_t length, row_format format, row *result)
{
    const char *end = text + length;
    result->count = 0;
    result->message[0] = '\0';
    bool commas = false;
    for (cell at = {text, 0}; next_cell(&at, end); result->count++) {
        uint64_t value = DECANT_ANY;
        bool wildcard = format.wildcards && at.length == 1 && at.text[0] == '_';
        number_fault fault = wildcard ? NUMBER_OK : read_number(at.text, at.length, &value);
        if (fault != NUMBER_OK) {
            remark(result, at, number_fault_text(fault));
            return false;
        }
        if (is_dotted_thousand(at))
            remark(result, at, "is read with a decimal point; for thousands, leave the dot out");
        if (result->count < DECANT_MAX_JUGS) result->value[result->count] = value;
        commas |= at.text > text && at.text[-1] == ',';
    }
    if (!commas || !has_doubtful_comma(text, end, !format.count || format.count == result->count))
        return true;
    remark(result, (cell){text, length},
           "has commas that could be thousands marks or separators; write 1000 or 1_000 for a "
           "thousand, and put spaces between numbers");
    return false;
}

bool is_title(const char *text, size_t length)
{
    size_t words = 0, numbers = 0;
    bool word_first = false;
    for (cell at = {text, 0}; next_cell(&at, text + length);) {
        uint64_t value;
        if (read_number(at.text, at.length, &value) != NUMBER_MALFORMED) {
            numbers++;
        } else if (!is_digit(at.text[0])) { /* 8L is a slip, not a word */
            word_first |= words + numbers == 0;
            words++;
        } else if (!word_first) {
            return false;
        }
    }
    return (word_first && numbers < 2) || (words > numbers && words >= 3 && numbers < 3);
}

/* Whether a letter names a jug: alone as in "jug A" or "cap_a", or a capital that ends "capA". */
static bool names_jug(const char *text, size_t length, size_t at)
{
    int letter = (unsigned char)text[at], before = at ? (unsigned char)text[at - 1] : ' ';
    bool ends_word = at + 1 == length || !isalpha((unsigned char)text[at + 1]);
    return tolower(letter) >= 'a' && tolower(letter) <= 'c' && ends_word &&
           (!isalpha(before) || (islower(before) && isupper(letter)));
}

bool title_reorders_columns(const char *text, size_t length)
{
    char order[4] = "";
    size_t named = 0;
    for (size_t at = 0; at < length; at++) {
        if (!names_jug(text, length, at)) continue;
        if (named == 3) return false; /* prose */
        order[named++] = (char)tolower((unsigned char)text[at]);
    }
    return strchr(order, 'a') && strchr(order, 'b') && strchr(order, 'c') &&
           strcmp(order, "abc") != 0;
}
