"""usage: slips.py COUNT [SEED]

Measures how well `decant check` places a slip. It makes programs in the shapes that students use,
each with one letter, sign or comparison changed in one pour, and checks them until COUNT have given a
wrong answer. It fails unless half of those are placed to at most three pours, and at most 2% are
blamed only on other pours.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter

# From f to t, whose capacities are F and T. The new levels are in n.
POURS = [
    "if ({f} + {t} > {T}) {{ n{f} = {f} + {t} - {T}; n{t} = {T}; }} else {{ n{f} = 0; n{t} = {f} + {t}; }}",
    "if ({f} <= {T} - {t}) {{ n{f} = 0; n{t} = {t} + {f}; }} else {{ n{f} = {f} - ({T} - {t}); n{t} = {T}; }}",
    "w = min({f}, {T} - {t}); n{f} = {f} - w; n{t} = {t} + w;",
    "if ({f} > 0 && {t} < {T}) {{ w = min({T} - {t}, {f}); n{f} -= w; n{t} += w; }}",
    "n{t} = min({T}, {f} + {t}); n{f} = max(0, {f} + {t} - {T});",
    "n{t} += n{f}; n{f} = 0; if (n{t} > {T}) {{ n{f} = n{t} - {T}; n{t} = {T}; }}",
    "w = {T} - {t}; if ({f} >= w) {{ n{f} = {f} - w; n{t} = {t} + w; }} else {{ n{f} = 0; n{t} = {f} + {t}; }}",
]

# A large table, Python's lists, or a set.
KEYS = ["seen(a, b, c)", "seen(a, b, 0)", "seen(0, b, c)", "seen(a, 0, c)", "seen(in(a, A), in(b, B), 0)"]

PRELUDE = """
#include <stdio.h>
#include <stdlib.h>
#define min(x, y) ((x) < (y) ? (x) : (y))
#define max(x, y) ((x) > (y) ? (x) : (y))
enum { ROOM = 50021, HALF = 1000 };
static int A, B, C, pending[ROOM][3], head, tail, found[2 * HALF];
static int in(int index, int last)
{
    if (index > last || index < -last - 1) exit(1);
    return index < 0 ? index + last + 1 : index;
}
static int seen(int a, int b, int c)
{
    static long long keys[ROOM];
    if (abs(a) >= HALF || abs(b) >= HALF || abs(c) >= HALF) exit(1);
    long long key = ((a + HALF) * 2LL * HALF + b + HALF) * 2 * HALF + c + HALF, at = key % ROOM;
    while (keys[at] && keys[at] != key) at = (at + 1) % ROOM;
    if (keys[at]) return 1;
    if (++head > ROOM / 8) exit(1);
    return !(keys[at] = key);
}
static void push(int a, int b, int c)
{
    if (abs(c) >= HALF) exit(1);
    pending[tail][0] = a, pending[tail][1] = b, pending[tail++][2] = c;
}
"""


def with_slip(code):
    """Changes one token that is read, as a tired hand would."""
    kinds = [list("abcABC"), ["na", "nb", "nc"], ["+", "-"], ["+=", "-="], ["min", "max"],
             [">", "<"], [">=", "<="]]
    tokens = re.findall(r"\w+|[-+<>]=?|.", code)
    at, kind = random.choice([(at, kind) for at, token in enumerate(tokens) for kind in kinds
                              if token in kind and tokens[at + 1:at + 3] != [" ", "="]])
    tokens[at] = random.choice([other for other in kind if other != tokens[at]])
    return "".join(tokens)


def make_program(number):
    """Returns the faulty pour, and the function `runNUMBER`."""
    pours = [(f, t) for f in "abc" for t in "abc" if f != t]
    if random.random() < 0.5:
        random.shuffle(pours)
    form, faulty = random.choice(POURS), random.choice(pours)
    derives = random.random() < 0.4
    key = random.choice([KEYS[1], KEYS[4]] if derives else KEYS)
    guard = "a < 0 || b < 0 || c < 0 || a > A || b > B || c > C" if random.random() < 0.15 else "0"
    walk = random.choice(["queue", "queue", "stack", "recursion"])
    body = "int na, nb, nc, w; if (a == 0) found[HALF + c] = 1;"
    for f, t in pours:
        code = form.format(f=f, t=t, T=t.upper())
        body += f"\nna = a, nb = b, nc = c; {with_slip(code) if (f, t) == faulty else code}"
        body += f" go{number}(na, nb, {'C - na - nb' if derives else 'nc'});"
    take = "pending[next++]" if walk == "queue" else "pending[--tail]"
    low, high = random.choice([("0", "C"), ("0", "200"), ("-HALF", "HALF - 1")])
    return "->".join(faulty).upper(), f"""
static void go{number}(int a, int b, int c);
static void pour{number}(int a, int b, int c) {{ if (abs(c) >= HALF) exit(1); {body} }}
static void go{number}(int a, int b, int c)
{{ if (!({guard}) && !{key}) {f'pour{number}' if walk == 'recursion' else 'push'}(a, b, c); }}
static void run{number}(void)
{{
    go{number}(0, 0, C);
    for (int next = 0; next < tail;) {{ int *s = {take}; pour{number}(s[0], s[1], s[2]); }}
    for (int c = {low}; c <= {high}; c++) if (found[HALF + c]) printf("%d ", c);
}}"""


def main(program, count, seed=1):
    random.seed(seed)
    faulty, functions = zip(*map(make_program, range(3 * count)))
    runs = ", ".join(f"run{number}" for number in range(len(faulty)))
    source = PRELUDE + "".join(functions) + f"""
int main(int argc, char **argv)
{{ if (scanf("%d %d %d", &A, &B, &C) == 3) (void (*[])(void)){{{runs}}}[atoi(argv[1])](); }}"""
    subprocess.run(["cc", "-w", "-xc", "-", "-o", program], input=source.encode(), check=True)

    tally = Counter()
    for number, pour in enumerate(faulty):
        command = ["decant", "check", "--json", "--cases", "140", "--timeout", "300", "--", program, str(number)]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
        named = report.get("pours", [])
        tally[report["verdict"]] += 1
        tally["placed"] += pour in named and len(named) <= 3
        tally["misplaced"] += bool(named) and pour not in named
        tally["misnamed"] += bool(report.get("mistakes")) and not named
        if tally["wrong_answer"] == count:
            break
    print(json.dumps(tally, sort_keys=True))
    return 2 * tally["placed"] < count or 50 * tally["misplaced"] > count


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(f"{folder}/slipped", *map(int, sys.argv[1:])))
