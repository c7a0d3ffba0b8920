/* The fewest moves or the least water for a billiard puzzle (see walk.h), in O(log).
 *
 * There are four walks, and only a few states that could be the best one to meet the goal. When a
 * walk reaches a state is a linear congruence, so all pairs are simply compared. */
#include "methods/methods.h"

#include "base/euclid.h"
#include "base/uint128.h"
#include "rules/goal.h"
#include "rules/puzzle.h"

/* The capacities of a walk's jugs, and what Euclid's algorithm says of them. */
typedef struct {
    uint64_t source, sink, store;
    euclid_state exact; /* the gcd, and the inverse of source / gcd modulo sink / gcd */
    euclid_state dry;   /* the fills after which the store runs dry */
    bool runs_dry;
} walk_sizes;

static walk_sizes measure_walk(const decant_puzzle *puzzle, const walk *way)
{
    walk_sizes sizes = {.source = puzzle->capacity[way->source],
                        .sink = puzzle->capacity[way->sink]};
    uint64_t both = sizes.source + sizes.sink;
    sizes.store = way->store == DECANT_OUTSIDE ? both : lesser(both, puzzle->capacity[way->store]);
    uint64_t shortage = both - sizes.store;
    sizes.exact = partial_euclid(sizes.source, sizes.sink, 0);
    sizes.runs_dry = sizes.exact.up < shortage;
    if (sizes.runs_dry) sizes.dry = partial_euclid(sizes.source, sizes.sink, shortage - 1);
    return sizes;
}

typedef struct {
    uint64_t moves; /* at most 2 * (source + sink) + 3 */
    uint128 water;
} walk_cost;

static const walk_cost never = {.moves = UINT64_MAX};

/* When a walk has x in its source and y in its sink, for a state on the boundary.
 *
 * Call all that has gone from source to sink the flow. A pour ends whenever the flow empties the
 * source or fills the sink, and one move then refills or empties that jug. So x and y give the flow
 * modulo both capacities, and the flow gives the number of moves. */
static walk_cost cost_of(const walk_sizes *size, bool primed, uint64_t x, uint64_t y)
{
    uint64_t first = primed ? size->store - size->sink : 0; /* in the source, at flow 0 */
    if (primed && first == 0) return never;
    if (primed && x == first && y == size->sink) return (walk_cost){2, size->store};
    if (primed && first == size->source) return never; /* a corner with no path of its own */

    bool source_filled = x == size->source || (x > 0 && y < size->sink && x + y == size->store);
    bool sink_emptied = y == 0 && x > 0 && !source_filled;
    if (y == size->sink && (x == 0 || source_filled)) return never; /* another walk's corner */

    /* Solve flow = first - x (mod source) and flow = y (mod sink), for the least flow. */
    assert(size->source > 0 && size->sink > 0);
    uint64_t unit = size->exact.up;
    uint64_t part = (first + size->source - (source_filled ? 0 : x)) % size->source;
    uint64_t miss = (y + size->sink - part % size->sink) % size->sink;
    if (miss % unit) return never;
    uint128 fills = (uint128)(miss / unit) * size->exact.up_steps % (size->sink / unit);
    uint128 flow = part + fills * size->source;

    /* No best solution goes on once the store has run dry: another walk is there first. */
    uint64_t full_fills = primed ? size->dry.up_steps - 1 : size->dry.down_steps;
    if (size->runs_dry && flow > first + (uint128)full_fills * size->source) return never;

    /* Two moves for each pour, and one more if the state comes after a fill or an emptying. */
    uint128 pours = flow / size->sink + (flow + (primed ? size->source - first : 0)) / size->source;
    return (walk_cost){.moves = 2 * ((uint64_t)pours + primed) + source_filled + sink_emptied,
                       .water = 3 * flow + x + (primed ? 2 * size->sink : 0) - y};
}

/* One of the two boundary states where `jug` holds `amount`: the jug that is `turn` places on takes
 * all that it can of the rest. Here the jugs are 0, 1, 2 for source, sink, store. */
static bool chord_end(const uint64_t capacity[3], int jug, uint64_t amount, int turn,
                      uint64_t level[3])
{
    if (amount > capacity[jug]) return false;
    int taker = (jug + turn) % 3, last = 3 - jug - taker;
    level[jug] = amount;
    level[taker] = poured(capacity[2] - amount, capacity[taker]);
    level[last] = capacity[2] - amount - level[taker];
    return level[last] <= capacity[last];
}

static bool is_better(walk_cost a, walk_cost b, bool by_water)
{
    if (!by_water || a.moves == never.moves || b.moves == never.moves || a.water == b.water)
        return a.moves < b.moves;
    return a.water < b.water;
}

/* The levels that the goal may want of a jug, each a line across the polygon. Returns how many. */
static int wanted_levels(const solver_state *solver, int jug, uint64_t water, uint64_t levels[3])
{
    const decant_goal *goal = &solver->goal;
    if (jug == solver->puzzle->jugs) { /* the tap and the drain hold what the two jugs do not */
        levels[0] = water - goal->amount;
        return goal->kind == DECANT_IN_TOTAL && goal->amount <= water;
    }
    if (goal->kind != DECANT_ANY_ORDER) {
        levels[0] = goal_for_jug(goal, jug);
        return 1;
    }
    for (int i = 0; i < solver->puzzle->jugs; i++) levels[i] = goal->pattern[i];
    return solver->puzzle->jugs;
}

/* Tries the walks from `way.source` to `way.sink` on each state that could be the best to meet the
 * goal: the ends of those lines. */
static void try_walks(solver_state *solver, walk way, walk_cost *least)
{
    const decant_puzzle *puzzle = solver->puzzle;
    walk_sizes size = measure_walk(puzzle, &way);
    bool closed = way.store != DECANT_OUTSIDE;
    const int jugs[3] = {way.source, way.sink, closed ? way.store : 2};
    const uint64_t capacity[3] = {size.source, size.sink,
                                  closed ? puzzle->capacity[way.store] : size.store};
    for (int role = 0; role < 3; role++) {
        uint64_t wanted[3], level[3], state[3];
        for (int end = 2 * wanted_levels(solver, jugs[role], capacity[2], wanted); end-- > 0;) {
            if (!chord_end(capacity, role, wanted[end / 2], 2 - end % 2, level)) continue;
            for (int each = 0; each < 3; each++) state[jugs[each]] = level[each];
            if (!goal_is_met(puzzle, &solver->goal, state)) continue;
            for (int primed = 0; primed < 2; primed++) {
                way.primed = primed;
                walk_cost cost = cost_of(&size, way.primed, level[0], level[1]);
                if (is_better(cost, *least, solver->asked == LEAST_WATER))
                    *least = cost, solver->way = way;
            }
        }
    }
}

decant_status billiard_solve(solver_state *solver)
{
    walk way = first_walk(solver->puzzle);
    walk_cost least = never;
    try_walks(solver, way, &least);
    try_walks(solver, opposite_walk(way), &least);
    if (least.moves == never.moves) return solver_rule_out(solver, DECANT_OFF_THE_PATH, 0);
    /* All the solutions take a search, which must store at least one of them. */
    if (solver->asked == ALL_SHORTEST) {
        TRY(path_dag_check_length(&solver->dag, least.moves));
        return solver_decline(solver);
    }
    solver->steps = STEPS_FROM_WALK;
    solver->outcome.moves = least.moves;
    if (solver->asked != MOVE_COUNT) solver->outcome.water = total_of(least.water);
    return DECANT_OK;
}
