#include "draw/badges.h"

enum { BADGE_HEIGHT = 22, SIDE_STEP = 6, FARTHEST_ASIDE = 240 };

badge_list no_badges(const board *table, int digits, int expected)
{
    return (badge_list){.middle = table->middle,
                        .width = larger(BADGE_HEIGHT, DIGIT_WIDTH * digits + 10),
                        .crowded = expected > FEW_BADGES};
}

static bool has_room(const badge_list *list, point place, int gap)
{
    for (int i = 0; i < list->count; i++)
        if (abs(list->places[i].x - place.x) < list->width + gap &&
            abs(list->places[i].y - place.y) < BADGE_HEIGHT + gap)
            return false;
    return list->count < MOST_BADGES;
}

/* Takes the first free place on the way from the pin to `limit`. */
static bool place_towards(badge_list *list, badge next, point limit)
{
    int dx = limit.x - next.pin.x, dy = limit.y - next.pin.y;
    int length = larger(1, rough_length(dx, dy));
    bool optional = list->crowded && next.kind == PLAIN_BADGE;
    for (int aside = 0; aside <= (optional ? 0 : smaller(FARTHEST_ASIDE, length));
         aside += SIDE_STEP) {
        point place = {next.pin.x + dx * aside / length, next.pin.y + dy * aside / length};
        if (!has_room(list, place, aside || optional ? 4 : 0)) continue;
        list->badges[list->count] = next;
        list->places[list->count++] = place;
        return true;
    }
    return false;
}

/* It stays over the table, clear of the axes: on the way to the middle, or else to the far edge. */
void add_badge(badge_list *list, badge next)
{
    if (!place_towards(list, next, list->middle))
        place_towards(list, next, (point){list->middle.x, 2 * list->middle.y - next.pin.y});
}

void draw_badges(svg *out, const badge_list *list)
{
    for (int i = 0; i < list->count; i++) {
        point pin = list->badges[i].pin, place = list->places[i];
        if (pin.x != place.x || pin.y != place.y)
            svg_print(out,
                      "<path class=\"tick\" stroke-dasharray=\"3 2\" data-move=\"%d\" d=\"M%d "
                      "%dL%d %d\"/>\n",
                      list->badges[i].move, pin.x, pin.y, place.x, place.y);
    }
    static const char *const styles[] = {
        [PLAIN_BADGE] = "badge", [START_BADGE] = "start", [END_BADGE] = "end"};
    for (int i = 0; i < list->count; i++) {
        const badge *each = &list->badges[i];
        point place = list->places[i];
        svg_print(out,
                  "<g data-move=\"%d\"><rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" "
                  "height=\"%d\" rx=\"%d\"/>",
                  each->move, styles[each->kind], place.x - list->width / 2,
                  place.y - BADGE_HEIGHT / 2, list->width, BADGE_HEIGHT,
                  each->kind == START_BADGE ? 2 : BADGE_HEIGHT / 2);
        if (each->number != DECANT_NONE)
            svg_number(out, place, each->kind == END_BADGE ? "bold inverse" : "bold", each->number);
        svg_print(out, "</g>\n");
    }
}
