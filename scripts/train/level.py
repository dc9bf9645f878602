#!/usr/bin/env python3
"""Fits the estimate of a player's level to games between the levels, and tests it on other games.

It rewrites review/level_fit.h, builds the program again, and prints the figures of docs/analysis.md. Run it
whenever the network, the search or the levels change. It needs about two minutes of processor time.
"""

import argparse
import hashlib
import json
import math
import os
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

# As in review/level.h and review/grades.h.
HIGHEST_LEVEL = 17
GRADES_PER_KIND = 6

CENTRE = (1 + HIGHEST_LEVEL) / 2
SCALE = HIGHEST_LEVEL - CENTRE
# Of each grade at each level, so that none is ever impossible.
VIRTUAL_MOVES = 0.05

HIGHEST_TESTED = 15
GAMES_IN_A_TEST = 10
TOLERANCE = 1.5
FAR = 4
ELO_PER_LEVEL = 160

Curve = list[float]


@dataclass(frozen=True)
class Player:
    name: str
    keys: tuple[str, ...]


def level(number: int) -> Player:
    return Player(f"level-{number}", (f"option.Level={number}", "nodes=100000"))


OTHER_PLAYERS = [
    Player(f"{search}-{nodes}", (f"option.Search={search}", f"nodes={nodes}"))
    for search in ("uct", "mcts")
    for nodes in (100, 1000)
]


