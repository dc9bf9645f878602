"""Searching one position, and judging many."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ringside import _core
from ringside._checks import LARGEST_COUNT, LARGEST_DEPTH, StrPath, existing_path, milliseconds, whole_number
from ringside._core import Position

OptionValue = int | bool | StrPath

_MOST_THREADS = 1024


@dataclass(frozen=True)
class Line:
    """One of the best actions, and the play expected after it. Scores are for the side that acts."""

    actions: list[str]
    expected_result: float
    """From 0, a sure loss, to 1, a sure win."""
    centipoints: int
    """100 is an expected result of 75%."""
    mate: int | None
    """Actions to a proven end; negative for the loser."""
    wdl: tuple[int, int, int]
    """The chances of a win, a draw and a loss, in thousandths."""
    depth: int


@dataclass(frozen=True)
class SearchResult:
    """What a search found. The three dicts are by action, best first, and only `mcts` and `uct` fill them."""

    lines: list[Line]
    """Best first, up to MultiPV of them; none in a finished game."""
    visits: dict[str, int]
    priors: dict[str, float]
    values: dict[str, float]
    """Expected results."""
    nodes: int
    time: float
    """In milliseconds."""
    stopped: bool
    """Whether it was asked to stop."""

    @property
    def best(self) -> str:
        """The action to play; "none" in a finished game, as in UGI."""
        return self.lines[0].actions[0] if self.lines else "none"


class Engine:
    """An engine with UGI's options, such as Engine(Hash=16, Threads=2). Threads that share one take turns."""

    def __init__(self, **options: OptionValue) -> None:
        self._native = _core.Engine()
        self._turns: dict[int, threading.RLock] = {}
        for name, value in options.items():
            self.set_option(name, value)

    def set_option(self, name: str, value: OptionValue) -> None:
        text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
        with self._turn:
            self._native.set_option(name, text)

    def new_game(self) -> None:
        """Forgets earlier searches, and a stop() that is waiting."""
        with self._turn:
            self._native.new_game()

    def search(
        self,
        position: Position,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: float | None = None,
        clock: float | None = None,
        increment: float = 0,
        actions: Iterable[str | SupportsIndex] | None = None,
        on_progress: Callable[[SearchResult], object] | None = None,
        stop: threading.Event | None = None,
    ) -> SearchResult:
        """Searches until the first limit is met, under the position's own variant, and without the GIL.

        Times are in milliseconds, and `clock` is that of the side that acts. `actions` are those to choose
        among. Setting the event `stop` ends the search, as Ctrl-C does.
        """
        if not isinstance(position, Position):
            raise TypeError(f"position must be a Position, not {type(position).__name__}")
        choices = () if actions is None else actions if isinstance(actions, str) else list(actions)
        if actions is not None and not choices:
            raise ValueError("actions must have at least one action")
        with self._turn:
            found = self._native.search(
                position,
                depth=None if depth is None else whole_number(depth, "depth", 0, LARGEST_DEPTH),
                nodes=None if nodes is None else whole_number(nodes, "nodes", 0, LARGEST_COUNT),
                movetime=None if movetime is None else milliseconds(movetime, "movetime"),
                clock=None if clock is None else milliseconds(clock, "clock"),
                increment=milliseconds(increment, "increment"),
                actions=choices,
                on_progress=None if on_progress is None else lambda fields: on_progress(_result_of(fields)),
                is_cancelled=_signal_watch() if stop is None else stop.is_set,
            )
        return _result_of(found)

    def stop(self) -> None:
        """Ends the running search, from any thread. With none running, the next one returns at once."""
        self._native.stop()

    @property
    def _turn(self) -> threading.RLock:
        """One for each process: in a forked child, nobody would release one that was held at the fork."""
        return self._turns.setdefault(os.getpid(), threading.RLock())


# Those with the embedded network, kept between calls. Each call takes its own, so threads never wait.
_idle_evaluators: list[_core.Evaluator] = []


def evaluate(
    positions: Iterable[Position], nodes: int = 0, *, threads: int = 1, eval_file: StrPath | None = None
) -> NDArray[np.float64]:
    """Expected results, from 0 to 1, for the side that acts. Each depends only on its position and `nodes`.

    At 0 nodes they are the network's static values, and otherwise those of fresh alpha-beta searches.
    """
    nodes = whole_number(nodes, "nodes", 0, LARGEST_COUNT)
    threads = whole_number(threads, "threads", 1, _MOST_THREADS)
    evaluator = _idle_evaluator() if eval_file is None else _core.Evaluator(str(existing_path(eval_file)))
    try:
        return np.frombuffer(evaluator.evaluate(positions, nodes, threads, _signal_watch()), np.float64)
    finally:
        if eval_file is None:
            _idle_evaluators.append(evaluator)


def _idle_evaluator() -> _core.Evaluator:
    try:
        return _idle_evaluators.pop()
    except IndexError:
        return _core.Evaluator("")


def _signal_watch() -> Callable[[], bool] | None:
    """Only the main thread hears Ctrl-C, so no other needs to come back for the GIL."""
    return bool if threading.current_thread() is threading.main_thread() else None


def _result_of(fields: _core._SearchFields) -> SearchResult:
    lines, branches, nodes, microseconds, stopped = fields
    return SearchResult(
        lines=[Line(*line) for line in lines],
        visits={action: visits for action, visits, _, _ in branches},
        priors={action: prior for action, _, prior, _ in branches},
        values={action: value for action, _, _, value in branches},
        nodes=nodes,
        time=microseconds / 1000,
        stopped=stopped,
    )
