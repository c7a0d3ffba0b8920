"""Makes a bug in a student's program, and sees what fix `decant check` finds."""

import json
import os
import pathlib
import pty
import signal
import subprocess
import tempfile
import unittest
from unittest import mock

ROOT = pathlib.Path(__file__).parents[2]
POURS = (ROOT / "examples/wrong.c").read_text().replace("B - a", "B - b")

PYTHON = """size = list(map(int, input().split()))
seen = [[False] * 201 for _ in range(201)]
queue, found = [[0, 0, size[2]]], []
while queue:
    state = queue.pop(0)
    if seen[state[0]][state[1]]:
        continue
    seen[state[0]][state[1]] = True
    if state[0] == 0:
        found.append(state[2])
    for i in range(3):
        for j in range(3):
            new = state[:]
            water = min(new[i], size[j] - new[j])
            new[i] -= water
            new[j] += water
            queue.append(new)
print(*sorted(found))
"""

# This and JS are for spoj-pour1, which has few core inputs.
JAVA = """package 물통;
import java.io.*;
public class Main {
    static int moves(int a, int b, int c) {
        int x = 0, y = 0, count = 0;
        for (; x != c && y != c; count++) {
            if (x == 0) x = a;
            else if (y == b) y = 0;
            else { int water = Math.min(x, b - y); x -= water; y += water; }
        }
        return count;
    }
    static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
    public static void main(String[] words) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        for (in.nextToken(); in.nextToken() != in.TT_EOF;) {
            int a = (int) in.nval; in.nextToken();
            int b = (int) in.nval; in.nextToken();
            int c = (int) in.nval;
            if (c > a && c > b || c % gcd(a, b) != 0) out.write("-1\\n");
            else out.write(String.valueOf(Math.min(moves(a, b, c), moves(b, a, c))).concat("\\n"));
        }
        out.flush();
    }
}
"""

JS = """const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
function moves(a, b, c) {
  let x = 0, y = 0, count = 0;
  for (; x !== c && y !== c; count++) {
    const water = Math.min(x, b - y);
    [x, y] = x === 0 ? [a, y] : y === b ? [x, 0] : [x - water, y + water];
  }
  return count;
}
for (let i = 1; i < words.length; i += 3) {
  const [a, b, c] = words.slice(i, i + 3);
  console.log(c > Math.max(a, b) || c % gcd(a, b) ? -1 : Math.min(moves(a, b, c), moves(b, a, c)));
}
"""

CPP = """#include <cstdio>
#include <vector>
struct State {
    int a, b, c;
    State(int a, int b, int c) { this->a = a; this->b = b; this->c = c; }
};
bool seen[201][201];
int main() {
    int size[3];
    if (scanf("%d %d %d", size, size + 1, size + 2) != 3) return 1;
    std::vector<State> stack(1, State(0, 0, size[2]));
    while (!stack.empty()) {
        State now = stack.back();
        stack.pop_back();
        if (seen[now.a][now.b]) continue;
        seen[now.a][now.b] = true;
        for (int move = 0; move < 9; move++) {
            int level[] = {now.a, now.b, now.c}, from = move / 3, to = move % 3;
            int water = std::min(level[from], size[to] - level[to]);
            level[from] -= water;
            level[to] += water;
            stack.push_back(State(level[0], level[1], level[2]));
        }
    }
    for (int b = 200; b >= 0; b--)
        if (seen[0][b]) printf("%d ", size[2] - b);
}
"""


