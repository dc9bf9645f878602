import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ringside
from ringside import Engine, Position

OPENING = Position().after("f6", "e5", "g7", "e6", "f5", "g6", "d4", "h8", "f7", "e4")
RING_OWED = Position("WWWB/WWBBBB1/8/9/10/9/10/9/8/7/4 w 0 0 b", variant="blitz")


def test_a_search_finds_forced_wins(vector_lines):
    engine = Engine(Hash=1)
    for line in vector_lines("forced-wins.txt")[:3]:
        text, distance = line.split(";")
        best = engine.search(Position(text), depth=6).lines[0]
        assert (best.mate, best.expected_result, best.wdl) == (int(distance), 1, (1000, 0, 0))


@pytest.mark.parametrize(
    "limit", [{"nodes": 300}, {"depth": 2}, {"movetime": 2}, {"clock": 50.5, "increment": 1}]
)
def test_each_limit_gives_playable_lines(limit):
    result = Engine(Hash=1, MultiPV=2, Ponder=False).search(OPENING, **limit)
    assert (len(result.lines), result.best, result.visits, result.stopped) == (
        2,
        result.lines[0].actions[0],
        {},
        False,
    )
    for line in result.lines:
        OPENING.after(*line.actions)
        assert line.expected_result == pytest.approx((line.wdl[0] + line.wdl[1] / 2) / 1000, abs=0.01)


def test_a_search_follows_the_variant_and_ends_when_it_is_solved():
    engine = Engine(Hash=1)
    assert engine.search(RING_OWED).lines[0].mate == 1
    finished = engine.search(RING_OWED.after("xa5"))
    assert (finished.best, finished.lines) == ("none", [])
    assert engine.search(OPENING, nodes=100, actions=["d4-d1"]).best == "d4-d1"


@pytest.mark.parametrize("kind", ["mcts", "uct"])
def test_a_tree_search_gives_visits_and_priors(kind):
    result = Engine(Hash=4, Search=kind).search(OPENING, nodes=500)
    assert set(result.visits) == set(result.priors) == set(result.values) == set(OPENING.legal_actions())
    assert sum(result.visits.values()) == result.nodes == 500
    assert next(iter(result.visits)) == result.best
    if kind == "uct":
        assert max(result.visits, key=result.visits.get) == result.best
    assert sum(result.priors.values()) == pytest.approx(1)
    assert (len(set(result.priors.values())) == 1) == (kind == "uct")
    assert result.values[result.best] == result.lines[0].expected_result


def test_python_runs_during_a_search_and_stops_it():
    engine, running = Engine(Hash=1), threading.Event()
    with ThreadPoolExecutor() as pool:
        # After its first report it calls no Python, so only a released GIL lets this thread go on.
        search = pool.submit(engine.search, OPENING, on_progress=lambda _: running.set())
        assert running.wait(60)
        engine.stop()
        assert search.result(60).stopped
    assert not engine.search(OPENING, depth=2).stopped


def test_an_early_stop_ends_one_search_unless_it_is_dropped():
    engine = Engine(Hash=1)
    engine.stop()
    result = engine.search(OPENING)
    assert result.stopped
    assert result.best in OPENING.legal_actions()
    assert engine.search(OPENING, depth=4).lines[0].depth == 4
    engine.stop()
    engine.new_game()
    assert engine.search(OPENING, depth=4).lines[0].depth == 4


def test_an_event_stops_only_its_own_search():
    engine, event = Engine(Hash=1), threading.Event()
    event.set()
    assert engine.search(OPENING, stop=event).stopped
    assert not engine.search(OPENING, depth=4).stopped


def test_threads_that_share_an_engine_take_turns():
    engine = Engine(Hash=1)
    with ThreadPoolExecutor(4) as pool:
        chosen = set(pool.map(lambda _: engine.search(OPENING, nodes=2000).best, range(16)))
    assert chosen <= set(OPENING.legal_actions())


def test_a_callback_may_raise_but_not_reenter():
    engine = Engine(Hash=1, Threads=2)
    with pytest.raises(ZeroDivisionError):
        engine.search(OPENING, on_progress=lambda _: 1 / 0)
    with pytest.raises(ValueError, match="busy"):
        engine.search(OPENING, on_progress=lambda _: engine.set_option("Hash", 2))
    assert engine.search(OPENING, depth=2).lines[0].depth == 2


@pytest.mark.parametrize("nodes", [0, 200])
def test_each_value_depends_only_on_its_position(positions, nodes):
    batch = positions * 5 if nodes == 0 else positions[:200]
    values = ringside.evaluate(batch, nodes=nodes)
    assert values.shape == (len(batch),)
    assert ((values >= 0) & (values <= 1)).all()
    assert len(set(values)) > 30
    assert (ringside.evaluate(reversed(batch), nodes=nodes, threads=3)[::-1] == values).all()
    assert [ringside.evaluate([position], nodes=nodes)[0] for position in batch[:20]] == list(values[:20])


def test_a_searched_value_is_that_of_a_fresh_engine(positions):
    batch = [position for position in positions if position.result is None][:4]
    fresh = [Engine(Hash=16).search(position, nodes=500).lines[0].expected_result for position in batch]
    assert list(ringside.evaluate(batch, nodes=500)) == fresh


def test_static_values_settle_removals_and_finished_games(positions):
    assert list(ringside.evaluate([RING_OWED, RING_OWED.after("xa5")])) == [1, 0]
    assert ringside.evaluate([]).shape == (0,)
    for position in (each for each in positions if each.phase.startswith("remove")):
        children = [position.after(action) for action in position.legal_actions()]
        values = ringside.evaluate(children)
        same_side = [child.actor == position.actor for child in children]
        assert ringside.evaluate([position])[0] == pytest.approx(
            np.where(same_side, values, 1 - values).max()
        )


def test_the_largest_values_are_accepted():
    assert Engine(Hash=1).search(OPENING, nodes=10, depth=10**6, movetime=10**12, clock=10**12).lines
    assert len(ringside.evaluate([OPENING] * 3, nodes=10, threads=1024)) == 3
    assert len(ringside.Environment(2**18)) == 2**18


def test_a_network_can_come_from_a_file(root, positions):
    from_file = ringside.evaluate(positions, eval_file=root / "engine/eval/default.net")
    assert (from_file == ringside.evaluate(positions)).all()
    with pytest.raises(ValueError, match="network"):
        ringside.evaluate(positions, eval_file=root / "README.md")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Engine(Hash=0), "Hash"),
        (lambda: Engine(Hash=2**70), "Hash"),
        (lambda: Engine(Colour="red"), "no option"),
        (lambda: Engine(EvalFile="no such file"), "."),
        (lambda: Engine().search(OPENING, nodes=-1), "nodes must be"),
        (lambda: Engine().search(OPENING, depth=1_000_001), "depth must be"),
        (lambda: Engine().search(OPENING, clock=10**12 + 1), "clock must be"),
        (lambda: Engine().search(OPENING, movetime=float("nan")), "movetime must be"),
        (lambda: Engine().search(OPENING, actions=["f6-f8"]), "in the way"),
        (lambda: Engine().search(OPENING, actions=[]), "at least one"),
        (lambda: ringside.evaluate([OPENING], nodes=-1), "nodes must be"),
        (lambda: ringside.evaluate([OPENING], threads=0), "threads must be"),
        (lambda: ringside.evaluate([OPENING], threads=1025), "threads must be"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
