#include "draw/captions.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    svg *out;
    const char *style;
    int width, used, lines;
} paragraph;

static void end_line(paragraph *text)
{
    if (text->used) svg_print(text->out, "</text>\n");
    text->used = 0;
}

/* Lines break between phrases, never inside one. */
__attribute__((format(__printf__, 2, 3))) static void add_phrase(paragraph *text,
                                                                 const char *format, ...)
{
    char phrase[100];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase, sizeof phrase, format, arguments);
    va_end(arguments);
    int width = DIGIT_WIDTH * ((int)strlen(phrase) + 1);
    if (text->used + width > text->width) end_line(text);
    if (!text->used)
        svg_print(text->out, "<text class=\"left %s\" y=\"%d\">", text->style,
                  LINE_HEIGHT * text->lines++ + 14);
    svg_print(text->out, "%s%s", text->used ? " " : "", phrase);
    text->used += width;
}

static point end_paragraph(paragraph *text)
{
    end_line(text);
    return (point){text->width, LINE_HEIGHT * text->lines};
}

void name_picture(svg *out, const decant_puzzle *puzzle, const decant_picture *picture)
{
    svg_print(out, "<title>%s for jugs of", picture->steps ? "The moves" : "The reachable states");
    for (int jug = 0; jug < puzzle->jugs; jug++)
        svg_print(out, "%s %" PRIu64, jug ? "," : "", puzzle->capacity[jug]);
    svg_print(out, "</title>\n");
}

point draw_title(svg *out, const decant_puzzle *puzzle, const decant_picture *picture, int width)
{
    static const char *const rules[] = {"No tap, no drain.", "A tap, no drain.", "A drain, no tap.",
                                        "A tap and a drain."};
    paragraph text = {out, "bold", .width = width * 15 / 16};
    for (int jug = 0; jug < puzzle->jugs; jug++)
        add_phrase(&text, "%s%c of %" PRIu64 "%c", jug ? "" : "Jugs: ", 'A' + jug,
                   puzzle->capacity[jug], jug + 1 < puzzle->jugs ? ',' : '.');
    add_phrase(&text, "%s", rules[puzzle->rules]);
    if (puzzle->avoid_count) add_phrase(&text, "Some states are not allowed.");
    for (int jug = 0; !picture->steps && jug < puzzle->jugs; jug++)
        add_phrase(&text, "%s%" PRIu64 "%c", jug ? "" : "Start: ", puzzle->start[jug],
                   jug + 1 < puzzle->jugs ? ',' : '.');
    if (picture->steps)
        add_phrase(&text, "%zu move%s.", picture->moves, picture->moves == 1 ? "" : "s");
    return (point){width, end_paragraph(&text).y};
}

/* All of them, since a crowded diagram has no room for every badge. */
static void list_marks(paragraph *text, const diagram *plot, int jug)
{
    for (uint64_t least = 0, next = 0; next != DECANT_NONE; least = next + 1) {
        next = DECANT_NONE;
        for (const spot *each = plot->spots; each < plot->spots + plot->count; each++)
            if (each->state[0] == 0 && each->state[jug] >= least)
                next = lesser(next, each->state[jug]);
        if (next != DECANT_NONE) add_phrase(text, "%" PRIu64, next);
        if (next == DECANT_NONE && least == 0) add_phrase(text, "none");
    }
}

point draw_key(svg *out, const diagram *plot, const decant_puzzle *puzzle,
               const decant_picture *picture, int width)
{
    paragraph text = {out, "quiet", .width = width};
    add_phrase(&text, "Dots: the %d reachable state%s.", plot->count, plot->count == 1 ? "" : "s");
    add_phrase(&text, "Square: the start.");
    add_phrase(&text,
               picture->steps ? "Numbers: the moves, in order." : "Lines: the shortest ways.");
    if (!numbers_every_move(plot, puzzle, picture))
        add_phrase(&text, "Those with no room are left out.");
    if (!shows_real_amounts(&plot->table))
        add_phrase(&text, "One unit on the grid is %" PRIu64 ".", plot->table.unit);
    if (!picture->steps) {
        end_line(&text);
        add_phrase(&text, "Marked: what %c holds while A is empty:", 'A' + puzzle->jugs - 1);
        list_marks(&text, plot, puzzle->jugs - 1);
    }
    return end_paragraph(&text);
}
