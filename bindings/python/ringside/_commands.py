"""Reading the arguments of UGI's commands."""

import threading
from dataclasses import dataclass, field

from ringside._checks import LARGEST_COUNT, LARGEST_DEPTH, LONGEST_TIME, whole_number
from ringside._core import ACTIONS, Position, action_index

# The lowest and highest value of each field of `go`.
_NUMBER_FIELDS = {
    "p1time": (-LONGEST_TIME, LONGEST_TIME),
    "p2time": (-LONGEST_TIME, LONGEST_TIME),
    "p1inc": (0, LONGEST_TIME),
    "p2inc": (0, LONGEST_TIME),
    "movetime": (-LONGEST_TIME, LONGEST_TIME),
    "movestogo": (0, LARGEST_DEPTH),
    "depth": (-LARGEST_DEPTH, LARGEST_DEPTH),
    "nodes": (0, LARGEST_COUNT),
}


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
class Go:
    limits: Limits
    is_endless: bool
    is_pondering: bool


def parse_go(words: list[str], position: Position) -> Go:
    numbers: dict[str, int] = {}
    flags: set[str] = set()
    actions: list[str] = []
    remaining = (word.lower() for word in words)
    for word in remaining:
        if word in _NUMBER_FIELDS:
            numbers[word] = max(0, _parse_number(word, next(remaining, "")))
        elif word in ("infinite", "ponder", "searchmoves"):
            flags.add(word)
        elif "searchmoves" in flags:
            position.after(word)
            actions.append(ACTIONS[action_index(word)])
        else:
            raise ValueError(f"go does not know {quote(word)}")
    if "searchmoves" in flags and not actions:
        raise ValueError("searchmoves needs at least one action")

    player, opponent = ("p1", "p2") if position.actor == "white" else ("p2", "p1")
    has_limit = bool(numbers.keys() & {"nodes", "depth", "movetime", f"{player}time"})
    # Someone who sends only the other side's clock expects an answer, not an endless search.
    if not has_limit and f"{opponent}time" in numbers:
        numbers[f"{player}time"], has_limit = 0, True
    limits = Limits(
        nodes=numbers.get("nodes"),
        depth=numbers.get("depth"),
        movetime=numbers.get("movetime"),
        clock=numbers.get(f"{player}time"),
        increment=numbers.get(f"{player}inc", 0),
        actions=actions or None,
    )
    return Go(limits, is_endless="infinite" in flags or not has_limit, is_pondering="ponder" in flags)


def parse_position(words: list[str], variant: str) -> Position:
    keywords = [word.lower() for word in words]
    moves = keywords.index("moves") if "moves" in keywords else len(words)
    if keywords[:moves] == ["startpos"]:
        start = Position(variant=variant)
    elif keywords[:1] == ["fen"]:
        start = Position(" ".join(words[1:moves]), variant=variant)
    else:
        raise ValueError("position needs startpos or fen P, then optionally moves A...")
    return start.after(*words[moves + 1 :])


def parse_variant_option(words: list[str]) -> Position:
    """The empty board of the variant that `setoption` names, which is a bot's only option."""
    keywords = [word.lower() for word in words]
    value = keywords.index("value") if "value" in keywords else len(words)
    if value < 2 or keywords[0] != "name":
        raise ValueError("setoption needs name N value V")
    if keywords[1:value] != ["variant"]:
        raise ValueError(f"there is no option {quote(' '.join(words[1:value]))}")
    return Position(variant=" ".join(keywords[value + 1 :]))


def quote(text: str) -> str:
    return ascii(text[:40])


def _parse_number(name: str, word: str) -> int:
    try:
        number = int(word)
    except ValueError:
        raise ValueError(f"{name} needs a whole number, not {quote(word)}") from None
    return whole_number(number, name, *_NUMBER_FIELDS[name])
