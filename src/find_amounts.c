/* The amounts of any puzzle: by formula where there is one, or else by search. */
#include "amounts.h"
#include "formula/billiard.h"
#include "puzzle.h"
#include "states.h"

#include <stdlib.h>

/* Whether the question is what the store holds while one other jug is empty. If so, that jug
 * becomes the source. */
static bool is_classic(const decant_puzzle *puzzle, int jug, const decant_goal *when, walk *roles)
{
    if (!when || when->kind == DECANT_IN_ANY_JUG || !find_walk(puzzle, roles)) return false;
    if (jug != roles->store || goal_for_jug(when, jug) != DECANT_ANY) return false;
    if (goal_for_jug(when, roles->sink) == 0)
        *roles = (walk){.source = roles->sink, .sink = roles->source, .store = jug};
    return goal_for_jug(when, roles->source) == 0 && goal_for_jug(when, roles->sink) == DECANT_ANY;
}

/* The multiples of a unit up to some size are the classic answer for unit, size, size. */
static decant_status list_multiples(const decant_puzzle *puzzle, int jug, decant_amounts **amounts)
{
    uint64_t most = 0;
    for (int each = 0; each < puzzle->jugs; each++)
        if (jug == each || jug == DECANT_EVERY_JUG) most = greater(most, puzzle->capacity[each]);
    return decant_classic(common_unit(puzzle), most, most, amounts);
}

/* Ends, if all goes well, with the DECANT_DONE that follows the last state. */
static decant_status gather(decant_states *states, int jug, const decant_goal *when,
                            hash_set *found)
{
    const decant_puzzle *puzzle = &states->puzzle;
    int first = jug == DECANT_EVERY_JUG ? 0 : jug;
    int last = jug == DECANT_EVERY_JUG ? puzzle->jugs - 1 : jug;
    uint64_t state[DECANT_MAX_JUGS], distance;
    uint32_t number;
    for (;;) {
        TRY(decant_states_next(states, state, &distance));
        if (when && !goal_is_met(puzzle, when, state)) continue;
        for (int each = first; each <= last; each++)
            TRY(budget_settle(&states->budget,
                              hash_set_add(found, &states->budget, &state[each], &number)));
    }
}

static int compare_amounts(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* The keys of a one-jug table are the amounts themselves, so the set takes them over. */
static decant_status take_keys(hash_set *found, decant_amounts **amounts)
{
    *amounts = malloc(sizeof **amounts);
    if (!*amounts) return DECANT_NO_MEMORY;
    **amounts = (decant_amounts){.listed = found->keys.data, .listed_count = found->count};
    if (found->count) qsort(found->keys.data, found->count, sizeof(uint64_t), compare_amounts);
    found->keys = (buffer){0};
    return DECANT_OK;
}

decant_status decant_find_amounts(const decant_puzzle *puzzle, int jug, const decant_goal *when,
                                  const decant_limits *limits, decant_amounts **amounts)
{
    *amounts = NULL;
    if (!puzzle_is_valid(puzzle) || (when && !goal_is_valid(puzzle, when))) return DECANT_INVALID;
    if (jug != DECANT_EVERY_JUG && (jug < 0 || jug >= puzzle->jugs)) return DECANT_INVALID;
    if (limits && !RESERVED_IS_ZERO(limits)) return DECANT_INVALID;
    if (!when && measures_all_multiples(puzzle)) return list_multiples(puzzle, jug, amounts);
    walk roles;
    if (is_classic(puzzle, jug, when, &roles))
        return decant_classic(puzzle->capacity[roles.source], puzzle->capacity[roles.sink],
                              puzzle->capacity[roles.store], amounts);

    decant_states *states;
    TRY(decant_find_states(puzzle, limits, &states));
    hash_set found;
    hash_set_open(&found, 1, &(uint64_t){DECANT_MAX_AMOUNT});
    decant_status status = gather(states, jug, when, &found);
    buffer_free(&states->budget, &found.slots); /* qsort may want as much */
    if (status == DECANT_DONE) status = take_keys(&found, amounts);
    hash_set_close(&found, &states->budget);
    decant_states_free(states);
    return status;
}
