#include "draw/badges.h"

enum { BADGE_GAP = 3 };

int badge_width(uint64_t number)
{
    return number == DECANT_NONE ? BADGE_HEIGHT
                                 : larger(BADGE_HEIGHT, BOLD_DIGIT_WIDTH * digits_of(number) + 4);
}

void draw_badge(svg *out, const badge *shown, point at)
{
    static const char *const styles[] = {
        [PLAIN_BADGE] = "badge", [START_BADGE] = "start", [END_BADGE] = "end"};
    svg_print(out, "<g data-move=\"%d\">", shown->move);
    svg_box(out, at, styles[shown->kind], (point){badge_width(shown->number), BADGE_HEIGHT},
            shown->kind != START_BADGE);
    if (shown->number != DECANT_NONE)
        svg_number(out, at, shown->kind == END_BADGE ? "bold inverse" : "bold", shown->number);
    svg_print(out, "</g>\n");
}

static int place_along(table_side where, point at)
{
    return is_horizontal(where) ? at.x : at.y;
}

/* The room that a callout takes on each side of its place. */
static int half_room(table_side where, const badge *each)
{
    return ((is_horizontal(where) ? badge_width(each->number) : BADGE_HEIGHT) + BADGE_GAP + 1) / 2;
}

static const point outward[SIDES] = {
    [TOP_SIDE] = {0, -1}, [BOTTOM_SIDE] = {0, 1}, [LEFT_SIDE] = {-1, 0}, [RIGHT_SIDE] = {1, 0}};

static point leader_end(const board *table, table_side where, int place)
{
    point edge = board_edge(table, where, place);
    return (point){edge.x + outward[where].x * LEADER, edge.y + outward[where].y * LEADER};
}

/* A leader that is too long runs along the edge, and one that goes round a corner may cut it. */
static bool leader_is_clear(const board *table, table_side where, point pin, int place, int slack)
{
    if (is_horizontal(where)) return abs(place - pin.x) <= slack;
    point end = leader_end(table, where, place);
    int rise = end.y - pin.y;
    if (abs(rise) > slack * 3 / 4) return false;
    for (int down = smaller(rise, 0) + 1; down < larger(rise, 0); down++) {
        int x = pin.x + (end.x - pin.x) * down / rise;
        if ((x - board_edge(table, where, pin.y + down).x) * outward[where].x < 0) return false;
    }
    return true;
}

/* Pushes the callouts apart forwards, then backwards, and takes the mean, which centres each
 * cluster on its pins. Returns whether they fit. */
static bool spread_row(callout_row *row, const board *table, table_side where)
{
    int low = is_horizontal(where) ? 0 : table->top - BADGE_HEIGHT / 2;
    int high = is_horizontal(where) ? table->size.x : table->bottom + BADGE_HEIGHT / 2;
    int needed = 0;
    for (int i = 0, edge = low; i < row->count; i++) {
        int half = half_room(where, &row->badges[i]);
        row->places[i] = larger(place_along(where, row->badges[i].pin), edge + half);
        edge = row->places[i] + half;
        needed += 2 * half;
    }
    if (needed > high - low) return false;
    for (int i = row->count - 1, edge = high, after = 0; i >= 0; i--) {
        int half = half_room(where, &row->badges[i]), pin = place_along(where, row->badges[i].pin);
        int backward = smaller(pin, edge - half);
        int least = low + needed - after - half, most = high - after - half;
        row->places[i] = larger(least, smaller(most, (row->places[i] + backward) / 2));
        if (!leader_is_clear(table, where, row->badges[i].pin, row->places[i], row->slack))
            return false;
        edge = backward - half;
        after += 2 * half;
    }
    return true;
}

void add_callout(callout_row *row, const board *table, table_side where, badge next)
{
    if (row->count == MOST_IN_A_ROW) return;
    callout_row longer = *row;
    int i = longer.count++;
    for (; i > 0 && longer.badges[i - 1].rank > next.rank; i--)
        longer.badges[i] = longer.badges[i - 1];
    longer.badges[i] = next;
    if (spread_row(&longer, table, where)) *row = longer;
}

void draw_callouts(svg *out, const callout_row *row, const board *table, table_side where)
{
    point away = outward[where];
    for (int i = 0; i < row->count; i++) {
        const badge *each = &row->badges[i];
        point end = leader_end(table, where, row->places[i]);
        svg_print(out, "<path class=\"leader\" data-move=\"%d\" d=\"M%d %dL%d %d\"/>", each->move,
                  each->pin.x, each->pin.y, end.x, end.y);
        draw_badge(out, each,
                   (point){end.x + away.x * badge_width(each->number) / 2,
                           end.y + away.y * BADGE_HEIGHT / 2});
    }
}
