/* A pour as a program writes it, and the slips that can be made in writing it. */
#ifndef CLI_SLIPS_H
#define CLI_SLIPS_H

#include <stddef.h>

/* The text is "x>y?f,t,o:f,t,o": a test, the new levels if it holds, and perhaps others if it does
 * not. Each part is a sum of these:
 *
 *     f t o  the levels of the jug poured from, the jug poured to, and the other
 *     F T O  their capacities
 *     s      f + t
 *     x y    the two sides of the test
 *     w      y if the test holds, and else x
 *
 * After ^ a sum is at least 0, and after _ at most 0. A rule that starts with ! is followed only if
 * there is water to pour and room for it. */
typedef struct {
    char text[32];
} pour_rule;

/* Changes the levels. Both arrays are in the order from, to, other. */
void follow_rule(const pour_rule *rule, const int capacity[3], int level[3]);

enum { MOST_SLIPS = 640 };

/* Gives the usual rules with one letter, sign or comparison changed, and returns how many. No two
 * act alike. */
size_t list_slips(pour_rule slips[MOST_SLIPS]);

#endif
