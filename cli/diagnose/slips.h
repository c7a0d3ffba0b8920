/* A pour as a program writes it, and the slips that can be made in writing it. */
#ifndef CLI_SLIPS_H
#define CLI_SLIPS_H

#include <stdbool.h>
#include <stddef.h>

/* A rule is written for a pour from A into B, and serves the others by symmetry. */
enum {
    LEVEL_A = 1,
    LEVEL_B,
    LEVEL_C,
    SIZE_A,
    SIZE_B,
    SIZE_C,
    ZERO,
    BOTH_LEVELS, /* LEVEL_A + LEVEL_B */
    LEFT,        /* the two sides of the test */
    RIGHT,
    CHOSEN /* RIGHT if the test holds, and else LEFT */
};

/* Up to three of those terms. A negative one is subtracted. */
typedef signed char term_sum[3];

/* If left > right, the levels become `then`; if not, `otherwise`, where there is one. */
typedef struct {
    term_sum left, right, then[3], otherwise[3];
    bool tests_less;       /* left < right */
    bool needs_water;      /* it does nothing unless there is water to pour and room for it */
    signed char sign_of_a; /* 1: A's new level is at least 0; -1: at most 0 */
} pour_rule;

/* Changes the levels. Both arrays are in the order source, destination, other. */
void follow_rule(const pour_rule *rule, const int capacity[3], int level[3]);

enum { MOST_SLIPS = 640 };

/* Gives the usual rules with one letter, sign or comparison changed, and returns how many. No two
 * act alike. */
size_t list_slips(pour_rule slips[MOST_SLIPS]);

#endif
