"""Makes puzzles with Decant, and scores a player's attempts through one child process.

usage: python3 score.py   (with decant on the PATH)
"""
import json
import subprocess
from typing import Any


def play(puzzle: dict[str, Any]) -> list[str]:
    """Stands in for your player. This one passes water from the last jug to the first."""
    capacity, target = puzzle["capacities"], puzzle["target"]
    first = last = 0
    moves: list[str] = []
    while target not in (first, last) and len(moves) < 20:
        if first == capacity[0]:
            first, move = 0, "empty A"
        elif last == 0:
            last, move = capacity[2], "fill C"
        else:
            amount = min(last, capacity[0] - first)
            first, last, move = first + amount, last - amount, "pour C->A"
        moves.append(move)
    return moves


def main() -> None:
    generate = ["decant", "generate", "--open", "--moves", "4..12", "--json"]
    puzzles = [json.loads(line) for line in subprocess.check_output(generate).splitlines()]

    solved = 0
    verify = ["decant", "verify", "--open", "--json"]
    with subprocess.Popen(verify, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as judge:
        assert judge.stdin and judge.stdout
        for puzzle in puzzles:
            line = " ".join(map(str, puzzle["capacities"])) + f" --target {puzzle['target']}"
            print(line, ":", json.dumps(play(puzzle)), file=judge.stdin, flush=True)
            mark = json.loads(judge.stdout.readline())
            print(f"{line}: solved {mark['solved']}, {mark['moves']} moves, fewest {mark['fewest']}")
            solved += mark["solved"]
    print(f"The player solved {solved} of {len(puzzles)}.")


main()
