"""Self-play samples and recorded games as batches of arrays."""

import functools
import itertools
import math
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ringside import _core
from ringside._arrays import empty_masks, empty_observations, legal_masks, observations
from ringside._checks import LARGEST_BATCH, StrPath, existing_path, native_seed, whole_number
from ringside._core import Position
from ringside._games import Game

_LARGEST_BUFFER = 2**24
_RESULTS_FOR_WHITE = {"1-0": 1.0, "0-1": 0.0, "1/2-1/2": 0.5, None: math.nan}


@dataclass(frozen=True, eq=False)
class Samples:
    """An entry for each position in which an action was played. Values are for the side that acts."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    """The index of the one played."""
    best: NDArray[np.int64]
    """The index of the search's choice, or -1 if that is unknown."""
    values: NDArray[np.float32]
    """The search's expected result, or NaN if there was no search."""
    results: NDArray[np.float32]
    """Of the game: 1, 0.5 or 0, or NaN if it is unfinished."""
    exploratory: NDArray[np.bool_]
    """Whether the action was drawn at random."""
    games: NDArray[np.int64]
    """The game's number."""
    positions: list[Position]
    """Empty unless they were asked for."""

    def __len__(self) -> int:
        return len(self.actions)


class SampleBatches(Iterator[Samples]):
    """One pass over files of samples. Its length is the number of batches in the whole pass."""

    def __init__(self, files: list[Path], size: int, with_positions: bool, buffer: int, seed: int) -> None:
        self._files, self._size, self._with_positions = files, size, with_positions
        self._reader = _core.SampleReader(files, buffer, seed)
        self._has_ended = False

    @functools.cached_property
    def sample_count(self) -> int:
        """Looks through the files, the first time."""
        if any(file.is_fifo() or file.is_char_device() for file in self._files):
            raise TypeError("samples that come through a pipe have no length")
        return self._reader.count()

    def __len__(self) -> int:
        return -(-self.sample_count // self._size)

    def __next__(self) -> Samples:
        if not self._has_ended:
            self._has_ended = True
            batch = _empty_batch(self._size)
            count, positions = self._reader.read(self._with_positions, **_arrays_of(batch, self._size))
            if count > 0:
                self._has_ended = False
                return Samples(**_arrays_of(batch, count), positions=positions)
        raise StopIteration


def read_samples(
    paths: StrPath | Iterable[StrPath],
    batch_size: int = 1024,
    *,
    positions: bool = False,
    shuffle: bool = False,
    shuffle_buffer: int = 65_536,
    seed: int | None = None,
) -> SampleBatches:
    """Yields the samples of files from `ringside selfplay`. Only the last batch may be short.

    To shuffle, it reads the games in a random order, and mixes their samples in a buffer of that many.
    """
    files = [existing_path(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths)]
    size = whole_number(batch_size, "batch_size", 1, LARGEST_BATCH)
    buffer = whole_number(shuffle_buffer, "shuffle_buffer", 1, _LARGEST_BUFFER)
    return SampleBatches(files, size, bool(positions), buffer if shuffle else 0, native_seed(seed))


def samples_of_games(
    games: Iterable[Game], batch_size: int = 1024, *, positions: bool = False
) -> Iterator[Samples]:
    """Yields the same arrays for recorded games, which are numbered from 0."""
    size = whole_number(batch_size, "batch_size", 1, LARGEST_BATCH)
    moments = itertools.chain.from_iterable(itertools.starmap(_moments_of, enumerate(games)))
    return (_batch_of(part, positions) for part in iter(lambda: list(itertools.islice(moments, size)), []))


def _empty_batch(size: int) -> Samples:
    return Samples(
        observations=empty_observations(size),
        masks=empty_masks(size),
        actions=np.empty(size, np.int64),
        best=np.empty(size, np.int64),
        values=np.empty(size, np.float32),
        results=np.empty(size, np.float32),
        exploratory=np.empty(size, np.bool_),
        games=np.empty(size, np.int64),
        positions=[],
    )


def _arrays_of(batch: Samples, count: int) -> dict[str, Any]:
    return {name: array[:count] for name, array in vars(batch).items() if name != "positions"}


# A position, the action played in it, the result for its actor, and the game's number.
_Moment = tuple[Position, int, float, int]


def _moments_of(number: int, game: Game) -> Iterator[_Moment]:
    if game.result not in _RESULTS_FOR_WHITE:
        raise ValueError(f"game {number}: a result is 1-0, 0-1, 1/2-1/2 or None, not {game.result!r}")
    *positions, last = game.positions()
    for_white = _RESULTS_FOR_WHITE[last.result or game.result]
    for position, action in zip(positions, game.actions, strict=True):
        yield (
            position,
            _core.action_index(action),
            for_white if position.actor == "white" else 1 - for_white,
            number,
        )


def _batch_of(moments: list[_Moment], with_positions: bool) -> Samples:
    positions, actions, results, games = zip(*moments, strict=True)
    return Samples(
        observations=observations(positions),
        masks=legal_masks(positions),
        actions=np.array(actions, np.int64),
        best=np.full(len(moments), -1, np.int64),
        values=np.full(len(moments), np.nan, np.float32),
        results=np.array(results, np.float32),
        exploratory=np.zeros(len(moments), np.bool_),
        games=np.array(games, np.int64),
        positions=list(positions) if with_positions else [],
    )
