"""What the Gymnasium and PettingZoo environments share: one game, its spaces and its pictures."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ringside._arrays import legal_masks, observations
from ringside._checks import whole_number
from ringside._core import ACTIONS, OBSERVATION_SHAPE, Position
from ringside._environment import rewards_of

SIDES = ("white", "black")
RENDER_MODES = ["ansi", "human"]


def planes_space() -> spaces.Box:
    highest = np.ones(OBSERVATION_SHAPE, np.uint8)
    highest[10:12], highest[12] = 3, 51
    return spaces.Box(0, highest, dtype=np.uint8)


class SingleGame:
    """Sides are 0 and 1. As both libraries expect, an illegal action does not raise: it loses the game."""

    def __init__(self, variant: str, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {RENDER_MODES} or None, not {render_mode!r}")
        self._render_mode = render_mode
        self.position = Position(variant=variant)
        self.illegal: str | None = None

    @property
    def actor(self) -> int:
        return SIDES.index(self.position.actor)

    @property
    def is_over(self) -> bool:
        return self.illegal is not None or self.position.result is not None

    def restart(self, options: dict[str, Any] | None) -> None:
        start = (options or {}).get("position")
        position = Position(None if start is None else str(start), self.position.variant)
        if position.result is not None:
            raise ValueError("the game would start in a finished position")
        self.position, self.illegal = position, None

    def play(self, action: SupportsIndex) -> None:
        if self.is_over:
            raise ValueError("the game is over; call reset()")
        index = whole_number(action, "an action", 0, len(ACTIONS) - 1)
        try:
            self.position = self.position.after(index)
        except ValueError as error:
            self.illegal = str(error)

    def reward(self, side: int) -> float:
        if self.illegal is not None:
            return -1.0 if side == self.actor else 1.0
        return rewards_of(self.position)[side]

    def planes(self, side: int) -> NDArray[np.uint8]:
        """As that side sees the position, whether it acts or not."""
        planes: NDArray[np.uint8] = observations([self.position])[0]
        if side != self.actor:
            planes[[0, 1, 2, 3, 10, 11]] = planes[[2, 3, 0, 1, 11, 10]]
            planes[9] ^= 1
        return planes

    def mask(self, side: int) -> NDArray[np.int8]:
        mask: NDArray[np.int8] = legal_masks([self.position])[0].astype(np.int8)
        return mask if side == self.actor and not self.is_over else np.zeros_like(mask)

    def info(self) -> dict[str, Any]:
        return {} if self.illegal is None else {"illegal": self.illegal}

    def render(self) -> str | None:
        self.show()
        return self.position.diagram() if self._render_mode == "ansi" else None

    def show(self) -> None:
        if self._render_mode == "human":
            print(self.position.diagram())