class Fixes(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def check(self, name, code, *options, encoding="utf-8"):
        file = self.folder / name
        file.write_bytes(code.encode(encoding))
        result = subprocess.run(["decant", "check", *options, name], cwd=self.folder,
                                capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
        self.assertEqual((list(self.folder.iterdir()), file.read_bytes()), ([file], code.encode(encoding)))
        file.unlink()
        return result

    def broken(self, code, right, wrong):
        self.assertEqual(code.count(right), 1, right)
        return code.replace(right, wrong)

    def expect_undone(self, name, code, right, wrong, *options):
        """The first fix, applied as JSON gives it, restores the program."""
        broken = self.broken(code, right, wrong)
        report = json.loads(self.check(name, broken, "--json", *options).stdout)
        self.assertTrue(report["fixes"], wrong)
        fix, lines = report["fixes"][0], broken.split("\n")
        first, end = fix["line"] - 1, fix["line"] + fix["old"].count("\n")
        self.assertEqual("\n".join(lines[first:end]), fix["old"])
        lines[first:end] = fix["new"].splitlines()
        self.assertEqual("\n".join(lines), code)
        return report

    def test_c(self):
        self.expect_undone("main.c", POURS, "if (a == 0)", "if (a = 0)")
        self.expect_undone("main.c", POURS, "answer[201]", "answer[200]")

    def test_cpp_with_a_slip_in_a_constructor(self):
        report = self.expect_undone("main.cpp", CPP, "this->c = c", "this->c = b")
        self.assertEqual(report["verdict"], "wrong_answer")

    def test_python(self):
        for right, wrong in [
            ("state[:]", "state"),
            ("201 for _ in range(201)]", "201] * 201"),
            ("queue.pop(0)", "queue[0]"),
            ("            queue.append", "        queue.append"),
            ("    if state[0] == 0", "    print(*state)\n    if state[0] == 0"),
        ]:
            with self.subTest(wrong):
                self.expect_undone("main.py", PYTHON, right, wrong, "--timeout", "2")

    def test_javascript_that_leaves_its_input_as_text(self):
        self.expect_undone("main.js", JS, ".map(Number)", "", "pour1", "--timeout", "2")

    def test_java_on_another_problem(self):
        self.expect_undone("풀이.java", JAVA, "        out.flush();\n", "", "pour1")

    def test_a_file_from_korean_windows(self):
        code = self.broken(PYTHON, "state[0] == 0:", "state[1] == 0:  # 비었다").replace("\n", "\r\n")
        report = self.check("main.py", "# coding: cp949\r\n" + code, "--lang", "ko", encoding="cp949").stdout
        self.assertIn("(main.py의 10번째 줄):\n    -     if state[1] == 0:  # 비었다\n"
                      "    +     if state[0] == 0:  # 비었다\n", report)

    def test_a_pour_that_is_only_switched_off_is_no_fix(self):
        code = self.broken(POURS, "visit(a, b + water, c - water)", "visit(a, B * 0 + c / 2, c % 2 + b)")
        report = json.loads(self.check("main.c", code, "--json", "--fix-time", "6").stdout)
        self.assertEqual([(fix["line"], fix["new"]) for fix in report["fixes"]], [(29, None)])

    def test_a_cause_is_shown_only_if_it_agrees(self):
        report = self.check("main.py", self.broken(PYTHON, "sorted(found)", "found")).stdout
        self.assertRegex(report, r"A fix(.|\n)*does not sort")
        report = self.check("main.py", self.broken(PYTHON, "state[:]", "state")).stdout
        self.assertIn("was not copied", report)
        self.assertNotRegex(report, "Likely cause|trace")
        report = self.check("main.c", self.broken(POURS, "a == 0", "b == 0")).stdout
        self.assertRegex(report, "A fix, at line 16")
        self.assertNotIn("another order", report)  # which gives the same output

    def test_the_plainest_edit_is_offered(self):
        self.expect_undone("main.c", POURS, "answer[c] = 1", "answer[c - 1] = 1")
        self.expect_undone("main.c", POURS, "    visit(0, 0, C);", "    C = 10;\n    visit(0, 0, C);")

    def test_an_edited_copy_is_run_as_the_file_is(self):
        code = "import sys\nif len(sys.argv) > 1 or not __file__:\n    print('debugging')\n" + PYTHON
        self.expect_undone("main.py", code, "state[:]", "state")

    def test_copies_are_joined_whatever_comes_before_an_include(self):
        code = "#include <vector>\nint none() { return 0; }\n#include <algorithm>\n" + CPP
        self.expect_undone("main.cpp", code, "this->c = c", "this->c = b")

    def test_a_search_that_is_cut_short_says_so_and_leaves_nothing(self):
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, TMPDIR=folder):
            report = self.check("main.cpp", "#include <map>\n" + CPP, "3214", "--fix-time", "0.2").stdout
            self.assertIn("The search stopped after", report)
            self.assertEqual(os.listdir(folder), [])
        self.assertIn("all that it knows", self.check("main.py", "print(1)").stdout)

    def test_without_a_fix_the_compilers_warning_is_shown(self):
        code = self.broken(POURS, "if (a == 0)", "if (a = 0)")
        self.assertRegex(self.check("main.c", code, "--fix-time", "0").stdout, "main.c:16:.*warning")

    def test_json_says_whether_it_looked(self):
        self.assertEqual(json.loads(self.check("main.py", "print(1)", "--json").stdout)["fixes"], [])
        self.assertNotIn("fixes", self.check("main.py", "print(1)", "--json", "--fix-time", "0").stdout)
        result = self.check("main.py", "print(1)" + "\n" * 40000, "--json")
        self.assertEqual(("fixes" in result.stdout, "32 KiB" in result.stderr), (False, True))

    def test_a_program_with_side_effects_is_not_edited(self):
        for name, code in [
            ("main.py", "import os\nif 0: os.remove('x')"),
            ("main.py", "print(1)\nimport subprocess"),
            ("main.py", "import os\nif 0: os.spawnlp()"),
            ("main.js", "const { rm } = require('fs');\nif (false) rm('x');"),
            ("main.js", "\nif (false) require('node:child_process');"),
            ("main.c", 'int system(const char *); int main(void) {\nreturn 0 && system("x"); }'),
        ]:
            result = self.check(name, code, "--json")
            self.assertNotIn("fixes", result.stdout)
            self.assertRegex(result.stderr, "no fix was sought: line [12]")
        harmless = "import os\nnet = [1].remove(1)  # unlink\nos.system('pause')"
        self.assertIn("fixes", self.check("main.py", harmless, "--json", "--fix-time", "0.1").stdout)

    def test_ctrl_c_leaves_the_verdict(self):
        (self.folder / "main.py").write_text("import time\ntime.sleep(0.1)\n" + "x = 1 + 2\n" * 200)
        terminal, inner = pty.openpty()
        with subprocess.Popen(["decant", "check", "--fix-time", "60", "main.py"], cwd=self.folder,
                              stdout=subprocess.PIPE, stderr=inner, encoding="utf-8",
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as run:
            shown = b""
            while b"Looking for a fix" not in shown:
                shown += os.read(terminal, 999)
            self.assertEqual(run.stdout.readline(), "Wrong answer.\n")
            run.send_signal(signal.SIGINT)
            self.assertIn("To run it again", run.stdout.read())
        self.assertEqual(run.returncode, -signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
