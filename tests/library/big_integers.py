"""Open jugs up to 10^18, against section 5 of docs/proof.md worked in Python's integers.

It shares no method with the library: it reduces in the Euclidean norm with exact fractions, and
tries every line of the lattice that comes near enough.

usage: big_integers.py DECANT
"""

import itertools
import os
import random
import subprocess
import sys
from fractions import Fraction

LARGEST = 10**18


def plus(a, times, b):
    return [x + times * y for x, y in zip(a, b)]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def euclid(capacities):
    """Terms that make the gcd, and a basis of those that make 0."""
    made, *rest = [[int(i == j) for j in range(len(capacities))] for i in range(len(capacities))]
    basis = []
    for other in rest:
        while dot(other, capacities):
            times = dot(made, capacities) // dot(other, capacities)
            made, other = other, plus(made, -times, other)
        basis.append(other)
    return made, basis


def lll(basis):
    """Reduces the basis, and returns its Gram-Schmidt vectors, each over its squared length."""
    duals = []
    while len(duals) < len(basis):
        at = len(duals)
        for earlier in reversed(range(at)):
            basis[at] = plus(basis[at], -round(dot(basis[at], duals[earlier])), basis[earlier])
        upright = basis[at]
        for dual in duals:
            upright = plus(upright, -dot(upright, dual) / dot(dual, dual), dual)
        if at and 2 * dot(upright, upright) * dot(duals[-1], duals[-1]) < 1:
            basis[at - 1], basis[at] = basis[at], basis[at - 1]
            duals.pop()
        else:
            duals.append([Fraction(x) / dot(upright, upright) for x in upright])
    return duals


def least_on_line(terms, step):
    corners = {-x // y + up for x, y in zip(terms, step) if y for up in (0, 1)}
    return min(sum(map(abs, plus(terms, times, step))) for times in corners)


def fewest_terms(terms, basis, duals, best):
    """Or `best`, if that is less. A dual's product with terms is at most their number times its
    greatest entry, and no earlier basis vector changes it."""
    if len(basis) == 1:
        return min(best, least_on_line(terms, basis[0]))
    dual = duals[len(basis) - 1]
    place, greatest = dot(terms, dual), max(map(abs, dual))
    for first, side in (round(-place), 1), (round(-place) - 1, -1):
        for times in itertools.count(first, side):
            if abs(place + times) > best * greatest:
                break
            best = fewest_terms(plus(terms, times, basis[-1]), basis[:-1], duals, best)
    return best


def fewest_moves(capacities, start, target):
    made, basis = euclid(capacities)
    factor, duals, best = dot(made, capacities), lll(basis), 100 * LARGEST
    endings = {}
    for holder in (jug for jug, size in enumerate(capacities) if target <= size):
        choices = [
            [(0, level), (1, size), (1, 0)] if jug == holder else [(0, 0), (1, level), (1, level - size)]
            for jug, (size, level) in enumerate(zip(capacities, start))
        ]
        for ending in itertools.product(*choices):
            moves, numbers = map(sum, zip(*ending))
            endings[target - numbers] = min(moves, endings.get(target - numbers, moves))
    for rest, moves in endings.items():
        if rest % factor == 0:
            terms = [rest // factor * x for x in made]
            best = min(best, moves + 2 * fewest_terms(terms, basis, duals, best))
    return str(best) if best < 100 * LARGEST else "none"


def random_capacities(jugs):
    base = random.choice([LARGEST, random.randint(10**6, LARGEST)])
    kinds = [
        lambda: random.randint(base // 2, base),
        lambda: base - random.randrange(10),
        lambda: base - random.randrange(10**5),
        lambda: 1 + (random.randrange(base) >> random.randrange(60)),
        lambda: base // 8 * random.randint(1, 8) - random.randrange(5),
        lambda: random.choice([1, 2, 3, base - 1, base]),
        lambda: 6 * random.randint(1, base // 6),
    ]
    # With more jugs, the other kinds have planes of far too many lines.
    kind = random.choice(kinds) if jugs <= 3 else kinds[0]
    return [kind() for _ in range(jugs)]


def main():
    random.seed(1)
    effort = int(os.environ.get("DECANT_TEST_EFFORT", 1))
    lines, expected = [], []
    for jugs in ([2] * 150 + [3] * 250 + [4] * 6 + [5]) * effort:
        capacities = random_capacities(jugs)
        start = [random.choice([0, 0, size, random.randint(0, size)]) for size in capacities]
        target = random.choice([1, max(capacities) // 2, random.randint(0, max(capacities))])
        sizes, levels = " ".join(map(str, capacities)), ",".join(map(str, start))
        lines.append(f"{sizes} --open --start {levels} --target {target}")
        expected.append(fewest_moves(capacities, start, target))
    answers = subprocess.run(
        [sys.argv[1], "solve", "--count"], input="\n".join(lines), capture_output=True, text=True, check=True
    ).stdout.split()
    assert len(answers) == len(lines)
    for line, answer, right in zip(lines, answers, expected):
        assert answer == right, f"{line}: {answer} is not {right}"


main()
