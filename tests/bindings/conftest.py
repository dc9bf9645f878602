import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import ringside


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program():
    return os.environ["RINGSIDE"]


@pytest.fixture(scope="session")
def vector_lines(root):
    def read(name):
        lines = (root / "tests/vectors" / name).read_text().splitlines()
        return [line for line in lines if line and not line.startswith("#")]

    return read


@pytest.fixture(scope="session")
def positions(vector_lines):
    """Every phase of both variants, finished games included, in no order."""
    found = [ringside.Position("WWWB/1BBBB2/8/9/10/9/10/9/8/7/4 w 2 0 -")]
    for line in vector_lines("games.txt")[:6]:
        found += ringside.Game(line.split(";")[0].split()).positions()
    chance = random.Random(1)
    for _ in range(3):
        found.append(ringside.Position(variant="blitz"))
        while actions := found[-1].legal_actions():
            found.append(found[-1].after(chance.choice(actions)))
    chance.shuffle(found)
    assert len({position.phase for position in found}) == 6
    return found


@pytest.fixture(scope="session")
def run_python():
    """Runs code in another interpreter, which may then die without taking the tests along."""

    def run(code, text_in=""):
        command = [sys.executable, "-c", code]
        return subprocess.run(command, input=text_in, capture_output=True, encoding="utf-8", timeout=120)

    return run
