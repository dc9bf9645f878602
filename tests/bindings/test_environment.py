import copy
import pickle
import re

import numpy as np
import pytest

import ringside
from ringside import ACTIONS, POINTS, Environment, Position

PHASE_PLANES = {"place": 5, "move": 6, "pass": 6, "remove_row": 7, "remove_ring": 8}


def cell(point):
    return ord(point[0]) - ord("a"), int(point[1:]) - 1


def documented_planes(position):
    planes = np.zeros((13, 11, 11), np.uint8)
    sides = ["white", "black"] if position.actor == "white" else ["black", "white"]
    sets = [points(side) for side in sides for points in (position.rings, position.markers)]
    for plane, points in enumerate([*sets, POINTS]):
        for point in points:
            planes[plane][cell(point)] = 1
    if position.phase in PHASE_PLANES:
        planes[PHASE_PLANES[position.phase]] = 1
    planes[9] = str(position).split()[1] == position.actor[0]
    for plane, side in enumerate(sides, 10):
        planes[plane] = (1 if position.variant == "blitz" else 3) - position.score(side)
    planes[12] = 51 - len(sets[1]) - len(sets[3])
    return planes


def test_the_action_index_is_the_documented_one():
    def distance(start, end):
        across, up = np.subtract(cell(end), cell(start))
        return max(abs(across), abs(up)) if across == 0 or up == 0 or across == up else 0

    assert (len(POINTS), list(POINTS)) == (85, sorted(POINTS, key=cell))
    moves = [(start, end) for start in POINTS for end in POINTS if distance(start, end) > 0]
    rows = [(start, end) for start, end in moves if distance(start, end) == 4 and cell(start) < cell(end)]
    assert (len(moves), len(rows)) == (1848, 123)
    assert list(ACTIONS) == [
        *POINTS,
        *(f"{start}-{end}" for start, end in moves),
        *(f"x{start}-{end}" for start, end in rows),
        *(f"x{point}" for point in POINTS),
        "pass",
    ]
    assert [ringside.action_index(action) for action in ACTIONS] == list(range(2142))
    assert ringside.action_index("XE6-E2") == ACTIONS.index("xe2-e6")


def test_planes_and_masks_are_the_documented_ones(positions):
    planes, masks = ringside.observations(positions), ringside.legal_masks(iter(positions))
    assert planes.shape[1:] == ringside.OBSERVATION_SHAPE
    for index, position in enumerate(positions):
        assert np.array_equal(planes[index], documented_planes(position))
        assert {ACTIONS[legal] for legal in np.flatnonzero(masks[index])} == set(position.legal_actions())


def test_arrays_follow_each_symmetry(positions):
    planes, masks = ringside.observations(positions), ringside.legal_masks(positions)
    for symmetry in range(12):
        images = [position.transformed(symmetry) for position in positions]
        assert np.array_equal(
            ringside.transform_observations(planes, symmetry), ringside.observations(images)
        )
        assert np.array_equal(ringside.legal_masks(images)[:, ringside.action_images(symmetry)], masks)


def test_games_follow_the_rules_and_restart(positions):
    starts = [position for position in positions if position.result is None][:64]
    environment, mirror, rewards_seen = Environment(starts, seed=0), list(starts), set()
    for _ in range(150):
        actions = environment.random_actions()
        step = environment.step(actions)
        for game, action in enumerate(actions):
            after = mirror[game].after(action)
            for_white = {"1-0": 1, "0-1": -1}.get(after.result, 0)
            assert step.rewards[game] == (for_white if mirror[game].actor == "white" else -for_white)
            assert step.done[game] == (after.result is not None)
            assert list(step.side_rewards[game]) == [for_white, -for_white]
            assert step.last_positions.get(game) == (after if after.result else None)
            mirror[game] = starts[game] if after.result else after
        rewards_seen.update(step.rewards[step.done])
        assert environment.positions() == mirror
        assert np.array_equal(step.observations, ringside.observations(mirror))
        assert np.array_equal(step.masks, ringside.legal_masks(mirror))
        assert list(step.actors) == [position.actor == "black" for position in mirror]
    assert rewards_seen == {-1, 0, 1}
    assert np.array_equal(environment.reset().observations, ringside.observations(starts))


def test_a_seed_repeats_and_a_step_is_the_callers_own():
    first, again, other = (list(Environment(np.int64(50), seed=seed).random_actions()) for seed in (0, 0, 1))
    assert first == again != other
    environment = Environment(2, variant="blitz")
    before = environment.reset()
    environment.step(np.arange(4, dtype=np.uint8)[::2])
    assert before.masks.sum() == 2 * 85
    assert environment.positions() == [Position(variant="blitz").after(point) for point in ("a2", "a4")]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 2141], "game 1: pass is illegal"),
        ([0, -1], "game 1: an action's index is 0 to 2141"),
        ([0, 2**32], "game 1: an action's index is 0 to 2141"),
        ([0], "each of 2 games"),
        ([[0, 1]], "each of 2 games"),
        ([0.0, 1.5], "integer indices"),
        (["a2", "a3"], "integer indices"),
    ],
)
def test_a_refused_step_plays_nothing(actions, cause):
    environment = Environment(2)
    with pytest.raises(ValueError, match=re.escape(cause)):
        environment.step(actions)
    assert environment.positions() == [Position()] * 2


@pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_goes_its_own_way(twin):
    original = Environment([Position().after("f6")] * 9, seed=4)
    step = original.step(original.random_actions())
    assert np.array_equal(twin(step).side_rewards, step.side_rewards)
    before, other = original.positions(), twin(original)
    other.step(actions := other.random_actions())
    assert original.positions() == before
    assert np.array_equal(original.random_actions(), actions)
    original.step(actions)
    assert original.positions() == other.positions()
    other.reset()
    assert other.positions() == [Position().after("f6")] * 9
    unseeded = Environment(9)
    assert not np.array_equal(twin(unseeded).random_actions(), unseeded.random_actions())


@pytest.mark.parametrize("games", [[0, 2], np.array([True, False, True])])
def test_chosen_games_are_reset(games):
    environment = Environment(3)
    environment.step([0, 0, 0])
    for bad in ([0, 3], [-1], [True]):
        with pytest.raises(ValueError, match=r"0 to 2|each of 3"):
            environment.reset(bad)
    assert list(environment.reset([]).actors) == [1, 1, 1]
    _, _, actors, _, _ = environment.reset(games)
    assert list(actors) == [0, 1, 0]


def test_a_variant_holds_for_given_positions_too():
    blitz = Position(variant="blitz")
    assert Environment([Position()], variant="blitz").positions() == [blitz]
    assert Environment([blitz, Position()]).positions() == [blitz, Position()]


def test_cells_and_keys_follow_the_symmetries(positions):
    cells = ringside.action_cells()
    for action, ends in [("a2", "a2 a2"), ("e8-e5", "e8 e5"), ("xe2-e6", "e2 e6"), ("xk10", "k10 k10")]:
        assert [divmod(each, 11) for each in cells[ACTIONS.index(action)]] == list(map(cell, ends.split()))
    assert (cells.shape, list(cells[-1])) == ((2142, 2), [0, 0])
    keys = [{image.canonical_key for image in position.symmetries()} for position in positions]
    assert {len(each) for each in keys} == {1}
    assert len(set.union(*keys)) == len({frozenset(position.symmetries()) for position in positions})


def test_bad_starts_are_refused(positions):
    for games in (0, -1, 2**18 + 1, []):
        with pytest.raises(ValueError, match="from 1 to 262,144"):
            Environment(games)
    with pytest.raises(ValueError, match="finished"):
        Environment(positions)
