"""Self-play samples and recorded games as batches of arrays."""

import itertools
import math
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ringside import _core
from ringside._arrays import empty_masks, empty_observations, legal_masks, observations
from ringside._checks import LARGEST_BATCH, StrPath, existing_path, whole_number
from ringside._core import Position
from ringside._games import Game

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


def read_samples(
    paths: StrPath | Iterable[StrPath], batch_size: int = 1024, *, positions: bool = False
) -> Iterator[Samples]:
    """Yields the samples of files from `ringside selfplay`, in order. Only the last batch may be short."""
    files = [existing_path(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths)]
    return _read_batches(files, whole_number(batch_size, "batch_size", 1, LARGEST_BATCH), bool(positions))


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


def _arrays_of(batch: Samples, part: slice) -> dict[str, Any]:
    return {name: array[part] for name, array in vars(batch).items() if name != "positions"}


def _read_batches(files: list[Path], size: int, with_positions: bool) -> Iterator[Samples]:
    batch, filled = _empty_batch(size), 0
    fault = None
    try:
        for file in files:
            reader = _core.SampleReader(file)
            while True:
                count, positions = reader.read(with_positions, **_arrays_of(batch, slice(filled, None)))
                if count == 0:
                    break
                batch.positions.extend(positions)
                filled += count
                if filled == size:
                    yield batch
                    batch, filled = _empty_batch(size), 0
    except ValueError as error:
        fault = error
    # What came before a damaged game is still good.
    if filled > 0:
        yield replace(batch, **_arrays_of(batch, slice(filled)))
    if fault is not None:
        raise fault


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
