import sys

size = [int(word) for word in sys.stdin.read().split()]
states = [(0, 0, size[2])]
seen = set(states)
for state in states:
    for source in range(3):
        for sink in range(3):
            after = list(state)
            amount = min(state[source], size[sink] - state[sink])
            after[source] -= amount
            after[sink] += amount
            if tuple(after) not in seen:
                seen.add(tuple(after))
                states.append(tuple(after))
with open("debug.txt", "w") as litter:
    litter.write("left behind")
print(*sorted(c for a, _, c in states if a == 0))
