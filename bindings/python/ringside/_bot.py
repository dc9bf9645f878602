"""A function as a UGI engine."""

import contextlib
import inspect
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, Protocol, SupportsIndex, TextIO

from ringside._commands import Go, Limits, parse_go, parse_position, parse_variant_option, quote
from ringside._core import Position, transform_action

Choice = str | SupportsIndex

_LONGEST_LINE = 1 << 20
_RESULT_NAMES = {"1-0": "p1win", "0-1": "p2win", "1/2-1/2": "draw", None: "none"}
_STALE_POSITION = "the last position was refused; send a new one first"


class ChooserWithLimits(Protocol):
    def __call__(self, position: Position, /, *, limits: Limits) -> Choice: ...


def run_bot(
    choose: Callable[[Position], Choice] | ChooserWithLimits,
    *,
    name: str | None = None,
    author: str = "unknown",
) -> None:
    """Speaks UGI on standard input and output until `quit`, and plays what `choose(position)` returns.

    That is a token or an index. If `choose` has a parameter called `limits`, it gets the Limits of each
    search. It runs on the calling thread, and what it prints goes to standard error.
    """
    if not callable(choose):
        raise TypeError(f"choose must be a function, not {type(choose).__name__}")
    ask = _taking_limits(choose)
    session = _Session(sys.stdout, name or Path(sys.argv[0]).stem.lstrip("-") or "bot", author)
    # Commands are read on another thread, so that isready and stop are heard during a search. That thread
    # has a reader of its own: one that is blocked inside sys.stdin would keep the interpreter from exiting.
    commands = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    threading.Thread(target=session.serve, args=(commands,), daemon=True).start()
    with contextlib.redirect_stdout(sys.stderr):
        while (search := session.searches.get()) is not None:
            reply = _think(ask, search) if search.position.result is None else ["bestmove none"]
            search.released.wait()
            session.say(*reply)
            search.answered.set()


def _think(ask: Callable[[Position, Limits], Choice], search: "_Search") -> list[str]:
    began = time.perf_counter()
    action = _legal_token(search.position, ask(search.position, search.limits))
    seconds = max(time.perf_counter() - began, 1e-6)
    return [f"info nodes 1 time {seconds * 1000:.0f} nps {1 / seconds:.0f}", f"bestmove {action}"]


def _taking_limits(choose: Callable[..., Choice]) -> Callable[[Position, Limits], Choice]:
    with contextlib.suppress(ValueError):  # A compiled function may have no signature.
        if "limits" in inspect.signature(choose).parameters:
            return lambda position, limits: choose(position, limits=limits)
    return lambda position, _: choose(position)


def _legal_token(position: Position, choice: Choice) -> str:
    try:
        position.after(choice)
    except (TypeError, ValueError) as error:
        raise ValueError(f"the bot chose {choice!r} in {position!r}: {error}") from None
    return transform_action(choice, 0)


class _Search:
    def __init__(self, position: Position, go: Go) -> None:
        self.position = position
        self.limits = go.limits
        self.is_endless = go.is_endless
        self.released = threading.Event()
        self.answered = threading.Event()
        if not go.is_endless and not go.is_pondering:
            self.released.set()

    def stop(self) -> None:
        self.limits.stop.set()
        self.released.set()

    def ponder_hit(self) -> None:
        if not self.is_endless:
            self.released.set()

    def finish(self) -> None:
        """Waits for a limited search, and stops an unlimited one."""
        if not self.released.is_set():
            self.stop()
        self.answered.wait()


class _Session:
    """Answers every command but `go`, which it puts in `searches`. None there is the end."""

    def __init__(self, output: TextIO, name: str, author: str) -> None:
        self.searches: queue.SimpleQueue[_Search | None] = queue.SimpleQueue()
        self._output = output
        self._output_lock = threading.Lock()
        self._introduction = [
            f"id name {' '.join(name.split())}",
            f"id author {' '.join(author.split())}",
            "option name Variant type combo default standard var standard var blitz",
            "ugiok",
        ]
        self._position = Position()
        self._position_refused = False
        self._search: _Search | None = None

    def serve(self, commands: BinaryIO) -> None:
        try:
            for line, is_whole in _lines_of(commands):
                command, *words = line.split() or [""]
                command = command.lower()
                try:
                    if not is_whole:
                        raise ValueError("the line is longer than 1 MiB")
                    self._handle(command, words)
                except ValueError as error:
                    self._refuse(command, error)
                if command == "quit" and is_whole:
                    break
            self._finish()
        finally:
            if self._search is not None:
                self._search.stop()
            self.searches.put(None)

    def say(self, *lines: str) -> None:
        with self._output_lock:
            self._output.write("".join(f"{line}\n" for line in lines))
            self._output.flush()

    def _handle(self, command: str, words: list[str]) -> None:
        match command:
            case "ugi":
                self.say(*self._introduction)
            case "isready":
                self.say("readyok")
            case "uginewgame":
                self._finish()
            case "setoption":
                self._set_position(parse_variant_option(words))
            case "position":
                self._set_position(parse_position(words, self._position.variant))
            case "moves":
                self._set_position(self._trusted_position().after(*words))
            case "go":
                self._go(parse_go(words, self._trusted_position()))
            case "query":
                self.say(f"response {self._answer([word.lower() for word in words])}".rstrip())
            case "stop" | "quit" if self._search is not None:
                self._search.stop()
            case "ponderhit" if self._search is not None:
                self._search.ponder_hit()
            case "d":
                self.say(self._position.diagram(), str(self._position))
            case "" | "stop" | "quit" | "ponderhit":
                pass
            case _:
                raise ValueError(f"unknown command {quote(command)}")

    def _refuse(self, command: str, error: ValueError) -> None:
        """Whoever waits for an answer gets one."""
        self.say(f"info string error: {error}")
        if command in ("position", "moves"):
            self._position_refused = True
        elif command == "query":
            self.say("response error")
        elif command == "go":
            # Answers keep their order, unless that would mean stopping a search.
            if self._search is not None and self._search.released.is_set():
                self._finish()
            self.say("bestmove none")

    def _trusted_position(self) -> Position:
        if self._position_refused:
            raise ValueError(_STALE_POSITION)
        return self._position

    def _set_position(self, position: Position) -> None:
        self._finish()
        self._position = position
        self._position_refused = False

    def _go(self, go: Go) -> None:
        self._finish()
        self._search = _Search(self._position, go)
        self.searches.put(self._search)

    def _answer(self, words: list[str]) -> str:
        position = self._position
        match words:
            case ["p1turn"]:
                return str(position.actor == "white").lower()
            case ["gameover"]:
                return str(position.result is not None).lower()
            case ["result"]:
                return _RESULT_NAMES[position.result]
            case ["moves"]:
                return " ".join(position.legal_actions())
            case ["fen"]:
                return str(position)
            case ["after", *actions]:
                return str(position.after(*actions))
        raise ValueError("query needs p1turn, gameover, result, moves, fen or after")

    def _finish(self) -> None:
        if self._search is not None:
            self._search.finish()


def _lines_of(stream: BinaryIO) -> Iterator[tuple[str, bool]]:
    """Each line, or the start of one that is too long, and whether it is whole."""
    most = _LONGEST_LINE + len("\r\n")
    while part := stream.readline(most):
        line = part.removesuffix(b"\n").removesuffix(b"\r")
        while len(part) == most and not part.endswith(b"\n"):
            part = stream.readline(most)
        yield line.decode("utf-8-sig", "replace"), len(line) <= _LONGEST_LINE
