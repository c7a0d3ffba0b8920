"""Scores a model's answers with `decant verify --csv`, which must be on the PATH.

usage: python3 score.py answers.jsonl > marks.jsonl

Each line is a JSON object with a `puzzle`, as `decant generate` writes it, and an `answer`: the
model's whole reply, or a list of moves. Each is printed again, with its marks added.
"""
import csv
import io
import json
import subprocess
import sys
from typing import Any

RIGHT = {"optimal", "solved", "rightly_impossible"}


def mark(records: list[dict[str, Any]]) -> None:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["puzzle", "answer"])
    for record in records:
        answer = record["answer"] or ""
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        writer.writerow([record["puzzle"], text])

    rows = table.getvalue().encode(errors="replace")
    verify = subprocess.run(["decant", "verify", "--csv"], input=rows, stdout=subprocess.PIPE)
    if verify.returncode not in (0, 3):  # with 3, only some `fewest` is unknown
        sys.exit(verify.returncode)
    csv.field_size_limit(len(verify.stdout))  # the marks repeat each answer
    marks = csv.DictReader(io.StringIO(verify.stdout.decode("utf-8-sig")))
    for record, row in zip(records, marks, strict=True):
        record.update(outcome=row["outcome"], reason=row["reason"] or None)
        for key in "moves", "fewest", "first_fault":
            record[key] = int(row[key]) if row[key] else None


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with open(sys.argv[1], encoding="utf-8-sig") as lines:
        records = [json.loads(line) for line in lines if line.strip()]
    mark(records)
    for record in records:
        print(json.dumps(record))
    right = sum(record["outcome"] in RIGHT for record in records)
    print(f"{right} of {len(records)} answers are right.", file=sys.stderr)


main()
