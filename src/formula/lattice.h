/* The fewest capacities that add up to a number, with signs and repeats, for jugs of any size.
 *
 * The sums that make 0 are a lattice, and any two sums for one number differ by a point of it. So
 * this is the closest vector problem in the L1 norm: reduce the basis, then branch and bound.
 * Section 9 of docs/proof.md proves it, and that with up to three jugs it takes O(log) steps and
 * never gives up. */
#ifndef DECANT_LATTICE_H
#define DECANT_LATTICE_H

#include "base/internal.h"
#include "base/uint128.h"

enum { LATTICE_JUGS = 6 }; /* at most */

typedef struct {
    int128 terms[LATTICE_JUGS]; /* how many times each capacity is in a sum */
    int128 norm;
} lattice_vector;

typedef struct {
    int jugs;
    const uint64_t *capacity;
    uint64_t divisor[LATTICE_JUGS]; /* the gcd of the capacities up to this one */
    uint64_t inverse[LATTICE_JUGS]; /* times this capacity, it is that gcd, modulo the last gcd */
    lattice_vector basis[LATTICE_JUGS - 1];
    /* For each set of r jugs, the determinant of those columns of the first r basis vectors; and
     * for each r, the sum of their absolute values. */
    int128 minor[1 << LATTICE_JUGS], minors_norm[LATTICE_JUGS];

    lattice_vector best;
    uint64_t nodes; /* of the last search */
    bool gave_up;   /* at a product too large, or too long a search; no result is then valid */
} sum_lattice;

/* No capacity may be 0. */
INTERNAL void lattice_open(sum_lattice *lattice, const uint64_t *capacity, int jugs);

/* Whether fewer than `limit` terms can make `sum`; if so, `best` has the fewest. Without its sign,
 * the sum is at most that of the capacities. */
INTERNAL bool lattice_find_terms(sum_lattice *lattice, int128 sum, uint64_t limit);

#endif
