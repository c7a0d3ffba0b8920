#include "draw/board.h"

#include "puzzle.h"

enum { BORDER = 80, LEAST_HEIGHT = 110, TICK_START = 15, TICK_END = 21, LABEL = 34, NAME = 60 };

static point at_levels(const board *table, const int level[3])
{
    return (point){table->origin.x + (2 * level[0] + level[1]) * table->pitch.x / 2,
                   table->origin.y - level[1] * table->pitch.y};
}

point board_place(const board *table, const uint64_t *state)
{
    return at_levels(table, (const int[3]){(int)(state[table->jug[0]] / table->unit),
                                           (int)(state[table->jug[1]] / table->unit)});
}

static int least_level(const board *table, int axis)
{
    return larger(0,
                  table->water - table->capacity[(axis + 1) % 3] - table->capacity[(axis + 2) % 3]);
}

/* An end of the line where `axis` holds `amount`: the axis `turn` places on has all it can take. */
static point line_end(const board *table, int axis, int amount, int turn)
{
    int level[3], taker = (axis + turn) % 3;
    level[axis] = amount;
    level[taker] = smaller(table->capacity[taker], table->water - amount);
    level[3 - axis - taker] = table->water - amount - level[taker];
    return at_levels(table, level);
}

/* Six, of which some may be the same: each has one axis at its most, then another. */
static point corner(const board *table, int number)
{
    int axis = number / 2;
    return line_end(table, axis, table->capacity[axis], number % 2 ? 1 : 2);
}

/* The jug with the most water is the third axis, so the start lies near the origin; the larger of
 * the others runs across, so the picture is wide. */
static void choose_axes(board *table, const decant_puzzle *puzzle)
{
    int rest = 2;
    for (int jug = 1; table->axes == 3 && jug >= 0; jug--)
        if (puzzle->start[jug] > puzzle->start[rest]) rest = jug;
    int first = rest == 0 ? 1 : 0, second = 3 - rest - first;
    bool swap = usable_capacity(puzzle, second) > usable_capacity(puzzle, first);
    table->jug[0] = swap ? second : first;
    table->jug[1] = swap ? first : second;
    table->jug[2] = rest;
}

/* Moves the origin so that the table and its border start at (0, 0). Returns the table's own size.
 */
static point fit_board(board *table)
{
    point low = corner(table, 0), high = low;
    for (int number = 1; number < 6; number++) {
        point at = corner(table, number);
        low = (point){smaller(low.x, at.x), smaller(low.y, at.y)};
        high = (point){larger(high.x, at.x), larger(high.y, at.y)};
    }
    int top = table->axes == 3 ? BORDER : MARGIN + 4, left = table->axes == 3 ? BORDER : 2 * MARGIN;
    table->origin = (point){table->origin.x + left - low.x, table->origin.y + top - low.y};
    table->size = (point){high.x - low.x + left + BORDER, high.y - low.y + top + BORDER};
    table->middle = (point){left + (high.x - low.x) / 2, top + (high.y - low.y) / 2};
    return (point){high.x - low.x, high.y - low.y};
}

static void scale_board(board *table, int width)
{
    table->pitch = (point){2, 1};
    point span = fit_board(table);
    int room = width - (table->size.x - span.x), rows = larger(span.y, 1);
    int half_pitch = smaller(room / larger(span.x, 1), 36);
    table->pitch.x = 2 * larger(half_pitch, width < 600 ? 1 : 2);
    /* A sliver is stretched: its triangles are no longer equal-sided, but they can be seen. */
    table->pitch.y = larger((table->pitch.x * 866 + 500) / 1000, smaller(LEAST_HEIGHT / rows, 62));
    fit_board(table);
}

