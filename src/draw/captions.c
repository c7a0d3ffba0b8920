#include "draw/captions.h"

#include "base/phrases.h"
#include "draw/levels.h"
#include "rules/goal.h"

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
static void add_words(paragraph *text, const char *label, const char *words, const char *mark)
{
    int width = DIGIT_WIDTH * (columns_of(label) + columns_of(words) + columns_of(mark) + 1);
    if (text->used + width > text->width) end_line(text);
    if (!text->used)
        svg_print(text->out, "<text class=\"left %s\" y=\"%d\">", text->style,
                  LINE_HEIGHT * text->lines++ + 14);
    svg_print(text->out, "%s%s%s%s", text->used ? " " : "", label, words, mark);
    text->used += width;
}

#define CAPTION(text, ...) WORDS((text)->out->language, __VA_ARGS__)
#define ADD_PHRASE(text, ...) add_words(text, "", CAPTION(text, __VA_ARGS__), "")

static point end_paragraph(paragraph *text)
{
    end_line(text);
    return (point){text->width, LINE_HEIGHT * text->lines};
}

void name_picture(svg *out, const decant_puzzle *puzzle, const decant_picture *picture)
{
    char sizes[DECANT_TEXT_SIZE], *end = sizes;
    for (int jug = 0; jug < puzzle->jugs; jug++)
        end += snprintf(end, 32, "%s%" PRIu64, jug ? ", " : "", puzzle->capacity[jug]);
    svg_print(out, "<title>%s</title>\n",
              WORDS(out->language, picture->steps ? PICTURE_OF_MOVES : PICTURE_OF_STATES, sizes));
}

/* It may be longer than a line, so it breaks between words. */
static void add_goal(paragraph *text, int jugs, const decant_goal *goal)
{
    char list[DECANT_TEXT_SIZE], *end = list;
    bool is_pattern = goal->kind == DECANT_PATTERN || goal->kind == DECANT_ANY_ORDER;
    for (int jug = 0; jug < jugs; jug++) {
        if (is_pattern)
            end += snprintf(end, 32, "%s%s", jug ? ", " : "",
                            goal->pattern[jug] == DECANT_ANY ? "_" : NUMBER(goal->pattern[jug]));
        else if (goal_jugs(jugs, goal) >> jug & 1)
            end += snprintf(end, 32, "%s%c", end > list ? CAPTION(text, JOIN_OR) : "", 'A' + jug);
    }
    static const phrase wordings[] = {[DECANT_IN_ANY_JUG] = GOAL_ANY_JUG,
                                      [DECANT_IN_JUG] = GOAL_JUG,
                                      [DECANT_ANY_ORDER] = GOAL_ANY_ORDER,
                                      [DECANT_IN_TOTAL] = GOAL_TOTAL};
    char *words =
        goal->kind == DECANT_PATTERN
            ? list
            : CAPTION(text, wordings[goal->kind], is_pattern ? list : NUMBER(goal->amount), list);
    const char *label = CAPTION(text, GOAL_LABEL);
    for (char *space; (space = strchr(words, ' ')); words = space + 1, label = "") {
        *space = '\0';
        add_words(text, label, words, "");
    }
    add_words(text, label, words, ".");
}

point draw_title(svg *out, const decant_puzzle *puzzle, const decant_picture *picture, int width)
{
    paragraph text = {out, "bold", .width = width * 15 / 16};
    for (int jug = 0; jug < puzzle->jugs; jug++)
        add_words(&text, jug ? "" : CAPTION(&text, JUGS_LABEL),
                  CAPTION(&text, JUG_OF_SIZE, LETTER(jug), NUMBER(puzzle->capacity[jug])),
                  jug + 1 < puzzle->jugs ? "," : ".");
    ADD_PHRASE(&text, CAPTION_CLOSED + puzzle->rules);
    if (puzzle->avoid_count) ADD_PHRASE(&text, CAPTION_AVOID);
    for (int jug = 0; !picture->steps && jug < puzzle->jugs; jug++)
        add_words(&text, jug ? "" : CAPTION(&text, START_LABEL), NUMBER(puzzle->start[jug]),
                  jug + 1 < puzzle->jugs ? "," : ".");
    if (picture->goal) {
        end_line(&text);
        add_goal(&text, puzzle->jugs, picture->goal);
    }
    if (picture->steps) ADD_PHRASE(&text, CAPTION_MOVES, NUMBER(picture->moves));
    if (picture->parts & DECANT_LEVELS && !jugs_are_to_scale(puzzle))
        ADD_PHRASE(&text, CAPTION_NOT_TO_SCALE);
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
        if (next != DECANT_NONE) add_words(text, "", NUMBER(next), "");
        if (next == DECANT_NONE && least == 0) ADD_PHRASE(text, CAPTION_NO_MARKS);
    }
}

point draw_key(svg *out, const diagram *plot, const decant_puzzle *puzzle,
               const decant_picture *picture, int width)
{
    paragraph text = {out, "quiet", .width = width};
    ADD_PHRASE(&text, CAPTION_DOTS, NUMBER(plot->count));
    ADD_PHRASE(&text, CAPTION_SQUARE);
    if (picture->goal) ADD_PHRASE(&text, CAPTION_RINGS);
    ADD_PHRASE(&text, picture->steps ? CAPTION_NUMBERS : CAPTION_LINES);
    if (leaves_numbers_out(plot, picture)) ADD_PHRASE(&text, CAPTION_LEFT_OUT);
    if (!shows_real_amounts(&plot->table))
        ADD_PHRASE(&text, CAPTION_UNIT, NUMBER(plot->table.unit));
    if (!picture->steps) {
        end_line(&text);
        ADD_PHRASE(&text, CAPTION_MARKED, LETTER(puzzle->jugs - 1));
        list_marks(&text, plot, puzzle->jugs - 1);
    }
    return end_paragraph(&text);
}
