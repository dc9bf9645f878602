"""PUCT on many games at once, for any network."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ringside import _core
from ringside._arrays import empty_masks, empty_observations
from ringside._checks import LARGEST_BATCH, native_seed, real_number, whole_number
from ringside._core import ACTIONS, Position

Network = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]

_MOST_SIMULATIONS = 10_000_000


@dataclass(frozen=True, eq=False)
class TreeResult:
    """An entry for each position. Values are for the side that acts."""

    visits: NDArray[np.int64]
    """By action index. Those to an action that is proven worse than another count for the others."""
    actions: NDArray[np.int64]
    """The index of one drawn at the temperature; -1 in a finished game."""
    values: NDArray[np.float32]
    """Expected results."""
    lines: list[list[str]]
    """The best action, and the play expected after it."""
    mates: list[int | None]
    """Actions to a proven end; negative for the loser."""


class TreeSearch:
    """A search that asks `network(observations, masks)` for the values and priors of each batch of leaves."""

    def __init__(
        self,
        network: Network,
        *,
        exploration: float = 1.25,
        noise: float = 0,
        noise_alpha: float = 0.3,
        temperature: float = 0,
        leaves_per_game: int = 1,
        seed: int | None = None,
    ) -> None:
        if not callable(network):
            raise TypeError(f"network must be a function, not {type(network).__name__}")
        self._network = network
        self._temperature = _temperatures(temperature, 1)[0]
        self._leaves_per_game = whole_number(leaves_per_game, "leaves_per_game", 1, 1024)
        self._native = _core.TreeSearch(
            real_number(exploration, "exploration"),
            real_number(noise, "noise"),
            real_number(noise_alpha, "noise_alpha"),
            self._leaves_per_game,
            native_seed(seed),
        )
        self._busy = threading.Lock()

    def search(
        self,
        positions: Iterable[Position],
        simulations: int = 800,
        *,
        temperature: ArrayLike | None = None,
        stop: threading.Event | None = None,
    ) -> TreeResult:
        """Each position keeps what is known of it from the one that had its place in the last search.

        `temperature` is one for all, or one for each. Setting `stop` ends the search after a batch.
        """
        listed = list(positions)
        whole_number(len(listed) * self._leaves_per_game, "positions times leaves_per_game", 0, LARGEST_BATCH)
        simulations = whole_number(simulations, "simulations", 1, _MOST_SIMULATIONS)
        temperatures = _temperatures(self._temperature if temperature is None else temperature, len(listed))
        if not self._busy.acquire(blocking=False):
            raise ValueError("this TreeSearch is busy with another search")
        try:
            self._native.begin(listed, simulations)
            batches = 0
            # The first batch may hold only roots, and an action needs a visit.
            while not (batches >= 2 and stop and stop.is_set()) and (count := self._native.find_leaves()):
                self._judge(count)
                batches += 1
            visits = np.empty((len(listed), len(ACTIONS)), np.int64)
            found = self._native.results(temperatures, visits)
        finally:
            self._busy.release()
        return TreeResult(
            visits=visits,
            actions=np.array([each[0] for each in found], np.int64),
            values=np.array([each[1] for each in found], np.float32),
            lines=[each[2] for each in found],
            mates=[each[3] for each in found],
        )

    def clear(self) -> None:
        """Forgets the trees, as is due once the network has changed."""
        self.search([])

    def _judge(self, count: int) -> None:
        observations, masks = empty_observations(count), empty_masks(count)
        self._native.observe(observations, masks)
        answer = self._network(observations, masks)
        if not isinstance(answer, (tuple, list)) or len(answer) != 2:
            raise TypeError(
                f"the network must return two arrays, values and priors, not {type(answer).__name__}"
            )
        values, priors = (np.asarray(array, np.float32, order="C") for array in answer)
        if values.shape not in ((count,), (count, 1)):
            raise ValueError(f"the network's values must have the shape {(count,)}, not {values.shape}")
        if priors.shape != masks.shape:
            raise ValueError(f"the network's priors must have the shape {masks.shape}, not {priors.shape}")
        # The search reads only those of legal actions, but a NaN anywhere is a sick network.
        if np.isnan(priors.min()):
            raise ValueError(
                f"the network's priors have a NaN in row {np.isnan(priors).any(axis=1).argmax()}"
            )
        self._native.judge(values, priors)


def _temperatures(temperature: ArrayLike, count: int) -> NDArray[np.float64]:
    given = np.asarray(temperature, np.float64)
    if given.shape not in ((), (count,)) or not ((given >= 0) & (given <= 1000)).all():
        raise ValueError(f"temperature must be from 0 to 1000, or {count} such numbers, not {given}")
    return np.full(count, given)
