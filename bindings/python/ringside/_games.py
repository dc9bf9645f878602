"""Game records of every format, and the games of tournaments."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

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

    def positions(self) -> list[Position]:
        """The start, and the position after each action."""
        positions = [self.start]
        for action in self.actions:
            positions.append(positions[-1].after(action))
        return positions

    def to_text(self, format: str = "official") -> str:
        """The game as a record in the format "official", "sgf" or "actions"."""
        return _core.write_game(self, self.start, format)


def read_games(
    path: StrPath, *, variant: str = "standard", on_error: ErrorHandler | None = None
) -> Iterator[Game]:
    """Yields the games of a file of any format, or of a tournament's folder, one at a time.

    `variant` is for records that do not state theirs. A bad game raises ValueError, unless `on_error` is
    given: then that gets the error, and reading goes on.
    """
    return _games_from(_core.GameReader.of_path(existing_path(path), variant), on_error)


def parse_games(
    text: str | bytes, *, variant: str = "standard", on_error: ErrorHandler | None = None
) -> Iterator[Game]:
    """As read_games, for what a file would hold."""
    content = text.encode() if isinstance(text, str) else text
    return _games_from(_core.GameReader.of_text(content, variant), on_error)


def _games_from(reader: _core.GameReader, on_error: ErrorHandler | None) -> Iterator[Game]:
    while True:
        try:
            fields = reader.next()
        except ValueError as error:
            if on_error is None:
                raise
            on_error(error)
            continue
        if fields is None:
            return
        yield Game(*fields)