decant_status board_open(board *table, const decant_puzzle *puzzle, int width)
{
    bool closed = puzzle->jugs == 3 && puzzle->rules == 0;
    if (!closed && !(puzzle->jugs == 2 && puzzle->rules == DECANT_OPEN)) return DECANT_INVALID;
    *table = (board){.axes = puzzle->jugs, .unit = common_unit(puzzle)};
    choose_axes(table, puzzle);
    uint64_t across = usable_capacity(puzzle, table->jug[0]) / table->unit;
    uint64_t up = usable_capacity(puzzle, table->jug[1]) / table->unit;
    uint64_t water = closed ? starting_water(puzzle) / table->unit : across + up;
    if (across > DECANT_MAX_DRAWN_UNITS || water > DECANT_MAX_DRAWN_WATER) return DECANT_TOO_LARGE;
    table->water = (int)water;
    table->capacity[0] = (int)across;
    table->capacity[1] = (int)up;
    table->capacity[2] =
        (int)(closed ? usable_capacity(puzzle, table->jug[2]) / table->unit : water);
    table->label_unit = water * table->unit <= 9999 ? table->unit : 1;
    scale_board(table, width);
    return DECANT_OK;
}

/* The least of 1, 2, 5, 10, 20... lines that are `room` pixels apart. */
static int lines_apart(int pitch, int room)
{
    int lines = 1;
    for (int turn = 0; lines * pitch < room; turn++)
        lines = turn % 3 == 1 ? lines / 2 * 5 : lines * 2;
    return lines;
}

/* Each axis is labelled at one end of its lines, so no two share an edge. */
static point beyond(point end, int axis, int distance)
{
    static const point outward[3] = {{-500, 866}, {1000, 0}, {-500, -866}};
    return (point){end.x + outward[axis].x * distance / 1000,
                   end.y + outward[axis].y * distance / 1000};
}

static point labelled_end(const board *table, int axis, int amount)
{
    return line_end(table, axis, amount, 2);
}

static void draw_axis(svg *out, const board *table, int axis)
{
    int least = least_level(table, axis), most = table->capacity[axis];
    int label_width = DIGIT_WIDTH * digits_of((uint64_t)most * table->label_unit) + 12;
    int step = axis == 1 ? lines_apart(table->pitch.y, LINE_HEIGHT + 4)
                         : lines_apart(table->pitch.x, label_width);
    for (int amount = least; amount <= most; amount++) {
        /* The greatest level is always labelled, and a round one too near it gives way. */
        if (amount < most && (amount % step || (most - amount) * 3 < step * 2)) continue;
        point end = labelled_end(table, axis, amount);
        point from = beyond(end, axis, TICK_START), to = beyond(end, axis, TICK_END);
        svg_print(out, "<path class=\"tick\" d=\"M%d %dL%d %d\"/>", from.x, from.y, to.x, to.y);
        svg_number(out, beyond(end, axis, axis == 1 ? TICK_END + label_width / 2 : LABEL), "quiet",
                   (uint64_t)amount * table->label_unit);
    }
    point low = labelled_end(table, axis, (least + most) / 2),
          high = labelled_end(table, axis, (least + most + 1) / 2);
    point name = beyond((point){(low.x + high.x) / 2, (low.y + high.y) / 2}, axis,
                        axis == 1 ? TICK_END + label_width + 8 : NAME + 4 * axis);
    svg_print(out, "<text class=\"name\" x=\"%d\" y=\"%d\">%c</text>\n", name.x, name.y + 6,
              'A' + table->jug[axis]);
}

void draw_board(svg *out, const board *table)
{
    svg_print(out, "<path class=\"table\" d=\"");
    for (int number = 0; number < 6; number++) {
        point at = corner(table, number);
        svg_print(out, "%c%d %d", number ? 'L' : 'M', at.x, at.y);
    }
    svg_print(out, "Z\"/>\n<path class=\"grid\" d=\"");
    int step = lines_apart(table->pitch.x, 12);
    for (int axis = 0; axis < 3; axis++) {
        for (int amount = least_level(table, axis) + 1; amount < table->capacity[axis]; amount++) {
            point from = line_end(table, axis, amount, 1), to = line_end(table, axis, amount, 2);
            /* Counting the third axis from the origin makes sparse lines still meet in threes. */
            if ((axis == 2 ? table->water - amount : amount) % step == 0)
                svg_print(out, "M%d %dL%d %d", from.x, from.y, to.x, to.y);
        }
    }
    svg_print(out, "\"/>\n");
    for (int axis = 0; axis < table->axes; axis++) draw_axis(out, table, axis);
}
