"""YINSH for two agents, as a PettingZoo AEC environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ringside._core import ACTIONS, Position
from ringside._single_game import RENDER_MODES, SingleGame, planes_space

__all__ = ["YinshEnv", "env"]


def env(variant: str = "standard", render_mode: str | None = None) -> AECEnv:
    """The environment, with PettingZoo's check that it is reset before it is used."""
    return OrderEnforcingWrapper(YinshEnv(variant, render_mode))


class YinshEnv(AECEnv):
    """player_0 is White. An agent may be selected several times running."""

    metadata = {  # noqa: RUF012
        "name": "yinsh_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(self, variant: str = "standard", render_mode: str | None = None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=planes_space(), action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8)
            )
            for agent in self.possible_agents
        }
        self._game = SingleGame(variant, render_mode)

    @property
    def position(self) -> Position:
        return self._game.position

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance, so `seed` is for the action spaces. `options["position"]` is a start."""
        self._game.restart(options)
        if seed is not None:
            for side, space in enumerate(self.action_spaces.values()):
                space.seed(2 * seed + side)
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._follow_game()

    def step(self, action: SupportsIndex) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._game.play(action)
        self._follow_game()
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        side = self.possible_agents.index(agent)
        return {"observation": self._game.planes(side), "action_mask": self._game.mask(side)}

    def render(self) -> str | None:
        return self._game.render()

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _follow_game(self) -> None:
        game = self._game
        self.agent_selection: str = self.possible_agents[game.actor]
        self.rewards = {agent: game.reward(side) for side, agent in enumerate(self.possible_agents)}
        self.terminations: dict[str, bool] = dict.fromkeys(self.agents, game.is_over)
        self.infos = {agent: game.info() for agent in self.agents}
        game.show()
