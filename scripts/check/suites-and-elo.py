#!/usr/bin/env python3
"""Prints how the scores on the shipped suites follow the levels' Elo, for docs/suites.md.

Usage: scripts/check/suites-and-elo.py RINGSIDE
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

SUITES = ("builtin:wins", "builtin:strategy")
SHOWN_LEVELS = (1, 4, 7, 10, 13, 16, 19)


def level_keys(program: str, level: int) -> list[str]:
    # The positions' grades are from the seeds 1 to 5.
    return [f"cmd={program}", "nodes=1000000", "option.Hash=2", f"option.Level={level}", "option.Seed=6"]


def ladder(program: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        command = [program, "rate", "--engine", *level_keys(program, 1), "--rounds", "1", "--out", folder]
        subprocess.run(command, check=True, capture_output=True)
        return list(json.loads(Path(folder, "tournament.json").read_text())["ladder"])


def percent_solved(program: str, suite: str, level: int) -> float:
    command = [program, "suite", suite, "--json", "--engine", *level_keys(program, level)]
    report = json.loads(subprocess.check_output(command))
    return float(100 * report["solved"] / report["positions"])


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(program: str) -> None:
    elos = ladder(program)
    print_row("level", *SHOWN_LEVELS, "correlation", "error, in Elo")
    print("|---" * (len(SHOWN_LEVELS) + 3) + "|")
    print_row("Elo", *(f"{elos[level - 1]:,.0f}" for level in SHOWN_LEVELS), "", "")
    for suite in SUITES:
        scores = [percent_solved(program, suite, level) for level in range(1, len(elos) + 1)]
        slope, intercept = statistics.linear_regression(scores, elos)
        squares = sum((slope * score + intercept - elo) ** 2 for score, elo in zip(scores, elos, strict=True))
        print_row(
            f"`{suite}`",
            *(f"{scores[level - 1]:.0f}%" for level in SHOWN_LEVELS),
            f"{statistics.correlation(scores, elos):.2f}",
            f"{(squares / (len(elos) - 2)) ** 0.5:.0f}",
        )


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        raise SystemExit(__doc__)
    main(sys.argv[1])
