/* The parts below follow section 9 of docs/proof.md. A flat of rank r is a point plus all real
 * combinations of the first r basis vectors. */
#include "formula/lattice.h"

#include "base/euclid.h"

enum { MOST_NODES = 1 << 16 };

/* Whether the product of two norms is at most 2^126. If not, gives up. */
static bool may_multiply(sum_lattice *lattice, int128 a, int128 b)
{
    lattice->gave_up |= (a | b) > INT64_MAX && b > 0 && a > ((int128)1 << 126) / b;
    return !lattice->gave_up;
}

static void add_multiple(sum_lattice *lattice, lattice_vector *vector, int128 times,
                         const lattice_vector *step)
{
    if (!may_multiply(lattice, magnitude(times) + 1, step->norm)) return;
    vector->norm = 0;
    for (int jug = 0; jug < lattice->jugs; jug++)
        vector->norm += magnitude(vector->terms[jug] += times * step->terms[jug]);
}

/* ---- Some sum ---- */

static uint64_t period_of(const sum_lattice *lattice, int jug)
{
    return lattice->divisor[jug - 1] / lattice->divisor[jug];
}

/* From the first `jugs` jugs, whose gcd must divide the sum. Each leaves a multiple of the gcd of
 * those before it. */
static lattice_vector some_sum(const sum_lattice *lattice, int128 sum, int jugs)
{
    lattice_vector found = {.norm = 0};
    for (int jug = jugs - 1; jug >= 0; jug--) {
        int128 times = sum / lattice->divisor[jug];
        if (jug > 0)
            times =
                times % period_of(lattice, jug) * lattice->inverse[jug] % period_of(lattice, jug);
        sum -= times * lattice->capacity[jug];
        found.norm += magnitude(found.terms[jug] = times);
    }
    assert(sum == 0);
    return found;
}

/* ---- The least norm on a flat ---- */

/* The next set of as many jugs, by Gosper's method. After the last, it has too high a bit. */
static unsigned next_set(unsigned set)
{
    if (!set) return 1U << LATTICE_JUGS;
    unsigned carried = (set | (set - 1)) + 1;
    return carried | ((carried & -carried) - 1) >> (lowest_bit(set) + 1);
}

/* The determinant of rank + 1 columns of `rank` basis vectors and the point, by Laplace's rule. */
static int128 minor_with(sum_lattice *lattice, const lattice_vector *vector, int rank, unsigned set)
{
    if (!may_multiply(lattice, vector->norm, lattice->minors_norm[rank])) return 0;
    int128 sum = 0;
    for (unsigned rest = set; rest; rest &= rest - 1)
        sum = vector->terms[lowest_bit(rest)] * lattice->minor[set ^ (rest & -rest)] - sum;
    return sum;
}

/* The point of a flat at which the jugs in `zeros` have no terms. */
typedef struct {
    unsigned zeros;
    int128 whole, numerator, denominator; /* its norm, as a mixed fraction */
} flat_vertex;

static int128 rounded_up(flat_vertex vertex)
{
    return vertex.whole + (vertex.numerator > 0);
}

/* The least norm on a flat is at a vertex, whose terms are quotients of minors by Cramer's rule. */
static flat_vertex least_vertex(sum_lattice *lattice, const lattice_vector *vector, int rank)
{
    if (rank == 0) return (flat_vertex){.whole = vector->norm, .denominator = 1};
    const unsigned all = (1U << lattice->jugs) - 1;
    int128 larger[1 << LATTICE_JUGS];
    for (unsigned set = (2U << rank) - 1; set <= all; set = next_set(set))
        larger[set] = magnitude(minor_with(lattice, vector, rank, set));

    flat_vertex least = {0};
    for (unsigned zeros = (1U << rank) - 1; zeros <= all; zeros = next_set(zeros)) {
        int128 sum = 0, denominator = magnitude(lattice->minor[zeros]);
        if (!denominator) continue;
        for (unsigned rest = all ^ zeros; rest; rest &= rest - 1)
            sum += larger[zeros | (rest & -rest)];
        int128 whole = sum / denominator, numerator = sum - whole * denominator;
        if (!least.zeros || whole < least.whole ||
            (whole == least.whole && numerator * least.denominator < least.numerator * denominator))
            least = (flat_vertex){zeros, whole, numerator, denominator};
    }
    return least;
}

/* Moves the point along the last of `rank` basis vectors, to within half a step of the flat of one
 * rank less that holds the vertex. */
