#include "output/worksheet.h"

#include "output/files.h"
#include "output/messages.h"
#include "output/move_table.h"
#include "output/wording.h"
#include "text/errors.h"

#include <stdlib.h>

/* No page size is named, so it fits A4 and Letter alike. */
static const char style_sheet[] =
    "@page{margin:12mm}\n"
    "body{font:9.5pt/1.25 system-ui,'Malgun Gothic','Apple SD Gothic Neo','Noto Sans CJK "
    "KR',sans-serif;"
    "color:#000;background:#fff;max-width:186mm;margin:auto;word-break:keep-all}\n"
    "h1{font-size:16pt;margin:0 0 1mm}\nh2{font-size:11pt;margin:0}\np{margin:.5mm 0}\n"
    ".name{float:right;margin:2mm 0 0 4mm}\n"
    ".puzzles{display:grid;grid-template-columns:1fr 1fr;gap:0 6mm}\n"
    ".puzzle{break-inside:avoid;padding-top:3mm;min-width:0}\n.wide{grid-column:span 2}\n"
    ".example{display:grid;grid-template-columns:1fr "
    "1fr;gap:6mm;align-items:start;margin-top:2mm;padding:2mm;border:1px solid #999}\n"
    ".task{display:flex;flex-wrap:wrap;gap:1mm 2mm;align-items:end;margin-bottom:1mm}\n"
    ".task div{flex:1 1 50mm;align-self:start}\n"
    "svg{max-width:100%;font-size:11px;text-anchor:middle}\n"
    "svg rect{fill:#b5d6f0}\nsvg path{fill:none;stroke:#000;stroke-width:1.5}\n"
    ".work{display:flex;gap:2mm}\n"
    "table{flex:1;width:100%;table-layout:fixed;border-collapse:collapse;font-size:8pt}\n"
    "td{border:1px solid #999;height:4.8mm;padding:0;box-sizing:border-box;text-align:center}\n"
    "td:first-child{color:#555}\nth:first-child{width:4mm}\nth:nth-child(2){width:34%}\n"
    "th{font-weight:normal;padding:0}\n"
    ".key{break-before:page}\n@media screen{.key{margin-top:20mm}body{padding:8mm}}\n"
    ".answer{break-inside:avoid;padding-top:3mm}\n"
    "ol{columns:54mm;margin:1mm 0;padding:0;font-size:9pt}\n"
    "li{margin-left:9mm;break-inside:avoid}\nli span{color:#444;white-space:nowrap}\n"
    "pre{margin:1mm 0;white-space:pre-wrap;font:9pt Consolas,'Malgun Gothic',monospace}\n";

static void print_escaped(writer out, const char *text)
{
    for (; *text; text++) {
        const char *entity = *text == '<'   ? "&lt;"
                             : *text == '>' ? "&gt;"
                             : *text == '&' ? "&amp;"
                                            : NULL;
        put_text(out, entity ? entity : (char[]){*text, '\0'});
    }
}

static const decant_outcome *outcome_for(const sheet_puzzle *puzzle)
{
    return decant_solution_outcome(puzzle->solution);
}

/* What all the puzzles have in common. */
typedef struct {
    bool same_rules;
    bool all_solvable; /* or else nothing may show which are */
} overview;

static overview overview_of(const worksheet *sheet)
{
    overview all = {true, true};
    for (const sheet_puzzle *each = sheet->puzzles; each < sheet->puzzles + sheet->count; each++) {
        all.same_rules &= each->asked.puzzle.rules == sheet->puzzles->asked.puzzle.rules;
        all.all_solvable &= outcome_for(each)->verdict == DECANT_SOLVED;
    }
    return all;
}

/* A sketch, with the capacity above each jug and its name below. */
static void print_jugs(writer out, const decant_puzzle *puzzle)
{
    enum { LOWEST = 10, TALLEST = 34, GROUND = TALLEST + 16, WIDTH = 20, GAP = 7, DIGIT_WIDTH = 7 };
    uint64_t largest = 1;
    for (int jug = 0; jug < puzzle->jugs; jug++)
        if (puzzle->capacity[jug] > largest) largest = puzzle->capacity[jug];
    int label = DIGIT_WIDTH * snprintf(NULL, 0, "%" PRIu64 " L", largest);
    int column = GAP + (label > WIDTH ? label : WIDTH), width = column * puzzle->jugs;
    put_format(out, "<svg aria-hidden=\"true\" width=\"%d\" viewBox=\"0 0 %d %d\">", width, width,
               GROUND + 16);
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        int middle = column * jug + column / 2, left = middle - WIDTH / 2;
        int glass = LOWEST + (int)((double)puzzle->capacity[jug] / (double)largest *
                                   (double)(TALLEST - LOWEST));
        int water = (int)(puzzle->start[jug]
                              ? (double)puzzle->start[jug] / (double)puzzle->capacity[jug] * glass
                              : 0);
        put_format(
            out,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/><path d=\"M%d %dv%dh%dv%d\"/>"
            "<text x=\"%d\" y=\"%d\">%" PRIu64 " L</text><text x=\"%d\" y=\"%d\">%s</text>",
            left, GROUND - water, WIDTH, water, left, GROUND - glass, glass, WIDTH, -glass, middle,
            GROUND - glass - 4, puzzle->capacity[jug], middle, GROUND + 14, LETTER(jug));
    }
    put_text(out, "</svg>");
}

