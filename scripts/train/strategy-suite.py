#!/usr/bin/env python3
"""Prints the positions of match/suites/strategy-1.txt afresh, in about ten minutes of one core.

Usage: scripts/train/strategy-suite.py RINGSIDE > FILE

The engine plays itself from the openings of a book. A position is kept if deep searches agree on one
action, well ahead of the next, and shallow ones miss it. The same engine gives the same file.
"""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

BOOK = Path(__file__).parents[2] / "match/books/full-1.txt"
POSITIONS = 320
MARKERS = 29
SHALLOW_NODES = (1_000, 300)
# Each search must put the same action first, by this many cp over the second. The cheapest comes first.
DEEP_SEARCHES = ((12_000, 10), (50_000, 15), (250_000, 20))
DEEPEST_NODES = 1_000_000
# The game is still open within this many cp of even.
OPEN = 250
# A search is spent only on a turn after which the mover's score fell by this many cp.
LEAST_FALL = 12
MATE = 10_000


@dataclass
class Line:
    action: str
    score: int


class Engine:
    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, commands: list[str], last: str) -> list[list[str]]:
        """The words of each line of the reply, up to the one that starts with `last`."""
        assert self.process.stdin
        assert self.process.stdout
        print(*commands, sep="\n", file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line.split())
            if line.startswith(last):
                return lines
        raise SystemExit("the engine has ended")

    def fen(self, position: str) -> str:
        return " ".join(self.ask([f"position {position}", "query fen"], "response")[-1][1:])

    def search(self, fen: str, nodes: int, lines: int = 1, level: int = 20, seed: int = 1) -> list[Line]:
        """The best lines of a search from nothing; none in a finished game."""
        options = {"Hash": 1 + nodes // 100_000, "MultiPV": lines, "Level": level, "Seed": seed}
        commands = [f"setoption name {name} value {value}" for name, value in options.items()]
        reply = self.ask([*commands, "uginewgame", f"position fen {fen}", f"go nodes {nodes}"], "bestmove")
        found = {}
        for words in reply:
            fields = dict(pairwise(words))
            is_bound = "lowerbound" in words or "upperbound" in words
            if "pv" in fields and not (is_bound and fields["multipv"] in found):
                score = int(fields["cp"]) if "cp" in fields else MATE if int(fields["mate"]) > 0 else -MATE
                found[fields["multipv"]] = Line(fields["pv"], score)
        best = list(found.values())
        if best:
            best[0].action = reply[-1][1]
        return best


def suspects(engine: Engine, opening: str) -> Iterator[str]:
    """The positions of a shallow game in which the move played seems to have been a mistake."""
    fen = engine.fen(f"startpos moves {opening}")
    turns: list[tuple[str, int]] = []
    while len(turns) < MARKERS + 2 and (best := engine.search(fen, SHALLOW_NODES[0])):
        if not best[0].action.startswith("x"):
            turns.append((fen, best[0].score))
        fen = engine.fen(f"fen {fen} moves {best[0].action}")
    for (before, score), (_, later) in zip(turns, turns[2:], strict=False):
        if abs(score) <= OPEN and score - later >= LEAST_FALL:
            yield before


def agreed_action(engine: Engine, fen: str) -> str | None:
    missed = {engine.search(fen, nodes)[0].action for nodes in SHALLOW_NODES}
    chosen = set()
    for nodes, lead in DEEP_SEARCHES:
        lines = engine.search(fen, nodes, lines=2)
        chosen.add(lines[0].action)
        if len(lines) < 2 or len(chosen) > 1 or chosen & missed:
            return None
        if abs(lines[0].score) > OPEN or lines[0].score - lines[1].score < lead:
            return None
    action = engine.search(fen, DEEPEST_NODES)[0].action
    return action if action in chosen else None


def grade(engine: Engine, fen: str, action: str) -> int:
    """The weakest level that plays the action with four of five seeds, as for a puzzle."""
    for level in range(1, 20):
        chosen = (engine.search(fen, 99_999, level=level, seed=seed)[0].action for seed in range(1, 6))
        if len(list(islice((each for each in chosen if each != action), 2))) < 2:
            return level
    return 20


def suite(engine: Engine) -> Iterator[str]:
    """At most one position from each game."""
    for opening in BOOK.read_text().splitlines():
        # The latest first: in the first turns there is seldom only one good action.
        for fen in reversed(list(suspects(engine, opening))):
            if action := agreed_action(engine, fen):
                yield f"{fen} bm {action}; grade {grade(engine, fen, action)};"
                break


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        raise SystemExit(__doc__)
    for entry in islice(suite(Engine(sys.argv[1])), POSITIONS):
        print(entry, flush=True)
