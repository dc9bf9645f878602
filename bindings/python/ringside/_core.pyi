from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ringside._games import Game

VERSION: str
ACTIONS: tuple[str, ...]
POINTS: tuple[str, ...]
OBSERVATION_SHAPE: tuple[int, int, int]

_Action: TypeAlias = str | SupportsIndex
_Result: TypeAlias = Literal["1-0", "0-1", "1/2-1/2"] | None

def action_index(action: str) -> int:
    """An action's place in ACTIONS."""

def transform_action(action: _Action, symmetry: SupportsIndex) -> str:
    """The image of an action, or of a point, under a symmetry."""

@final
class Position:
    """A moment in a game, which never changes: the empty board, or a position string."""

    def __init__(self, text: str | None = None, variant: str = "standard") -> None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def variant(self) -> Literal["standard", "blitz"]: ...
    @property
    def actor(self) -> Literal["white", "black"]:
        """Who chooses the next action. A side may act several times running."""
    @property
    def phase(self) -> Literal["place", "move", "remove_row", "remove_ring", "pass", "over"]: ...
    @property
    def result(self) -> _Result: ...
    @property
    def ending(self) -> Literal["rings", "markers", "blocked"] | None: ...
    @property
    def markers_left(self) -> int: ...
    @property
    def canonical_key(self) -> int:
        """64 bits that are the same for all 12 images."""
    def score(self, side: str) -> int:
        """The rings that a side has scored."""
    def rings(self, side: str) -> list[str]:
        """The points of a side's rings."""
    def markers(self, side: str) -> list[str]:
        """The points of a side's markers."""
    def piece_at(self, point: str) -> Literal["W", "B", "w", "b"] | None:
        """W or B for a ring, w or b for a marker, or None."""
    def legal_actions(self) -> list[str]:
        """The legal actions, as tokens; none in a finished game."""
    def after(self, *actions: _Action) -> Position:
        """The position after these actions, which are tokens or indices."""
    def transformed(self, symmetry: SupportsIndex) -> Position:
        """Its image under a symmetry, from 0 to 11."""
    def symmetries(self) -> list[Position]:
        """Its 12 images, in the order of their symmetries."""
    def svg(self, actions: Iterable[_Action] = ()) -> str:
        """An SVG image, with these actions drawn over the board."""
    def diagram(self) -> str:
        """The board in plain text."""
    def _repr_svg_(self) -> str: ...

# The rest is for the package's own use.

_LineFields: TypeAlias = tuple[list[str], float, int, int | None, tuple[int, int, int], int]
_SearchFields: TypeAlias = tuple[list[_LineFields], list[tuple[str, int, float, float]], int, int, bool]

@final
class Engine:
    def __init__(self) -> None: ...
    def set_option(self, name: str, value: str) -> None: ...
    def new_game(self) -> None: ...
    def search(
        self,
        position: Position,
        depth: int | None,
        nodes: int | None,
        movetime: int | None,
        clock: int | None,
        increment: int,
        actions: Iterable[_Action],
        on_progress: Callable[[_SearchFields], object] | None,
        is_cancelled: Callable[[], bool] | None,
    ) -> _SearchFields: ...
    def stop(self) -> None: ...

@final
class Evaluator:
    def __init__(self, file: str, /) -> None: ...
    def evaluate(
        self, positions: Iterable[Position], nodes: int, threads: int, is_cancelled: Callable[[], bool] | None
    ) -> bytearray: ...

def encode(
    positions: Iterable[Position], observations: NDArray[np.uint8] | None, masks: NDArray[np.bool_] | None
) -> None: ...

@final
class Environment:
    def __init__(self, starts: Iterable[Position], seed: int, /) -> None: ...
    def reset(self) -> None: ...
    def observe(
        self, observations: NDArray[np.uint8], masks: NDArray[np.bool_], actors: NDArray[np.int64]
    ) -> None: ...
    def step(
        self, actions: NDArray[np.int64], rewards: NDArray[np.float32], ended: NDArray[np.bool_]
    ) -> list[Position]: ...
    def draw_random_actions(self, actions: NDArray[np.int64]) -> None: ...
    def positions(self) -> list[Position]: ...
    def set_position(self, game: int, position: Position, /) -> None: ...
    def seed(self) -> int: ...

@final
class TreeSearch:
    def __init__(self, exploration: float, noise: float, alpha: float, leaves: int, seed: int, /) -> None: ...
    def begin(self, positions: Iterable[Position], simulations: int, /) -> None: ...
    def find_leaves(self) -> int: ...
    def observe(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> None: ...
    def judge(self, values: NDArray[np.float32], priors: NDArray[np.float32]) -> None: ...
    def results(
        self, temperatures: NDArray[np.float64], visits: NDArray[np.int64]
    ) -> list[tuple[int, float, list[str], int | None]]: ...

_OptionFields: TypeAlias = tuple[str, int, str, int, int, list[str]]

@final
class BotSession:
    def __init__(self, name: str, author: str, options: list[_OptionFields], /) -> None: ...
    def feed(self, data: bytes, listener: object, /) -> bool: ...
    def report(
        self,
        position: Position,
        actions: Iterable[_Action],
        centipoints: int | None,
        mate: int | None,
        depth: int | None,
        nodes: int,
    ) -> None: ...
    def conclude(self) -> None: ...

@final
class SampleReader:
    def __init__(self, files: list[Path], buffer: int, seed: int, /) -> None: ...
    def count(self) -> int: ...
    def read(
        self,
        with_positions: bool,
        observations: NDArray[np.uint8],
        masks: NDArray[np.bool_],
        actions: NDArray[np.int64],
        best: NDArray[np.int64],
        values: NDArray[np.float32],
        results: NDArray[np.float32],
        exploratory: NDArray[np.bool_],
        games: NDArray[np.int64],
    ) -> tuple[int, list[Position]]: ...

@final
class GameReader:
    @staticmethod
    def of_path(path: Path, variant: str, encoding: str, /) -> GameReader: ...
    @staticmethod
    def of_text(content: bytes, variant: str, encoding: str, /) -> GameReader: ...
    def next(self) -> tuple[Any, ...] | None: ...
    def warnings(self) -> list[str]: ...

def write_game(
    game: Game, start: Position, comments: dict[int, str], tags: dict[str, str], format: str, /
) -> str: ...