static void print_statement(writer out, const char *heading, const query *asked, bool with_rules,
                            const char *hint)
{
    const decant_puzzle *puzzle = &asked->puzzle;
    put_format(out, "<div class=\"task\"><div><h2>%s</h2>\n<p>%s %s", heading,
               WORDS(SHEET_JUGS, list_in_words(puzzle->capacity, puzzle->jugs).text),
               start_in_words(puzzle).text);
    if (with_rules) put_format(out, " %s", text_of(ALLOWS_POURING + puzzle->rules));
    print_avoided(out, puzzle);
    put_text(out, " <b>");
    print_task(out, asked);
    put_format(out, "</b> %s</p></div>", hint);
    print_jugs(out, puzzle);
    put_text(out, "</div>\n");
}

static void open_table(writer out, int jugs)
{
    put_format(out, "<table><tr><th><th>%s", text_of(COLUMN_MOVE));
    for (int jug = 0; jug < jugs; jug++) put_format(out, "<th>%c", 'A' + jug);
}

/* A short puzzle under the first one's rules, with jugs that no puzzle on the sheet has. */
static query example_for(const worksheet *sheet)
{
    unsigned rules = sheet->puzzles->asked.puzzle.rules;
    uint64_t size = 7;
    for (size_t i = 0; i < sheet->count; i++) {
        const uint64_t *capacity = sheet->puzzles[i].asked.puzzle.capacity;
        if (capacity[0] == 2 && capacity[1] == size) size += 2, i = SIZE_MAX; /* and look again */
    }
    query example = {{rules & DECANT_TAP ? 2 : 3, rules, .capacity = {2, size, size + 2}},
                     .goal.amount = rules == DECANT_TAP ? 4 : size - 4};
    require(decant_usual_start(&example.puzzle));
    return example;
}

static void print_example(writer out, const query *example, bool with_rules)
{
    decant_solution *solution;
    require(decant_solve(&example->puzzle, &example->goal, DECANT_FEWEST_MOVES, NULL, &solution));
    put_text(out, "<section class=\"example\">");
    print_statement(out, text_of(SHEET_EXAMPLE), example, with_rules, text_of(SHEET_ARROW));
    open_table(out, example->puzzle.jugs);
    decant_step step;
    for (int number = 1; decant_solution_step(solution, &step); number++) {
        put_format(out, "\n<tr><td>%d<td>", number);
        if (step.from == DECANT_OUTSIDE || step.to == DECANT_OUTSIDE)
            put_text(out, move_in_words(step.from, step.to).text);
        else
            put_format(out, "%c→%c", 'A' + step.from, 'A' + step.to);
        for (int jug = 0; jug < example->puzzle.jugs; jug++)
            put_format(out, "<td>%" PRIu64, step.state[jug]);
    }
    put_text(out, "</table></section>\n");
    decant_solution_free(solution);
}

/* The moves that a puzzle has room for. Two that stand side by side have the same, so the room does
 * not show which has no solution. */
static uint64_t room_for(const worksheet *sheet, size_t index, uint64_t room_before)
{
    uint64_t most = 0;
    for (size_t i = index - index % 2; i <= (index | 1) && i < sheet->count; i++) {
        const decant_outcome *outcome = outcome_for(&sheet->puzzles[i]);
        if (outcome->verdict == DECANT_SOLVED && outcome->moves > most) most = outcome->moves;
    }
    return most ? most : room_before;
}

/* Two tables side by side have rows for the moves and one or two more, but never more than a page.
 * A puzzle that needs it takes the page's whole width. */
static void print_puzzle(writer out, size_t number, const sheet_puzzle *puzzle, uint64_t moves,
                         overview all)
{
    enum { FEWEST_ROWS = 4, MOST_NARROW_ROWS = 20, MOST_ROWS = 40 };
    int jugs = puzzle->asked.puzzle.jugs;
    bool wide = jugs > 4 || moves / 2 + 1 > MOST_NARROW_ROWS;
    int tables = jugs > 8 ? 1 : wide && jugs <= 4 ? 4 : 2;
    uint64_t rows = moves / (uint64_t)tables + 1;
    rows = rows < FEWEST_ROWS ? FEWEST_ROWS : rows > MOST_ROWS ? MOST_ROWS : rows;

    put_format(out, "<section class=\"puzzle%s\">", wide ? " wide" : "");
    print_statement(out, WORDS(SHEET_PUZZLE, NUMBER(number)), &puzzle->asked, !all.same_rules,
                    all.all_solvable ? WORDS(SHEET_HINT, NUMBER(outcome_for(puzzle)->moves)) : "");
    put_text(out, "<div class=\"work\">");
    for (uint64_t row = 0; row < rows * (uint64_t)tables; row++) {
        if (row % rows == 0) open_table(out, jugs);
        put_format(out, "\n<tr><td>%" PRIu64 "<td>", row + 1);
        for (int jug = 0; jug < jugs; jug++) put_text(out, "<td>");
        if (row % rows == rows - 1) put_text(out, "</table>");
    }
    put_text(out, "</div></section>\n");
}

