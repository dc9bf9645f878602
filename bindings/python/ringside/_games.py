"""Game records of every format, and the games of tournaments."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ringside import _core
from ringside._checks import StrPath, existing_path
from ringside._core import Position

ErrorHandler = Callable[[ValueError], object]


@dataclass
class Game:
    """A game's main line. Texts are empty if the record does not give them."""

    actions: list[str]
    white: str = ""
    black: str = ""
    result: str | None = None
    """One of "1-0", "0-1" and "1/2-1/2", or None for an unfinished game."""
    termination: str = ""
    """Such as "rings", "markers", "resignation" or "time"."""
    date: str = ""
    start: Position = field(default_factory=Position)
    comments: dict[int, str] = field(default_factory=dict)
    """By the number of actions before them."""
    tags: dict[str, str] = field(default_factory=dict, compare=False)
    """The others, such as Event and Round."""
    # A tournament's game has an entry in each of these for each action, which is None if nothing is known.
    scores: list[int | None] = field(default_factory=list, compare=False, repr=False)
    """In centipoints, for the side that acted."""
    mates: list[int | None] = field(default_factory=list, compare=False, repr=False)
    depths: list[int | None] = field(default_factory=list, compare=False, repr=False)
    times: list[float | None] = field(default_factory=list, compare=False, repr=False)
    """In milliseconds."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A stored pickle may have fewer fields."""
        vars(self).update(vars(Game([])), **state)

    def positions(self) -> list[Position]:
        """The start, and the position after each action."""
        positions = [self.start]
        for action in self.actions:
            positions.append(positions[-1].after(action))
        return positions

    def to_text(self, format: str = "official") -> str:
        """The game as a record in the format "official", "sgf" or "actions"."""
        return _core.write_game(self, self.start, self.comments, self.tags, format)


def read_games(
    path: StrPath,
    *,
    variant: str = "standard",
    encoding: str | None = None,
    on_error: ErrorHandler | None = None,
) -> Iterator[Game]:
    """Yields the games of a file of any format, a tournament, or a folder with those below it, one at a time.

    `variant` and `encoding` are for records that do not state theirs. A bad game raises ValueError, unless
    `on_error` is given: then that gets the error, and reading goes on. What else is left out gives a warning.
    """
    return _games_from(_core.GameReader.of_path(existing_path(path), variant, encoding or ""), on_error)


def parse_games(
    text: str | bytes,
    *,
    variant: str = "standard",
    encoding: str | None = None,
    on_error: ErrorHandler | None = None,
) -> Iterator[Game]:
    """As read_games, for what a file would hold."""
    if isinstance(text, str):
        # The byte-order mark overrules any encoding that the text declares.
        text = text.removeprefix("\ufeff").encode("utf-8-sig")
    return _games_from(_core.GameReader.of_text(text, variant, encoding or ""), on_error)


def _games_from(reader: _core.GameReader, on_error: ErrorHandler | None) -> Iterator[Game]:
    while True:
        try:
            fields = reader.next()
        except ValueError as error:
            if on_error is None:
                raise
            on_error(error)
            continue
        finally:
            for message in reader.warnings():
                warnings.warn(message, stacklevel=2)
        if fields is None:
            return
        yield Game(*fields)
