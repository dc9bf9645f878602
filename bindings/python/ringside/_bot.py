"""A function as a UGI engine. The protocol is the program's own session, which this module only feeds."""

import contextlib
import inspect
import math
import os
import queue
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, SupportsIndex

from ringside import _core
from ringside._checks import LARGEST_COUNT, LARGEST_DEPTH, whole_number
from ringside._core import Position
from ringside._engine import SearchResult

Action = str | SupportsIndex

# In the order of the engine's own.
_SPIN, _CHECK, _COMBO, _STRING = range(4)
_KEYWORDS = {"name", "value", "type", "default", "min", "max", "var"}
_LARGEST_SCORE = 1_000_000


@dataclass(frozen=True)
class Limits:
    """What a bot is given for one action, as arguments of Engine.search. Times are in milliseconds."""

    nodes: int | None = None
    depth: int | None = None
    movetime: int | None = None
    clock: int | None = None
    increment: int = 0
    actions: list[str] | None = None
    """Those to choose among, or None for all."""
    stop: threading.Event = field(default_factory=threading.Event)
    """Set when the answer is wanted at once."""


@dataclass(frozen=True)
class Option:
    """A bot's UGI option: an integer with its bounds, a bool, a string, or a string among choices."""

    default: int | bool | str
    min: int | None = None
    max: int | None = None
    _: KW_ONLY
    choices: Sequence[str] = ()


@dataclass(frozen=True)
class Answer:
    """A bot's action, or a line that starts with it, and what the bot thinks of it for the side that acts."""

    line: Action | Iterable[Action]
    expected_result: float | None = None
    """From 0 to 1. The score is `mate` if there is one, then `centipoints`, and then this."""
    _: KW_ONLY
    centipoints: int | None = None
    mate: int | None = None
    depth: int | None = None
    nodes: int = 1


Choice = Action | Answer | SearchResult


def run_bot(
    choose: Callable[..., Choice | Iterator[Choice]],
    *,
    name: str | None = None,
    author: str = "unknown",
    options: Mapping[str, Option] | None = None,
) -> None:
    """Speaks UGI on standard input and output until `quit`, and plays what `choose(position)` returns.

    That is a token, an index, an Answer or an engine's SearchResult. A generator may yield several, of which
    the last is played. A parameter of `choose` called `limits` gets the Limits of each search, and one called
    `options` a dict of the options' values. It runs on the calling thread, and what it prints goes to
    standard error.
    """
    if not callable(choose):
        raise TypeError(f"choose must be a function, not {type(choose).__name__}")
    options = options or {}
    session = _core.BotSession(
        " ".join((name or Path(sys.argv[0]).stem.lstrip("-") or "bot").split()),
        " ".join(author.split()),
        _declarations(options),
    )
    wanted = _parameters_of(choose)
    listener = _Listener(options)
    sys.stdout.flush()
    # Commands are read on another thread, so that isready and stop are heard during a search.
    threading.Thread(target=listener.listen, args=(session,), daemon=True).start()
    with contextlib.redirect_stdout(sys.stderr):
        while (search := listener.searches.get()) is not None:
            position, offered = search
            found = choose(position, **{key: value for key, value in offered.items() if key in wanted})
            choices = found if isinstance(found, Iterator) else iter([found])
            _report(session, position, next(choices, None))
            for choice in choices:
                _report(session, position, choice)
            session.conclude()


class _Listener:
    """Hears from the session, on the thread that feeds it. None in `searches` is the end."""

    def __init__(self, options: Mapping[str, Option]) -> None:
        self.searches: queue.SimpleQueue[tuple[Position, dict[str, Any]] | None] = queue.SimpleQueue()
        self._values = {name: option.default for name, option in options.items()}
        self._limits = Limits()

    def listen(self, session: _core.BotSession) -> None:
        try:
            # A thread that was blocked inside sys.stdin would keep the interpreter from exiting.
            while session.feed(os.read(sys.stdin.fileno(), 1 << 16), self):
                pass
        finally:
            self.searches.put(None)

    def set_option(self, name: str, text: str) -> None:
        if isinstance(old := self._values.get(name), bool):
            self._values[name] = text == "true"
        elif old is not None:
            self._values[name] = text if isinstance(old, str) else int(text)

    def think(self, position: Position, actions: list[str], *numbers: Any) -> None:
        nodes, depth, movetime, clock, increment = numbers
        self._limits = Limits(nodes, depth, movetime, clock, increment, actions or None)
        options = {"options": dict(self._values)} if self._values else {}
        self.searches.put((position, {"limits": self._limits, **options}))

    def stop(self) -> None:
        self._limits.stop.set()


