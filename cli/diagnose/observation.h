/* What a program printed for the classic question, read as generously as a tutor would: which
 * amounts it found, and apart from that, what is wrong with their form. */
#ifndef CLI_OBSERVATION_H
#define CLI_OBSERVATION_H

#include "base/buffer.h"

#include <stdint.h>

/* Amounts lie strictly between minus this and this. */
enum { FARTHEST = 512 };

typedef struct {
    uint64_t bits[2 * FARTHEST / 64];
} amount_set;

static inline bool has_amount(const amount_set *set, int amount)
{
    return set->bits[(amount + FARTHEST) / 64] >> (amount + FARTHEST) % 64 & 1;
}

static inline void add_amount(amount_set *set, int amount)
{
    set->bits[(amount + FARTHEST) / 64] |= UINT64_C(1) << (amount + FARTHEST) % 64;
}

/* Facts about the form. Those of several outputs can be joined with |. */
enum {
    NOT_ASCENDING = 1 << 0,
    NOT_DESCENDING = 1 << 1,
    NOT_IN_TEXT_ORDER = 1 << 2,
    HAS_REPEAT = 1 << 3,
    HAS_OTHER_SEPARATOR = 1 << 4,
    HAS_OTHER_TEXT = 1 << 5,
    IS_CONSTANT = 1 << 6, /* of several only: they are all the same */
};

typedef struct {
    int capacity[3];
    int limit; /* the problem's greatest capacity */
    amount_set amounts;
    bool has_right_amounts;
    bool has_preface; /* lines, or a prompt, before wrong amounts */
    unsigned form;
} observation;

observation observe(const uint64_t capacity[3], uint64_t limit, text_buffer output);

/* Whether it is a list of amounts that no capacities within the limit give. */
bool is_answer_to_nothing(const observation *seen);

#endif
