/* decant verify --csv: a table of answers in, and a table of marks out. */
#include "base/hash_table.h"
#include "commands/commands.h"
#include "commands/verify.h"
#include "input/csv.h"
#include "input/number.h"
#include "input/puzzle_options.h"
#include "input/stream.h"
#include "input/words.h"
#include "output/csv_writer.h"
#include "output/search_progress.h"
#include "output/terminal.h"
#include "text/unicode.h"

#include <stdlib.h>

enum { MARKS = 5 };
static const char *const marks[MARKS] = {"outcome", "moves", "fewest", "first_fault", "reason"};

typedef struct {
    query asked;
    bool knows_fewest;
    uint64_t fewest;
} question;

typedef struct {
    const arguments *given;
    bool keeps_all, unfinished;
    hash_table set; /* from the id of a puzzle to one more than its place in `set_text` */
    text_buffer set_text;
    csv_reader in;
    size_t columns, puzzle, answer; /* SIZE_MAX is no column */
    bool left_out[MOST_COLUMNS];
    question *questions[MOST_COLUMNS]; /* with --set, of the columns that hold answers */
    uint64_t outcomes[OUTCOME_KINDS];
} table;

/* ---- Cells ---- */

static csv_cell *cell_at(const table *job, size_t column)
{
    static char nothing[1];
    static csv_cell missing = {.text = {nothing, 0}};
    return column < job->in.count ? &job->in.cells[column] : &missing;
}

static bool are_blank(const table *job, size_t first)
{
    for (; first < job->in.count; first++) {
        const csv_cell *cell = cell_at(job, first);
        if (strspn(cell->text.bytes, " \t\r\n") < cell->text.size || cell->too_long) return false;
    }
    return true;
}

static bool has_name(const table *job, size_t column, const char *name)
{
    const char *text = cell_at(job, column)->text.bytes;
    text += strspn(text, " \t");
    size_t length = strlen(name);
    return starts_in_any_case(text, name) && !text[length + strspn(text + length, " \t")];
}

static size_t column_named(const table *job, const char *name)
{
    size_t found = SIZE_MAX;
    for (size_t at = 0; at < job->in.count; at++) {
        if (!has_name(job, at, name)) continue;
        if (found != SIZE_MAX) refuse(COLUMN_TWICE, name);
        found = at;
    }
    return found;
}

/* The number in a header such as 3, "3. Jugs", Q3, 3번 or "Question 3", and what follows; or 0. */
static uint64_t id_in(const table *job, size_t column, const char **rest)
{
    static const char *const prefixes[] = {"question", "puzzle", "q", "#", "문제", "문항"};
    const char *at = cell_at(job, column)->text.bytes;
    at += strspn(at, " ");
    for (size_t i = 0; i < LENGTH(prefixes); i++)
        if (starts_in_any_case(at, prefixes[i])) at += strlen(prefixes[i]);
    at += strspn(at, " .");
    const char *end = *rest = at + strspn(at, "0123456789");
    bool goes_on =
        is_letter(*end) ? strncmp(end, "번", 3) != 0 : is_one_of(*end, ".:-/") && is_digit(end[1]);
    return goes_on || end == at ? 0 : strtoull(at, NULL, 10);
}

static bool next_row(table *job)
{
    if (!read_record(&job->in)) return false;
    blame(ON_ROW, job->in.row);
    if (job->in.quote_is_open) refuse(OPEN_QUOTE);
    return true;
}

static void copy_cell(const table *job, size_t column)
{
    const csv_cell *cell = cell_at(job, column);
    if (cell->too_long && (job->keeps_all || column != job->answer)) refuse(CELL_TOO_LONG);
    csv_text(cell->text.bytes, cell->text.size);
}

/* ---- Marks ---- */

/* Adds the cell's puzzle to the command line's, and finds its fewest moves. Changes the cell. */
static question question_in(table *job, text_buffer cell)
{
    static char name[] = "decant", *words[1 + MOST_WORDS + 1];
    if (memchr(cell.bytes, 0, cell.size)) refuse(ZERO_BYTE);
    cell.bytes[without_comment(cell.bytes, fold_to_ascii(cell.bytes, cell.size))] = '\0';
    /* The quote is what keeps --open from being a formula. */
    const char *error = split_words(cell.bytes + (strncmp(cell.bytes, "'-", 2) == 0), words + 1);
    if (error) fail_with_text(EXIT_BAD_INPUT, error);
    if (!words[1] && !job->given->operand_count) refuse(EMPTY_PUZZLE_CELL);
    words[0] = name;
    arguments puzzle = *job->given;
    add_line_of_solve(&puzzle, words);
    if (!puzzle.operand_count)
        puzzle.operands = job->given->operands, puzzle.operand_count = job->given->operand_count;

    question new = {requested_query(&puzzle), false, DECANT_NONE};
    search_monitor monitor;
    monitor_search(&monitor, &puzzle);
    decant_solution *best;
    decant_status status =
        decant_solve(&new.asked.puzzle, &new.asked.goal, DECANT_MOVE_COUNT, &monitor.limits, &best);
    clear_progress();
    new.knows_fewest = status == DECANT_OK;
    job->unfinished |= !new.knows_fewest;
    if (!new.knows_fewest)
        note(FEWEST_NOT_KNOWN, failure_in_words(chosen_language(), &monitor, status).text);
    else if (decant_solution_outcome(best)->verdict == DECANT_SOLVED)
        new.fewest = decant_solution_outcome(best)->moves;
    decant_solution_free(best);
    return new;
}

