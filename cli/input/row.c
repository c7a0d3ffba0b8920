#include "input/row.h"

#include <string.h>

typedef struct {
    const char *text;
    size_t length;
} cell;

/* A single quote between digits is a thousands mark, and stays in the cell to be refused. */
static bool separates(cell line, const char *at)
{
    if (*at != '\'') return *at && !is_digit(*at) && strchr(" ,;\t\"\f\v", *at);
    return at == line.text || at + 1 == line.text + line.length || !is_digit(at[-1]) ||
           !is_digit(at[1]);
}

/* Moves `at` to the cell after it, and gives what lies between the two. */
static bool next_cell(cell line, cell *at, cell *gap)
{
    const char *end = line.text + line.length, *after = at->text + at->length, *first = after;
    while (first < end && separates(line, first)) first++;
    const char *last = first;
    while (last < end && !separates(line, last)) last++;
    *gap = (cell){after, (size_t)(first - after)};
    *at = (cell){first, (size_t)(last - first)};
    return first < end;
}

/* How many columns further on the next cell is. Spaces count for none. */
static size_t columns_in(cell gap)
{
    size_t marks = 0, tabs = 0;
    for (size_t i = 0; i < gap.length; i++) {
        marks += gap.text[i] == ',' || gap.text[i] == ';';
        tabs += gap.text[i] == '\t';
    }
    for (size_t i = 1; !marks && !tabs && i < gap.length; i++)
        if (gap.text[i - 1] == '"' && gap.text[i] == '"') return 2;
    return marks ? marks : tabs;
}

/* People write a state as (4, 4, 0) or [4,4,0]. In a table, (4) is an accountant's -4. */
static cell without_brackets(cell line, row_format format)
{
    cell inner = line, first, gap;
    while (inner.length && *inner.text == ' ') inner.text++, inner.length--;
    while (inner.length && inner.text[inner.length - 1] == ' ') inner.length--;
    if (inner.length < 2) return line;
    char open = *inner.text, close = inner.text[inner.length - 1];
    if (!(open == '(' && close == ')') && !(open == '[' && close == ']')) return line;
    inner = (cell){inner.text + 1, inner.length - 2};
    first = (cell){inner.text, 0};
    next_cell(inner, &first, &gap);
    bool several = next_cell(inner, &first, &gap);
    return several || !format.in_table ? inner : line;
}

static bool refuse_row(row *result, cell about, phrase why)
{
    result->remark = why;
    result->subject = excerpt_of(about.text, about.length, 40);
    return false;
}

/* What stands between the numbers of a row. */
typedef struct {
    bool bare_comma, anything_else;
    bool comma_group;  /* as in 1,200 */
    bool padded_group; /* as in 1,050 or 1 000: no one pads only the later numbers of a list */
} punctuation;

static void observe(punctuation *seen, cell before, cell gap, cell at, row_format format)
{
    bool comma = gap.length == 1 && *gap.text == ',', space = gap.length == 1 && *gap.text == ' ';
    bool group = could_be_thousands(before.text, before.length, at.text, at.length);
    seen->bare_comma |= comma && is_digit(gap.text[-1]) && is_digit(*at.text);
    seen->anything_else |= !comma;
    seen->comma_group |= comma && group;
    if (group && *at.text == '0')
        seen->padded_group |= comma || (space && (!format.count || !memcmp(at.text, "000", 3)));
}

static const phrase complaints[] = {
    [NUMBER_MALFORMED] = NOT_A_NUMBER,
    [NUMBER_WITH_UNIT] = HAS_A_UNIT,
    [NUMBER_WITH_THOUSANDS_MARK] = HAS_A_THOUSANDS_MARK,
    [NUMBER_WITH_DOUBTFUL_POINT] = POINT_OR_THOUSANDS,
    [NUMBER_ROUNDED] = MAYBE_ROUNDED,
    [NUMBER_NEGATIVE] = IS_NEGATIVE,
    [NUMBER_FRACTIONAL] = IS_FRACTIONAL,
    [NUMBER_TOO_LARGE] = IS_TOO_LARGE,
};

bool read_row(const char *text, size_t length, row_format format, row *result)
{
    const cell line = without_brackets((cell){text, length}, format);
    punctuation seen = {0};
    result->count = 0;
    result->first_column = empty_cells_before(line.text, line.length);
    for (cell before = {line.text, 0}, at = before, gap; next_cell(line, &at, &gap); before = at) {
        uint64_t value = DECANT_ANY;
        bool wildcard = format.wildcards && at.length == 1 && *at.text == '_';
        number_fault fault = wildcard ? NUMBER_OK : read_number(at.text, at.length, &value);
        if (fault == NUMBER_MALFORMED && format.wildcards)
            return refuse_row(result, at, NOT_IN_A_PATTERN);
        if (fault != NUMBER_OK) return refuse_row(result, at, complaints[fault]);
        if (result->count ? columns_in(gap) > 1 : result->first_column && !format.in_table)
            return refuse_row(result, line, HAS_AN_EMPTY_CELL);
        if (result->count) observe(&seen, before, gap, at, format);
        if (result->count < DECANT_MAX_JUGS) result->value[result->count] = value;
        result->count++;
    }
    bool mixed = seen.bare_comma && seen.anything_else;
    if (seen.padded_group || (seen.comma_group && (mixed || result->count != format.count)))
        return refuse_row(result, line, MAYBE_THOUSANDS);
    return !mixed || refuse_row(result, line, MAYBE_DECIMALS);
}

size_t empty_cells_before(const char *text, size_t length)
{
    cell first = {text, 0}, gap;
    next_cell((cell){text, length}, &first, &gap);
    return columns_in(gap);
}

size_t without_comment(const char *line, size_t length)
{
    const char *mark = memchr(line, '#', length);
    if (!mark) return length;
    size_t before = (size_t)(mark - line);
    bool is_comment = before + 1 == length || mark[1] == ' ' || is_digit(mark[1]) ||
                      (mark[1] >= 'a' && mark[1] <= 'z');
    return is_comment ? before : length;
}
