"""Many games that advance together, for reinforcement learning."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ringside import _core
from ringside._arrays import empty_masks, empty_observations
from ringside._checks import LARGEST_BATCH, LARGEST_COUNT, whole_number
from ringside._core import Position


class Step(NamedTuple):
    """An entry for each game. The arrays are new, and the caller's to keep."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    actors: NDArray[np.int64]
    """Who acts now: 0 for White and 1 for Black."""
    rewards: NDArray[np.float32]
    """For the side that just acted: 1 if the game ended in its win, -1 if in its loss, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether the game ended. If so, the first three arrays show the start of the next one."""


class Environment:
    """That many games from the empty board of `variant`, or one game from each of the given positions."""

    def __init__(
        self, games: int | Iterable[Position], *, variant: str = "standard", seed: int | None = None
    ) -> None:
        empty_board = Position(variant=variant)
        if isinstance(games, Iterable):
            starts = list(games)
        else:
            starts = [empty_board] * whole_number(games, "games", 1, LARGEST_BATCH)
        self._count = whole_number(len(starts), "the number of games", 1, LARGEST_BATCH)
        # The library takes 0 for a fresh seed, and Python's users take it for a seed like any other.
        native_seed = 0 if seed is None else whole_number(seed, "seed", 0, LARGEST_COUNT) + 1
        self._native = _core.Environment(starts, native_seed)

    def __len__(self) -> int:
        return self._count

    def reset(self) -> Step:
        """Takes every game back to its start."""
        self._native.reset()
        return self._observe(np.zeros(self._count, np.float32), np.zeros(self._count, np.bool_))

    def step(self, actions: ArrayLike) -> Step:
        """Plays the action with the given index in each game. If one is illegal, none is played."""
        indices = np.asarray(actions)
        if indices.shape != (self._count,):
            raise ValueError(
                f"there must be an action for each of {self._count} games, not shape {indices.shape}"
            )
        if indices.dtype.kind not in "iu":
            raise ValueError(f"actions must be integer indices, not {indices.dtype}")
        rewards, done = np.empty(self._count, np.float32), np.empty(self._count, np.bool_)
        self._native.step(np.array(indices, np.int64), rewards, done)
        return self._observe(rewards, done)

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        actions = np.empty(self._count, np.int64)
        self._native.draw_random_actions(actions)
        return actions

    def positions(self) -> list[Position]:
        return self._native.positions()

    def _observe(self, rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> Step:
        count = self._count
        step = Step(empty_observations(count), empty_masks(count), np.empty(count, np.int64), rewards, done)
        self._native.observe(step.observations, step.masks, step.actors)
        return step
