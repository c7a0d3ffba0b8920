/* A total as the sum of what groups of jugs hold (section 7 of docs/proof.md).
 *
 * In any solution, the jugs fall into groups that each hold a sum of their own. That gives a lower
 * bound which heeds whether the water fits. If each group has all its jugs but one full, and its
 * terms are those of jugs that are still empty, then the groups can be measured one after another.
 * Both are one search, over the jugs that are left and the water that they must hold. It never sees
 * the order of the moves, of which a search over states has very many that are equally good. */
#include "methods/total_groups.h"

#include "methods/endings.h"
#include "rules/puzzle.h"

enum { GROUP_JUGS = 8 }; /* at most: there is a table for each set of them */

typedef struct {
    unsigned jugs;
    unsigned usable; /* the jugs whose capacities may be its terms */
    ending end;
    uint64_t water;
} jug_group;

typedef struct {
    solver_state *solver;
    term_table *terms;
    bool playable;                      /* it tries only groups that can be measured in turn */
    term_table tables[1 << GROUP_JUGS]; /* for each set of usable jugs, once needed */
    uint64_t room[1 << GROUP_JUGS];     /* for each set of jugs */
    buffer amounts;                     /* of uint32_t, ascending: all that a group might hold */
    size_t amount_count;
    hash_set failed; /* the jugs, water and moves that were left in vain */
    jug_group groups[GROUP_JUGS];
    int group_count;
} group_search;

/* A jug's last fill saves at most one move of the two for a term. */
static bool may_make(const term_table *terms, uint64_t water, unsigned jugs, int64_t moves)
{
    return 2 * (int64_t)fewest_terms(terms, water) <= moves + count_bits(jugs);
}

/* Leaves out an amount if its terms and those of the rest of the total cost too much. */
static decant_status list_amounts(group_search *search)
{
    solver_state *solver = search->solver;
    uint64_t total = solver->goal.amount, moves = solver->outcome.moves;
    TRY(term_table_extend(search->terms, &solver->budget,
                          (moves + (uint64_t)solver->puzzle->jugs) / 2));
    for (uint64_t amount = 1; amount <= total; amount++) {
        int64_t left = (int64_t)moves - 2 * (int64_t)fewest_terms(search->terms, amount);
        if (!may_make(search->terms, total - amount, search->terms->jugs, left)) continue;
        TRY(buffer_reserve(&solver->budget, &search->amounts,
                           (search->amount_count + 1) * sizeof(uint32_t)));
        ((uint32_t *)search->amounts.data)[search->amount_count++] = (uint32_t)amount;
    }
    return DECANT_OK;
}

static term_table *table_of(group_search *search, unsigned usable)
{
    return usable == search->terms->jugs ? search->terms : &search->tables[usable];
}

/* Chooses the group's holder, and whether it keeps its last fill. Returns the moves. */
static int64_t cost_of_group(group_search *search, jug_group *group)
{
    const term_table *table = table_of(search, group->usable);
    int64_t least = UINT32_MAX;
    for (unsigned rest = group->jugs; rest; rest &= rest - 1) {
        int jug = lowest_bit(rest);
        unsigned others = group->jugs ^ 1U << jug;
        if (search->playable && group->water < search->room[others]) continue;
        for (unsigned filled = 0; filled <= 1; filled++) {
            uint64_t level = filled * search->room[1U << jug];
            int64_t moves =
                filled + 2 * (int64_t)fewest_terms(table, difference(group->water, level));
            if (moves >= least) continue;
            least = moves;
            group->end =
                (ending){group->water, level, others, .holder = jug, .holder_level = level};
        }
    }
    return least + count_bits(group->jugs) - 1;
}

/* Returns DECANT_DONE, with the groups noted from the last to the first, if those jugs can hold
 * that water within so many moves. */
