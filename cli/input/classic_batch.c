#include "input/classic_batch.h"

#include "input/header.h"
#include "text/errors.h"

#include <string.h>

static _Noreturn void refuse_unfinished(const batch_reader *batch, bool may_be_a_count)
{
    blame(ON_LINE, batch->first_single_line);
    refuse(UNFINISHED_COLUMN, NUMBER(batch->singles), may_be_a_count ? text_of(IF_A_COUNT) : "");
}

static void refuse_doubt(const batch_reader *batch, bool even_a_title)
{
    if (!batch->doubt_line || (batch->doubt_is_title && !even_a_title)) return;
    blame(ON_LINE, batch->doubt_line);
    refuse(NEITHER_ROW_NOR_HEADER, batch->doubt.text);
}

/* Text may stand only above the header and the first puzzle. */
static void take_text(batch_reader *batch, size_t length, const row *numbers)
{
    char *text = batch->lines.line;
    text[length] = '\0';
    if (strlen(text) < length) refuse(ZERO_BYTE);
    if (strchr(text, '#')) refuse(IF_A_COMMENT, WORDS(numbers->remark, numbers->subject.text));
    line_kind kind = batch->has_columns ? MOSTLY_NUMBERS : classify_line(text);
    if (kind == MOSTLY_NUMBERS) refuse(numbers->remark, numbers->subject.text);

    excerpt words = excerpt_of(text, length, 60);
    if (kind != ROW_OF_WORDS) note(SKIPPED_HEADER, words.text);
    if (kind == JUG_HEADER) {
        batch->doubt_line = 0;
        batch->has_columns = true;
        batch->first_column = empty_cells_before(text, length);
    } else if (!batch->doubt_line || batch->doubt_is_title) {
        batch->doubt = words;
        batch->doubt_line = batch->lines.number;
        batch->doubt_is_title = kind == TITLE_LINE;
    }
}

/* Returns whether they complete a puzzle. */
static bool take_numbers(batch_reader *batch, const row *numbers)
{
    size_t count = numbers->count;
    refuse_doubt(batch, count == 1);
    if (count != 1 && count != 3)
        refuse(count < 3 ? TOO_FEW_ON_LINE : TOO_MANY_ON_LINE, NUMBER(count));
    if (batch->has_columns && numbers->first_column != batch->first_column)
        refuse(SHIFTED_COLUMNS, NUMBER(numbers->first_column + 1), NUMBER(batch->first_column + 1));
    if (count == 3 && batch->singles)
        refuse_unfinished(batch, !batch->puzzles && batch->singles == 1);

    batch->doubt_line = 0;
    batch->has_columns = true;
    batch->first_column = numbers->first_column;
    if (!batch->singles) batch->first_single_line = batch->lines.number;
    memcpy(batch->capacity + batch->singles, numbers->value, count * sizeof *batch->capacity);
    batch->singles = (batch->singles + count) % 3;
    batch->puzzles += !batch->singles;
    return !batch->singles;
}

bool read_batch(batch_reader *batch)
{
    if (read_clean_puzzles(batch, &batch->capacity, 1)) return true;
    line_reader *lines = &batch->lines;
    for (line_status status; (status = read_line(lines)) != NO_MORE_LINES;) {
        blame(ON_LINE, lines->number);
        if (status == LINE_TOO_LONG) refuse(LONG_LINE);
        size_t length = without_comment(lines->line, fold_to_ascii(lines->line, lines->length));
        row numbers;
        if (!read_row(lines->line, length, (row_format){.count = 3, .in_table = true}, &numbers)) {
            take_text(batch, length, &numbers);
        } else if (numbers.count && take_numbers(batch, &numbers)) {
            blame(ON_LINE, 0);
            return true;
        }
    }
    if (batch->singles) refuse_unfinished(batch, false);
    refuse_doubt(batch, false);
    if (!batch->puzzles) refuse(NO_PUZZLE_IN_INPUT);
    return false;
}
