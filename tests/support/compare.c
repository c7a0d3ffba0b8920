#include "compare.h"

#define expect(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) fail_msg("%s: not so that %s", described(puzzle, goal), #condition);     \
    } while (0)

/* Returns a fingerprint of the moves. */
static uint64_t replay(const decant_puzzle *puzzle, const decant_goal *goal,
                       decant_solution *solution)
{
    uint64_t level[DECANT_MAX_JUGS], moves = 0, water = 0, print = 0;
    memcpy(level, puzzle->start, sizeof level);
    for (decant_step step; decant_solution_step(solution, &step); moves++) {
        expect(step.amount > 0 && step.amount == oracle_move(puzzle, level, step.from, step.to));
        expect(memcmp(level, step.state, (size_t)puzzle->jugs * sizeof *level) == 0);
        water += step.amount;
        print = print * 1000003 + (uint64_t)((step.from + 1) * 17 + step.to + 1);
    }
    const decant_outcome *outcome = decant_solution_outcome(solution);
    expect(oracle_meets(puzzle->jugs, goal, level));
    expect(moves == outcome->moves && water == outcome->water.low);
    return print;
}

static int ascending(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return a < b ? -1 : a > b;
}

static void replay_all(const oracle *graph, const decant_goal *goal, decant_solution *solution)
{
    enum { MOST = 2000 };
    const decant_puzzle *puzzle = &graph->puzzle;
    uint64_t ways = 0, prints[MOST], found = 0;
    for (const oracle_state *at = graph->states; at < graph->states + graph->count; at++)
        if (at->distance == decant_solution_outcome(solution)->moves &&
            oracle_meets(puzzle->jugs, goal, at->level))
            ways = ways + at->ways < ways ? UINT64_MAX : ways + at->ways;
    expect(decant_solution_outcome(solution)->solutions == ways);
    do prints[found++] = replay(puzzle, goal, solution);
    while (found < MOST && decant_solution_next(solution));
    expect(found == (ways < MOST ? ways : MOST));
    qsort(prints, found, sizeof *prints, ascending);
    for (size_t i = 1; i < found; i++) expect(prints[i] != prints[i - 1]);
}

/* Whether the state agrees with what the verdict says of all the states after a move. */
static bool passes_reason(const decant_puzzle *puzzle, const decant_outcome *outcome,
                          const uint64_t *level)
{
    uint64_t total = 0, water = 0, figure = outcome->figure;
    bool multiples = true, at_an_end = false;
    for (int jug = 0; jug < puzzle->jugs; jug++) {
        total += level[jug];
        water += puzzle->start[jug];
        multiples &= figure && level[jug] % figure == 0;
        at_an_end |= level[jug] == 0 || level[jug] == puzzle->capacity[jug];
    }
    switch (outcome->verdict) {
    case DECANT_JUGS_TOO_SMALL:
    case DECANT_TOO_LITTLE_WATER: return total <= figure;
    case DECANT_TOO_MUCH_WATER: return total >= figure;
    case DECANT_NOT_A_MULTIPLE: return multiples;
    case DECANT_NONE_EMPTY_OR_FULL:
        return at_an_end && (total <= water || puzzle->rules & DECANT_TAP) &&
               (total >= water || puzzle->rules & DECANT_DRAIN);
    default: return true; /* the levels fit */
    }
}

static bool is_an_invariant(decant_verdict verdict)
{
    return verdict < DECANT_OFF_THE_PATH || verdict == DECANT_JUGS_TOO_SMALL;
}

/* The reason must be true, and must exclude every state that meets the goal, reachable or not. */
static void compare_reason(const oracle *graph, const decant_goal *goal,
                           const decant_outcome *outcome)
{
    enum { MOST_STATES = 256 };
    const decant_puzzle *puzzle = &graph->puzzle;
    for (size_t i = 1; i < graph->count; i++)
        expect(passes_reason(puzzle, outcome, graph->states[i].level));
    double states = 1;
    for (int jug = 0; jug < puzzle->jugs; jug++) states *= (double)puzzle->capacity[jug] + 1;
    uint64_t level[DECANT_MAX_JUGS] = {0};
    for (int jug = 0; states <= MOST_STATES && jug < puzzle->jugs;) {
        expect(!oracle_meets(puzzle->jugs, goal, level) || !passes_reason(puzzle, outcome, level));
        for (jug = 0; jug < puzzle->jugs && level[jug]++ == puzzle->capacity[jug]; jug++)
            level[jug] = 0;
    }
}