def _parameters_of(function: Callable[..., object]) -> set[str]:
    with contextlib.suppress(ValueError):  # A compiled function may have no signature.
        return set(inspect.signature(function).parameters)
    return set()


def _declarations(options: Mapping[str, Option]) -> "list[_core._OptionFields]":
    names = ["variant", *(_phrase(name).lower() for name in options)]
    if repeated := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"there is already an option called {min(repeated)}")
    return [_declaration(name, option) for name, option in options.items()]


def _declaration(name: str, option: Option) -> "_core._OptionFields":
    if not isinstance(option, Option):
        raise TypeError(f"{name} must be an Option, not {type(option).__name__}")
    default = option.default
    if isinstance(default, bool):
        return name, _CHECK, str(default).lower(), 0, 0, ["false", "true"]
    if isinstance(default, str):
        if not default.isprintable() or (option.choices and default not in list(option.choices)):
            raise ValueError(f"{name} cannot have the default {default!r}")
        return name, _COMBO if option.choices else _STRING, default, 0, 0, list(map(_phrase, option.choices))
    if isinstance(default, float):
        raise TypeError(f"UGI has no fractions: declare {name} as an integer, such as a percentage")
    if option.min is None or option.max is None:
        raise ValueError(f"{name} needs a min and a max")
    least = whole_number(option.min, f"{name}'s min", -LARGEST_COUNT, LARGEST_COUNT)
    most = whole_number(option.max, f"{name}'s max", least, LARGEST_COUNT)
    return name, _SPIN, str(whole_number(default, f"{name}'s default", least, most)), least, most, []


def _phrase(text: str) -> str:
    """A name or a choice that can stand in a line of UGI."""
    if not isinstance(text, str):
        raise TypeError(f"an option's name or choice must be a string, not {type(text).__name__}")
    if not text.isprintable() or set(text.lower().split(" ")) & {"", *_KEYWORDS}:
        raise ValueError(f"{text!r} must be words with single spaces, and none of {sorted(_KEYWORDS)}")
    return text


def _report(session: _core.BotSession, position: Position, choice: Any) -> None:
    try:
        answer = _answer_of(choice)
        line: Any = answer.line
        # An array with no dimensions is one index, though it looks iterable.
        is_line = isinstance(line, Iterable) and not isinstance(line, str) and getattr(line, "ndim", 1) > 0
        session.report(
            position,
            line if is_line else [line],
            _centipoints_of(answer),
            None if answer.mate is None else whole_number(answer.mate, "mate", -LARGEST_DEPTH, LARGEST_DEPTH),
            None if answer.depth is None else whole_number(answer.depth, "depth", 0, LARGEST_DEPTH),
            whole_number(answer.nodes, "nodes", 0, LARGEST_COUNT),
        )
    except (TypeError, ValueError) as error:
        raise ValueError(f"the bot chose {choice!r} in {position!r}: {error}") from None


def _answer_of(choice: Choice) -> Answer:
    if isinstance(choice, SearchResult):
        if not choice.lines:
            return Answer([])
        best = choice.lines[0]
        return Answer(
            best.actions, centipoints=best.centipoints, mate=best.mate, depth=best.depth, nodes=choice.nodes
        )
    return choice if isinstance(choice, Answer) else Answer(choice)


def _centipoints_of(answer: Answer) -> int | None:
    if answer.centipoints is not None:
        return whole_number(answer.centipoints, "centipoints", -_LARGEST_SCORE, _LARGEST_SCORE)
    if answer.expected_result is None:
        return None
    expected = float(answer.expected_result)
    if not 0 <= expected <= 1:
        raise ValueError(f"expected_result must be from 0 to 1, not {expected}")
    return round(100 * math.log(max(expected, 1e-6) / max(1 - expected, 1e-6), 3))