static void print_answer(writer out, size_t number, const sheet_puzzle *puzzle)
{
    const query *asked = &puzzle->asked;
    put_format(out, "<section class=\"answer\"><p><b>%s.</b> ",
               WORDS(SHEET_PUZZLE, NUMBER(number)));
    say(out, KEY_PUZZLE, list_in_words(asked->puzzle.capacity, asked->puzzle.jugs).text,
        goal_in_words(asked).text);
    put_text(out, "</p>");
    if (outcome_for(puzzle)->verdict != DECANT_SOLVED)
        put_format(out, "<p>%s</p>",
                   WORDS(NO_SOLUTION_BECAUSE, reason_in_words(outcome_for(puzzle)).text));
    put_text(out, "<ol>\n");
    for (decant_step step; decant_solution_step(puzzle->solution, &step);)
        put_format(out, "<li>%s <span>(%s)</span>\n", move_in_words(step.from, step.to).text,
                   levels_in_words(step.state, asked->puzzle.jugs).text);
    put_text(out, "</ol></section>\n");
}

static void print_key(writer out, const worksheet *sheet)
{
    put_format(out, "<div class=\"key\"><h1>%s</h1>\n<p>%s</p>\n", text_of(SHEET_KEY),
               text_of(KEY_INTRODUCTION));
    for (size_t i = 0; i < sheet->count; i++) print_answer(out, i + 1, &sheet->puzzles[i]);
    put_format(out, "<section class=\"answer\"><p>%s</p>\n<pre>", text_of(KEY_COMMAND));
    print_escaped(out, sheet->command);
    if (sheet->lists_puzzles) put_format(out, "</pre>\n<p>%s</p>\n<pre>", text_of(KEY_LINES));
    for (size_t i = 0; sheet->lists_puzzles && i < sheet->count; i++)
        print_as_options(out, &sheet->puzzles[i].asked);
    put_text(out, "</pre></section></div>\n");
}

static void print_top(writer out, const worksheet *sheet, overview all)
{
    const char *title = sheet->title ? sheet->title : text_of(SHEET_TITLE);
    put_format(out,
               "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">\n<title>",
               text_of(LANGUAGE_CODE));
    print_escaped(out, title);
    put_format(
        out,
        "</title>\n<style>\n%s</style>\n<p class=\"name\">%s ________________________</p>\n<h1>",
        style_sheet, text_of(SHEET_NAME));
    print_escaped(out, title);
    put_format(out, "</h1>\n<p>%s %s %s %s %s</p>\n", text_of(SHEET_NO_MARKS),
               all.same_rules ? text_of(ALLOWS_POURING + sheet->puzzles->asked.puzzle.rules) : "",
               text_of(HOW_TO_POUR), text_of(SHEET_HOW_TO_ANSWER),
               all.all_solvable ? "" : text_of(SHEET_MAY_BE_IMPOSSIBLE));
}

void worksheet_add(worksheet *sheet, const query *asked, decant_solution *solution)
{
    sheet->puzzles = resize(sheet->puzzles, sheet->count + 1, sizeof *sheet->puzzles);
    sheet_puzzle *added = &sheet->puzzles[sheet->count++];
    size_t avoided = (size_t)asked->puzzle.avoid_count;
    *added = (sheet_puzzle){*asked, solution, resize(NULL, avoided, sizeof *added->avoid)};
    for (size_t i = 0; i < avoided; i++) added->avoid[i] = asked->puzzle.avoid[i];
    added->asked.puzzle.avoid = added->avoid;
}

void worksheet_save(worksheet *sheet, const char *path)
{
    text_buffer page = {0};
    writer out = to_buffer(&page);
    overview all = overview_of(sheet);
    query example = example_for(sheet);
    print_top(out, sheet, all);
    print_example(out, &example, !all.same_rules);
    put_text(out, "<div class=\"puzzles\">\n");
    uint64_t room = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        room = room_for(sheet, i, room);
        print_puzzle(out, i + 1, &sheet->puzzles[i], room, all);
    }
    put_text(out, "</div>\n");
    print_key(out, sheet);
    put_text(out, "</html>\n");
    save_file(path, page);
    free(page.bytes);
    for (size_t i = 0; i < sheet->count; i++) {
        decant_solution_free(sheet->puzzles[i].solution);
        free(sheet->puzzles[i].avoid);
    }
    free(sheet->puzzles);
}