static decant_status find_groups(group_search *search, unsigned jugs, uint64_t water, int64_t moves)
{
    search_budget *budget = &search->solver->budget;
    if (moves < 0 || water > search->room[jugs] || !may_make(search->terms, water, jugs, moves))
        return DECANT_OK;
    if (water == 0) return DECANT_DONE;
    uint32_t known = search->failed.count;
    TRY(hash_set_add(&search->failed, budget, (uint64_t[]){jugs, water, (uint64_t)moves}, NULL));
    if (search->failed.count == known) return DECANT_OK;

    jug_group group = {.usable = search->playable ? jugs : search->terms->jugs};
    term_table *table = table_of(search, group.usable);
    if (!table->jugs) TRY(term_table_open(table, search->solver->puzzle, group.usable, budget));
    TRY(term_table_extend(table, budget, (uint64_t)moves / 2));
    const uint32_t *amounts = search->amounts.data;
    for (size_t at = 0; at < search->amount_count && amounts[at] <= water; at++) {
        group.water = amounts[at];
        int64_t left = moves - 2 * (int64_t)fewest_terms(search->terms, group.water);
        if (!may_make(search->terms, water - group.water, jugs, left)) continue;
        TRY(budget_work(budget, 1));
        for (group.jugs = jugs; group.jugs; group.jugs = (group.jugs - 1) & jugs) {
            if (group.water > search->room[group.jugs] ||
                water - group.water > search->room[jugs ^ group.jugs])
                continue;
            decant_status status = find_groups(search, jugs ^ group.jugs, water - group.water,
                                               moves - cost_of_group(search, &group));
            if (status == DECANT_DONE && search->playable)
                search->groups[search->group_count++] = group;
            TRY(status);
        }
    }
    return DECANT_OK;
}

/* The jugs that a group uses are empty, so its moves are those that it has from the start. */
static decant_status store_groups(group_search *search)
{
    solver_state *solver = search->solver;
    TRY(solver_reserve_moves(solver));
    uint64_t number = 0;
    while (search->group_count > 0) {
        const jug_group *group = &search->groups[--search->group_count];
        const ending *end = &group->end;
        int64_t terms[DECANT_MAX_JUGS] = {0};
        term_table_trace(table_of(search, group->usable),
                         (int64_t)end->needed - (int64_t)end->given, terms);
        amount_goal goal = {group->water - search->room[end->takers], .full = end->takers};
        load_plan plan;
        plan_loads(solver->puzzle, &goal, end, terms, &plan);
        for (decant_step step = {0}; loads_next_move(solver->puzzle, &plan, &step);)
            solver_store_move(solver, number++, &step);
    }
    assert(number == solver->outcome.moves);
    return DECANT_OK;
}

static decant_status try_groups(group_search *search, bool playable)
{
    solver_state *solver = search->solver;
    const uint64_t start[] = {search->terms->jugs, solver->goal.amount, solver->outcome.moves};
    search->playable = playable;
    hash_set_open(&search->failed, LENGTH(start), start);
    decant_status status = find_groups(search, search->terms->jugs, start[1], (int64_t)start[2]);
    hash_set_close(&search->failed, &solver->budget);
    return status;
}

static decant_status search_groups(group_search *search, groups_answer *found)
{
    solver_state *solver = search->solver;
    for (unsigned jugs = 1; jugs <= search->terms->jugs; jugs++)
        search->room[jugs] =
            search->room[jugs & (jugs - 1)] + solver->puzzle->capacity[lowest_bit(jugs)];
    TRY(list_amounts(search));
    decant_status status = try_groups(search, false);
    *found = status == DECANT_DONE ? GROUPS_CANNOT_TELL : GROUPS_RULE_OUT;
    if (status == DECANT_DONE) status = try_groups(search, true);
    if (status != DECANT_DONE) return status;
    *found = GROUPS_SOLVE;
    return solver->asked == FEWEST_MOVES ? store_groups(search) : DECANT_OK;
}

decant_status solve_by_groups(solver_state *solver, term_table *terms, groups_answer *found)
{
    *found = GROUPS_CANNOT_TELL;
    if (solver->puzzle->jugs > GROUP_JUGS || starting_water(solver->puzzle)) return DECANT_OK;
    group_search search = {.solver = solver, .terms = terms};
    decant_status status = search_groups(&search, found);
    for (unsigned usable = 1; usable < terms->jugs; usable++)
        term_table_close(&search.tables[usable], &solver->budget);
    buffer_free(&solver->budget, &search.amounts);
    if (status != DECANT_MEMORY_LIMIT) return status;
    *found = GROUPS_CANNOT_TELL; /* the search over states may need less */
    return DECANT_OK;
}
