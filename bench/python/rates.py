"""The Python package's rates on one thread, each beside native random playouts from the same run.

All are in processor time, so that a busy machine changes them little.
"""

import argparse
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable, Sized
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

import ringside

REFERENCE = ringside.Position().after(*["f6", "e5", "g7", "e6", "f5", "g6", "d4", "h8", "f7", "e4"])
GAMES_AT_ONCE = 1024
TREES_AT_ONCE = 64

# Does some work, and returns how many things it did.
Work = Callable[[], int]


def rate_of(work: Work, seconds: float) -> float:
    work()
    count, began = 0, time.thread_time()
    while (elapsed := time.thread_time() - began) < seconds or count == 0:
        count += work()
    return count / elapsed


def random_game(start: ringside.Position) -> list[ringside.Position]:
    """The positions in which an action was played."""
    position, positions = start, []
    while actions := position.legal_actions():
        positions.append(position)
        position = position.after(random.choice(actions))
    return positions


def native_playout_rate(program: str, seconds: float) -> float:
    count = round(1_000_000 * seconds) + 100_000
    before = os.times()
    subprocess.run([program, "bench", "--playouts", str(count)], check=True, capture_output=True)
    after = os.times()
    return count / (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def environment_steps() -> Work:
    environment = ringside.Environment(GAMES_AT_ONCE, seed=1)
    step = environment.reset()

    def work() -> int:
        # As in a training loop, a step's arrays live until the next one's are made.
        nonlocal step
        step = environment.step(environment.random_actions())
        return len(step.done)

    return work


def static_values() -> Work:
    """Shuffled, since a position is cheaper after its neighbour in a game."""
    positions = [position for _ in range(300) for position in random_game(ringside.Position())]
    random.shuffle(positions)
    return lambda: len(ringside.evaluate(positions))


def tree_simulations() -> Work:
    """Games from every stage play on, with kept subtrees. The network costs nothing: its answer is fixed."""
    chance = np.random.default_rng(1)
    values = chance.uniform(0.3, 0.7, TREES_AT_ONCE).astype(np.float32)
    priors = chance.exponential(size=(TREES_AT_ONCE, len(ringside.ACTIONS))).astype(np.float32)
    leaves = 0

    def network(_: object, masks: Sized) -> tuple[ArrayLike, ArrayLike]:
        nonlocal leaves
        leaves += len(masks)
        return values[: len(masks)], priors[: len(masks)]

    search = ringside.TreeSearch(network, noise=0.25, temperature=1, seed=1)
    games = ringside.Environment(
        [random.choice(random_game(ringside.Position())) for _ in range(TREES_AT_ONCE)]
    )

    def work() -> int:
        before = leaves
        games.step(search.search(games.positions(), simulations=800).actions)
        return leaves - before

    return work


def sample_batches(program: str, folder: Path) -> Work:
    file = folder / "random.samples"
    subprocess.run(
        [program, "selfplay", "--out", file, "--games", "1000", "--nodes", "0"],
        check=True,
        capture_output=True,
    )
    return lambda: sum(len(batch) for batch in ringside.read_samples(file))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the ringside program, for native playouts and for samples")
    parser.add_argument("--seconds", type=float, default=2, help="for each rate")
    arguments = parser.parse_args()

    random.seed(1)
    playouts = native_playout_rate(arguments.program, arguments.seconds)
    native = playouts * sum(len(random_game(REFERENCE)) for _ in range(200)) / 200
    print(f"native playouts: {playouts:,.0f} a second, which is {native:,.0f} actions\n")
    print("| benchmark | a second | for each native action |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        benchmarks: dict[str, Work] = {
            "actions of random games, in a Python loop": lambda: len(random_game(ringside.Position())),
            f"actions in the environment, at {GAMES_AT_ONCE:,} games": environment_steps(),
            "static values in a batch": static_values(),
            f"simulations of TreeSearch that reach the network, at {TREES_AT_ONCE} games": tree_simulations(),
            "samples into arrays": sample_batches(arguments.program, Path(folder)),
        }
        for name, work in benchmarks.items():
            rate = rate_of(work, arguments.seconds)
            print(f"| {name} | {rate:,.0f} | {rate / native:.4f} |")


if __name__ == "__main__":
    main()
