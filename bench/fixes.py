"""usage: fixes.py FOLDER [--write-only]

Writes the programs of faulty_programs.txt into the folder, checks each, and counts how often the
first fix changes a faulty line. For code that is missing, those are the lines around its place.
"""

import difflib
import json
import pathlib
import statistics
import subprocess
import sys
import time


def changed_lines(line: int, old: str, new: str | None) -> set[int]:
    if new is None:
        return {line}
    changed: set[int] = set()
    matcher = difflib.SequenceMatcher(None, old.split("\n"), new.split("\n"))
    for kind, first, end, _, _ in matcher.get_opcodes():
        if kind == "insert":
            changed |= {line + first - 1, line + first}
        elif kind != "equal":
            changed |= set(range(line + first, line + end))
    return changed


def main(folder: pathlib.Path, checks: bool) -> None:
    text = pathlib.Path(__file__).with_name("faulty_programs.txt").read_text(encoding="utf-8")
    outcomes: list[str] = []
    seconds: list[float] = []
    for entry in text.split("\n=== ")[1:]:
        heading, code = entry.split("\n", 1)
        name, problem, lines = heading.split()[:3]
        (folder / name).write_text(code, encoding="utf-8")
        if not checks:
            continue
        started = time.monotonic()
        run = subprocess.run(["decant", "check", problem, "--json", name], cwd=folder, stdout=subprocess.PIPE)
        seconds.append(time.monotonic() - started)
        fixes = json.loads(run.stdout).get("fixes")
        faulty = set(map(int, lines.split(",")))
        outcomes.append("no fix" if not fixes else
                        "faulty line" if changed_lines(**fixes[0]) & faulty else "other line")
        print(f"{name:8} {seconds[-1]:5.1f} s  {outcomes[-1]}", flush=True)
    if checks:
        print(*(f"{outcome}: {outcomes.count(outcome)};" for outcome in sorted(set(outcomes))),
              f"median {statistics.median(seconds):.1f} s; longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), "--write-only" not in sys.argv)
