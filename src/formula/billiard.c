#include "formula/billiard.h"

#include "formula/euclid.h"
#include "puzzle.h"
#include "uint128.h"

bool find_walk(const decant_puzzle *puzzle, walk *roles)
{
    *roles = (walk){.source = 0, .sink = 1, .store = DECANT_OUTSIDE};
    if (puzzle->jugs == 3 && puzzle->rules == 0) {
        int full = puzzle->start[0] ? 0 : puzzle->start[1] ? 1 : 2;
        if (puzzle->start[full] != puzzle->capacity[full]) return false;
        *roles = (walk){.source = full == 0 ? 1 : 0, .sink = full == 2 ? 1 : 2, .store = full};
    } else if (puzzle->jugs != 2 || puzzle->rules != DECANT_OPEN) {
        return false;
    }
    /* With a useless jug there are at most two states: the search is the simpler way. */
    return puzzle->start[roles->source] == 0 && usable_capacity(puzzle, roles->source) > 0 &&
           puzzle->start[roles->sink] == 0 && usable_capacity(puzzle, roles->sink) > 0;
}

/* The capacities of a walk's jugs, and what Euclid's algorithm says of them. */
typedef struct {
    uint64_t source, sink, store;
    euclid_state exact; /* the gcd, and the inverse of source / gcd modulo sink / gcd */
    euclid_state dry;   /* the fills after which the store runs dry */
    bool runs_dry;
} walk_sizes;

static walk_sizes measure_walk(const decant_puzzle *puzzle, const walk *way)
{
    walk_sizes sizes = {.source = usable_capacity(puzzle, way->source),
                        .sink = usable_capacity(puzzle, way->sink)};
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

    uint64_t unit = size->exact.up;
    // NOLINTBEGIN(clang-analyzer-core.DivideZero): find_walk lets no capacity of 0 through
    uint64_t part = (first + size->source - (source_filled ? 0 : x)) % size->source;
    uint64_t miss = (y + size->sink - part % size->sink) % size->sink;
    // NOLINTEND(clang-analyzer-core.DivideZero)
    if (miss % unit) return never;
    uint128 fills = (uint128)(miss / unit) * size->exact.up_steps % (size->sink / unit);
    uint128 flow = part + fills * size->source;

    uint64_t full_fills = primed ? size->dry.up_steps - 1 : size->dry.down_steps;
    if (size->runs_dry && flow > first + (uint128)full_fills * size->source) return never;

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

/* Tries the walks from `way.source` to `way.sink` on each state that could be the nearest to meet
 * the goal. */
static void try_walks(const decant_puzzle *puzzle, const decant_goal *goal, walk way, walk *best,
                      walk_cost *least)
{
    walk_sizes size = measure_walk(puzzle, &way);
    bool closed = way.store != DECANT_OUTSIDE;
    const int jugs[3] = {way.source, way.sink, closed ? way.store : 2};
    const uint64_t capacity[3] = {size.source, size.sink,
                                  closed ? puzzle->capacity[way.store] : size.store};
    for (int end = 0; end < 2 * puzzle->jugs; end++) {
        uint64_t level[3], state[3];
        if (!chord_end(capacity, end / 2, goal_for_jug(goal, jugs[end / 2]), end % 2 + 1, level))
            continue;
        for (int role = 0; role < 3; role++) state[jugs[role]] = level[role];
        if (!goal_is_met(puzzle, goal, state)) continue;
        for (int primed = 0; primed < 2; primed++) {
            way.primed = primed;
            walk_cost cost = cost_of(&size, way.primed, level[0], level[1]);
            if (cost.moves < least->moves) *least = cost, *best = way;
        }
    }
}

bool shortest_walk(const decant_puzzle *puzzle, const decant_goal *goal, walk *roles,
                   decant_outcome *outcome)
{
    walk forth = *roles, back = {.source = forth.sink, .sink = forth.source, .store = forth.store};
    walk_cost least = goal_is_met(puzzle, goal, puzzle->start) ? (walk_cost){0} : never;
    try_walks(puzzle, goal, forth, roles, &least);
    try_walks(puzzle, goal, back, roles, &least);
    if (least.moves == never.moves) return false;
    outcome->moves = least.moves;
    outcome->water = total_of(least.water);
    return true;
}

void walk_on(const decant_puzzle *puzzle, const walk *way, uint64_t number, decant_step *step)
{
    if (way->primed && number < 2)
        step->from = way->store, step->to = number == 0 ? way->sink : way->source;
    else if (number % 2)
        step->from = way->source, step->to = way->sink;
    else if (step->state[way->sink] == usable_capacity(puzzle, way->sink))
        step->from = way->sink, step->to = way->store;
    else
        step->from = way->store, step->to = way->source;
    step->amount = decant_pour(puzzle, step->state, step->from, step->to);
}
