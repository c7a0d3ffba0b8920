/* The amounts nearest to a target that cannot be measured. */
#include "formula/billiard.h"
#include "formula/classic.h"
#include "puzzle.h"
#include "solver.h"

/* A quick "no" should stay quick, so the search for its nearest amounts gets only this much. */
enum { GLANCE_STATES = 1 << 21, GLANCE_MEMORY = 1 << 23 };

static void consider(solver *task, int jug, uint64_t amount)
{
    decant_outcome *outcome = &task->outcome;
    uint64_t target = goal_for_jug(&task->goal, jug);
    if (target == DECANT_ANY) return;
    if (amount > target) outcome->above = lesser(outcome->above, amount);
    if (amount < target && (outcome->below == DECANT_NONE || amount > outcome->below))
        outcome->below = amount;
}

bool solver_visit(solver *task, const uint64_t *state)
{
    if (goal_is_met(&task->puzzle, &task->goal, state)) return true;
    if (task->goal.kind != DECANT_PATTERN)
        for (int jug = 0; jug < task->puzzle.jugs; jug++) consider(task, jug, state[jug]);
    return false;
}

/* Considers the multiples of the unit on each side of the target, in every jug that has room. */
static void consider_multiples(solver *task, uint64_t unit)
{
    uint64_t under = task->goal.amount / unit * unit;
    for (int jug = 0; jug < task->puzzle.jugs; jug++) {
        uint64_t most = usable_capacity(&task->puzzle, jug);
        consider(task, jug, lesser(most, under));
        consider(task, jug, lesser(most, under + unit));
    }
}

/* Every amount of three closed jugs shows in a state where the source is empty or was just filled,
 * for one choice of source or the other; the classic answer lists those states. */
static void consider_sequence(solver *task, int source, int sink, int store)
{
    const uint64_t *capacity = task->puzzle.capacity;
    uint64_t water = capacity[store], target = lesser(task->goal.amount, water);
    gap_sequence left = classic_sequence(capacity[source], capacity[sink], water);
    const uint64_t ideals[] = {target, water - target, target + capacity[source]};
    for (size_t i = 0; i < sizeof ideals / sizeof *ideals; i++) {
        uint64_t next = sequence_up_to(&left, ideals[i]);
        for (uint64_t index = next - (next > 0); index <= next && index < left.count; index++) {
            uint64_t in_store = sequence_at(&left, index);
            consider(task, sink, water - in_store);
            consider(task, store, in_store);
            consider(task, store, in_store - poured(in_store, capacity[source]));
        }
    }
}

static bool is_still_a_glance(void *context, const decant_progress *progress)
{
    (void)context;
    return progress->states < GLANCE_STATES;
}

/* A search that is cut short proves an amount nearest only if no multiple of the unit is nearer. */
static decant_status glance(solver *task)
{
    solver seen = *task;
    seen.aim = DECANT_MOVE_COUNT;
    seen.budget.limits.on_progress = is_still_a_glance;
    seen.budget.limits.max_memory = lesser(task->budget.limits.max_memory, GLANCE_MEMORY);
    decant_status status = shortest_path_solve(&seen);
    if (status == DECANT_NO_MEMORY) return status;

    consider_multiples(task, common_unit(&task->puzzle));
    decant_outcome *ideal = &task->outcome, *found = &seen.outcome;
    bool whole = status == DECANT_DONE;
    ideal->below = whole || found->below == ideal->below ? found->below : DECANT_NONE;
    ideal->above = whole || found->above == ideal->above ? found->above : DECANT_NONE;
    return DECANT_OK;
}

decant_status find_nearest(solver *task)
{
    walk roles;
    if (task->goal.kind == DECANT_PATTERN) return DECANT_OK;
    if (measures_all_multiples(&task->puzzle)) {
        consider_multiples(task, common_unit(&task->puzzle));
    } else if (find_walk(&task->puzzle, &roles)) {
        consider_sequence(task, roles.source, roles.sink, roles.store);
        consider_sequence(task, roles.sink, roles.source, roles.store);
    } else {
        return glance(task);
    }
    return DECANT_OK;
}
