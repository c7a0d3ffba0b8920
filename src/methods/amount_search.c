/* The fewest moves to an amount, for any number of jugs with a tap and a drain.
 *
 * The cheapest sum (see endings.h) is found by a breadth-first search over amounts: one dimension,
 * where the states have one fewer than there are jugs. */
#include "methods/methods.h"

#include "methods/endings.h"

#define END_OF_LAYER UINT64_MAX

enum { BYTES_WORTH_A_HASHED_AMOUNT = 128 }; /* of bits to clear, in time */

/* Layer n holds the amounts, without their signs, that are left to make once n moves are paid for.
 * The search starts from the endings, takes off a term at a time, and is done when 0 is left. */
typedef struct {
    solver_state *solver;
    amount_goal goal;
    buffer queue; /* all layers, each closed by END_OF_LAYER */
    size_t queued;
    uint64_t most_amounts; /* beyond which it declines */
    bool solved;
    uint64_t traced; /* the amount that the way back has come to */
    ending chosen;   /* the first that leaves that amount to make */

    hash_set hashed; /* the amounts seen, until a bit for each is quicker */
    buffer bits;
    uint64_t bits_size;
} amount_search;

/* Without a branch on `wanted`, the cache misses of many amounts overlap. */
static inline decant_status enqueue(amount_search *search, uint64_t amount, bool wanted)
{
    TRY(buffer_reserve(&search->solver->budget, &search->queue,
                       ((uint64_t)search->queued + 1) * sizeof amount));
    ((uint64_t *)search->queue.data)[search->queued] = amount;
    search->queued += wanted;
    return DECANT_OK;
}

/* Returns whether it was clear. */
static bool mark_amount(const amount_search *search, uint64_t amount)
{
    assert(amount / 8 < search->bits_size);
    uint32_t *word = (uint32_t *)search->bits.data + amount / 32, before = *word;
    *word |= 1U << amount % 32;
    return *word != before;
}

static decant_status change_to_bits(amount_search *search)
{
    hash_set_close(&search->hashed, &search->solver->budget);
    TRY(buffer_zero(&search->solver->budget, &search->bits, search->bits_size));
    const uint64_t *queue = search->queue.data;
    for (size_t at = 0; at < search->queued; at++)
        if (queue[at] != END_OF_LAYER) mark_amount(search, queue[at]);
    return DECANT_OK;
}

static inline decant_status visit_amount(amount_search *search, uint64_t amount)
{
    search->solved |= amount == 0;
    if (!search->bits.data) {
        uint64_t known = search->hashed.count;
        if ((known + 64) * BYTES_WORTH_A_HASHED_AMOUNT < search->bits_size) {
            TRY(hash_set_add(&search->hashed, &search->solver->budget, &amount, NULL));
            return enqueue(search, amount, search->hashed.count > known);
        }
        TRY(change_to_bits(search));
    }
    return enqueue(search, amount, mark_amount(search, amount));
}

static decant_status start_from(void *context, const ending *end)
{
    amount_search *search = context;
    TRY(budget_work(&search->solver->budget, 1));
    return visit_amount(search, difference(end->needed, end->given));
}

/* A positive sum has a positive term, so it is enough to try subtracting each capacity. */
static decant_status search_amounts(amount_search *search)
{
    solver_state *solver = search->solver;
    size_t next = 0; /* in the layer that is two moves back */
    for (uint64_t moves = 0; !search->solved; moves++) {
        if (moves > 0) TRY(budget_deepen(&solver->budget));
        for (uint64_t amount;
             moves >= 2 && (amount = ((uint64_t *)search->queue.data)[next++]) != END_OF_LAYER;) {
            for (int jug = 0; jug < solver->puzzle->jugs; jug++)
                TRY(visit_amount(search, difference(amount, solver->puzzle->capacity[jug])));
            solver->budget.progress.states = search->queued - moves;
            if (search->queued - moves > search->most_amounts) return solver_decline(solver);
            TRY(budget_work(&solver->budget, 1));
        }
        TRY(visit_endings(solver->puzzle, &search->goal, moves, start_from, search));
        TRY(enqueue(search, END_OF_LAYER, true));
        solver->outcome.moves = solver->budget.progress.moves = moves;
    }
    return DECANT_OK;
}

