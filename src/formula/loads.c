#include "formula/loads.h"

#include "rules/puzzle.h"

/* No jug is both filled and emptied, so its balance tells what the tap or the drain does for it. */
uint128 loads_water(const decant_puzzle *puzzle, const load_plan *plan)
{
    int128 water = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        int128 given = plan->to_give[jug];
        water += magnitude(given + plan->last_level[jug] - puzzle->start[jug]);
        if (given > 0) water += given;
    }
    return (uint128)water;
}

/* The first jug that has still to give, or to take. DECANT_OUTSIDE if there is none. */
static int next_in_row(const load_plan *plan, int jugs, bool gives)
{
    int found = DECANT_OUTSIDE;
    for (int jug = 0; jug < jugs; jug++) {
        if (gives ? plan->to_give[jug] <= 0 : plan->to_give[jug] >= 0) continue;
        if (jug != plan->holder) return jug;
        found = jug;
    }
    return found;
}

static decant_move next_load_move(const decant_puzzle *puzzle, const load_plan *plan,
                                  const uint64_t *level)
{
    int source = next_in_row(plan, puzzle->jugs, true),
        sink = next_in_row(plan, puzzle->jugs, false);
    assert((source == DECANT_OUTSIDE) == (sink == DECANT_OUTSIDE));
    if (sink != DECANT_OUTSIDE) {
        if (level[sink] == puzzle->capacity[sink] || plan->unused_start >> sink & 1)
            return (decant_move){sink, DECANT_OUTSIDE};
        if (level[source] == 0 || plan->unused_start >> source & 1)
            return (decant_move){DECANT_OUTSIDE, source};
        return (decant_move){source, sink};
    }
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        if (level[jug] < plan->last_level[jug]) return (decant_move){DECANT_OUTSIDE, jug};
        if (level[jug] > plan->last_level[jug]) return (decant_move){jug, DECANT_OUTSIDE};
    }
    return (decant_move){DECANT_OUTSIDE, DECANT_OUTSIDE};
}

bool loads_next_move(const decant_puzzle *puzzle, load_plan *plan, decant_step *step)
{
    decant_move move = next_load_move(puzzle, plan, step->state);
    if (move.from == move.to) return false;
    step->from = move.from, step->to = move.to;
    step->amount = decant_pour(puzzle, step->state, move.from, move.to);
    assert(step->amount > 0);
    if (move.from == DECANT_OUTSIDE || move.to == DECANT_OUTSIDE) {
        plan->unused_start &= ~(1U << (move.to == DECANT_OUTSIDE ? move.from : move.to));
    } else {
        plan->to_give[move.from] -= step->amount;
        plan->to_give[move.to] += step->amount;
    }
    return true;
}
