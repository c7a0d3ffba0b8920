"""Baekjoon 2251, with pours left out, and a trace that shows `decant check` the first of them."""

import sys

size = [int(word) for word in input().split()]
states = [[0, 0, size[2]]]
for state in states:
    print(*state, file=sys.stderr)
    for source, destination in (2, 0), (2, 1):
        after = list(state)
        water = min(state[source], size[destination] - state[destination])
        after[source] -= water
        after[destination] += water
        if after not in states:
            states.append(after)
print(*sorted(c for a, _, c in states if a == 0))