/* Writes the outcome. */
static answer_mark mark_cell(table *job, size_t column, const question *asked)
{
    const csv_cell *cell = cell_at(job, column);
    answer_mark mark = {OUTCOME_UNREADABLE,
                        .fault.why = cell->too_long ? CELL_TOO_LONG : TOO_MANY_CELLS};
    if (!cell->too_long && are_blank(job, job->columns))
        mark = mark_answer(&asked->asked, cell->text);
    if (asked->knows_fewest) compare_with_fewest(&mark, asked->fewest);
    job->outcomes[mark.outcome]++;
    csv_string(outcome_name(mark.outcome));
    return mark;
}

static void mark_row(table *job)
{
    uint64_t right = 0;
    for (size_t at = 0; at < job->columns; at++) {
        if (!job->left_out[at]) copy_cell(job, at);
        if (job->questions[at])
            right += mark_cell(job, at, job->questions[at]).outcome >= OUTCOME_RIGHTLY_IMPOSSIBLE;
    }
    if (job->set.count) {
        csv_number(right);
    } else {
        question asked = question_in(job, cell_at(job, job->puzzle)->text);
        answer_mark mark = mark_cell(job, job->answer, &asked);
        csv_number(mark.count);
        csv_number(asked.fewest);
        csv_number(mark.fault.step ? mark.fault.step : DECANT_NONE);
        csv_string(reason_for(chosen_language(), &mark).text);
    }
    for (size_t at = job->columns; job->keeps_all && at < job->in.count; at++) copy_cell(job, at);
    csv_end_row();
}

static void note_outcomes(const uint64_t *outcomes)
{
    text_buffer list = {0};
    writer out = to_buffer(&list);
    uint64_t all = 0;
    for (answer_outcome each = OUTCOME_KINDS; each-- > 0; all += outcomes[each])
        if (outcomes[each])
            put_format(out, "%s %s %" PRIu64, all ? "," : ":", outcome_name(each), outcomes[each]);
    blame(ON_ROW, 0);
    note(MARKED_ROWS, NUMBER(all), list.bytes);
    free(list.bytes);
}

/* ---- Headers ---- */

/* The first column with that name; or with none, the first that answers a puzzle of the set. */
static size_t key_column(const table *job, const char *name)
{
    const char *rest;
    for (size_t at = 0; at < job->in.count; at++) {
        if (name ? !has_name(job, at, name) : !table_find(&job->set, id_in(job, at, &rest)))
            continue;
        if (name || !*rest || at > 0 || !are_blank(job, 1)) return at; /* or else it is a title */
    }
    return SIZE_MAX;
}

/* Reads on to the row that has the key column. The delimiter is the one beside that. */
static void find_header(table *job, const char *path, const char *name, phrase missing)
{
    enum { MOST_TITLE_ROWS = 20 };
    open_answers(job->given, path);
    prompt_for(text_of(PROMPT_TABLE));
    job->in = (csv_reader){.cells = job->in.cells, .room = job->in.room, .unread = read_input()};
    if (strncmp(job->in.unread.bytes, "PK\3\4", 4) == 0)
        refuse(SAVE_AS_CSV, shown(path ? path : "-").text);
    size_t key;
    for (bool more; !(more = next_row(job)) || (key = key_column(job, name)) == SIZE_MAX;) {
        if (more && memchr(job->in.cells->text.bytes, 0, job->in.cells->text.size))
            refuse(ZERO_BYTE);
        blame(ON_ROW, 0);
        if (!more || job->in.row > MOST_TITLE_ROWS) refuse(missing);
        for (size_t at = 0; job->keeps_all && at < job->in.count; at++) copy_cell(job, at);
        if (job->keeps_all) csv_end_row();
    }
    /* With one column, a comma is text. */
    set_delimiter(&job->in, (char)(job->in.count == 1 ? '\n' : job->in.cells[key - (key > 0)].end));
    job->columns = job->in.count;
    blame(ON_ROW, 0);
    if (job->in.row > 1) note(SKIPPED_TITLE_ROWS, NUMBER(job->in.row - 1));
}