static void compare_refusal(const oracle *graph, const decant_goal *goal,
                            const decant_outcome *outcome)
{
    const decant_puzzle *puzzle = &graph->puzzle;
    uint64_t below = DECANT_NONE, above = DECANT_NONE, water = 0, largest = 0;
    for (const oracle_state *at = graph->states; at < graph->states + graph->count; at++) {
        for (int jug = 0; jug < puzzle->jugs; jug++) {
            uint64_t level = at->level[jug];
            if (at == graph->states) water += level;
            if (goal->kind >= DECANT_PATTERN ||
                (goal->kind == DECANT_IN_JUG && !oracle_names(goal->jug, jug)))
                continue;
            if (puzzle->capacity[jug] > largest) largest = puzzle->capacity[jug];
            if (level < goal->amount && (below == DECANT_NONE || level > below)) below = level;
            if (level > goal->amount && level < above) above = level;
        }
    }
    expect(outcome->below == below && outcome->above == above);
    if (is_an_invariant(outcome->verdict)) compare_reason(graph, goal, outcome);
    if (outcome->verdict == DECANT_JUG_TOO_SMALL && goal->kind < DECANT_PATTERN)
        expect(outcome->figure == largest);
    if (outcome->verdict == DECANT_ALL_TRIED) expect(outcome->figure == graph->count);
    if (outcome->verdict == DECANT_TOO_LITTLE_WATER || outcome->verdict == DECANT_TOO_MUCH_WATER)
        expect(outcome->figure == water);
}

void compare_solve(const oracle *graph, const decant_goal *goal, decant_aim aim,
                   const decant_limits *limits)
{
    const decant_puzzle *puzzle = &graph->puzzle;
    bool by_water = aim == DECANT_LEAST_WATER;
    const oracle_state *best = (by_water ? oracle_cheapest : oracle_nearest)(graph, goal);
    decant_solution *solution;
    assert_ok(decant_solve(puzzle, goal, aim, limits, &solution));
    const decant_outcome *outcome = decant_solution_outcome(solution);
    expect((outcome->verdict == DECANT_SOLVED) == (best != NULL));
    if (!best) {
        compare_refusal(graph, goal, outcome);
    } else {
        expect(outcome->moves == (by_water ? best->water_moves : best->distance));
        if (by_water) expect(outcome->water.low == best->water && outcome->water.high == 0);
        if (aim == DECANT_ALL_SHORTEST) replay_all(graph, goal, solution);
        if (aim == DECANT_FEWEST_MOVES || by_water) replay(puzzle, goal, solution);
    }
    if (aim != DECANT_ALL_SHORTEST || !best) {
        expect(!decant_solution_step(solution, &(decant_step){0}));
        expect(!decant_solution_next(solution));
    }
    decant_solution_free(solution);
}

void compare_states(const oracle *graph, const decant_limits *limits)
{
    const decant_puzzle *puzzle = &graph->puzzle;
    const decant_goal *goal = NULL;
    uint64_t count, level[DECANT_MAX_JUGS], distance;
    assert_ok(decant_count_states(puzzle, limits, &count));
    expect(count == graph->count);

    bool *given = test_calloc(graph->count, sizeof *given);
    decant_states *states;
    assert_ok(decant_find_states(puzzle, limits, &states));
    for (size_t i = 0; i < graph->count; i++) {
        assert_ok(decant_states_next(states, level, &distance));
        const oracle_state *known = oracle_find(graph, level);
        expect(known && known->distance == distance && !given[known - graph->states]);
        expect(distance == graph->states[i].distance);
        given[known - graph->states] = true;
    }
    for (int again = 0; again < 2; again++)
        expect(decant_states_next(states, level, &distance) == DECANT_DONE);
    decant_states_free(states);
    test_free(given);
}

