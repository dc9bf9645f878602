import re
import threading

import numpy as np
import pytest

import ringside
from ringside import ACTIONS, Position, TreeSearch

OPENING = Position().after("f6", "e5", "g7", "e6", "f5", "g6", "d4", "h8", "f7", "e4")


def uniform(observations, masks):
    return np.full(len(masks), 0.5, np.float32), masks.astype(np.float32)


def by_markers(observations, masks):
    """Its values are exact in the tree's fixed point, and its priors are uneven and unscaled."""
    lead = observations[:, 1].sum(axis=(1, 2), dtype=int) - observations[:, 3].sum(axis=(1, 2), dtype=int)
    needs = observations[:, 11, 0, 0].astype(int) - observations[:, 10, 0, 0]
    return 0.5 + lead / 256 + needs / 8, np.tile(
        1 + np.sqrt(np.arange(len(ACTIONS)) * 997 % 2143), (len(masks), 1)
    )


class PlainNode:
    """PUCT as the docs give it, with no proofs."""

    def __init__(self, position):
        values, priors = by_markers(ringside.observations([position]), ringside.legal_masks([position]))
        self.position, self.value, self.children = position, values[0], {}
        self.actions = [ringside.action_index(action) for action in position.legal_actions()]
        self.priors = priors[0, self.actions] / priors[0, self.actions].sum()
        self.visits, self.results = np.zeros(len(self.actions)), np.zeros(len(self.actions))

    def simulate(self):
        means = np.where(self.visits > 0, self.results / np.maximum(self.visits, 1), self.value)
        best = np.argmax(means + 1.25 * self.priors * np.sqrt(self.visits.sum() + 1) / (self.visits + 1))
        if child := self.children.get(best):
            value = child.simulate()
        else:
            child = self.children[best] = PlainNode(self.position.after(self.actions[best]))
            value = child.value
        value = value if child.position.actor == self.position.actor else 1 - value
        self.visits[best] += 1
        self.results[best] += value
        return value


def test_it_is_puct_also_when_a_side_acts_again(positions):
    early = [p for p in positions if p.variant == "standard" and p.markers_left > 12]
    early = [p for p in early if max(p.score("white"), p.score("black")) < 2]
    roots = [[p for p in early if p.phase == phase][:3] for phase in ("move", "remove_row", "remove_ring")]
    assert all(roots)
    roots = [root for some in roots for root in some]
    found = TreeSearch(by_markers).search(roots, simulations=80)
    for root, visits, value in zip(roots, found.visits, found.values, strict=True):
        node = PlainNode(root)
        mean = np.mean([node.simulate() for _ in range(80)])
        assert list(visits[node.actions]) == list(node.visits)
        assert value == pytest.approx(mean)


@pytest.mark.parametrize("leaves", [1, 7])
def test_every_game_gets_its_simulations_in_shared_batches(positions, leaves):
    sizes = []

    def network(observations, masks):
        sizes.append(len(masks))
        assert masks.any(axis=1).all()
        return uniform(observations, masks)

    found = TreeSearch(network, leaves_per_game=leaves).search(positions, simulations=50)
    playing = np.array([position.result is None for position in positions])
    assert list(found.visits.sum(axis=1)) == list(50 * playing)
    assert not found.visits[~ringside.legal_masks(positions)].any()
    assert sizes[0] == playing.sum()
    assert max(sizes) > (leaves - 1) * sizes[0] / 2
    assert len(sizes) <= 51
    assert list(found.values[~playing]) == list(ringside.evaluate(positions)[~playing])
    for position, action, line in zip(positions, found.actions, found.lines, strict=True):
        position.after(*line)
        assert action == (ringside.action_index(line[0]) if position.result is None else -1)


def test_proofs_agree_with_the_engine():
    games, late = ringside.Environment([OPENING, Position(variant="blitz")] * 6, seed=1), []
    for _ in range(70):
        late += [p for p in games.positions() if p.markers_left < 3 or p.phase.startswith("remove")]
        games.step(games.random_actions())
    found = TreeSearch(uniform).search(late, simulations=300)
    assert {np.sign(mate) for mate in found.mates if mate} == {-1, 1}
    engine = ringside.Engine(Hash=1)
    for position, mate, value, visits in zip(late, found.mates, found.values, found.visits, strict=True):
        if mate is None:
            continue
        assert value == (mate > 0)
        for action in np.flatnonzero(visits)[:3]:
            assert (
                engine.search(position, depth=abs(mate), actions=[action]).lines[0].expected_result == value
            )


