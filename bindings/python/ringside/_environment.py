"""Many games that advance together, for reinforcement learning."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ringside import _core
from ringside._arrays import empty_masks, empty_observations
from ringside._checks import LARGEST_BATCH, native_seed, whole_number
from ringside._core import Position

_State = tuple[list[Position], list[Position], int]


def rewards_of(position: Position) -> tuple[float, float]:
    """White's and Black's."""
    return {"1-0": (1.0, -1.0), "0-1": (-1.0, 1.0)}.get(position.result or "", (0.0, 0.0))


class _StepArrays(NamedTuple):
    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    actors: NDArray[np.int64]
    """Who acts now: 0 for White and 1 for Black."""
    rewards: NDArray[np.float32]
    """For the side that just acted: 1 if the game ended in its win, -1 if in its loss, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether the game ended. If so, the first three arrays show the start of the next one."""


class Step(_StepArrays):
    """Five arrays with an entry for each game, and two more fields. All are new, and the caller's to keep."""

    side_rewards: NDArray[np.float32]
    """White's reward and Black's, for each game."""
    last_positions: dict[int, Position]
    """Those of the games that ended, by their numbers."""


class Environment:
    """That many games from the empty board, or one game from each of the given positions.

    Without a `variant`, the empty board is the standard game's, and a position keeps its own.
    """

    def __init__(
        self, games: int | Iterable[Position], *, variant: str | None = None, seed: int | None = None
    ) -> None:
        empty_board = Position(variant="standard" if variant is None else variant)
        if isinstance(games, Iterable):
            starts = list(games)
        else:
            starts = [empty_board] * whole_number(games, "games", 1, LARGEST_BATCH)
        whole_number(len(starts), "the number of games", 1, LARGEST_BATCH)
        if variant is not None:
            starts = [_in_variant(start, empty_board.variant) for start in starts]
        self.__setstate__((starts, [], native_seed(seed)))

    def __len__(self) -> int:
        return len(self._starts)

    def __getstate__(self) -> _State:
        return self._starts, self.positions(), self._native.seed()

    def __setstate__(self, state: _State) -> None:
        self._starts, positions, seed = state
        self._native = _core.Environment(self._starts, seed)
        for game, position in enumerate(positions):
            self._native.set_position(game, position)

    def reset(self, games: ArrayLike | None = None) -> Step:
        """Takes games back to their starts: all, those with the given numbers, or those that a mask picks."""
        if games is None:
            self._native.reset()
        else:
            for game in self._numbers_of(np.asarray(games)):
                self._native.set_position(game, self._starts[game])
        return self._observe(np.zeros(len(self), np.float32), np.zeros(len(self), np.bool_), [])

    def step(self, actions: ArrayLike) -> Step:
        """Plays the action with the given index in each game. If one is illegal, none is played."""
        indices = np.asarray(actions)
        if indices.shape != (len(self),):
            raise ValueError(
                f"there must be an action for each of {len(self)} games, not shape {indices.shape}"
            )
        if indices.dtype.kind not in "iu":
            raise ValueError(f"actions must be integer indices, not {indices.dtype}")
        rewards, done = np.empty(len(self), np.float32), np.empty(len(self), np.bool_)
        return self._observe(rewards, done, self._native.step(np.array(indices, np.int64), rewards, done))

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        actions = np.empty(len(self), np.int64)
        self._native.draw_random_actions(actions)
        return actions

    def positions(self) -> list[Position]:
        return self._native.positions()

    def _numbers_of(self, games: NDArray[np.generic]) -> list[int]:
        if games.dtype != np.bool_:
            return [
                whole_number(game, "a game's number", 0, len(self) - 1) for game in games.ravel().tolist()
            ]
        if games.shape != (len(self),):
            raise ValueError(
                f"a mask must have an entry for each of {len(self)} games, not shape {games.shape}"
            )
        return [int(game) for game in np.flatnonzero(games)]

    def _observe(self, rewards: NDArray[np.float32], done: NDArray[np.bool_], ended: list[Position]) -> Step:
        count = len(self)
        step = Step(empty_observations(count), empty_masks(count), np.empty(count, np.int64), rewards, done)
        self._native.observe(step.observations, step.masks, step.actors)
        step.last_positions = dict(zip(np.flatnonzero(done).tolist(), ended, strict=True))
        step.side_rewards = np.zeros((count, 2), np.float32)
        for game, position in step.last_positions.items():
            step.side_rewards[game] = rewards_of(position)
        return step


def _in_variant(position: Position, variant: str) -> Position:
    if not isinstance(position, Position):
        raise TypeError(f"each position must be a Position, not {type(position).__name__}")
    return position if position.variant == variant else Position(str(position), variant)
