/* Lays a diagram out: its states, their numbers, and where those go. */
#include "draw/diagram.h"

#include "rules/puzzle.h"

enum { ALL_AXES = 7, FEW_NUMBERS = 24, WIDE_SLACK = 80, NARROW_SLACK = 10 };

static decant_status find_spots(diagram *plot, const decant_puzzle *puzzle)
{
    decant_states *states;
    TRY(decant_find_states(puzzle, NULL, &states));
    decant_status status;
    spot next = {.number = DECANT_NONE};
    for (uint64_t distance;
         (status = decant_states_next(states, next.state, &distance)) == DECANT_OK;) {
        next.distance = (int)distance;
        plot->spots[plot->count++] = next;
    }
    decant_states_free(states);
    return status == DECANT_DONE ? DECANT_OK : status;
}

int spot_index(const diagram *plot, const uint64_t *state)
{
    int i = 0;
    while (plot->spots[i].state[0] != state[0] || plot->spots[i].state[1] != state[1]) i++;
    return i;
}

/* The room is enough for any shortest path, so the table stays still while a path grows. */
static badge_room number_path(diagram *plot, const decant_puzzle *puzzle,
                              const decant_picture *picture)
{
    decant_puzzle now = *puzzle;
    for (size_t move = 0; move <= picture->moves; move++) {
        const decant_step *step = move ? &picture->steps[move - 1] : NULL;
        if (step) decant_pour(puzzle, now.start, step->from, step->to);
        spot *reached = &plot->spots[spot_index(plot, now.start)];
        reached->number = move;
        plot->path[move] = reached;
    }
    uint64_t farthest = (uint64_t)plot->spots[plot->count - 1].distance;
    return (badge_room){badge_width(greater(picture->moves, farthest)), .callout_axes = ALL_AXES};
}

static int axis_of_first_jug(const board *table)
{
    return table->jug[0] == 0 ? 0 : table->jug[1] == 0 ? 1 : 2;
}

/* The marks lie on the edge where the first jug is empty, which has the labels of the axis before
 * that jug's. If the edge slants, the table is made tall enough for a column of them, which may
 * run on past the labels of the edge below. */
static badge_room number_marks(diagram *plot, int last_jug)
{
    enum { TALLEST_COLUMN = 300 };
    const board *table = &plot->table;
    int axis = axis_of_first_jug(table), column = 0;
    badge_room room = {BADGE_HEIGHT, .callout_axes = 1U << (axis + 2) % 3};
    for (spot *each = plot->spots; each < plot->spots + plot->count; each++) {
        if (each->state[0]) continue;
        each->number = each->state[last_jug] / (table->unit / table->label_unit);
        room.widest = larger(room.widest, badge_width(each->number));
        column += BADGE_HEIGHT + 4;
    }
    if (axis == 0 && table->capacity[2] < table->water) room.callout_axes |= 1;
    if (axis != 1 && column <= TALLEST_COLUMN) room.least_height = column;
    return room;
}

badge badge_of(const diagram *plot, const decant_picture *picture, const spot *each)
{
    badge_kind kind = picture->moves && each->number == picture->moves ? END_BADGE : PLAIN_BADGE;
    if (each == plot->spots && !plot->table.room.callout_axes) kind = START_BADGE;
    return (badge){each->at, each->number, picture->steps ? (int)each->number : each->distance,
                   .kind = kind};
}

static table_side side_of(const board *table, const decant_picture *picture, point at)
{
    if (!picture->steps)
        return (const table_side[]){LEFT_SIDE, BOTTOM_SIDE, RIGHT_SIDE}[axis_of_first_jug(table)];
    if (at.y == table->bottom) return BOTTOM_SIDE;
    if (at.y == table->top) return TOP_SIDE;
    return 2 * at.x < board_edge(table, LEFT_SIDE, at.y).x + board_edge(table, RIGHT_SIDE, at.y).x
               ? LEFT_SIDE
               : RIGHT_SIDE;
}

/* The 0 of a path's start does not count. */
static size_t count_numbers(const diagram *plot, const decant_picture *picture)
{
    size_t count = 0;
    for (const spot *each = plot->spots; each < plot->spots + plot->count; each++)
        count += each->number != DECANT_NONE && (each->number || !picture->steps);
    return count;
}

static void call_out(diagram *plot, const decant_picture *picture, const spot *each)
{
    const board *table = &plot->table;
    table_side where = side_of(table, picture, each->at);
    badge next = badge_of(plot, picture, each);
    int across = (int)(each->state[table->jug[0]] / table->unit);
    int up = (int)(each->state[table->jug[1]] / table->unit);
    next.rank = is_horizontal(where) ? 2 * across + up : -up;
    add_callout(&plot->callouts[where], table, where, next);
}

/* The end of a path comes first, and then the nearest to the start. */
static void place_callouts(diagram *plot, const decant_picture *picture, int slack)
{
    for (table_side where = 0; where < SIDES; where++)
        plot->callouts[where] = (callout_row){.slack = slack};
    if (picture->moves) call_out(plot, picture, plot->path[picture->moves]);
    for (size_t move = 1; move < picture->moves; move++)
        if (plot->path[move]->number == move) call_out(plot, picture, plot->path[move]);
    for (int i = 0; !picture->steps && i < plot->count; i++)
        if (plot->spots[i].number != DECANT_NONE) call_out(plot, picture, &plot->spots[i]);
}

decant_status diagram_open(diagram *plot, const decant_puzzle *puzzle,
                           const decant_picture *picture, int width)
{
    board *table = &plot->table;
    TRY(board_open(table, puzzle));
    TRY(find_spots(plot, puzzle));
    badge_room room =
        picture->steps ? number_path(plot, puzzle, picture) : number_marks(plot, puzzle->jugs - 1);
    board_scale(table, width, (badge_room){.widest = room.widest});
    bool crowded = table->pitch.x < room.widest * SUBPIXELS;
    if (crowded) board_scale(table, width, room);
    for (spot *each = plot->spots; each < plot->spots + plot->count; each++)
        each->at = board_place(table, each->state);
    if (!crowded) return DECANT_OK;
    place_callouts(plot, picture, WIDE_SLACK);
    /* If only some of many can be shown, they are best near their pins. */
    if (count_numbers(plot, picture) > FEW_NUMBERS && leaves_numbers_out(plot, picture))
        place_callouts(plot, picture, NARROW_SLACK);
    return DECANT_OK;
}

bool leaves_numbers_out(const diagram *plot, const decant_picture *picture)
{
    size_t numbered = count_numbers(plot, picture), called_out = 0;
    for (table_side where = 0; where < SIDES; where++)
        called_out += (size_t)plot->callouts[where].count;
    return numbered < picture->moves || (plot->table.room.callout_axes && called_out < numbered);
}
