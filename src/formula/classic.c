/* The classic answer as a sequence with two gaps: section 3 of docs/proof.md.
 *
 * There the shortage is D, the offset is e, and the gaps `up` and `down` are alpha and beta. Term j
 * has a closed form, which gives any amount in O(1); the next term takes only an addition. All
 * numbers are at most A + B, but for one product, which has 128 bits. */
#include "formula/classic.h"

#include "base/uint128.h"

gap_sequence classic_sequence(uint64_t a, uint64_t b, uint64_t c)
{
    a = lesser(a, c);
    b = lesser(b, c);
    gap_sequence answer = {.lowest = c - b, .highest = c};
    if (a == 0 || b == 0) { /* B is empty or full, and nothing between */
        answer.gaps = (euclid_state){.up = b, .up_steps = 1, .down = b};
        answer.count = b ? 2 : 1;
        return answer;
    }

    uint64_t shortage = a + b > c ? a + b - c : 0; /* what C lacks to fill both */
    euclid_state gaps = partial_euclid(a, b, shortage ? shortage - 1 : 0);
    bool runs_dry = gaps.up < shortage;
    if (shortage) answer.offset = (runs_dry ? gaps.up + gaps.down : gaps.up) - shortage;
    assert(answer.offset < lesser(gaps.up, gaps.down));
    answer.gaps = gaps;
    answer.count = (gaps.up_steps + gaps.down_steps) * (answer.offset ? 2 : 1) + 1;
    return answer;
}

void sequence_scale(gap_sequence *answer, uint64_t factor)
{
    answer->lowest *= factor;
    answer->highest *= factor;
    answer->offset *= factor;
    answer->gaps.up *= factor;
    answer->gaps.down *= factor;
}

/* The gap above a term is `up` if its phase is below down_steps, and `down` if not. */
typedef struct {
    uint64_t amount, phase;
} term;

/* Each gap adds up_steps to the phase, modulo the number of gaps; the wraps are the `down` gaps. */
static term term_at(const gap_sequence *answer, uint64_t number)
{
    const euclid_state *gaps = &answer->gaps;
    if (number == 0) return (term){answer->lowest, gaps->down_steps};
    uint64_t period = gaps->up_steps + gaps->down_steps;
    uint128 turned = (uint128)number * gaps->up_steps + gaps->down_steps;
    uint64_t downs = (uint64_t)(turned / period);
    return (term){.amount = answer->lowest + (number - downs) * gaps->up + downs * gaps->down,
                  .phase = (uint64_t)turned - downs * period};
}

static term next_term(term below, euclid_state gaps)
{
    bool up = below.phase < gaps.down_steps;
    return (term){.amount = below.amount + (up ? gaps.up : gaps.down),
                  .phase = up ? below.phase + gaps.up_steps : below.phase - gaps.down_steps};
}

uint64_t sequence_at(const gap_sequence *answer, uint64_t index)
{
    assert(index < answer->count);
    if (!answer->offset) return term_at(answer, index).amount;
    return term_at(answer, (index + 1) / 2).amount - index % 2 * answer->offset;
}

uint64_t sequence_up_to(const gap_sequence *answer, uint64_t amount)
{
    if (amount >= answer->highest) return answer->count;
    uint64_t low = 0, high = amount < answer->lowest ? 0 : answer->count;
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        if (sequence_at(answer, middle) <= amount)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void sequence_read(const gap_sequence *answer, uint64_t index, uint64_t *out, size_t count)
{
    assert(count > 0 && index + count <= answer->count);
    const euclid_state gaps = answer->gaps;
    const uint64_t offset = answer->offset, *end = out + count;
    term at = term_at(answer, offset ? (index + 1) / 2 : index);
    if (!offset && gaps.up == gaps.down) { /* the usual long answer, in a loop that vectorises */
#pragma GCC unroll 4
        for (; out < end; at.amount += gaps.up) *out++ = at.amount;
        return;
    }
    if (!offset) {
#pragma GCC unroll 2
        for (; out < end; at = next_term(at, gaps)) *out++ = at.amount;
        return;
    }
    if (index % 2) *out++ = at.amount - offset;
    while (end - out >= 2) {
        *out++ = at.amount;
        at = next_term(at, gaps);
        *out++ = at.amount - offset;
    }
    if (out < end) *out = at.amount;
}
