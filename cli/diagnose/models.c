#include "diagnose/models.h"

#include "base/hash_table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Three levels in one word, each plus BIAS so that it may be negative. */
typedef uint64_t state;

enum { LEVEL_BITS = 16, BIAS = 1 << (LEVEL_BITS - 1) };

static state unit_of(int jug)
{
    return (state)1 << LEVEL_BITS * jug;
}

static int level_of(state now, int jug)
{
    return (uint16_t)(now >> LEVEL_BITS * jug) - BIAS;
}

static state state_of(const int level[3])
{
    state packed = 0;
    for (int jug = 0; jug < 3; jug++) packed += (state)(level[jug] + BIAS) * unit_of(jug);
    return packed;
}

typedef struct {
    const model *program;
    const observation *seen;
    int capacity[3];
    state key_mask;
    traversal traversal;
    int order[POURS];
    state *pending;
    size_t head, tail, room;
    hash_table marked;  /* from a key to the first state that had it */
    size_t most_states; /* so many, or a level of FARTHEST, stand for a runaway */
    amount_set recorded;
    bool differs, depends_on_schedule;
} search;

static uint64_t key_of(search *work, state now)
{
    const model *program = work->program;
    if (program->packing == KEPT_APART) return now & work->key_mask;
    long long key = program->packing == JOINED_AS_TEXT; /* so that a leading 0 counts */
    for (int i = 0; program->key[i]; i++) {
        int jug = program->key[i] - 'a', level = level_of(now, jug), size = work->capacity[jug];
        switch (program->packing) {
        case JOINED_AS_TEXT:
            key = key * (level < 10 ? 10 : level < 100 ? 100 : 1000) + level;
            break;
        case WEIGHTED: key += program->weights[i] * level; break;
        case ROWS_OF_LIMIT: key = key * work->seen->limit + level; break;
        case ROWS_OF_CAPACITY: key = key * size + level; break;
        default:
            if (level < 0) level += size + 1;
            work->differs |= level < 0 || level > size; /* it would have crashed */
            key = key * (size + 1) + level;
        }
    }
    return (uint64_t)key;
}

/* Returns false if the state's key was seen before. */
static bool mark(search *work, state now)
{
    state first = table_add(&work->marked, key_of(work, now), now);
    work->depends_on_schedule |= first && first != now;
    work->differs |= work->marked.count == work->most_states;
    return !first;
}

static bool gives_answer(const search *work, state now)
{
    switch (work->program->when) {
    case IF_A_IS_EMPTY: return level_of(now, 0) == 0;
    case IF_B_IS_EMPTY: return level_of(now, 1) == 0;
    case IF_C_IS_EMPTY: return level_of(now, 2) == 0;
    case IF_A_IS_FULL: return level_of(now, 0) == work->capacity[0];
    default: return true;
    }
}

static void record(search *work, state now)
{
    static const int jugs[] = {[RECORDS_A] = 0, [RECORDS_B] = 1, [RECORDS_C] = 2};
    const model *program = work->program;
    int amount = level_of(now, jugs[program->records]);
    if (!gives_answer(work, now) || (program->skips_zero && amount == 0) ||
        (program->skips_start && work->marked.count == 1) ||
        (program->skips_limit && amount == work->seen->limit))
        return;
    if (has_amount(&work->seen->amounts, amount))
        add_amount(&work->recorded, amount);
    else if (amount >= 0 && amount <= work->seen->capacity[2])
        work->differs = true;
}

static void reach(search *work, state next)
{
    if (work->program->records_early) record(work, next);
    if (work->traversal != RECURSION && !mark(work, next)) return;
    if (work->tail == work->room)
        work->pending = resize(work->pending, work->room = 2 * work->room + 64, sizeof next);
    work->pending[work->tail++] = next;
}

/* Returns `now` if the program drops the result. */
static state after_ruled_pour(const search *work, state now, int from, int to)
{
    const model *program = work->program;
    const int other = 3 - from - to, *size = work->capacity;
    int poured[] = {level_of(now, from), level_of(now, to), level_of(now, other)}, level[3];
    follow_rule(&program->rule, (const int[]){size[from], size[to], size[other]}, poured);
    level[from] = poured[0], level[to] = poured[1], level[other] = poured[2];
    if (program->derives_c) level[2] = size[2] - level[0] - level[1];
    for (int jug = 0; jug < 3 && program->is_guarded; jug++)
        if (level[jug] < 0 || level[jug] > size[jug]) return now;
    return state_of(level);
}

static state after_pour(const search *work, state now, int pour)
{
    int from = source_of(pour), to = destination_of(pour);
    if (work->program->ruled >> pour & 1) return after_ruled_pour(work, now, from, to);
    int water = level_of(now, from), room = work->capacity[to] - level_of(now, to);
    return now + (state)(water < room ? water : room) * (unit_of(to) - unit_of(from));
}

