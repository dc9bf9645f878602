"""The docs' examples take bots through `ringside check`; these cover what it does not ask."""

import pytest

FIRST = "import ringside; ringside.run_bot(lambda position: min(position.legal_actions()))"


def replies(process):
    assert process.returncode == 0, process.stderr
    lines = process.stdout.splitlines()
    return [
        "error" if line.startswith("info string error: ") else line
        for line in lines
        if "info nodes" not in line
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


@pytest.mark.parametrize(
    ("choice", "cause"),
    [("'pass'", "must place a ring"), ("None", "the bot chose None"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_faulty_bot_ends_with_the_cause(run_python, choice, cause):
    process = run_python(f"import ringside; ringside.run_bot(lambda position: {choice})", "go nodes 1\n")
    assert (process.returncode, process.stdout) == (1, "")
    assert cause in process.stderr
