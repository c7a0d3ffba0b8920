#include "diagnose/models.h"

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

enum { MOST_STATES = 1 << 15 };

typedef enum { QUEUE, STACK, RECURSION } traversal;

typedef struct {
    const model *program;
    const observation *seen;
    int capacity[3];
    state key_mask;
    traversal traversal;
    int order[POURS];
    int head, tail, marked;
    int most_states; /* a power of 2. So many, or a level of FARTHEST, stand for a runaway */
    amount_set recorded;
    bool differs, depends_on_schedule;
} search;

static state pending[POURS * MOST_STATES + 1];

/* The seen states, with open addressing. Only the slots of this generation are in use. */
static struct {
    uint64_t generation, key;
    state first;
} slots[2 * MOST_STATES];
static uint64_t generation;

static uint64_t key_of(search *work, state now)
{
    const model *program = work->program;
    if (!program->radix) return now & work->key_mask;
    long long key = program->radix == AS_TEXT; /* so that a leading 0 counts */
    for (const char *jug = program->key; *jug; jug++) {
        int level = level_of(now, *jug - 'a'), capacity = work->capacity[*jug - 'a'];
        int radix = program->radix;
        if (program->radix == AS_TEXT) radix = level < 10 ? 10 : level < 100 ? 100 : 1000;
        if (program->radix == BY_CAPACITY) radix = capacity;
        if (program->radix == TEN_THEN_HUNDRED) radix = jug[1] ? 10 : 100;
        if (program->radix == BY_LIMIT) radix = work->seen->limit;
        if (program->radix == AS_LISTS) {
            radix = capacity + 1;
            if (level < 0) level += radix;
            work->differs |= level < 0 || level > capacity; /* it would have crashed */
        }
        key = key * radix + level;
    }
    return (uint64_t)key;
}

/* Returns false if the state's key was seen before. */
static bool mark(search *work, state now)
{
    uint64_t key = key_of(work, now), mask = 2 * (uint64_t)work->most_states - 1;
    uint64_t at = key * UINT64_C(0x9E3779B97F4A7C15) >> 48 & mask;
    for (; slots[at].generation == generation; at = (at + 1) & mask) {
        if (slots[at].key != key) continue;
        work->depends_on_schedule |= slots[at].first != now;
        return false;
    }
    slots[at].generation = generation;
    slots[at].key = key;
    slots[at].first = now;
    work->differs |= ++work->marked == work->most_states;
    return true;
}

/* Returns whether the state is one that gives an answer. */
static bool record(search *work, state now)
{
    const model *program = work->program;
    int when = program->when ? program->when : 'a';
    if (when >= 'a' ? level_of(now, when - 'a') != 0
                    : when != '*' && level_of(now, when - 'A') != work->capacity[when - 'A'])
        return false;
    int amount = level_of(now, program->records ? program->records - 'a' : 2);
    if ((program->skips_zero && amount == 0) || (program->skips_start && work->marked == 1) ||
        (program->skips_limit && amount == work->seen->limit))
        return true;
    if (has_amount(&work->seen->amounts, amount))
        add_amount(&work->recorded, amount);
    else if (amount >= 0 && amount <= work->seen->capacity[2])
        work->differs = true;
    return true;
}

static void reach(search *work, state next)
{
    if (work->program->records_early) record(work, next);
    if (work->traversal == RECURSION || mark(work, next)) pending[work->tail++] = next;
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
    static const char usual_orders[][POURS + 1] = {"012345", "543210", "450123", "452301",
                                                   "013245", "021435", "240513", "034215"};
    static_assert(3 * LENGTH(usual_orders) == USUAL_SCHEDULES, "each has three traversals");
    work->traversal = (traversal)(schedule % 3);
    int code = (schedule - USUAL_SCHEDULES) / 3 * 277 % 720; /* scattered */
    for (int i = 0; i < POURS; i++) {
        if (schedule < USUAL_SCHEDULES) {
            work->order[i] = usual_orders[schedule / 3][i] - '0';
            continue;
        }
        int place = code % (i + 1); /* a digit in the factorial number system */
        code /= i + 1;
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
    bool sorts = program->reads && *program->reads == '<';
    for (int jug = 0; jug < 3; jug++)
        size[jug] =
            work->seen->capacity[program->reads && !sorts ? program->reads[jug] - 'a' : jug];
    if (sorts) qsort(size, 3, sizeof *size, compare_ints);
    for (const char *jug = program->key ? program->key : "abc"; *jug; jug++)
        work->key_mask |= UINT16_MAX * unit_of(*jug - 'a');
    /* Twice those with a jug empty or full. */
    int plenty = 4 * (size[0] * size[1] + size[1] * size[2] + size[2] * size[0]);
    for (work->most_states = 64; work->most_states < plenty && work->most_states < MOST_STATES;)
        work->most_states *= 2;
    int full = program->full ? program->full - 'a' : 2, level[3] = {0};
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
    generation++;
    state last = set_jugs(&work);
    reach(&work, last);
    for (bool first = true; work.head < work.tail && !work.differs; first = false) {
        state now = pending[work.traversal == QUEUE ? work.head++ : --work.tail];
        if (work.traversal == RECURSION && !mark(&work, now)) continue;
        if (program->shares_state) now = last;
        if (is_far(&work, now))
            work.differs = true;
        else if (!record(&work, now) || !program->stops_at_answer || first)
            last = pour_all_ways(&work, now);
    }
    if (!work.differs && memcmp(&work.recorded, &seen->amounts, sizeof work.recorded) == 0)
        return SAME;
    /* A search that was cut short may not have come to its first shared key. After a slip that is
     * rare, and not worth the time. */
    return work.depends_on_schedule || (work.differs && program->key && !program->ruled)
               ? DIFFERENT_IN_THIS_SCHEDULE
               : DIFFERENT;
}
