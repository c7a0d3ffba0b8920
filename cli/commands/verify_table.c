/* decant verify --csv: a table of answers in, and a table of marks out. */
#include "answer/mark.h"
#include "answer/reader.h"
#include "commands/commands.h"
#include "input/csv.h"
#include "input/puzzle_options.h"
#include "input/words.h"
#include "output/csv_writer.h"
#include "output/search_progress.h"
#include "output/terminal.h"

#include <stdlib.h>
#include <strings.h>

/* The columns that we know. All but the first are left out, and those from OUTCOME on written anew.
 */
enum { PUZZLE, ANSWER, OUTCOME = 4, KNOWN = 9, OTHER = KNOWN };
static const char names[KNOWN][12] = {"puzzle", "answer", "prompt",      "solution", "outcome",
                                      "moves",  "fewest", "first_fault", "reason"};

typedef struct {
    const arguments *given;
    size_t columns, place[2]; /* of the puzzle and the answer; SIZE_MAX if there is none */
    bool kept[MOST_COLUMNS];
    uint64_t outcomes[OUTCOME_KINDS];
    bool unfinished;
    csv_reader in;
} table;

static bool is_blank(const csv_cell *cell)
{
    return strspn(cell->text.bytes, " \t\r\n") == cell->text.size && !cell->too_long;
}

static bool are_blank(const csv_reader *in, size_t first)
{
    while (first < in->count && is_blank(&in->cells[first])) first++;
    return first >= in->count;
}

static int column_named(const csv_cell *cell)
{
    const char *name = cell->text.bytes + strspn(cell->text.bytes, " \t");
    size_t length = strcspn(name, " \t");
    int known = 0;
    while (known < KNOWN &&
           (strlen(names[known]) != length || strncasecmp(name, names[known], length) != 0))
        known++;
    return name[length + strspn(name + length, " \t")] ? OTHER : known;
}

static bool next_row(table *job)
{
    if (!read_record(&job->in)) return false;
    blame(ON_ROW, job->in.row);
    if (job->in.quote_is_open) refuse(OPEN_QUOTE);
    return true;
}

static bool is_the_header(table *job)
{
    /* The delimiter is the one beside the word answer. With one column, a comma is text. */
    const csv_cell *first = job->in.cells, *last = first + job->in.count - 1, *answer = first;
    while (answer <= last && column_named(answer) != ANSWER) answer++;
    if (answer > last) return false;
    set_delimiter(&job->in, (char)(answer < last    ? answer->end
                                   : answer > first ? answer[-1].end
                                                    : '\n'));

    job->place[PUZZLE] = job->place[ANSWER] = SIZE_MAX;
    job->columns = job->in.count;
    for (size_t at = 0; at < job->columns; at++) {
        int known = column_named(&job->in.cells[at]);
        job->kept[at] = known == PUZZLE || known == OTHER;
        if (known > ANSWER) continue;
        if (job->place[known] != SIZE_MAX) refuse(COLUMN_TWICE, names[known]);
        job->place[known] = at;
    }
    return job->place[ANSWER] != SIZE_MAX;
}

static void read_header(table *job)
{
    enum { MOST_TITLE_ROWS = 20 };
    for (bool more; !(more = next_row(job)) || !is_the_header(job); job->in.delimiter = 0) {
        if (job->in.count && memchr(job->in.cells->text.bytes, 0, job->in.cells->text.size))
            refuse(ZERO_BYTE);
        blame(ON_ROW, 0);
        if (!more || job->in.row > MOST_TITLE_ROWS) refuse(NO_ANSWER_COLUMN);
    }
    blame(ON_ROW, 0);
    if (job->in.row > 1) note(SKIPPED_TITLE_ROWS, NUMBER(job->in.row - 1));
    if (job->place[PUZZLE] == SIZE_MAX && !job->given->operand_count) refuse(NO_PUZZLE_COLUMN);
}

static csv_cell *cell_at(table *job, size_t column)
{
    static char nothing[1];
    static csv_cell missing = {.text = {nothing, 0}};
    return column < job->in.count ? &job->in.cells[column] : &missing;
}

static void copy_kept_cells(table *job)
{
    for (size_t at = 0; at < job->columns; at++) {
        const csv_cell *cell = cell_at(job, at);
        if (!job->kept[at]) continue;
        if (cell->too_long) refuse(CELL_TOO_LONG);
        if (!is_utf8(cell->text.bytes, cell->text.size))
            refuse(ANSWER_NOT_UTF_8, excerpt_of(cell->text.bytes, cell->text.size, 40).text);
        csv_text(cell->text.bytes, cell->text.size);
    }
}