void compare_amounts(const oracle *graph, int jug, const decant_goal *when)
{
    const decant_puzzle *puzzle = &graph->puzzle;
    const decant_goal *goal = when;
    uint64_t *levels = test_calloc(graph->count * DECANT_MAX_JUGS, sizeof *levels);
    size_t count = 0, distinct = 0;
    for (const oracle_state *at = graph->states; at < graph->states + graph->count; at++)
        for (int each = 0; each < puzzle->jugs; each++)
            if (oracle_names(jug, each) && (!when || oracle_meets(puzzle->jugs, when, at->level)))
                levels[count++] = at->level[each];
    qsort(levels, count, sizeof *levels, ascending);

    decant_amounts *amounts;
    assert_ok(decant_find_amounts(puzzle, jug, when, NULL, &amounts));
    for (size_t i = 0; i < count; i++) {
        if (i && levels[i] == levels[i - 1]) continue;
        uint64_t amount;
        expect(decant_amounts_read(amounts, distinct++, &amount, 1) == 1 && amount == levels[i]);
        expect(decant_amounts_count(amounts, 0, amount) == distinct);
    }
    expect(decant_amounts_count(amounts, 0, UINT64_MAX) == distinct);
    decant_amounts_free(amounts);
    test_free(levels);
}

void compare_distances(const oracle *graph, int jug, const decant_goal *when)
{
    const decant_puzzle *puzzle = &graph->puzzle;
    const decant_goal *goal = when;
    decant_amounts *amounts;
    assert_ok(decant_find_distances(puzzle, jug, when, NULL, &amounts));
    uint64_t count = decant_amounts_count(amounts, 0, UINT64_MAX), confirmed = 0;
    bool *reached = test_calloc(count + 1, sizeof *reached);
    for (const oracle_state *at = graph->states; at < graph->states + graph->count; at++) {
        for (int each = 0; each < puzzle->jugs; each++) {
            if (!oracle_names(jug, each) || (when && !oracle_meets(puzzle->jugs, when, at->level)))
                continue;
            expect(decant_amounts_has(amounts, at->level[each]));
            bool *before = &reached[decant_amounts_count(amounts, 0, at->level[each])];
            if (!*before) expect(decant_amounts_distance(amounts, at->level[each]) == at->distance);
            confirmed += !*before;
            *before = true;
        }
    }
    expect(confirmed == count &&
           decant_amounts_distance(amounts, DECANT_MAX_AMOUNT + 1) == DECANT_NONE);
    decant_amounts_free(amounts);
    test_free(reached);
}

int random_jugs(int jugs)
{
    return random_below(2) ? (int)random_below((uint64_t)jugs)
                           : DECANT_SOME_JUGS(1 + random_below((1U << jugs) - 1));
}

decant_goal random_goal(const oracle *graph)
{
    int jugs = graph->puzzle.jugs;
    decant_goal goal = {.kind = (decant_goal_kind)random_below(5),
                        .jug = (int)random_below((uint64_t)jugs)};
    memcpy(goal.pattern, graph->states[random_edgy(graph->count - 1)].level, sizeof goal.pattern);
    uint64_t *changed = &goal.pattern[goal.jug], *other = &goal.pattern[(goal.jug + 1) % jugs];
    if (random_below(3) == 0 && *changed < DECANT_MAX_AMOUNT) {
        ++*changed;
        if (*other && random_below(2)) --*other;
    }
    goal.amount = *changed;
    for (int jug = 0; jug < jugs && goal.kind == DECANT_IN_TOTAL; jug++)
        if (jug != goal.jug && goal.amount + goal.pattern[jug] <= DECANT_MAX_AMOUNT)
            goal.amount += goal.pattern[jug];
    if (goal.kind == DECANT_ANY_ORDER) {
        uint64_t swapped = *changed;
        *changed = *other;
        *other = swapped;
    }
    for (int jug = 0; jug < jugs; jug++)
        if (random_below(4) == 0) goal.pattern[jug] = DECANT_ANY;
    if (random_below(2)) goal.jug = random_jugs(jugs);
    return goal;
}

decant_puzzle with_states_to_avoid(decant_puzzle puzzle)
{
    static decant_goal avoided[3];
    oracle graph = oracle_explore(&puzzle);
    puzzle.avoid = avoided;
    for (puzzle.avoid_count = 0; puzzle.avoid_count <= random_below(3); puzzle.avoid_count++)
        avoided[puzzle.avoid_count] = random_goal(&graph);
    oracle_free(&graph);
    return puzzle;
}