/* Returns the state as the pours leave it. */
static state pour_all_ways(search *work, state now)
{
    const model *program = work->program;
    int a = level_of(now, 0), b = level_of(now, 1);
    if (program->queues_no_c) now = state_of((const int[]){a, b, work->capacity[2] - a - b});
    for (int i = 0; i < POURS && !work->differs; i++) {
        /* Recursion goes on from its first pour, which must therefore be stacked last. */
        int pour = work->order[work->traversal == RECURSION ? POURS - 1 - i : i];
        state next = program->left_out >> pour & 1 ? now : after_pour(work, now, pour);
        if (next == now) continue;
        reach(work, next);
        if (program->first_pour_only) break;
        if (program->in_place) now = next;
    }
    return now;
}

static void set_schedule(search *work, int schedule)
{
    static const int usual_orders[][POURS] = {{A_TO_B, A_TO_C, B_TO_A, B_TO_C, C_TO_A, C_TO_B},
                                              {C_TO_B, C_TO_A, B_TO_C, B_TO_A, A_TO_C, A_TO_B},
                                              {C_TO_A, C_TO_B, A_TO_B, A_TO_C, B_TO_A, B_TO_C},
                                              {C_TO_A, C_TO_B, B_TO_A, B_TO_C, A_TO_B, A_TO_C},
                                              {A_TO_B, A_TO_C, B_TO_C, B_TO_A, C_TO_A, C_TO_B},
                                              {A_TO_B, B_TO_A, A_TO_C, C_TO_A, B_TO_C, C_TO_B},
                                              {B_TO_A, C_TO_A, A_TO_B, C_TO_B, A_TO_C, B_TO_C},
                                              {A_TO_B, B_TO_C, C_TO_A, B_TO_A, A_TO_C, C_TO_B}};
    static_assert(TRAVERSALS * LENGTH(usual_orders) == USUAL_SCHEDULES, "each with each");
    work->traversal = (traversal)(schedule % TRAVERSALS);
    if (schedule < USUAL_SCHEDULES) {
        memcpy(work->order, usual_orders[schedule / TRAVERSALS], sizeof work->order);
        return;
    }
    /* A stride that is coprime to their number reaches every order, and varied ones first. */
    enum { STRIDE = 277 };
    int rank = (schedule - USUAL_SCHEDULES) / TRAVERSALS * STRIDE % ORDERS_OF_POURS;
    for (int i = 0; i < POURS; rank /= ++i) {
        int place = rank % (i + 1); /* a digit in the factorial number system */
        work->order[i] = work->order[place];
        work->order[place] = i;
    }
}

static int compare_ints(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

/* Returns the first state. */
static state set_jugs(search *work)
{
    const model *program = work->program;
    int *size = work->capacity;
    for (int jug = 0; jug < 3; jug++)
        size[jug] = work->seen->capacity[program->reads ? program->reads[jug] - 'a' : jug];
    if (program->sorts_input) qsort(size, 3, sizeof *size, compare_ints);
    for (const char *jug = program->key ? program->key : "abc"; *jug; jug++)
        work->key_mask |= UINT16_MAX * unit_of(*jug - 'a');
    enum { MOST_STATES = 1 << 15 };
    /* Twice those with a jug empty or full. */
    size_t plenty = 4 * (size_t)(size[0] * size[1] + size[1] * size[2] + size[2] * size[0]);
    for (work->most_states = 64; work->most_states < plenty && work->most_states < MOST_STATES;)
        work->most_states *= 2;
    static const int jugs[] = {[FILLS_A] = 0, [FILLS_B] = 1, [FILLS_C] = 2};
    int full = jugs[program->fills], level[3] = {0};
    level[full] = size[full];
    return state_of(level);
}

/* A level in the key that is well outside the jugs is taken to grow without end. */
static bool is_far(const search *work, state now)
{
    int well_outside = 2 * (work->capacity[0] + work->capacity[1] + work->capacity[2]);
    for (int jug = 0; jug < 3; jug++) {
        int size = abs(level_of(now, jug));
        if (size >= FARTHEST || (size > well_outside && work->key_mask & unit_of(jug))) return true;
    }
    return false;
}

likeness compare_model(const model *program, int schedule, const observation *seen)
{
    search work = {.program = program,
                   .seen = seen,
                   .depends_on_schedule = program->in_place || program->first_pour_only};
    set_schedule(&work, schedule);
    state last = set_jugs(&work);
    reach(&work, last);
    for (bool first = true; work.head < work.tail && !work.differs; first = false) {
        state now = work.pending[work.traversal == QUEUE ? work.head++ : --work.tail];
        if (work.traversal == RECURSION && !mark(&work, now)) continue;
        if (program->shares_state) now = last;
        if ((work.differs |= is_far(&work, now))) break;
        record(&work, now);
        if (first || !program->stops_at_answer || !gives_answer(&work, now))
            last = pour_all_ways(&work, now);
    }
    free(work.pending);
    free(work.marked.slots);
    if (!work.differs && memcmp(&work.recorded, &seen->amounts, sizeof work.recorded) == 0)
        return SAME;
    /* A search that was cut short may not have come to its first shared key. After a slip that is
     * rare, and not worth the time. */
    return work.depends_on_schedule || (work.differs && program->key && !program->ruled)
               ? DIFFERENT_IN_THIS_SCHEDULE
               : DIFFERENT;
}
