"""YINSH against one of Ringside's levels, as a Gymnasium environment. Importing this registers Yinsh-v0."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ringside._checks import LARGEST_COUNT, whole_number
from ringside._core import ACTIONS, Position, action_index
from ringside._engine import Engine
from ringside._single_game import RENDER_MODES, SIDES, SingleGame, planes_space

__all__ = ["YinshEnv"]

_Planes = NDArray[np.uint8]


class YinshEnv(gymnasium.Env[_Planes, SupportsIndex]):
    """The agent plays `side`, or a random one in each game. A step includes any answer of the level."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        level: int = 1,
        side: str | None = None,
        variant: str = "standard",
        render_mode: str | None = None,
    ) -> None:
        if side not in (None, *SIDES):
            raise ValueError(f"side must be white, black or None, not {side!r}")
        self.observation_space = planes_space()
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.render_mode = render_mode
        self._level = whole_number(level, "level", 1, 19)
        self._chosen_side = side
        self._side = 0
        self._game = SingleGame(variant, render_mode)
        self._opponent: Engine | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_opponent": None}

    @property
    def position(self) -> Position:
        return self._game.position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Planes, dict[str, Any]]:
        """`options["position"]` is a position to start from."""
        super().reset(seed=seed)
        self._side = SIDES.index(self._chosen_side) if self._chosen_side else int(self.np_random.integers(2))
        self._game.restart(options)
        if self._opponent is not None:
            self._opponent.new_game()
        self._let_opponent_act()
        if self._game.is_over:
            raise ValueError("the game ended before the agent's first action")
        return self._game.planes(self._side), self._info()

    def step(self, action: SupportsIndex) -> tuple[_Planes, float, bool, bool, dict[str, Any]]:
        game = self._game
        game.play(action)
        self._let_opponent_act()
        return game.planes(self._side), game.reward(self._side), game.is_over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO asks for."""
        return self._game.mask(self._side).astype(np.bool_)

    def render(self) -> Any:
        return self._game.render()

    def close(self) -> None:
        self._opponent = None

    def _let_opponent_act(self) -> None:
        self._opponent = self._opponent or Engine(Hash=2, Level=self._level)
        while not self._game.is_over and self._game.actor != self._side:
            self._opponent.set_option("Seed", int(self.np_random.integers(1, LARGEST_COUNT)))
            self._game.play(action_index(self._opponent.search(self.position).best))
        self._game.show()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._game.mask(self._side), "side": SIDES[self._side], **self._game.info()}


gymnasium.register("Yinsh-v0", f"{__name__}:YinshEnv")
