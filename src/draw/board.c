#include "draw/board.h"

#include "rules/puzzle.h"

#include <inttypes.h>
#include <limits.h>

enum { LEAST_HEIGHT = 84, TICK = 6, LONGEST_LABEL = 99999 };

typedef struct {
    point low, high;
} box;

static point at_levels(const board *table, const int level[3])
{
    return (point){table->origin.x + (2 * level[0] + level[1]) * table->pitch.x / (2 * SUBPIXELS),
                   table->origin.y - level[1] * table->pitch.y / SUBPIXELS};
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
    int level[3] = {0}, taker = (axis + turn) % 3;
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

point board_edge(const board *table, table_side where, int along)
{
    if (is_horizontal(where)) return (point){along, where == TOP_SIDE ? table->top : table->bottom};
    int y = larger(table->top, smaller(along, table->bottom)), least = INT_MAX, most = INT_MIN;
    for (int number = 0; number < 6; number++) {
        point from = corner(table, number), to = corner(table, (number + 1) % 6);
        if (y < smaller(from.y, to.y) || y > larger(from.y, to.y)) continue;
        int x = from.y == to.y ? to.x : from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        least = smaller(least, x), most = larger(most, x);
    }
    return (point){where == LEFT_SIDE ? least : most, along};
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

/* The least of 1, 2, 5, 10, 20... lines that are `room` pixels apart. */
static int lines_apart(int pitch, int room)
{
    int lines = 1;
    for (int turn = 0; lines * pitch < room * SUBPIXELS; turn++)
        lines = turn % 3 == 1 ? lines / 2 * 5 : lines * 2;
    return lines;
}

/* Each axis is labelled at one end of its lines, so no two share an edge. */
static point labelled_end(const board *table, int axis, int amount)
{
    return line_end(table, axis, amount, 2);
}

/* Grows the box to hold something of this width, and a line high, that is centred on `at`. */
static void enclose(box *bounds, point at, int width)
{
    bounds->low = (point){smaller(bounds->low.x, at.x - width / 2),
                          smaller(bounds->low.y, at.y - LINE_HEIGHT / 2)};
    bounds->high = (point){larger(bounds->high.x, at.x + width / 2),
                           larger(bounds->high.y, at.y + LINE_HEIGHT / 2)};
}

static bool has_callouts(const board *table, int axis)
{
    return table->room.callout_axes >> axis & 1;
}

/* Where the label of a point on the edge goes. */
typedef struct {
    point outward;         /* in thousandths */
    int tick, label, name; /* their distances */
} label_ray;

/* A label lies on its line of the grid, beyond the badges. That would be a long way round
 * callouts, so behind those it lies straight out from the side. */
static label_ray ray_from(const board *table, int axis, point end, int label_width)
{
    static const point along_grid[3] = {{-500, 866}, {1000, 0}, {-500, -866}},
                       sideways[3] = {{-990, 140}, {1000, 0}, {-990, -140}};
    bool horizontal = axis != 1 && end.y == (axis == 0 ? table->bottom : table->top);
    label_ray ray = {along_grid[axis], .tick = BADGE_HEIGHT / 2 + 4};
    if (has_callouts(table, axis)) {
        ray.outward = horizontal ? (point){0, axis == 0 ? 1000 : -1000} : sideways[axis];
        ray.tick = LEADER + (horizontal ? BADGE_HEIGHT : table->room.widest) + 3;
    } else if (axis == 1 && !table->room.callout_axes) {
        ray.tick = table->room.widest / 2 + 4;
    }
    bool beside = axis == 1 || (has_callouts(table, axis) && !horizontal);
    ray.label = ray.tick + TICK + (beside ? label_width / 2 : larger(12, label_width / 2 - 5));
    ray.name = ray.label + (beside ? label_width / 2 + 13 : horizontal ? 20 : label_width / 2 + 24);
    return ray;
}

static point beyond(point end, label_ray ray, int distance)
{
    return (point){end.x + ray.outward.x * distance / 1000,
                   end.y + ray.outward.y * distance / 1000};
}

static void draw_axis(svg *out, const board *table, int axis, box *bounds)
{
    int least = least_level(table, axis), most = table->capacity[axis];
    int label_width = DIGIT_WIDTH * digits_of((uint64_t)most * table->label_unit) + 12;
    int step = axis == 1 ? lines_apart(table->pitch.y, LINE_HEIGHT + 4)
                         : lines_apart(table->pitch.x, label_width);
    for (int amount = least; amount <= most; amount++) {
        /* The greatest level is always labelled, and a round one too near it is not. */
        if (amount < most && (amount % step || (most - amount) * 6 < step * 5)) continue;
        point end = labelled_end(table, axis, amount);
        label_ray ray = ray_from(table, axis, end, label_width);
        svg_line(out, "grid", end, beyond(end, ray, ray.tick));
        svg_line(out, "tick", beyond(end, ray, ray.tick), beyond(end, ray, ray.tick + TICK));
        svg_number(out, beyond(end, ray, ray.label), "quiet", (uint64_t)amount * table->label_unit);
        enclose(bounds, beyond(end, ray, ray.label), label_width - 8);
    }
    point low = labelled_end(table, axis, (least + most) / 2),
          high = labelled_end(table, axis, (least + most + 1) / 2);
    point middle = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    label_ray ray = ray_from(table, axis, middle, label_width);
    point name = beyond(middle, ray, ray.name);
    svg_print(out, "<text class=\"name\" x=\"%d\" y=\"%d\">%c</text>\n", name.x, name.y + 6,
              'A' + table->jug[axis]);
    enclose(bounds, name, 2 * DIGIT_WIDTH);
}

/* The box round the corners and the badges. */
static box table_bounds(const board *table)
{
    box bounds = {corner(table, 0), corner(table, 0)};
    for (int number = 0; number < 6; number++) {
        point at = corner(table, number);
        enclose(&bounds, at, table->room.widest);
        /* Callouts beside the third axis, which may have no labels to stand behind them. */
        if (has_callouts(table, 2))
            enclose(&bounds, (point){at.x - LEADER, at.y - LEADER - BADGE_HEIGHT / 2},
                    2 * table->room.widest);
    }
    return bounds;
}

/* Sets the size, and moves the origin so that the table and all its labels start at (0, 0). */
static void fit_board(board *table)
{
    enum { BORDER = 6 };
    table->top = labelled_end(table, 1, table->capacity[1]).y;
    table->bottom = labelled_end(table, 1, least_level(table, 1)).y;
    box all = table_bounds(table);
    for (int axis = 0; axis < table->axes; axis++) draw_axis(&(svg){0}, table, axis, &all);
    if (!shows_real_amounts(table))
        enclose(&all, (point){(all.low.x + all.high.x) / 2, all.low.y - LINE_HEIGHT / 2 - BORDER},
                DIGIT_WIDTH * (digits_of(table->unit) + 10));
    point shift = {BORDER - all.low.x, BORDER - all.low.y};
    table->origin = (point){table->origin.x + shift.x, table->origin.y + shift.y};
    table->top += shift.y, table->bottom += shift.y;
    table->size = (point){all.high.x + shift.x + BORDER, all.high.y + shift.y + BORDER};
}

/* The labels depend on the pitch, so the widest pitch that fits is found by trying. A picture for
 * a small screen must fit; a larger one grows rather than let its dots run together. */
void board_scale(board *table, int width, badge_room room)
{
    table->room = room;
    int least = width < 600 ? SUBPIXELS / 8 : 4 * SUBPIXELS;
    int rows = larger(1, table->capacity[1] - least_level(table, 1));
    /* A sliver is stretched: its triangles are no longer equal-sided, but they can be seen. */
    int least_rise =
        smaller(larger(LEAST_HEIGHT, room.least_height) * SUBPIXELS / rows, 62 * SUBPIXELS);
    for (int pitch = 72 * SUBPIXELS;; pitch = larger(least, pitch - pitch / 32)) {
        table->pitch = (point){pitch, larger(pitch * 866 / 1000, least_rise)};
        fit_board(table);
        if (table->size.x <= width || pitch == least) return;
    }
}

decant_status board_open(board *table, const decant_puzzle *puzzle)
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
    table->label_unit = water * table->unit <= LONGEST_LABEL ? table->unit : 1;
    return DECANT_OK;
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
    for (int axis = 0; axis < table->axes; axis++) draw_axis(out, table, axis, &(box){0});
    if (!shows_real_amounts(table))
        svg_print(out,
                  "<text class=\"bold\" data-unit=\"%" PRIu64
                  "\" x=\"%d\" y=\"%d\">%s &#215; %" PRIu64 "</text>\n",
                  table->unit, table->size.x / 2, LINE_HEIGHT,
                  table->axes == 3 ? "A, B, C" : "A, B", table->unit);
}
