"""Positions as NumPy arrays, and the symmetries of those."""

import functools
from collections.abc import Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ringside import _core
from ringside._checks import whole_number
from ringside._core import ACTIONS, OBSERVATION_SHAPE, POINTS, Position

_Scalar = TypeVar("_Scalar", bound=np.generic)
_WIDTH = OBSERVATION_SHAPE[-1]


def empty_observations(count: int) -> NDArray[np.uint8]:
    return np.empty((count, *OBSERVATION_SHAPE), np.uint8)


def empty_masks(count: int) -> NDArray[np.bool_]:
    return np.empty((count, len(ACTIONS)), np.bool_)


def observations(positions: Iterable[Position]) -> NDArray[np.uint8]:
    """The planes of each position, as the side that acts sees it: shape (positions, 13, 11, 11)."""
    listed = list(positions)
    planes = empty_observations(len(listed))
    _core.encode(listed, planes, None)
    return planes


def legal_masks(positions: Iterable[Position]) -> NDArray[np.bool_]:
    """Whether each of ACTIONS is legal in each position: shape (positions, 2142)."""
    listed = list(positions)
    masks = empty_masks(len(listed))
    _core.encode(listed, None, masks)
    return masks


def action_images(symmetry: int) -> NDArray[np.int64]:
    """For each action's index, the index of its image under a symmetry."""
    return _action_images(_checked(symmetry)).copy()


def action_cells() -> NDArray[np.int64]:
    """Each action's start and end cell, as 11 * column + row: shape (2142, 2). The pass has cell 0, a1."""
    ends = [["a1"] if action == "pass" else action.removeprefix("x").split("-") for action in ACTIONS]
    return np.array([[_cell_of(points[0]), _cell_of(points[-1])] for points in ends], np.int64)


def transform_observations(planes: NDArray[_Scalar], symmetry: int) -> NDArray[_Scalar]:
    """The image under a symmetry of any array whose last two axes are the columns and the rows."""
    planes = np.asarray(planes)
    if planes.shape[-2:] != (_WIDTH, _WIDTH):
        raise ValueError(f"the last two axes must be {_WIDTH} by {_WIDTH}, but the shape is {planes.shape}")
    cells = planes.reshape(*planes.shape[:-2], _WIDTH * _WIDTH)
    return cells.take(_cell_sources(_checked(symmetry)), axis=-1).reshape(planes.shape)


def _checked(symmetry: int) -> int:
    return whole_number(symmetry, "a symmetry", 0, 11)


@functools.cache
def _action_images(symmetry: int) -> NDArray[np.int64]:
    return np.array(
        [_core.action_index(_core.transform_action(each, symmetry)) for each in ACTIONS], np.int64
    )


@functools.cache
def _cell_sources(symmetry: int) -> NDArray[np.int64]:
    """Cells off the board stay where they are."""
    sources = np.arange(_WIDTH * _WIDTH, dtype=np.int64)
    for point in POINTS:
        sources[_cell_of(_core.transform_action(point, symmetry))] = _cell_of(point)
    return sources


def _cell_of(point: str) -> int:
    return (ord(point[0]) - ord("a")) * _WIDTH + int(point[1:]) - 1