static void move_towards(sum_lattice *lattice, lattice_vector *vector, int rank, flat_vertex vertex)
{
    assert(vertex.denominator > 0); /* the basis vectors are independent */
    int128 away = minor_with(lattice, vector, rank - 1, vertex.zeros);
    int128 steps = (magnitude(away) + vertex.denominator / 2) / vertex.denominator;
    bool same_sign = (away < 0) == (lattice->minor[vertex.zeros] < 0);
    add_multiple(lattice, vector, same_sign ? -steps : steps, &lattice->basis[rank - 1]);
}

/* ---- Reducing the basis ---- */

/* Those of rank + 1 basis vectors. Two of them can be multiplied. */
static void find_minors(sum_lattice *lattice, int rank)
{
    int128 norm = 0;
    for (unsigned set = (2U << rank) - 1; set < 1U << lattice->jugs; set = next_set(set))
        norm +=
            magnitude(lattice->minor[set] = minor_with(lattice, &lattice->basis[rank], rank, set));
    lattice->minors_norm[rank + 1] = norm;
    may_multiply(lattice, norm, norm);
}

/* Each vector is shortened by those before it, and changes places with the last of them if it is
 * then much the nearer to the span of the rest. With two vectors, that is Gauss's method. */
static void reduce_basis(sum_lattice *lattice)
{
    lattice_vector *basis = lattice->basis;
    for (int at = 0; at < lattice->jugs - 1 && !lattice->gave_up;) {
        lattice_vector next = basis[at];
        for (int rank = at; rank > 0; rank--)
            move_towards(lattice, &next, rank, least_vertex(lattice, &next, rank));
        basis[at] = next;
        int128 own = at ? rounded_up(least_vertex(lattice, &next, at - 1)) : 0;
        int128 other = at ? rounded_up(least_vertex(lattice, &basis[at - 1], at - 1)) : 0;
        if (own < other - other / 4) {
            basis[at] = basis[at - 1];
            basis[--at] = next;
        } else {
            find_minors(lattice, at++);
        }
    }
}

void lattice_open(sum_lattice *lattice, const uint64_t *capacity, int jugs)
{
    assert(jugs >= 1 && jugs <= LATTICE_JUGS);
    *lattice = (sum_lattice){jugs, capacity, {capacity[0]}, .minor = {1}, .minors_norm = {1}};
    for (int jug = 1; jug < jugs; jug++) {
        euclid_state euclid = partial_euclid(capacity[jug], lattice->divisor[jug - 1], 0);
        lattice->divisor[jug] = euclid.up;
        lattice->inverse[jug] = euclid.up_steps;
        int128 times = period_of(lattice, jug);
        lattice_vector *zero = &lattice->basis[jug - 1];
        *zero = some_sum(lattice, -times * capacity[jug], jug);
        zero->norm += zero->terms[jug] = times;
    }
    reduce_basis(lattice);
}

/* ---- Branch and bound ---- */

/* Looks on a flat for a sum that beats the best. Returns false if not even a real point does: the
 * least norm is convex, so then no flat farther out can have one. */
static bool search_flat(sum_lattice *lattice, lattice_vector vector, int rank)
{
    lattice->gave_up |= ++lattice->nodes > MOST_NODES;
    flat_vertex least = least_vertex(lattice, &vector, rank);
    if (lattice->gave_up || rounded_up(least) >= lattice->best.norm) return false;
    if (rank == 0) {
        lattice->best = vector;
        return true;
    }
    move_towards(lattice, &vector, rank, least);
    search_flat(lattice, vector, rank - 1);
    /* The norm may stay level for very long, but some best sum is within this many steps. */
    int128 reach = rank * lattice->minors_norm[rank - 1];
    for (int side = -1; side <= 1; side += 2) {
        lattice_vector next = vector;
        for (int steps = 1; steps <= reach; steps++) {
            add_multiple(lattice, &next, side, &lattice->basis[rank - 1]);
            if (!search_flat(lattice, next, rank - 1)) break;
        }
    }
    return true;
}

bool lattice_find_terms(sum_lattice *lattice, int128 sum, uint64_t limit)
{
    int jugs = lattice->jugs;
    assert(magnitude(sum) <= sum_of(lattice->capacity, jugs));
    lattice->nodes = 0;
    if (lattice->gave_up || sum % lattice->divisor[jugs - 1]) return false;
    lattice->best.norm = limit;
    search_flat(lattice, some_sum(lattice, sum, jugs), jugs - 1);
    assert(!lattice->gave_up || jugs > 3);
    return lattice->best.norm < limit;
}
