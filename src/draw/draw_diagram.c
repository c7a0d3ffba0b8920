/* Writes a diagram that diagram.c has laid out. */
#include "draw/diagram.h"

#include "rules/goal.h"

/* A line, with an arrowhead past its middle where there is room for one. */
static void draw_move(svg *out, const board *table, const char *style, int number, point from,
                      point to, bool crowded)
{
    int dx = to.x - from.x, dy = to.y - from.y, length = rough_length(dx, dy);
    int thickness = table->pitch.x < 12 * SUBPIXELS && crowded ? 1 : 2;
    svg_print(out,
              "<g class=\"%s\" data-move=\"%d\"><path stroke-width=\"%d\" pathLength=\"1\" d=\"M%d "
              "%dL%d %d\"/>",
              style, number, thickness, from.x, from.y, to.x, to.y);
    if (length > 40 && thickness > 1) {
        /* Between two crossings of the grid, where no dot and no other line can hide it. */
        int cells = larger((abs(dx) + 1) * SUBPIXELS / table->pitch.x,
                           (abs(dy) + 1) * SUBPIXELS / table->pitch.y);
        int tenths = cells / 2 * 10 + 6;
        point tip = {from.x + dx * tenths / (10 * cells), from.y + dy * tenths / (10 * cells)};
        point back = {-dx * 10 / length, -dy * 10 / length},
              side = {-dy * 4 / length, dx * 4 / length};
        svg_print(out, "<path d=\"M%d %dl%d %dl%d %dZ\"/>", tip.x, tip.y, back.x + side.x,
                  back.y + side.y, -2 * side.x, -2 * side.y);
    }
    svg_print(out, "</g>\n");
}

static void draw_spots(svg *out, const diagram *plot, bool marks)
{
    int radius = larger(2, smaller(plot->table.pitch.x / (5 * SUBPIXELS), 4));
    for (const spot *each = plot->spots; each < plot->spots + plot->count; each++) {
        bool marked = marks && each->state[0] == 0; /* for where its badge finds no room */
        svg_print(out, "<circle class=\"%s\" data-move=\"%d\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>\n",
                  marked ? "end" : "state", each->distance, each->at.x, each->at.y,
                  radius + marked);
    }
}

/* The moves by which breadth-first search goes from each layer to the next. */
static void draw_search(svg *out, const diagram *plot, const decant_puzzle *puzzle)
{
    const board *table = &plot->table;
    const spot *end = plot->spots + plot->count;
    for (const spot *from = plot->spots; from < end; from++) {
        for (decant_step move = {0}; decant_next_move(puzzle, from->state, &move);) {
            const spot *to = &plot->spots[spot_index(plot, move.state)];
            if (to->distance > from->distance)
                draw_move(out, table, "move", to->distance, from->at, to->at, plot->count > 60);
        }
    }
}

/* Round the badge that the state has, or would have. */
static void ring_goal(svg *out, const diagram *plot, const decant_puzzle *puzzle,
                      const decant_goal *goal)
{
    for (const spot *each = plot->spots; each < plot->spots + plot->count; each++) {
        point size = {badge_width(each->number) + 8, BADGE_HEIGHT + 8};
        if (plot->table.room.callout_axes || each->number == DECANT_NONE) size = (point){16, 16};
        if (goal_is_met(puzzle, goal, each->state)) svg_box(out, each->at, "goal", size, true);
    }
}

void draw_diagram(svg *out, const diagram *plot, const decant_puzzle *puzzle,
                  const decant_picture *picture)
{
    const board *table = &plot->table;
    draw_board(out, table);
    if (!picture->steps) draw_search(out, plot, puzzle);
    for (int move = 1; move <= (int)picture->moves; move++)
        draw_move(out, table, "step", move, plot->path[move - 1]->at, plot->path[move]->at,
                  picture->moves > 40);
    if (table->room.callout_axes) svg_box(out, plot->spots->at, "start", (point){12, 12}, false);
    draw_spots(out, plot, !picture->steps);
    if (picture->goal) ring_goal(out, plot, puzzle, picture->goal);
    for (table_side where = 0; where < SIDES; where++)
        draw_callouts(out, &plot->callouts[where], table, where);
    for (int i = 0; !table->room.callout_axes && i < plot->count; i++) {
        badge each = badge_of(plot, picture, &plot->spots[i]);
        if (each.kind == START_BADGE || each.number != DECANT_NONE)
            draw_badge(out, &each, each.pin);
    }
}
