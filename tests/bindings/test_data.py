import json
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest

import ringside
from ringside import Game, Position

FIELDS = ["observations", "masks", "actions", "best", "values", "results", "exploratory", "games"]


@pytest.fixture
def records(root):
    return root / "tests/samples/records"


@pytest.fixture
def old_samples(root):
    return root / "tests/samples/selfplay-1.samples"


def joined(batches, field):
    return np.concatenate([getattr(batch, field) for batch in batches])


@pytest.mark.parametrize(
    "name",
    ["bga.txt", "codingame.txt", "col333-client.txt", "col333-server.txt", "game.official", "game.sgf"],
)
def test_each_format_gives_the_same_game(records, name):
    (game,) = ringside.read_games(records / name)
    assert (game.actions, game.result) == ((records / "game.actions").read_text().split(), "1-0")


def test_a_game_survives_each_format(records):
    (game,) = ringside.read_games(str(records / "game.official"))
    assert (game.white, game.black, game.termination) == ('engine "A"', "engine [B]", "rings")
    game.white = "Zoë"
    for form in ("official", "sgf"):
        assert list(ringside.parse_games(game.to_text(form))) == [game]
    assert pickle.loads(pickle.dumps(game)) == game
    resigned = Game(
        ["e5"],
        date="2024-02-29",
        result="0-1",
        termination="resignation",
        start=Position(variant="blitz").after("f6"),
    )
    assert list(ringside.parse_games(resigned.to_text())) == [resigned]
    with pytest.raises(ValueError, match="action 2: f6 is illegal"):
        Game(["f6", "f6"]).to_text()


def test_a_tournament_gives_its_games(root):
    folder = root / "tests/samples/tournament-1"
    stored = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    assert [
        (game.white, game.black, game.result, game.termination) for game in ringside.read_games(folder)
    ] == [(game["white"], game["black"], game["result"], game["ending"]) for game in stored]


def test_a_tournaments_games_have_scores_and_times(program, tmp_path):
    bot = "import ringside as r; r.run_bot(lambda p: r.Answer(min(p.legal_actions()), 0.25, depth=7))"
    engines = ["--engine", "name=bot", f"cmd={sys.executable}", f"args=-c '{bot}'"]
    engines += ["--engine", "name=own", f"cmd={program}", "option.Hash=1"]
    subprocess.run(
        [program, "match", *engines, "--each", "nodes=300", "--rounds", "1", "--out", tmp_path / "m"],
        check=True,
    )
    for game in ringside.read_games(tmp_path / "m"):
        notes = zip(game.positions()[:-1], game.scores, game.mates, game.depths, game.times, strict=True)
        played = [(getattr(game, position.actor), *note) for position, *note in notes if note[3] is not None]
        assert {note[1:4] for note in played if note[0] == "bot"} == {(-100, None, 7)}
        assert played[-1][:3] == ("own", None, 1)
        assert 0 < sum(note[4] for note in played) < 600_000


def test_comments_and_tags_are_read_and_written():
    (game,) = ringside.parse_games('[Event "Club"]\n{first} 1.f6 2.e5 {Zoë asks why} 3.g7')
    assert (game.comments, game.tags, game.scores) == ({0: "first", 2: "Zoë asks why"}, {"Event": "Club"}, [])
    for form in ("official", "sgf"):
        (again,) = ringside.parse_games(game.to_text(form))
        assert (again, again.tags) == (game, game.tags)


def test_a_game_that_was_pickled_with_fewer_fields_opens():
    game = Game(["f6"])
    for name in ("comments", "tags", "scores", "mates", "depths", "times"):
        delattr(game, name)
    assert vars(pickle.loads(pickle.dumps(game))) == vars(Game(["f6"]))


def test_a_folder_gives_its_tournaments_and_records(root, records, tmp_path):
    shutil.copytree(root / "tests/samples/tournament-1", tmp_path, dirs_exist_ok=True)
    stored = len(list(ringside.read_games(tmp_path)))
    (tmp_path / "club").mkdir()
    for name in ("club/b.sgf", "b.sgf~"):
        shutil.copy(records / "game.sgf", tmp_path / name)
    with pytest.warns(UserWarning, match="backup"):
        assert len(list(ringside.read_games(tmp_path))) == stored + 1


def test_an_encoding_is_given_and_never_guessed():
    text = '[White "Иван"]\n1.f6 2.e5'
    assert next(ringside.parse_games(text.encode("cp1251"), encoding="windows-1251")).white == "Иван"
    with pytest.warns(UserWarning, match="encoding="):
        assert next(ringside.parse_games(text.encode("cp1251"))).actions == ["f6", "e5"]
    with pytest.raises(ValueError, match="klingon"):
        ringside.parse_games(b"f6", encoding="klingon")
    declared = Game(["f6"], white="Иван").to_text("sgf").replace("UTF-8", "windows-1251")
    assert "windows-1251" in declared
    assert next(ringside.parse_games(declared)).white == "Иван"


def test_a_bad_game_raises_or_is_passed_over(tmp_path):
    file = tmp_path / "partie é.actions"
    file.write_bytes(b"\xef\xbb\xbfF6 E5 G7\r\n\r\nf6 e5 f6\r\na2 a3 a4\r\n")
    games = ringside.read_games(file)
    assert next(games).actions == ["f6", "e5", "g7"]
    with pytest.raises(ValueError, match=r"partie é\.actions:3: .*f6 is not empty"):
        next(games)
    errors = []
    assert [game.actions[0] for game in ringside.read_games(file, on_error=errors.append)] == ["f6", "a2"]
    assert len(errors) == 1


