#include "input/classic_batch.h"

#include "input/header.h"

#include <string.h>

static batch_event tell(batch_reader *batch, batch_event event, unsigned long long line,
                        const char *message)
{
    batch->message = SENTENCE(ON_LINE, NUMBER(line), message);
    return event;
}

static batch_event error_here(batch_reader *batch, const char *message)
{
    return tell(batch, BATCH_ERROR, batch->lines.number, message);
}

static batch_event unfinished_puzzle(batch_reader *batch, bool may_be_a_count)
{
    return tell(batch, BATCH_ERROR, batch->first_single_line,
                WORDS(UNFINISHED_COLUMN, NUMBER(batch->singles),
                      may_be_a_count ? text_of(IF_A_COUNT) : ""));
}

static batch_event end_of_input(batch_reader *batch)
{
    if (batch->singles) return unfinished_puzzle(batch, false);
    if (batch->puzzles) return BATCH_END;
    if (batch->doubt_line && !batch->doubt_is_title)
        return tell(batch, BATCH_ERROR, batch->doubt_line, batch->doubt.text);
    return tell(batch, BATCH_ERROR, batch->lines.number ? batch->lines.number : 1,
                WORDS(NO_PUZZLE_IN_INPUT));
}

/* Text may stand only above the header and the first puzzle. */
static batch_event take_text(batch_reader *batch, size_t length, const row *numbers)
{
    char *text = batch->lines.line;
    text[length] = '\0';
    sentence complaint = SENTENCE(numbers->remark, numbers->subject.text);
    if (strlen(text) < length) return error_here(batch, WORDS(ZERO_BYTE));
    if (strchr(text, '#')) return error_here(batch, WORDS(IF_A_COMMENT, complaint.text));
    line_kind kind = batch->has_columns ? MOSTLY_NUMBERS : classify_line(text);
    if (kind == MOSTLY_NUMBERS) return error_here(batch, complaint.text);

    excerpt words = excerpt_of(text, length, 60);
    if (kind == JUG_HEADER) {
        batch->doubt_line = 0;
        batch->has_columns = true;
        batch->first_column = empty_cells_before(text, length);
    } else if (!batch->doubt_line || batch->doubt_is_title) {
        batch->doubt = SENTENCE(NEITHER_ROW_NOR_HEADER, words.text);
        batch->doubt_line = batch->lines.number;
        batch->doubt_is_title = kind == TITLE_LINE;
    }
    if (kind == ROW_OF_WORDS) return BATCH_MORE;
    return tell(batch, BATCH_NOTE, batch->lines.number, WORDS(SKIPPED_HEADER, words.text));
}

static batch_event take_numbers(batch_reader *batch, const row *numbers)
{
    size_t count = numbers->count;
    if (batch->doubt_line && (!batch->doubt_is_title || count == 1))
        return tell(batch, BATCH_ERROR, batch->doubt_line, batch->doubt.text);
    if (count != 1 && count != 3)
        return error_here(batch,
                          WORDS(count < 3 ? TOO_FEW_ON_LINE : TOO_MANY_ON_LINE, NUMBER(count)));
    if (batch->has_columns && numbers->first_column != batch->first_column)
        return error_here(batch, WORDS(SHIFTED_COLUMNS, NUMBER(numbers->first_column + 1),
                                       NUMBER(batch->first_column + 1)));
    if (count == 3 && batch->singles)
        return unfinished_puzzle(batch, !batch->puzzles && batch->singles == 1);

    batch->doubt_line = 0;
    batch->has_columns = true;
    batch->first_column = numbers->first_column;
    if (!batch->singles) batch->first_single_line = batch->lines.number;
    memcpy(batch->capacity + batch->singles, numbers->value, count * sizeof *batch->capacity);
    batch->singles = (batch->singles + count) % 3;
    batch->puzzles += !batch->singles;
    return batch->singles ? BATCH_MORE : BATCH_PUZZLE;
}

batch_event read_batch(batch_reader *batch)
{
    if (read_clean_puzzles(batch, &batch->capacity, 1)) return BATCH_PUZZLE;
    line_reader *lines = &batch->lines;
    line_status status = read_line(lines);
    if (status == NO_MORE_LINES) return end_of_input(batch);
    if (status == LINE_TOO_LONG) return error_here(batch, WORDS(LONG_LINE));

    size_t length = without_comment(lines->line, fold_to_ascii(lines->line, lines->length));
    row numbers;
    if (!read_row(lines->line, length, (row_format){.count = 3, .in_table = true}, &numbers))
        return take_text(batch, length, &numbers);
    return numbers.count ? take_numbers(batch, &numbers) : BATCH_MORE;
}
