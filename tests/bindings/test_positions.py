import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import ringside
from ringside import Position

RESULTS = {"none": None, "p1win": "1-0", "p2win": "0-1", "draw": "1/2-1/2"}
SVG = "{http://www.w3.org/2000/svg}"


def test_every_rule_vector(vector_lines):
    position, variant, plays = None, None, 0
    for line in vector_lines("rules.txt"):
        keyword, _, text = line.partition(" ")
        if keyword == "variant":
            position, variant = None, text
        elif keyword == "position":
            assert position is None or position == Position(text, variant=variant)
            position = Position(text, variant=variant)
            assert str(position) == text
        elif keyword == "actor" and text != "-":
            assert position.actor[0] == text
        elif keyword == "result":
            assert position.result == RESULTS[text]
        elif keyword == "legal":
            assert sorted(position.legal_actions()) == text.split()
        elif keyword == "play":
            position, plays = position.after(text), plays + 1
    assert plays > 20


def test_whole_games_by_token_and_by_index(vector_lines):
    for line in vector_lines("games.txt"):
        actions, last, result = (part.strip() for part in line.split(";"))
        end = Position().after(*actions.upper().split())
        assert (str(end), end.result, end.legal_actions()) == (last, RESULTS[result], [])
        assert end.ending == ("rings" if 3 in (end.score("white"), end.score("black")) else "markers")
        assert Position().after(*np.array([ringside.action_index(each) for each in actions.split()])) == end


def test_the_pieces_can_be_read():
    position = Position("WWWB/wBBBBb1/8/9/10/9/10/9/8/7/4 b 2 0 -")
    assert position.rings("white") == ["a2", "a3", "a4"]
    assert (position.markers("white"), position.markers("black")) == (["b1"], ["b6"])
    assert [position.piece_at(point) for point in ("a2", "A5", "b1", "b6", "f6")] == [
        "W",
        "B",
        "w",
        "b",
        None,
    ]
    assert (position.score("white"), position.markers_left, position.ending) == (2, 49, None)


def test_a_position_is_a_value(positions):
    for position in positions:
        twin = pickle.loads(pickle.dumps(position))
        assert (twin, hash(twin)) == (position, hash(position))
        assert eval(repr(position)) == copy.deepcopy(position) == position
    assert len(set(positions)) == len({(str(each), each.variant) for each in positions})
    assert Position() != Position(variant="blitz")
    assert Position() != str(Position())
    assert Position() not in [None, 0]
    assert Position().after("a2", "b1", "c1") == Position().after("c1", "b1", "a2")


def test_a_stored_pickle_still_opens():
    stored = b"cringside\nPosition\np0\n(VW3/7/8/9/10/9/10/9/8/7/4 b 0 0 -\np1\nVblitz\np2\ntp3\nRp4\n."
    position = Position(variant="blitz").after("a2")
    assert pickle.loads(stored) == position
    assert pickle.dumps(position, protocol=0) == stored


@pytest.mark.filterwarnings("ignore:nanobind")
def test_a_position_cannot_be_changed():
    position = Position()
    for name in ("actor", "anything"):
        with pytest.raises(AttributeError):
            setattr(position, name, "black")
    with pytest.raises(TypeError):
        position.__init__(str(position.after("f6")))
    position.legal_actions().clear()
    assert (position, len(position.legal_actions())) == (Position(), 85)


def test_symmetries_commute_with_play(positions):
    for position in positions[:40]:
        for symmetry, image in enumerate(position.symmetries()):
            images = {each: ringside.transform_action(each, symmetry) for each in position.legal_actions()}
            assert sorted(images.values()) == sorted(image.legal_actions())
            for action in list(images)[:2]:
                assert position.after(action).transformed(symmetry) == image.after(images[action])


def test_symmetries_have_fixed_numbers():
    images = [ringside.transform_action("g8", symmetry) for symmetry in range(12)]
    assert images == ["g8", "e7", "d5", "e4", "g5", "h7", "h7", "g8", "e7", "d5", "e4", "g5"]
    assert [ringside.transform_action("g9", symmetry) for symmetry in (1, 6, 7)] == ["d7", "i7", "h9"]


def test_the_picture_shows_each_piece_and_action(positions):
    for position in positions[:30]:
        picture = ElementTree.fromstring(position._repr_svg_())
        styles = [circle.get("class") for circle in picture.iter(SVG + "circle")]
        for side in ("white", "black"):
            assert styles.count(f"ring {side}") == len(position.rings(side))
            assert styles.count(f"marker {side}") == len(position.markers(side))
    assert len(ElementTree.fromstring(Position().svg(["f6", "a2-a5"])).find(SVG + "g")) == 2
    assert "White must place a ring" in Position().diagram()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position("4/7 w 0 0 -"), "2 columns"),
        (lambda: Position(""), "."),
        (lambda: Position("\ud800"), "surrogates"),
        (lambda: Position(variant="giant"), "giant"),
        (lambda: Position().after("f6", "f6"), "f6 is not empty"),
        (lambda: Position().after("z9"), "not a point"),
        (lambda: Position().after("f6\0"), "not an action"),
        (lambda: Position().after(2142), "0 to 2141"),
        (lambda: Position().after(-1), "0 to 2141"),
        (lambda: Position().after(2**80), "out of range"),
        (lambda: Position().after(2141), "must place a ring"),
        (lambda: Position().transformed(12), "0 to 11"),
        (lambda: Position().rings("red"), "white or black"),
        (lambda: Position().piece_at("a1"), "not a point"),
        (lambda: Position().svg(["f6-a2"]), "not on one line"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
