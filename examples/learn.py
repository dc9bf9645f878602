"""Fits a small network to Ringside's samples, improves it by self-play, makes it a bot and rates it.

    OMP_NUM_THREADS=1 python3 examples/learn.py train FOLDER [--minutes 15] [--rounds 30]

It needs NumPy, the package, and the `ringside` program on the PATH. With PyTorch, only Network changes.
"""

import argparse
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ringside

Array = NDArray[Any]
Batch = tuple[Array, Array, Array, Array]  # observations, masks, and the targets: values and policies

CHANNELS, UNITS, BATCH, GAMES, SIMULATIONS = 16, 32, 256, 128, 64
random = np.random.default_rng(1)

# The board's 85 cells, and the points of each of the 123 places for a row.
ENDS = ringside.action_cells()
CELLS = ENDS[:85, 0]
WINDOWS = np.searchsorted(CELLS, np.linspace(ENDS[1933:2056, 0], ENDS[1933:2056, 1], 5, axis=1).round())
# A point adds up what is in the windows through it, and what is on it.
SPREAD = np.hstack([np.eye(85)[WINDOWS].sum(axis=1).T / 3, np.eye(85)]).astype(np.float32)


def touched_by(action: int) -> list[int]:
    """An action's logit is a sum of scores, one for each point that it touches in each of 6 roles."""
    start, end = ENDS[action]
    steps = max(abs(start // 11 - end // 11), abs(start % 11 - end % 11))
    points = np.searchsorted(CELLS, np.linspace(start, end, steps + 1).round())
    kind = int(np.searchsorted([85, 1933, 2056], action, "right"))
    roles = [[0], [1] + [2] * (steps - 1) + [3], [4] * 5, [5]][kind]
    return [*(7 * points + roles), *[6] * (9 - steps)]  # Role 6 is padding, the same for every position.


TOUCHED = np.array([touched_by(action) for action in range(len(ENDS))])


class Network:
    def __init__(self) -> None:
        shapes = [(5**5 + 5 * 85, CHANNELS), (CHANNELS, 7), (CHANNELS + 14, UNITS), (UNITS,)]
        self.weights = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]

    def __call__(self, observations: Array, masks: Array) -> tuple[Array, Array]:
        table, roles, first, second = self.weights
        count = len(masks)
        planes = observations.reshape(count, 13, 121)
        pieces: Array = np.einsum("npc,p->cn", planes[:, :4, CELLS], np.arange(1, 5, dtype=np.int16))
        patterns = sum(pieces[WINDOWS[:, place]] * 5**place for place in range(5))
        self.entries = np.vstack([patterns, 5**5 + 5 * np.arange(85)[:, None] + pieces])
        spread = SPREAD @ table.take(self.entries, axis=0).reshape(len(self.entries), -1)
        self.points = np.maximum(spread, 0).reshape(85, count, CHANNELS)

        state = planes[:, 5:, 0]
        needs = (state[:, 5:7, None] == np.arange(1, 5)).reshape(count, 8)
        self.inputs = np.hstack([self.points.sum(0) / 10, state[:, :5], needs, state[:, 7:] / 51], dtype="f")
        self.hidden = np.maximum(self.inputs @ first, 0)

        self.rows, self.actions = np.divmod(np.flatnonzero(masks), len(ENDS))
        self.touched = TOUCHED.take(self.actions, axis=0) + 85 * 7 * self.rows[:, None]
        scores = (self.points.reshape(-1, CHANNELS) @ roles).reshape(85, count, 7).transpose(1, 0, 2).copy()
        scores[:, 0, 6] = 0
        odds = np.exp(scores.take(self.touched).sum(axis=1).clip(-40, 40))
        priors = np.zeros(masks.shape, np.float32)
        priors[self.rows, self.actions] = odds / np.bincount(self.rows, odds)[self.rows]
        return 0.5 + 0.5 * np.tanh(self.hidden @ second / 2), priors

    def fit(self, batch: Batch, rate: float) -> None:
        """One step of Adam on the cross-entropies of the value and the policy, in a random symmetry."""
        symmetry = int(random.integers(12))
        sources = ringside.action_images(symmetry).argsort()
        values, priors = self(ringside.transform_observations(batch[0], symmetry), batch[1].take(sources, 1))
        table, roles, first, second = self.weights

        d_value = values - batch[2]
        d_hidden = np.outer(d_value, second) * (self.hidden > 0)
        d_logits = 0.25 * (priors[self.rows, self.actions] - batch[3][self.rows, sources[self.actions]])
        d_scores = np.bincount(self.touched.ravel(), d_logits.repeat(10), len(values) * 85 * 7).astype("f")
        d_scores = d_scores.reshape(-1, 85, 7).transpose(1, 0, 2).reshape(-1, 7) * (np.arange(7) < 6)
        d_points = (d_scores @ roles.T).reshape(self.points.shape) + d_hidden @ first[:CHANNELS].T / 10
        d_entries = (SPREAD.T @ (d_points * (self.points > 0)).reshape(85, -1)).reshape(-1, CHANNELS)
        gradients = [
            np.stack([np.bincount(self.entries.ravel(), each, len(table)) for each in d_entries.T], axis=1),
            self.points.reshape(-1, CHANNELS).T @ d_scores,
            self.inputs.T @ d_hidden,
            self.hidden.T @ d_value,
        ]
        for weights, gradient, (mean, square) in zip(self.weights, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 + 1e-8 - square)
            mean += 1e-12  # Numbers that dwindle to nothing are slow.
            weights -= rate * (mean / (np.sqrt(square) + 1e-3) + 0.01 * weights)


def teacher_batches(file: Path) -> Iterator[Batch]:
    while True:
        for batch in ringside.read_samples(file, BATCH, shuffle=True, seed=int(random.integers(2**62))):
            policies = np.zeros(batch.masks.shape, np.float32)
            policies[np.arange(len(batch)), batch.best] = 1
            yield batch.observations, batch.masks, 0.7 * batch.values + 0.3 * batch.results, policies


def self_play(network: Network, count: int) -> Batch:
    """Plays games side by side. The targets are the search's visits, and its value mixed with the result."""
    search = ringside.TreeSearch(network, exploration=0.5, noise=0.15, seed=int(random.integers(2**62)))
    games = [ringside.Position()] * count
    steps = []
    while playing := [number for number, game in enumerate(games) if game.result is None]:
        found = search.search(
            games, SIMULATIONS, temperature=[0.2 + game.markers_left / 70 for game in games]
        )
        for number in playing:
            policy = (found.visits[number] / found.visits[number].sum()).astype(np.float16)
            steps.append((number, games[number], found.values[number], policy))
            games[number] = games[number].after(found.actions[number])
    numbers, positions, values, policies = zip(*steps, strict=True)
    for_white = np.array([{"1-0": 1, "0-1": 0}.get(str(games[number].result), 0.5) for number in numbers])
    results = np.where([position.actor == "white" for position in positions], for_white, 1 - for_white)
    targets = (0.7 * np.array(values) + 0.3 * results).astype(np.float32)
    return ringside.observations(positions), ringside.legal_masks(positions), targets, np.array(policies)


def train(folder: Path, seconds: float) -> None:
    """Time is this process's own, so a busy machine trains as far as an idle one."""
    samples = folder / "teacher.samples"
    games = str(max(8, round(5 * seconds)))
    subprocess.run(["ringside", "selfplay", "--out", samples, "--games", games, "--nodes", "100"], check=True)
    network, teacher, began = Network(), teacher_batches(samples), time.process_time()

    def progress() -> float:
        return (time.process_time() - began) / (0.95 * seconds)

    while progress() < 0.2:
        network.fit(next(teacher), 0.01 * (1 - 4.5 * progress()))
    np.savez(folder / "fitted.npz", *network.weights)

    recent: list[Batch] = []
    while progress() < 0.98 or not recent:
        recent = [*recent[-5:], self_play(network, min(GAMES, 1 + int(seconds / 5)))]
        for _ in range(2 + 6 * len(recent[-1][0]) // BATCH):
            observations, masks, values, policies = recent[random.integers(len(recent))]
            rows = random.integers(len(values), size=BATCH)
            rate = 0.002 * max(0.1, 1 - progress())
            network.fit((observations[rows], masks[rows], values[rows], policies[rows]), rate)
            network.fit(next(teacher), rate)
        np.savez(folder / "improved.npz", *network.weights)
        print(f"{progress():.0%} of the time: learned from {len(recent[-1][0]):,} more positions", flush=True)


def play(file: Path) -> None:
    network = Network()
    network.weights = list(np.load(file).values())
    search = ringside.TreeSearch(network, exploration=0.5, leaves_per_game=8)

    def choose(
        position: ringside.Position, limits: ringside.Limits, options: dict[str, int]
    ) -> ringside.Answer:
        found = search.search([position], options["Simulations"], stop=limits.stop)
        return ringside.Answer(found.lines[0], found.values[0], mate=found.mates[0])

    ringside.run_bot(choose, name=file.stem, options={"Simulations": ringside.Option(400, 1, 100_000)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["train", "play"], help="play makes a file of weights a UGI bot")
    parser.add_argument("path", type=Path, help="a new folder to train in, or the weights to play with")
    parser.add_argument("--minutes", type=float, default=15, help="of training")
    parser.add_argument("--rounds", default="30", help="to rate each of the two networks")
    parser.add_argument("--simulations", default="400", help="for each action of those games")
    arguments = parser.parse_args()
    if arguments.command == "play":
        return play(arguments.path)
    arguments.path.mkdir(parents=True)
    train(arguments.path, 60 * arguments.minutes)
    for name in ("fitted", "improved"):
        bot = shlex.join([__file__, "play", str(arguments.path / f"{name}.npz")])
        engine = ["--engine", f"cmd={sys.executable}", f"args={bot}", f"name={name}"]
        engine.append(f"option.Simulations={arguments.simulations}")
        rate = ["ringside", "rate", *engine, "--rounds", arguments.rounds, "--out", arguments.path / name]
        subprocess.run(rate, check=True)


if __name__ == "__main__":
    main()