/* ---- From the search to the sum ---- */

static size_t layer_before(const uint64_t *queue, size_t start)
{
    for (start--; start > 0 && queue[start - 1] != END_OF_LAYER;) start--;
    return start;
}

static void negate(int64_t *terms)
{
    for (int jug = 0; jug < DECANT_MAX_JUGS; jug++) terms[jug] = -terms[jug];
}

/* Looks in a layer for an amount that led to this one, and updates the sum to make that instead. */
static bool add_term(const decant_puzzle *puzzle, const uint64_t *layer, uint64_t *amount,
                     int64_t *terms)
{
    for (; *layer != END_OF_LAYER; layer++) {
        for (int jug = 0; jug < puzzle->jugs; jug++) {
            if (difference(*layer, puzzle->capacity[jug]) != *amount) continue;
            if (*layer < puzzle->capacity[jug]) negate(terms);
            terms[jug]++;
            *amount = *layer;
            return true;
        }
    }
    return false;
}

static decant_status stop_if_traced(void *context, const ending *end)
{
    amount_search *search = context;
    search->chosen = *end;
    return difference(end->needed, end->given) == search->traced ? DECANT_DONE : DECANT_OK;
}

static void trace_sum(amount_search *search)
{
    solver_state *solver = search->solver;
    const uint64_t *queue = search->queue.data;
    int64_t terms[DECANT_MAX_JUGS] = {0};
    uint64_t moves = solver->outcome.moves;
    for (size_t layer = layer_before(queue, search->queued); moves >= 2; moves -= 2) {
        layer = layer_before(queue, layer_before(queue, layer));
        if (!add_term(solver->puzzle, queue + layer, &search->traced, terms)) break;
    }
    visit_endings(solver->puzzle, &search->goal, moves, stop_if_traced, search);
    const ending *end = &search->chosen;
    assert(difference(end->needed, end->given) == search->traced);
    if (end->needed < end->given) negate(terms);
    plan_loads(solver->puzzle, &search->goal, end, terms, &solver->loads);
    solver->steps = STEPS_FROM_LOADS;
}

static decant_status solve_within(solver_state *solver, uint64_t most_amounts)
{
    amount_search search = {.solver = solver,
                            .goal = goal_as_amount(solver->puzzle, &solver->goal),
                            .most_amounts = most_amounts};
    uint64_t all = sum_of(solver->puzzle->capacity, solver->puzzle->jugs);
    search.bits_size = (all / 32 + 1) * sizeof(uint32_t);
    hash_set_open(&search.hashed, 1, &all);

    decant_status status = search_amounts(&search);
    if (status == DECANT_OK && !solver->declined && solver->asked == FEWEST_MOVES)
        trace_sum(&search);
    hash_set_close(&search.hashed, &solver->budget);
    buffer_free(&solver->budget, &search.bits);
    buffer_free(&solver->budget, &search.queue);
    return status;
}

decant_status amount_search_solve(solver_state *solver)
{
    return solve_within(solver, UINT64_MAX);
}

/* For small jugs or a near goal, the search is quicker than the lattice. So it gets about the time
 * that the lattice takes, which grows with each jug. Small jugs have a bit for each amount, and
 * need no limit. The lattice needs neither memory nor states, so it also takes over at theirs. */
decant_status amount_search_briefly(solver_state *solver)
{
    const decant_puzzle *puzzle = solver->puzzle;
    bool is_small = sum_of(puzzle->capacity, puzzle->jugs) <= UINT64_C(8) << 3 * puzzle->jugs;
    uint64_t most = is_small ? UINT64_MAX : UINT64_C(4) << 2 * puzzle->jugs;
    uint64_t allowed = solver->budget.limits.max_states;
    decant_status status = solve_within(solver, allowed ? lesser(most, allowed) : most);
    return status == DECANT_MEMORY_LIMIT ? solver_decline(solver) : status;
}