@pytest.mark.parametrize("read", [ringside.read_games, ringside.read_samples])
def test_what_is_no_such_file_is_refused(read, tmp_path):
    for kind in (FileNotFoundError, ValueError):
        with pytest.raises(kind, match="missing"):
            read(tmp_path / "missing")
    (tmp_path / "noise").write_bytes(bytes(range(256)))
    (tmp_path / "empty").mkdir()
    for path in (tmp_path / "empty", tmp_path / "noise"):
        with pytest.raises(ValueError, match=tmp_path.name):
            list(read(path))


def test_samples_are_whole_games(old_samples):
    (batch,) = ringside.read_samples(old_samples, positions=True)
    assert np.array_equal(batch.observations, ringside.observations(batch.positions))
    assert np.array_equal(batch.masks, ringside.legal_masks(batch.positions))
    assert sorted(set(batch.games)) == [0, 1, 2, 3]
    for number in range(4):
        rows = np.flatnonzero(batch.games == number)
        start = Position(variant=batch.positions[rows[0]].variant)
        game = Game([ringside.ACTIONS[index] for index in batch.actions[rows]], start=start)
        (replayed,) = ringside.samples_of_games([game], positions=True)
        assert replayed.positions == [batch.positions[row] for row in rows]
        assert np.array_equal(replayed.results, batch.results[rows])
        for_white = {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}[game.positions()[-1].result]
        assert list(batch.results[rows[:2]]) == [for_white, 1 - for_white]


def test_fresh_samples_hold_the_searchs_opinion(program, tmp_path):
    file = tmp_path / "fresh.samples"
    subprocess.run(
        [program, "selfplay", "--out", file, "--games", "20", "--nodes", "100", "--seed", "1"], check=True
    )
    (batch,) = ringside.read_samples(file, batch_size=5000)
    chosen = ~batch.exploratory
    assert 0.5 < chosen.mean() < 1
    assert np.array_equal(batch.best[chosen], batch.actions[chosen])
    assert (batch.best[~chosen] != batch.actions[~chosen]).all()
    assert batch.masks[np.arange(len(batch)), batch.best].all()
    assert batch.best.min() >= 0
    assert np.corrcoef(batch.values, batch.results)[0, 1] > 0.2


def test_batches_run_on_across_files(old_samples):
    whole = list(ringside.read_samples(old_samples)) * 2
    batches = list(ringside.read_samples([old_samples, str(old_samples)], batch_size=100))
    assert {len(batch) for batch in batches[:-1]} == {100}
    for field in FIELDS:
        assert np.array_equal(joined(batches, field), joined(whole, field))


def test_a_cut_file_ends_early_and_a_damaged_one_raises_after_its_good_games(old_samples, tmp_path):
    content, file = old_samples.read_bytes(), tmp_path / "hurt.samples"
    file.write_bytes(content[:-10])
    assert len(set(joined(ringside.read_samples(file), "games"))) == 3
    file.write_bytes(content[:-10] + bytes(10))
    batches = ringside.read_samples(file)
    assert len(set(next(batches).games)) == 3
    with pytest.raises(ValueError, match=r"hurt\.samples: .* damaged"):
        next(batches)
    with pytest.raises(ValueError, match="damaged"):
        ringside.read_samples(file, shuffle=True)


def test_a_shuffle_gives_each_sample_once(old_samples, program, tmp_path):
    files = [old_samples, tmp_path / "more.samples"]
    subprocess.run([program, "selfplay", "--out", files[1], "--games", "64", "--nodes", "0"], check=True)

    def rows(**settings):
        reader = ringside.read_samples(files, 500, positions=True, **settings)
        promised, batches = (len(reader), reader.sample_count), list(reader)
        assert promised == (len(batches), sum(map(len, batches)))
        assert np.array_equal(batches[0].observations, ringside.observations(batches[0].positions))
        return [
            (int(game), str(position), int(action), float(result))
            for each in batches
            for game, position, action, result in zip(
                each.games, each.positions, each.actions, each.results, strict=True
            )
        ]

    stored, shuffled = rows(), rows(shuffle=True, shuffle_buffer=300, seed=0)
    assert sorted(stored) == sorted(shuffled)
    assert shuffled == rows(shuffle=True, shuffle_buffer=300, seed=0)
    assert rows(shuffle=True) != rows(shuffle=True)
    games = np.array([row[0] for row in shuffled])
    assert (games[1:] == games[:-1]).mean() < 0.3
    assert abs(np.corrcoef(games, np.arange(len(games)))[0, 1]) < 0.8, "the buffer alone cannot do this"


def test_recorded_games_become_batches_lazily():
    def games():
        yield Game(["f6", "e5", "g7"], result="0-1")
        yield Game(["a2"])
        raise AssertionError("read too far")

    batches = ringside.samples_of_games(games(), batch_size=2)
    first, second = next(batches), next(batches)
    assert np.array_equal(joined([first, second], "results"), [0, 1, 0, np.nan], equal_nan=True)
    assert (list(second.games), list(second.actions)) == ([0, 1], [ringside.action_index("g7"), 0])