class Lab:
    """The program, and the folder that keeps its games and their reviews."""

    def __init__(self, build: Path, folder: Path, threads: int) -> None:
        self.build = build
        self.threads = str(threads)
        self.compile()
        # Games are kept for as long as the network, the search and the levels stay the same.
        sources = b"".join(file.read_bytes() for file in sorted((ROOT / "engine").rglob("*.*")))
        self.folder: Path = folder / hashlib.sha256(sources).hexdigest()[:16]
        self.folder.mkdir(parents=True, exist_ok=True)

    def compile(self) -> None:
        command = ["cmake", "--build", str(self.build), "--target", "ringside", "-j", self.threads]
        subprocess.run(command, check=True, stdout=2)

    def run(self, *words: str | Path) -> str:
        done = subprocess.run([self.build / "ringside", *words], capture_output=True, text=True)
        if done.returncode != 0:
            raise SystemExit(done.stderr)
        return done.stdout

    def play(self, purpose: str, one: Player, other: Player, games: int) -> Path:
        """Gives a file of records. Its name is the seed, so no two files share their games."""
        match = self.folder / f"{purpose}-{one.name}-{other.name}"
        records = match.with_suffix(".txt")
        if records.exists():
            return records
        shutil.rmtree(match, ignore_errors=True)
        seed = 1 + int.from_bytes(match.name.encode(), "big") % 1_000_003
        words = ["match", "--each", f"cmd={self.build / 'ringside'}", "option.Hash=1", f"option.Seed={seed}"]
        for player in (one, other):
            words += ["--engine", f"name={player.name}", *player.keys]
        words += ["--book", "builtin:short", "--rounds", str(games // 2), "--seed", str(seed)]
        self.run(*words, "--concurrency", self.threads, "--out", match)
        (match / "records").write_text(self.run("convert", match, "--to", "official"))
        return (match / "records").rename(records)

    def review(self, files: Sequence[Path]) -> Any:
        """The level does not depend on the review's effort."""
        flags = ["--all", "--json", "--nodes", "1", "--threads", self.threads]
        return json.loads(self.run("analyze", *files, *flags, "--cache", self.folder / "reviews"))

    def estimates(self, records: Path, player: Player) -> list[Any]:
        """One for each ten games, from those games alone."""
        history = [each for each in self.review([records])["history"] if each["player"] == player.name]
        return history[GAMES_IN_A_TEST - 1 :: GAMES_IN_A_TEST]

    def results(self, records: Path, player: Player) -> tuple[float, int]:
        """The player's points, and the games."""
        engines = json.loads(self.run("report", records.with_suffix(""), "--json"))["engines"]
        row = next(each for each in engines if each["name"] == player.name)
        return row["wins"] + row["draws"] / 2, row["wins"] + row["draws"] + row["losses"]


def count_grades(games: Iterable[Any]) -> dict[int, list[float]]:
    counts: dict[int, list[float]] = {}
    for game in games:
        for side, grades in game["grades"].items():
            totals = counts.setdefault(int(game[side].removeprefix("level-")), [VIRTUAL_MOVES] * len(grades))
            totals[:] = [total + count for total, count in zip(totals, grades, strict=True)]
    return counts


def fit_kind(counts: dict[int, list[float]]) -> list[Curve]:
    """A multinomial logistic regression on the level and its square, by half steps of Newton's method."""
    powers = {number: [((number - CENTRE) / SCALE) ** power for power in range(3)] for number in counts}
    curves = [[0.0] * 3 for _ in range(GRADES_PER_KIND)]
    for step in range(1500):
        power = step % 3
        slopes = [0.0] * GRADES_PER_KIND
        curvatures = [0.0] * GRADES_PER_KIND
        for number, seen in counts.items():
            terms = powers[number]
            odds = [math.exp(sum(a * b for a, b in zip(curve, terms, strict=True))) for curve in curves]
            for grade, each in enumerate(odds):
                expected = sum(seen) * each / sum(odds)
                slopes[grade] += terms[power] * (seen[grade] - expected)
                curvatures[grade] += terms[power] ** 2 * expected
        for curve, slope, curvature in zip(curves, slopes, curvatures, strict=True):
            curve[power] += max(-1, min(1, slope / curvature / 2))
    return curves


def fit(counts: dict[int, list[float]]) -> list[Curve]:
    return [
        curve
        for first in range(0, len(counts[1]), GRADES_PER_KIND)
        for curve in fit_kind(
            {number: row[first : first + GRADES_PER_KIND] for number, row in counts.items()}
        )
    ]


def header(curves: list[Curve]) -> str:
    rows = "".join("    {{{:.3f}, {:.3f}, {:.3f}}},\n".format(*curve) for curve in curves)
    return f"""// Written by scripts/train/level.py.
#pragma once

#include <array>

namespace ringside {{

inline constexpr double kFitCentre = {CENTRE};
inline constexpr double kFitScale = {SCALE};

// For each of Grades, the log odds as a, b and c in a + bx + cx², where x is (level - centre) / scale.
// clang-format off
inline constexpr std::array<std::array<double, 3>, {len(curves)}> kGradeCurves = {{{{
{rows}}}}};
// clang-format on

}}  // namespace ringside
"""


def test_on_levels(lab: Lab) -> None:
    # The pairs are the player's level and the opponent's.
    tested = range(1, HIGHEST_TESTED + 1)
    groups = {
        "a level apart": ([(own, own + 1 if own % 2 else own - 1) for own in tested], 20),
        f"{FAR} levels stronger": ([(own, own + FAR) for own in tested], 10),
        f"{FAR} levels weaker": ([(own, own - FAR) for own in tested if own > FAR], 10),
    }
    print(f"| opponent | sets of ten games | within {TOLERANCE} | in the interval | mean error |")
    print("|---|---|---|---|---|")
    for name, (pairs, games) in groups.items():
        sets = [
            (pair[0], each)
            for pair in pairs
            for each in lab.estimates(
                lab.play("test", level(min(pair)), level(max(pair)), games), level(pair[0])
            )
        ]
        errors = [round(each["level"] - truth, 1) for truth, each in sets]
        close = sum(abs(error) <= TOLERANCE for error in errors)
        held = sum(each["level_interval"][0] <= truth <= each["level_interval"][1] for truth, each in sets)
        print(f"| {name} | {len(sets)} | {close} | {held} | {sum(errors) / len(sets):+.1f} |", flush=True)


def performance(results: list[tuple[int, float, int]]) -> float:
    """The level that would expect these points, in these many games against these levels."""

    def surplus(own: float) -> float:
        return sum(
            points - games / (1 + 10 ** ((other - own) * ELO_PER_LEVEL / 400))
            for other, points, games in results
        )

    return min((tenths / 10 for tenths in range(201)), key=lambda own: abs(surplus(own)))


def test_on_others(lab: Lab) -> None:
    print("\n| player | level by its results | estimate from 20 games | interval |\n|---|---|---|---|")
    for player in OTHER_PLAYERS:
        results = [
            (other, *lab.results(lab.play("find", player, level(other), 2), player))
            for other in range(1, HIGHEST_TESTED + 1, 2)
        ]
        nearest = max(1, min(HIGHEST_LEVEL, round(performance(results))))
        records = lab.play("test", player, level(nearest), 20)
        results.append((nearest, *lab.results(records, player)))
        row = next(each for each in lab.review([records])["players"] if each["name"] == player.name)
        low, high = row["level_interval"]
        print(f"| `{player.name}` | {performance(results)} | {row['level']} | {low} to {high} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the games, so a stopped run goes on")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a configured build folder")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    if not (arguments.build / "CMakeCache.txt").exists():
        parser.error(f"{arguments.build} is not a build folder; scripts/run.sh makes one")
    lab = Lab(arguments.build.resolve(), arguments.folder.resolve(), arguments.threads)

    files = [
        lab.play("fit", level(low), level(low + gap), games)
        for gap, games in ((1, 10), (3, 6), (6, 4))
        for low in range(1, HIGHEST_LEVEL - gap + 1)
    ]
    games = lab.review(files)["games"]
    (ROOT / "review/level_fit.h").write_text(header(fit(count_grades(games))), encoding="utf-8")
    lab.compile()
    print(f"Fitted to {len(games)} games. On others:\n")
    test_on_levels(lab)
    test_on_others(lab)


if __name__ == "__main__":
    main()
