#include "methods/endings.h"

typedef struct {
    const decant_puzzle *puzzle;
    const amount_goal *goal;
    ending_visitor *visit;
    void *context;
} ending_tour;

static decant_status visit_with_holder(const ending_tour *tour, ending end, int jug, uint64_t level)
{
    end.holder = jug;
    end.given += end.holder_level = level;
    return tour->visit(tour->context, &end);
}

/* The holder gives its starting level for nothing. For one move it is filled, or emptied. */
static decant_status choose_holder(const ending_tour *tour, const ending *end, int moves_left)
{
    const decant_puzzle *puzzle = tour->puzzle;
    for (unsigned jugs = tour->goal->jugs & ~(end->takers | end->givers); jugs; jugs &= jugs - 1) {
        int jug = lowest_bit(jugs);
        TRY(visit_with_holder(tour, *end, jug,
                              (moves_left ? puzzle->capacity : puzzle->start)[jug]));
        if (moves_left && puzzle->start[jug]) TRY(visit_with_holder(tour, *end, jug, 0));
    }
    return DECANT_OK;
}

/* Chooses for each of the first `jugs` jugs. For one move, a free jug takes what it has room for,
 * or gives what it holds. A jug that must be full has its move paid already. */
static decant_status choose_numbers(const ending_tour *tour, const ending *end, int jugs,
                                    int moves_left)
{
    if (moves_left < 0 || moves_left > jugs + 1) return DECANT_OK;
    const amount_goal *goal = tour->goal;
    if (jugs == 0 || (moves_left == 0 && !goal->full)) return choose_holder(tour, end, moves_left);
    int jug = jugs - 1;
    uint64_t level = tour->puzzle->start[jug], room = tour->puzzle->capacity[jug] - level;
    bool is_free = goal->free >> jug & 1 && count_bits(end->takers & goal->free) < goal->most_free;
    ending takes = *end, gives = *end;
    takes.needed += room, takes.takers |= 1U << jug;
    gives.given += level, gives.givers |= 1U << jug;
    TRY(choose_numbers(tour, end, jug, moves_left));
    if (room && (is_free || goal->full >> jug & 1))
        TRY(choose_numbers(tour, &takes, jug, moves_left - is_free));
    return level ? choose_numbers(tour, &gives, jug, moves_left - 1) : DECANT_OK;
}

decant_status visit_endings(const decant_puzzle *puzzle, const amount_goal *goal, uint64_t moves,
                            ending_visitor *visit, void *context)
{
    if (moves > (uint64_t)puzzle->jugs) return DECANT_OK;
    return choose_numbers(&(ending_tour){puzzle, goal, visit, context},
                          &(ending){.needed = goal->amount}, puzzle->jugs,
                          (int)moves - count_bits(goal->full));
}

void plan_loads(const decant_puzzle *puzzle, const amount_goal *goal, const ending *end,
                const int64_t *terms, load_plan *plan)
{
    plan->holder = end->holder;
    plan->unused_start = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        uint64_t capacity = puzzle->capacity[jug], start = puzzle->start[jug], last;
        bool takes = end->takers >> jug & 1, uses_start = takes || end->givers >> jug & 1;
        int128 share = ((int128)terms[jug] - takes) * capacity + (uses_start ? start : 0);
        if (jug == end->holder) {
            share += (int128)end->holder_level - goal->amount;
            uses_start = end->holder_level == start;
            last = goal->amount;
        } else if (goal->full >> jug & 1) {
            last = capacity;
        } else if (share < 0) { /* a jug that needs no emptying first gets it last */
            last = takes || start ? capacity : 0;
        } else {
            last = share ? 0 : start;
        }
        plan->to_give[jug] = share;
        plan->last_level[jug] = last;
        plan->unused_start |= (unsigned)(start && !uses_start) << jug;
    }
}
