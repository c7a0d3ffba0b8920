#include "draw/levels.h"

#include "base/phrases.h"
#include "base/uint128.h"

enum { TALLEST = 84, JUG_WIDTH = 22, CARD_GAP = 22, NARROWEST_CARD = 76 };

typedef struct {
    const decant_puzzle *puzzle;
    int column, width;
} card_style;

static uint64_t tallest_jug(const decant_puzzle *puzzle)
{
    uint64_t largest = 1;
    for (int jug = 0; jug < puzzle->jugs; jug++) largest = greater(largest, puzzle->capacity[jug]);
    return largest;
}

bool jugs_are_to_scale(const decant_puzzle *puzzle)
{
    for (int jug = 0; jug < puzzle->jugs; jug++)
        if (puzzle->capacity[jug] && puzzle->capacity[jug] * 10 < tallest_jug(puzzle)) return false;
    return true;
}

/* A little is never drawn as none. */
static int share_of(int height, uint64_t part, uint64_t whole)
{
    return part ? larger(1, (int)((uint128)part * (unsigned)height / whole)) : 0;
}

/* Off scale, a jug has a least height, a part for its rank in size, and a part for its size. */
static int glass_height(const decant_puzzle *puzzle, int jug)
{
    enum { LEAST = 20, PART = (TALLEST - LEAST) / 2 };
    uint64_t capacity = puzzle->capacity[jug], largest = tallest_jug(puzzle);
    if (!capacity || jugs_are_to_scale(puzzle)) return share_of(TALLEST, capacity, largest);
    int rank = 0;
    for (int other = 0; other < puzzle->jugs; other++) rank += puzzle->capacity[other] < capacity;
    assert(puzzle->jugs > 1);
    return LEAST + PART * rank / (puzzle->jugs - 1) + share_of(PART, capacity, largest);
}

static void draw_card_title(svg *out, int x, int y, size_t number, const decant_step *move)
{
    svg_print(out, "<text class=\"bold\" x=\"%d\" y=\"%d\">", x, y);
    if (!move)
        svg_print(out, "%s", WORDS(out->language, MOVE_START));
    else if (move->from == DECANT_OUTSIDE)
        svg_print(out, "%zu. %s", number, WORDS(out->language, MOVE_FILL, LETTER(move->to)));
    else if (move->to == DECANT_OUTSIDE)
        svg_print(out, "%zu. %s", number, WORDS(out->language, MOVE_EMPTY, LETTER(move->from)));
    else
        svg_print(out, "%zu. %c &#8594; %c", number, 'A' + move->from, 'A' + move->to);
    svg_print(out, "</text>\n");
}

static void draw_card(svg *out, const card_style *style, point at, const uint64_t *state,
                      size_t number, const decant_step *move)
{
    int jugs = style->puzzle->jugs, ground = at.y + LINE_HEIGHT + 4 + TALLEST;
    draw_card_title(out, at.x + style->width / 2, at.y + 13, number, move);
    for (int jug = 0; jug < jugs; jug++) {
        int middle = at.x + (style->width + (2 * jug + 1 - jugs) * style->column) / 2,
            left = middle - JUG_WIDTH / 2;
        int glass = glass_height(style->puzzle, jug);
        int water = share_of(glass, state[jug], style->puzzle->capacity[jug]);
        svg_print(out,
                  "<rect class=\"water\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>"
                  "<path class=\"glass\" d=\"M%d %dv%dh%dv%d\"/>",
                  left, ground - water, JUG_WIDTH, water, left, ground - glass, glass, JUG_WIDTH,
                  -glass);
        bool changed = move && (move->from == jug || move->to == jug);
        svg_number(out, (point){middle, ground + 12}, changed ? "bold" : "quiet", state[jug]);
        svg_print(out, "<text class=\"quiet\" x=\"%d\" y=\"%d\">%c</text>\n", middle, ground + 33,
                  'A' + jug);
    }
}

point draw_levels(svg *out, const decant_puzzle *puzzle, const decant_picture *picture, int width)
{
    card_style style = {.puzzle = puzzle};
    style.column = larger(JUG_WIDTH, BOLD_DIGIT_WIDTH * digits_of(tallest_jug(puzzle))) + 6;
    style.width = larger(puzzle->jugs * style.column,
                         NARROWEST_CARD + DIGIT_WIDTH * (digits_of(picture->moves) - 1));

    int cards = (int)picture->moves + 1;
    point pitch = {style.width + CARD_GAP, TALLEST + 3 * LINE_HEIGHT + CARD_GAP};
    int most_columns = larger(1, (width + CARD_GAP) / pitch.x);
    int rows = (cards + most_columns - 1) / most_columns, columns = (cards + rows - 1) / rows;
    decant_puzzle now = *puzzle;
    for (int card = 0; card < cards; card++) {
        const decant_step *move = card ? &picture->steps[card - 1] : NULL;
        if (move) decant_pour(puzzle, now.start, move->from, move->to);
        draw_card(out, &style, (point){card % columns * pitch.x, card / columns * pitch.y},
                  now.start, (size_t)card, move);
    }
    return (point){columns * pitch.x - CARD_GAP, rows * pitch.y - CARD_GAP};
}