/* Adds the row's puzzle to the command line's. */
static void read_puzzle_cell(text_buffer cell, arguments *puzzle)
{
    static char name[] = "decant", *words[1 + MOST_WORDS + 1] = {name};
    char **operands = puzzle->operands;
    int operand_count = puzzle->operand_count;
    if (memchr(cell.bytes, 0, cell.size)) refuse(ZERO_BYTE);
    cell.bytes[without_comment(cell.bytes, fold_to_ascii(cell.bytes, cell.size))] = '\0';
    /* The quote is what keeps --open from being a formula. */
    const char *error = split_words(cell.bytes + (strncmp(cell.bytes, "'-", 2) == 0), words + 1);
    if (error) fail_with_text(EXIT_BAD_INPUT, error);
    if (!words[1] && !operand_count) refuse(EMPTY_PUZZLE_CELL);
    words[0] = name;
    add_line_of_solve(puzzle, words);
    if (!puzzle->operand_count) puzzle->operands = operands, puzzle->operand_count = operand_count;
}

static attempt read_answer_cell(table *job, const query *asked)
{
    const csv_cell *cell = cell_at(job, job->place[ANSWER]);
    if (!cell->too_long && are_blank(&job->in, job->columns)) return read_answer(asked, cell->text);
    attempt unread;
    start_attempt(&unread, asked);
    unread.unreadable =
        (answer_fault){true, .why = cell->too_long ? CELL_TOO_LONG : TOO_MANY_CELLS};
    return unread;
}

static void mark_row(table *job)
{
    copy_kept_cells(job);
    arguments puzzle = *job->given;
    read_puzzle_cell(cell_at(job, job->place[PUZZLE])->text, &puzzle);
    query asked = requested_query(&puzzle);
    attempt answer = read_answer_cell(job, &asked);

    search_monitor monitor;
    monitor_search(&monitor, &puzzle);
    decant_solution *best;
    decant_status status =
        decant_solve(&asked.puzzle, &asked.goal, DECANT_MOVE_COUNT, &monitor.limits, &best);
    clear_progress();
    const decant_outcome *found = best ? decant_solution_outcome(best) : NULL;
    answer_mark mark = mark_attempt(
        &answer, found, found && found->verdict == DECANT_SOLVED ? found->moves : DECANT_NONE);
    decant_solution_free(best);

    csv_string(outcome_name(mark.outcome));
    csv_number(mark.moves);
    csv_number(mark.fewest);
    csv_number(mark.fault && mark.fault->step ? mark.fault->step : DECANT_NONE);
    csv_string(reason_for(DECANT_ENGLISH, &answer, &mark).text);
    csv_end_row();
    job->outcomes[mark.outcome]++;
    job->unfinished |= status != DECANT_OK;
    if (status != DECANT_OK)
        note(FEWEST_NOT_KNOWN, failure_in_words(chosen_language(), &monitor, status).text);
}

static void note_outcomes(const uint64_t *outcomes)
{
    static const answer_outcome best_first[OUTCOME_KINDS] = {OUTCOME_OPTIMAL,
                                                             OUTCOME_SOLVED,
                                                             OUTCOME_RIGHTLY_IMPOSSIBLE,
                                                             OUTCOME_WRONGLY_IMPOSSIBLE,
                                                             OUTCOME_UNSOLVED,
                                                             OUTCOME_WRONG_AMOUNTS,
                                                             OUTCOME_ILLEGAL,
                                                             OUTCOME_UNREADABLE,
                                                             OUTCOME_UNKNOWN};
    text_buffer list = {0};
    writer out = to_buffer(&list);
    uint64_t all = 0;
    for (const answer_outcome *each = best_first; each < best_first + OUTCOME_KINDS;
         all += outcomes[*each++])
        if (outcomes[*each])
            put_format(out, "%s %s %" PRIu64, all ? "," : ":", outcome_name(*each),
                       outcomes[*each]);
    blame(ON_ROW, 0);
    note(MARKED_ROWS, NUMBER(all), list.bytes);
    free(list.bytes);
}

int run_verify_table(const arguments *given)
{
    static table job;
    job.given = given;
    prompt_for(text_of(PROMPT_TABLE));
    read_header(&job);
    copy_kept_cells(&job);
    csv_start();
    for (int column = OUTCOME; column < KNOWN; column++) csv_string(names[column]);
    csv_end_row();
    while (next_row(&job))
        if (job.columns == 1 || !are_blank(&job.in, 0)) mark_row(&job);
    note_outcomes(job.outcomes);
    return job.unfinished ? EXIT_UNFINISHED : EXIT_ANSWERED;
}
