"""Makes each mistake in a student's program, and sees what `decant check` says of it."""

import json
import re
import subprocess
import sys
import unittest

RIGHT = """
import sys
A, B, C = size = list(map(int, input().split()))
start = [0, 0, C]
queue, seen, found = [start], set(), []
def key(a, b, c): return a, b, c
seen.add(key(*start))
while queue:
    state = queue.pop(0)
    a, b, c = state
    if a == 0: found.append(c)
    for i, j in (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1):
        new = list(state)
        water = min(new[i], size[j] - new[j])
        new[i] -= water; new[j] += water
        if key(*new) not in seen:
            seen.add(key(*new)); queue.append(tuple(new))
print(*sorted(found))
"""

KEY, RECORD, POUR, PRINT = "return a, b, c", "if a == 0: found.append(c)", "new[i] -= water;", "*sorted(found)"

# The names that must fit, with at most one other ahead of them, and then pairs of a text and what replaces it.
WRONG = [
    ("unsorted", PRINT, "*found"),
    ("unsorted", PRINT, "*set(found)"),
    ("descending", PRINT, "*sorted(found, reverse=True)"),
    ("sorted_as_text", PRINT, "*sorted(map(str, found))"),
    ("duplicates", "seen.add(key(*start))", ""),
    ("separator", PRINT, "sorted(found)"),
    ("separator", PRINT, PRINT + ", sep=''"),
    ("separator", PRINT, PRINT + ", sep=','"),
    ("extra_text", "input()", "input('Enter 3 sizes: ')"),
    ("extra_text", RECORD, RECORD + "\n    print(a, b, c)"),
    ("extra_text", PRINT, "'answer:', " + PRINT),
    ("input_format", "input()", "'8 9 10'"),
    ("input_format", "input()", "(input().split()[0] + ' 0 0')"),
    ("input_order", "size = list", "size = sorted"),
    ("input_order", "input().split()", "input().split()[::-1]"),
    ("input_order", "[0, 0, C]", "[A, 0, 0]"),
    ("wrong_jug", "append(c)", "append(b)"),
    ("wrong_jug", RECORD, "if c == 0: found.append(a)"),
    ("wrong_condition", RECORD, "found.append(c)", PRINT, "*sorted(set(found))"),
    ("wrong_condition", "a == 0", "b == 0"),
    ("misses_start", PRINT, "*sorted(found[1:])"),
    ("misses_zero", PRINT, "*(c for c in range(1, 201) if c in found)"),
    ("misses_largest", PRINT, "*(c for c in range(200) if c in found)"),
    ("stops_at_start", RECORD, RECORD + "; break"),
    ("seen_one_jug", KEY, "return c"),
    ("seen_one_jug", KEY, "return b"),
    ("seen_collision", KEY, "return str(a) + str(b)"),
    ("seen_collision", KEY, "return str(a) + str(b)", "pop(0)", "pop()"),
    ("seen_collision", KEY, "return f'{a}{b}{c}'"),
    ("seen_collision", KEY, "return f'{a}{b}{c}'", "pop(0)", "pop()"),
    ("seen_collision", KEY, "return a * 100 + b"),
    ("seen_collision", KEY, "return a * 200 + b"),
    ("seen_collision", KEY, "return a + b"),
    ("seen_collision", KEY, "return str(b) + str(a)"),
    ("seen_collision", KEY, "return b * 100 + a"),
    ("seen_collision", KEY, "return b * 200 + a"),
    ("seen_collision", KEY, "return a * 1000 + b * 100 + c"),
    ("missing_pours", "(0, 2), (1, 0), (1, 2), ", "(1, 0), "),
    ("missing_pours", "(1, 2), (2, 0), (2, 1)", "(2, 0)"),
    ("whole_pours_only", POUR, "if water < new[i]: continue\n        " + POUR),
    ("state_reused", "new = list(state)", "new = state = list(state)"),
    ("first_pour_only", "tuple(new))", "tuple(new))\n        if water: break"),
    ("stops_at_answer", RECORD, RECORD + "\n    if a == 0 and b: continue"),
    ("spills", POUR, "new[i] = 0;", PRINT, "*sorted(set(found))"),
    ("spills", POUR, "new[i] = 0;", KEY, "return a, b", RECORD, RECORD + "\n    state = a, b, C - a - b"),
    ("slip_in_pour", "size[j]", "(A if (i, j) == (2, 1) else size[j])"),
    ("slip_in_every_pour", "size[j] - new[j]", "size[j]"),
    ("separator misses_start", PRINT, "sorted(found[1:])"),
    ("extra_text misses_start", RECORD, RECORD + "\n    print(state)", PRINT, "*sorted(found[1:])"),
    ("extra_text unsorted", "input()", "input('Enter 3 sizes: ')", PRINT, "*found"),
    ("extra_text", RECORD, RECORD + "\n    print(a, b, c)", PRINT, PRINT + ", sep='\\n'"),
    ("unsorted wrong_jug", PRINT, "*found", "append(c)", "append(b)"),
]

TRACE = "a, b, c = state", "a, b, c = state; print(a, b, c, file=sys.stderr)"


def check(changes, *options):
    code = RIGHT
    for old, new in zip(changes[::2], changes[1::2]):
        assert code.count(old) == 1, old
        code = code.replace(old, new)
    command = ["decant", "check", *options, "--", sys.executable, "-Sc", code]
    report = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return json.loads(report) if "--json" in options else report


def check_json(changes, *options):
    return check(changes, "--json", "--timeout", "300", *options)


