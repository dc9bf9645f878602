"""The interpreter outlives whatever is done with the package."""

import os

import pytest

CTRL_C = """
import os, signal, threading, time, ringside
signal.signal(signal.SIGINT, signal.default_int_handler)
engine, position = ringside.Engine(Hash=1, Threads=2), ringside.Position()
def interrupt_once_busy(began=time.process_time()):
    while time.process_time() < began + 0.15:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)
threading.Thread(target=interrupt_once_busy).start()
try:
    {call}
except KeyboardInterrupt:
    print(engine.search(position, depth=2).lines[0].depth, len(ringside.evaluate([position], nodes=10)))
"""

DAEMONS = """
import threading, time, ringside
position = ringside.Position()
def forever(work):
    def loop():
        while True:
            work()
    threading.Thread(target=loop, daemon=True).start()
engines, environment = [ringside.Engine(Hash=1) for _ in range(3)], ringside.Environment(64)
forever(lambda: engines[0].search(position, nodes=100))
forever(lambda: engines[1].search(position, stop=threading.Event()))
forever(lambda: engines[2].search(position, on_progress=lambda _: time.sleep(0.01)))
forever(lambda: environment.step(environment.random_actions()))
class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
import builtins
builtins.last = SlowToGo()
time.sleep(0.1)
"""

FORKS = """
import os, signal, threading, warnings, numpy as np, ringside
warnings.simplefilter("ignore")
position = ringside.Position()
uct, level = ringside.Engine(Hash=1, Search="uct"), ringside.Engine(Hash=1, Level=1)
environment = ringside.Environment(16)
tree = ringside.TreeSearch(lambda _, masks: (np.zeros(len(masks)), masks), noise=1)
def draw():
    tree.clear()
    return [list(uct.search(position, nodes=300).visits),
            [level.search(position, nodes=1).best for _ in range(12)],
            list(environment.random_actions()), list(tree.search([position] * 8, 1).actions)]
draw()
used, dropped, kept, busy = (ringside.Engine(Hash=1, Threads=2) for _ in range(4))
for engine in (used, dropped, kept):
    engine.search(position, depth=2)
del engine
searching, forked = threading.Event(), threading.Event()
def pause(_):
    searching.set()
    forked.wait()
threading.Thread(target=lambda: busy.search(position, depth=3, on_progress=pause), daemon=True).start()
searching.wait()
for _ in range(2):
    if os.fork() == 0:
        signal.alarm(60)
        del dropped
        assert used.search(position, depth=3).lines[0].depth == 3
        try:
            busy.search(position, depth=1)
        except ValueError:
            print(*draw(), sep="\\n")
        raise SystemExit
    assert os.wait()[1] == 0
forked.set()
"""

ODD_ARGUMENTS = """
import inspect, itertools, warnings, numpy as np, ringside
from ringside import _core
warnings.simplefilter("ignore")
position = ringside.Position()
hollow = ringside.Position.__new__(ringside.Position)
odd = [None, -1, 2, 2**64, 0.5, "", "f6", "\\ud800", b"\\xff", [], [None], position, [position], hollow,
       [hollow], np.zeros(2, np.int64), np.zeros(2, bool)]
owners = [ringside, _core, _core.GameReader, position, hollow, ringside.Game(["f6"]), ringside.Game(None),
          ringside.Environment(2), _core.Environment([position] * 2, 1), _core.Engine(),
          _core.TreeSearch(1, 0, 1, 1, 0), ringside.TreeSearch(max), _core.SampleReader([], 0, 0),
          _core.Environment.__new__(_core.Environment), _core.Engine.__new__(_core.Engine)]
calls = 0
for owner in owners:
    for name in dir(owner):
        if name.startswith("_") or name in ("run_bot", "Evaluator"):
            continue
        for count in range(4 if name in ("encode", "observe", "step") else 3):
            for arguments in itertools.product(odd, repeat=count):
                calls += 1
                try:
                    answer = getattr(owner, name)(*arguments)
                    if inspect.isgenerator(answer):
                        next(answer, None)
                except (TypeError, ValueError, AttributeError):
                    pass
print(calls)
"""


@pytest.mark.parametrize(
    "call", ["engine.search(position)", "ringside.evaluate([position] * 3, nodes=10**15, threads=2)"]
)
def test_ctrl_c_interrupts_endless_work(run_python, call):
    process = run_python(CTRL_C.format(call=call))
    assert (process.stdout, process.stderr) == ("2 1\n", "")


def test_the_interpreter_exits_cleanly_under_daemon_threads(run_python):
    process = run_python(DAEMONS)
    assert (process.returncode, process.stderr) == (0, "")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_forked_children_draw_their_own_numbers_and_keep_their_engines(run_python):
    process = run_python(FORKS)
    assert (process.returncode, process.stderr) == (0, "")
    assert len(set(process.stdout.splitlines())) == 8


def test_odd_arguments_raise_and_never_crash(run_python):
    process = run_python(ODD_ARGUMENTS)
    assert (process.returncode, process.stderr) == (0, "")
    assert int(process.stdout) > 10_000