def test_subtrees_are_kept_until_they_are_cleared():
    search = TreeSearch(by_markers)
    first = search.search([OPENING, Position()], simulations=400)
    after = [OPENING.after(first.actions[0]), OPENING]
    assert list(search.search(after, simulations=10).visits.sum(axis=1)) == [first.visits[0].max() + 9, 10]
    search.clear()
    assert search.search(after, simulations=10).visits.sum() == 20


def test_noise_comes_only_when_asked_for_and_a_seed_repeats_it():
    def visits(**settings):
        return TreeSearch(uniform, **settings).search([OPENING] * 2, simulations=200).visits

    plain, noisy = visits(), visits(noise=0.5, seed=0)
    assert np.array_equal(plain[0], plain[1])
    assert np.array_equal(noisy, visits(noise=0.5, seed=0))
    assert not np.array_equal(noisy[0], noisy[1])
    assert noisy.max() > 2 * plain.max()
    assert not np.array_equal(visits(noise=0.5), visits(noise=0.5))


def test_noise_does_not_build_up_in_a_kept_root():
    favourite = ringside.action_index("d4-d1")

    def network(observations, masks):
        values, priors = uniform(observations, masks)
        priors[:, favourite] = 1e6
        return values, priors

    search = TreeSearch(network, noise=0.1, seed=1)
    for _ in range(40):
        visits = search.search([OPENING], simulations=10).visits[0]
    assert visits[favourite] > 0.6 * visits.sum()


@pytest.mark.parametrize("temperature", [0.5, 1])
def test_actions_are_drawn_at_the_temperature(temperature):
    search = TreeSearch(by_markers, temperature=temperature, seed=1)
    found = search.search([OPENING] * 600, simulations=12)
    chances = found.visits[0] ** (1 / temperature) / (found.visits[0] ** (1 / temperature)).sum()
    assert np.abs(np.bincount(found.actions, minlength=len(ACTIONS)) / 600 - chances).max() < 0.06
    cold = search.search([OPENING] * 40, simulations=12, temperature=[0] * 20 + [1] * 20).actions
    assert len(set(cold[:20])) == 1 < len(set(cold[20:]))


@pytest.mark.parametrize(
    ("spoil", "kind", "cause"),
    [
        (lambda values, priors: 1 / 0, ZeroDivisionError, "division"),
        (lambda values, priors: values, TypeError, "two arrays"),
        (lambda values, priors: (values[1:], priors), ValueError, "values must have the shape"),
        (lambda values, priors: (values, priors.T), ValueError, "priors must have the shape"),
        (lambda values, priors: (values * np.nan, priors), ValueError, "the value in row 0 is NaN"),
        (lambda values, priors: (values - 1, priors), ValueError, "from 0 to 1"),
        (lambda values, priors: (values, priors * np.nan), ValueError, "NaN in row 0"),
        (lambda values, priors: (values, -priors), ValueError, "not a logit"),
        (lambda values, priors: (values, priors + np.inf), ValueError, "is inf"),
    ],
)
def test_a_faulty_network_is_an_error_and_the_search_goes_on(spoil, kind, cause):
    calls = []

    def network(observations, masks):
        calls.append(len(masks))
        answer = by_markers(observations, masks)
        return spoil(*answer) if len(calls) == 12 else answer

    search = TreeSearch(network)
    with pytest.raises(kind, match=re.escape(cause)):
        search.search([OPENING] * 2, simulations=30)
    unhurt = TreeSearch(by_markers).search([OPENING] * 2, simulations=40)
    assert np.array_equal(search.search([OPENING] * 2, simulations=30).visits, unhurt.visits)


def test_sizes_past_the_limits_are_refused():
    search = TreeSearch(uniform, leaves_per_game=1024)
    for games, simulations in [(1, 0), (1, 10**7 + 1), (257, 1)]:
        with pytest.raises(ValueError, match="must be from"):
            search.search([OPENING] * games, simulations)
    with pytest.raises(ValueError, match="to 16,777,216"):
        ringside.read_samples([], shuffle_buffer=2**24 + 1)


def test_a_stop_leaves_an_action_and_a_network_may_not_reenter():
    stop = threading.Event()
    stop.set()
    assert TreeSearch(uniform).search([OPENING], stop=stop).visits.sum() == 1
    search = TreeSearch(lambda *_: search.search([OPENING]))
    with pytest.raises(ValueError, match="busy"):
        search.search([OPENING])


@pytest.mark.parametrize(
    "setting",
    [{"exploration": np.nan}, {"noise": 2}, {"noise_alpha": 0}, {"temperature": -1}, {"leaves_per_game": 0}],
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=f"{next(iter(setting))} must be from"):
        TreeSearch(uniform, **setting)