class Mistakes(unittest.TestCase):
    def test_a_right_program_is_told_of_nothing(self):
        report = check_json(TRACE, "--cases", "140")
        self.assertEqual(report["verdict"], "passed")
        self.assertFalse({"mistakes", "pours", "trace"} & report.keys())

    def test_each_mistake_gets_its_name(self):
        for names, *changes in WRONG:
            with self.subTest(changes):
                fitting = check_json(changes).get("mistakes", [])
                self.assertLessEqual(set(names.split()), set(fitting[:len(names.split()) + 1]))

    def test_a_slip_is_placed(self):
        self.assertIn("C->B", check_json(("size[j]", "(A if (i, j) == (2, 1) else size[j])"))["pours"])

    def test_milk3_has_its_own_largest(self):
        report = check_json((PRINT, "*(c for c in range(20) if c in found)"), "물통")
        self.assertEqual((report["problem"], report["mistakes"]), ("boj-2251", []))
        report = check_json((PRINT, "*(c for c in range(20) if c in found)"), "milk3")
        self.assertEqual(report["mistakes"], ["misses_largest"])

    def test_what_has_no_model_gets_no_name(self):
        for changes in [("append(c)", "append(c + 1)"), (PRINT, "len(found)"), (PRINT, ""), (PRINT, "found.sort()")]:
            self.assertEqual(check_json(changes)["mistakes"], [], changes)
        self.assertIn("print(a, b, c, file=sys.stderr)", check((PRINT, "len(found)")))

    def test_a_trace_shows_the_first_fault(self):
        for changes, state, fault in [
            ((POUR, "new[i] = 0;"), [8, 0, 0], "impossible"),
            (("size[j] - new[j]", "10"), [10, 0, 0], "impossible"),
            (("water = min(new[i], size[j] - new[j])", "water = size[j] - new[j]"), [-9, 9, 10], "impossible"),
            (("size[j] - new[j]", "size[j] - new[j], 1"), [1, 1, 8], "unreachable"),
            (("(2, 0), ", "", "(1, 0), ", ""), [8, 0, 2], "missing"),
        ]:
            report = check_json(TRACE + changes, "--input", "8 9 10")
            self.assertEqual(report["trace"], {"state": state, "fault": fault})
        self.assertIn("look at how the amounts are recorded", check(TRACE + (PRINT, "len(found)")))

    def test_a_right_search_is_not_blamed_by_its_trace(self):
        echo = "start = ", "print(A, B, C, file=sys.stderr); start = "
        at_push = "tuple(new))", "tuple(new)); print(*new, file=sys.stderr)"
        for changes in echo, echo + TRACE, at_push:
            self.assertNotIn("trace", check_json(changes + (PRINT, "len(found)"), "--input", "8 9 10"))
        self.assertEqual(check_json(TRACE + ("[0, 0, C]", "[A, B, C]"), "--input", "8 9 10")["trace"]["state"], [8, 9, 10])
        self.assertIn("look at how the amounts are recorded", check(TRACE + (PRINT, "' '.join(found)")))

    def test_a_runaway_is_explained(self):
        forgetful = "if key(*new) not in seen:", "if True:", "pop(0)", "pop()"
        report = check(forgetful, "--memory", "64M", "--timeout", "300")
        self.assertRegex(report, "^Memory limit(.|\n)*The search does not end")
        self.assertNotIn("does not end", check((), "--memory", "1M"))
        self.assertNotIn("does not end", check((RECORD, "import time; time.sleep(600)"), "--timeout", "0.2"))

    def test_a_common_crash_is_explained(self):
        for changes, cause in [
            (("input()", "open('input.txt').read()"), "a file that is only on your computer"),
            (("input().split()", "[input(), input(), input()]"), "misreads its input"),
            (("append(c)", "append(list(range(C))[c])"), "n + 1 levels"),
            (("while queue:", "def go(): go()\ngo()\nwhile queue:"), "does not end"),
            (("while queue:", "def go(): go()\nif C > 99: go()\nwhile queue:"), "deeper than the stack allows"),
        ]:
            self.assertIn(cause, check(changes, "--timeout", "300"))
        self.assertNotRegex(check(("append(c)", "append(c // a)")), "Likely cause|Where to look|Add this line")

    def test_the_reason_is_the_true_one(self):
        self.assertIn("cannot hold less than 0", check((PRINT, "-14, " + PRINT)))
        report = check((RECORD, RECORD + "\n    print(a, b, c)"))
        self.assertIn("several lines", report)
        self.assertNotIn("is repeated", report)

    def test_no_more_than_two_causes_are_given(self):
        aliased = "new = list(state)", "new = state", "tuple(new))", "new)"
        self.assertGreater(len(check_json(aliased)["mistakes"]), 2)
        self.assertRegex(check(aliased), "does not single one out")
        self.assertNotIn("Likely cause", check(aliased))

    def test_of_two_bugs_one_is_named_and_the_other_admitted(self):
        unmodelled = "append(c)", "append(c + 1)"
        for changes, cause in [((RECORD, RECORD + "\n    print(state)"), "debugging lines as well"),
                               (("input()", "'8 9 10'"), "same output for every input")]:
            self.assertRegex(check(changes + unmodelled), cause + "(.|\n)*one more fault")
            self.assertNotIn("one more fault", check(changes))

    def test_korean_leaves_no_english(self):
        for changes in [(), ("append(c)", "append(b)"), (PRINT, "*found[2:]"), TRACE + (POUR, "new[i] = 0;")]:
            report = check(changes, "--lang", "ko", "--input", "8 9 10").split("다시 실행하려면")[0]
            prose = re.sub(r".*sys\.stderr.*", "", report)
            self.assertNotRegex(prose, "[a-z]{2} [a-z]{2}")
            self.assertRegex(prose, "^틀렸습니다" if changes else "^반례를 찾지 못했습니다")


if __name__ == "__main__":
    unittest.main()