static void read_set(table *job, const char *path)
{
    find_header(job, path, "puzzle", NOT_A_SET);
    size_t ids = column_named(job, "id"), puzzles = column_named(job, "puzzle");
    while (next_row(job)) {
        const char *rest, *puzzle = cell_at(job, puzzles)->text.bytes;
        uint64_t id = id_in(job, ids, &rest);
        if (are_blank(job, 0)) continue;
        if (!id || table_add(&job->set, id, job->set_text.size + 1)) refuse(NOT_A_SET);
        text_append(&job->set_text, puzzle, strlen(puzzle) + 1);
    }
    blame(ON_ROW, 0);
    if (!job->set.count) refuse(NOT_A_SET);
}

/* A column of the user's that has the name of a mark gets another. */
static void write_name(const table *job, size_t column, bool is_taken)
{
    char *name = format_string("%s%s", is_taken ? "your_" : "", cell_at(job, column)->text.bytes);
    if (!job->left_out[column]) csv_string(name);
    free(name);
}

/* With --set: the columns whose headers start with an id hold answers. */
static void plan_form(table *job)
{
    hash_table seen = {0};
    bool was_marked = false;
    for (size_t at = 0; at < job->columns; at++) {
        const char *rest;
        uint64_t id = id_in(job, at, &rest), place = table_find(&job->set, id);
        bool is_outcome = place && strcmp(rest, " outcome") == 0;
        was_marked |= is_outcome;
        job->left_out[at] = is_outcome || (was_marked && has_name(job, at, "right"));
        write_name(job, at, has_name(job, at, "right"));
        if (id && !place) note(NOT_IN_THE_SET, shown(cell_at(job, at)->text.bytes).text);
        if (!place || is_outcome) continue;
        if (table_add(&seen, id, 1)) refuse(ID_TWICE, NUMBER(id));
        char name[32];
        snprintf(name, sizeof name, "%" PRIu64 " outcome", id);
        csv_string(name);

        char *puzzle = job->set_text.bytes + place - 1;
        blame(IN_THE_SET, id);
        question new = question_in(job, (text_buffer){puzzle, strlen(puzzle)});
        blame(IN_THE_SET, 0);
        size_t size = new.asked.puzzle.avoid_count * sizeof *new.asked.puzzle.avoid;
        new.asked.puzzle.avoid = memcpy(resize(NULL, size, 1), new.asked.puzzle.avoid, size);
        *(job->questions[at] = resize(NULL, 1, sizeof new)) = new;
    }
    csv_string("right");
    free(seen.slots);
}

/* Leaves out the marks that verify or generate wrote, which are known by their neighbours. */
static void plan_list(table *job)
{
    job->answer = column_named(job, "answer"), job->puzzle = column_named(job, "puzzle");
    if (job->puzzle == SIZE_MAX && !job->given->operand_count) refuse(NO_PUZZLE_COLUMN);
    for (size_t at = 0, ours = 0; at < job->columns; at++) {
        size_t run = 0;
        bool is_taken = false;
        for (size_t i = 0; i < MARKS; i++)
            run += has_name(job, at + i, marks[i]), is_taken |= has_name(job, at, marks[i]);
        if (run == MARKS) ours = at + MARKS;
        bool is_generated = has_name(job, at - 1, "prompt") || has_name(job, at + 1, "solution") ||
                            (at - 1 == job->puzzle && has_name(job, at - 2, "id"));
        bool is_long = has_name(job, at, "prompt") || has_name(job, at, "solution");
        job->left_out[at] = at < ours || (is_generated && has_name(job, at, "fewest")) ||
                            (is_long && !job->keeps_all);
        write_name(job, at, is_taken);
    }
    for (size_t i = 0; i < MARKS; i++) csv_string(marks[i]);
}

int verify_table(const arguments *given, const char *path, bool keeps_all)
{
    static table job;
    job.given = given;
    job.answer = SIZE_MAX;
    if (given->option[OPT_SET]) read_set(&job, option_path(given, OPT_SET));
    job.keeps_all = keeps_all;

    csv_start();
    find_header(&job, path, job.set.count ? NULL : "answer",
                job.set.count ? NO_ID_COLUMN : NO_ANSWER_COLUMN);
    (job.set.count ? plan_form : plan_list)(&job);
    csv_end_row();
    while (next_row(&job))
        if (job.columns == 1 || !are_blank(&job, 0)) mark_row(&job);
    note_outcomes(job.outcomes);
    return job.unfinished ? EXIT_UNFINISHED : EXIT_ANSWERED;
}
