"""Refusing bad arguments, with the cause."""

import numbers
import operator
import os
from pathlib import Path
from typing import SupportsIndex

StrPath = str | os.PathLike[str]

LARGEST_COUNT = 2**63 - 1
LARGEST_DEPTH = 1_000_000
LONGEST_TIME = 10**12
# With their masks, this many observations take about 1 GB.
LARGEST_BATCH = 2**18


class MissingFileError(FileNotFoundError, ValueError):
    """Bad input like any other, and also what open() would raise."""


def whole_number(value: SupportsIndex, name: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least:,} to {most:,}, not {number:,}")
    return number


def real_number(value: float, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def native_seed(seed: int | None) -> int:
    """The library takes 0 for no seed, and Python's users take it for a seed like any other."""
    return 0 if seed is None else whole_number(seed, "seed", 0, LARGEST_COUNT) + 1


def milliseconds(value: float, name: str) -> int:
    if not 0 <= real_number(value, name) <= LONGEST_TIME:
        raise ValueError(f"{name} must be from 0 to {LONGEST_TIME:,} milliseconds, not {value}")
    return int(value)


def existing_path(path: StrPath) -> Path:
    """Absolute, since a generator may open it after a change of folder."""
    found = Path(path)
    try:
        os.stat(path)
    except FileNotFoundError as error:
        raise MissingFileError(error.errno, error.strerror, os.fspath(path)) from None
    except OSError as error:
        raise ValueError(f"cannot open {found}: {error.strerror}") from error
    return found.absolute()
