"""The docs' examples take bots through `ringside check`; these cover what it does not ask."""

import re

import pytest

import ringside
from ringside import Option

FIRST = "import ringside; ringside.run_bot(lambda position: min(position.legal_actions()))"


def replies(process):
    assert process.returncode == 0, process.stderr
    lines = process.stdout.splitlines()
    return [
        "error" if line.startswith("info string error: ") else re.sub(r" nps \d+ time \d+", "", line)
        for line in lines
        if not line.startswith("info nodes 1 ")
    ]


def test_a_script_is_answered_in_order(run_python):
    script = [
        "\ufeffPOSITION startpos moves a2\r",
        "",
        "go movetime 5",
        "moves\ta3",
        "go infinite",
        "setoption name variant value BLITZ",
        "position fen WWWB/WWBBBB1/8/9/10/9/10/9/8/7/4 w 0 0 b moves xa5",
        "query result",
        "query moves",
        "go depth 1",
    ]
    assert replies(run_python(FIRST, "\n".join(script))) == [
        "bestmove a3",
        "bestmove a4",
        "response p2win",
        "response",
        "bestmove none",
    ]


def test_a_bad_line_leaves_no_caller_waiting(run_python):
    script = [
        "dance",
        "query weather",
        "go nodes many",
        "setoption name Hash value 1",
        "position startpos moves f6 f6",
        "go nodes 1",
        "position startpos",
        "go " + "x" * 3_000_000,
        "go nodes 1",
    ]
    assert replies(run_python(FIRST, "\n".join(script))) == [
        *["error", "error", "response error", "error", "bestmove none", "error", "error"],
        *["error", "bestmove none", "error", "bestmove none", "bestmove a2"],
    ]


def test_a_bot_gets_its_limits_hears_stop_and_may_print(run_python):
    bot = """
import numpy, ringside, threading
def choose(position, limits):
    assert threading.current_thread() is threading.main_thread()
    print(limits.clock, limits.increment, limits.nodes, limits.actions, limits.stop.wait(60))
    return numpy.int64(1)
ringside.run_bot(choose)
"""
    process = run_python(bot, "moves f6\ngo p1time 9 p2time 70 p2inc 3 searchmoves A3\nisready\nstop\n")
    assert replies(process) == ["readyok", "bestmove a3"]
    assert process.stderr == "70 3 None ['a3'] True\n"


def test_a_bot_has_the_engines_other_commands(run_python, vector_lines):
    text, distance = vector_lines("forced-wins.txt")[0].split(";")
    script = f"help\ngo perft 2\nposition fen {text}\ngo mate {distance}\ngo nodes 1\n"
    lines = replies(run_python(FIRST, script))
    assert any(line.startswith("go perft N") for line in lines)
    assert "nodes 7140" in lines
    assert f"info string win {int(distance)}" in lines
    assert lines[-1] == f"bestmove {min(ringside.Position(text).legal_actions())}"


def test_a_bot_declares_options_and_gets_their_values(run_python):
    bot = """
from ringside import Option, run_bot
options = {"Ring Greed": Option(5, -10, 10), "Shy": Option(False), "Book": Option(""),
           "Style": Option("calm", choices=["calm", "Wild"])}
run_bot(lambda position, options: print(*options.values()) or "f6", name="Bo", options=options)
"""
    settings = ["ring greed value -3", "Ring Greed value 11", "Shy value TRUE", "Style value wild"]
    settings += ["Style value odd", "Book value a  b"]
    script = ["ugi", "go nodes 1", *(f"setoption name {setting}" for setting in settings), "go nodes 1"]
    process = run_python(bot, "\n".join(script))
    assert replies(process) == [
        "id name Bo",
        "id author unknown",
        "option name Ring Greed type spin default 5 min -10 max 10",
        "option name Shy type check default false",
        "option name Book type string default <empty>",
        "option name Style type combo default calm var calm var Wild",
        "option name Variant type combo default standard var standard var blitz",
        *["ugiok", "bestmove f6", "error", "error", "bestmove f6"],
    ]
    assert process.stderr.splitlines() == ["5 False  calm", "-3 True a  b Wild"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"A": Option(1)}, "needs a min and a max"),
        ({"A": Option(9, 0, 5)}, "default must be from 0 to 5"),
        ({"A": Option(0.5, 0, 1)}, "no fractions"),
        ({"A": Option("x", choices=["y"])}, "cannot have the default"),
        ({"Ring value": Option(True)}, "must be words"),
        ({"A\nquit": Option(True)}, "must be words"),
        ({"VARIANT": Option(True)}, "already an option"),
        ({"A": 3}, "must be an Option"),
    ],
)
def test_an_option_that_ugi_cannot_carry_is_refused(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        ringside.run_bot(min, options=options)


def test_a_bot_gives_scores_and_lines_and_holds_its_answer_while_it_ponders(run_python):
    bot = """
import numpy, ringside
def choose(position):
    yield ringside.Answer("e5", 0.75, depth=1)
    yield ringside.Answer(numpy.array([0, 1]), mate=-4, nodes=9)
    yield ringside.Engine(Hash=1).search(position, depth=2, actions=["f6"])
ringside.run_bot(choose)
"""
    lines = replies(run_python(bot, "go ponder nodes 1\nisready\nponderhit\n"))
    assert lines.pop() == "bestmove f6"
    lines.remove("readyok")
    assert lines[:2] == ["info depth 1 score cp 100 nodes 1 pv e5", "info score mate -4 nodes 9 pv a2 a3"]
    assert re.fullmatch(r"info depth 2 score cp -?\d+ nodes \d+ pv f6.*", lines[2])


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ("'pass'", "must place a ring"),
        ("None", "the bot chose None"),
        ("1 / 0", "ZeroDivisionError"),
        ("ringside.Answer(['f6', 'f6'])", "not empty"),
        ("ringside.Answer('f6', float('nan'))", "from 0 to 1"),
    ],
)
def test_a_faulty_bot_ends_with_the_cause(run_python, choice, cause):
    process = run_python(f"import ringside; ringside.run_bot(lambda position: {choice})", "go nodes 1\n")
    assert (process.returncode, process.stdout) == (1, "")
    assert cause in process.stderr
