/* libFuzzer target for the readers: they never crash, their messages are harmless, and what they
 * read does not depend on how the bytes are cut into reads. A byte at a time never takes
 * the fast way for clean lines, so that is held against the general one. */
#include "commands/verify.h"
#include "input/classic_batch.h"
#include "input/csv.h"
#include "input/puzzle_lines.h"
#include "input/stream.h"
#include "support/oracle.h"
#include "text/unicode.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *data;
    size_t size, piece;
} feed;

static feed unread;

/* The linker puts this in place of the one in stream.c. */
text_buffer __wrap_read_input(void) // NOLINT(bugprone-reserved-identifier)
{
    static text_buffer piece;
    piece.size = 0;
    text_append(&piece, (const char *)unread.data,
                unread.size < unread.piece ? unread.size : unread.piece);
    unread.data += piece.size;
    unread.size -= piece.size;
    return piece;
}

static uint64_t line_summary;
static jmp_buf refusal;

/* The linker sends the readers' notes and errors to these two. */
void __wrap_note_text(const char *message) // NOLINT(bugprone-reserved-identifier)
{
    for (const char *at = message; *at; at++) {
        if ((unsigned char)*at < ' ') abort();
        line_summary = line_summary * 31 + (unsigned char)*at;
    }
}

void __wrap_fail_with_text(int status, const char *message) // NOLINT(bugprone-reserved-identifier)
{
    __wrap_note_text(message);
    longjmp(refusal, status);
}

static uint64_t summarise(feed input)
{
    static batch_reader batch;
    memset(&batch, 0, offsetof(batch_reader, lines.line));
    unread = input, line_summary = 0;
    if (setjmp(refusal)) return line_summary + batch.lines.number;
    while (read_batch(&batch))
        for (int jug = 0; jug < 3; jug++) {
            if (batch.capacity[jug] > DECANT_MAX_AMOUNT) abort();
            line_summary = line_summary * 31 + batch.capacity[jug];
        }
    return line_summary;
}

static uint64_t summarise_lines(feed input, bool has_moves)
{
    static puzzle_reader reader;
    memset(&reader, 0, offsetof(puzzle_reader, lines.line));
    reader.has_moves = has_moves;
    unread = input, line_summary = 0;
    if (setjmp(refusal)) return line_summary + reader.lines.number;
    while (read_puzzle_line(&reader)) {
        for (char **word = reader.words + 1; *word; word++)
            line_summary = line_summary * 31 + strlen(*word);
        line_summary = line_summary * 31 + reader.moves.size;
    }
    return line_summary;
}

static uint64_t summarise_table(feed input)
{
    static csv_reader table;
    table.delimiter = 0, table.row = 0, table.unread.size = 0;
    table.quote_is_open = table.after_return = false;
    unread = input;
    uint64_t summary = 0;
    while (read_record(&table))
        for (const csv_cell *cell = table.cells; cell < table.cells + table.count; cell++)
            for (size_t i = 0; i <= cell->text.size; i++)
                summary = summary * 31 + (unsigned char)cell->text.bytes[i] + table.row;
    return summary + table.quote_is_open;
}

/* Whatever the words, the moves that are read must earn the mark that is given. */
static void check_answer(const uint8_t *data, size_t size)
{
    static const query puzzles[] = {
        {{2, DECANT_OPEN, {3, 5}}, .goal.amount = 2},
        {{3, 0, {8, 5, 3}, {8}}, .goal.amount = 3},
        {{16, DECANT_TAP, {2, 2, 1, DECANT_MAX_AMOUNT}}, .goal.amount = 1},
        {{1, DECANT_DRAIN, {4}, {4}}, .goal.amount = 0}};
    const query *asked = &puzzles[size % LENGTH(puzzles)];
    text_buffer text = {0};
    put_bytes(to_buffer(&text), (const char *)data, size);
    answer_mark mark = mark_answer(asked, text);

    decant_puzzle replay = asked->puzzle;
    for (size_t i = 0; i < mark.count; i++)
        oracle_move(&asked->puzzle, replay.start, mark.moves[i].from, mark.moves[i].to);
    bool meets = oracle_meets(replay.jugs, &asked->goal, replay.start);
    if (mark.outcome == (meets ? OUTCOME_UNSOLVED : OUTCOME_SOLVED)) abort();
    for (decant_language language = DECANT_ENGLISH; language <= DECANT_KOREAN; language++) {
        sentence reason = reason_for(language, &mark);
        if (!is_utf8(reason.text, strlen(reason.text)) ||
            (mark.outcome < OUTCOME_UNKNOWN && !*reason.text))
            abort();
        for (const char *at = reason.text; *at; at++)
            if ((unsigned char)*at < ' ') abort();
    }
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    feed bytes = {data, size, 1}, whole = {data, size, SIZE_MAX};
    if (summarise(bytes) != summarise(whole) || summarise_table(bytes) != summarise_table(whole) ||
        summarise_lines(bytes, size % 2) != summarise_lines(whole, size % 2))
        abort();
    check_answer(data, size);
    return 0;
}
