"""The environments for Gymnasium and PettingZoo."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ringside
from ringside._single_game import SingleGame
from ringside.gymnasium import YinshEnv


def play_out(environment, seed):
    environment.action_space.seed(seed)
    (planes, info), ended, seen = environment.reset(seed=seed), False, []
    while not ended:
        position = environment.position
        assert position.actor == info["side"]
        assert np.array_equal(planes, ringside.observations([position])[0])
        assert np.array_equal(info["action_mask"], ringside.legal_masks([position])[0])
        assert np.array_equal(info["action_mask"], environment.action_masks())
        planes, reward, ended, _, info = environment.step(
            environment.action_space.sample(info["action_mask"])
        )
        seen.append((position, reward))
    for_white = {"1-0": 1, "0-1": -1, "1/2-1/2": 0}[environment.position.result]
    assert reward == (for_white if info["side"] == "white" else -for_white)
    return seen


def test_gymnasiums_own_check_passes():
    check_env(gymnasium.make("Yinsh-v0", level=2).unwrapped)


def test_a_seed_repeats_a_game_against_the_level():
    environment = YinshEnv(level=9)
    games = [play_out(environment, seed) for seed in (0, 1, 2, 3, 0)]
    assert games[0] == games[4] != games[1]
    assert {game[0][0].actor for game in games} == {"white", "black"}
    assert [game[-1][1] for game in games] == [-1] * 5


def test_an_illegal_action_loses_and_a_copy_is_its_own():
    environment = YinshEnv(side="black", variant="blitz", render_mode="ansi")
    environment.reset(options={"position": ringside.Position().after("f6")})
    other = copy.deepcopy(environment)
    _, reward, ended, _, info = environment.step(ringside.action_index("f6"))
    assert (reward, ended, info["action_mask"].any()) == (-1, True, False)
    assert "not empty" in info["illegal"]
    with pytest.raises(ValueError, match="reset"):
        environment.step(0)
    assert not other.step(0)[2]
    assert "first to 1" in other.render()


def test_the_side_that_waits_sees_its_own_pieces():
    game = SingleGame("standard", None)
    game.play(ringside.action_index("f6"))
    assert list(game.planes(0)[[0, 2, 9], 5, 5]) == [1, 0, 0]
    assert list(game.planes(1)[[0, 2, 9], 5, 5]) == [0, 1, 1]
    assert (game.mask(0).sum(), game.mask(1).sum()) == (0, 84)
