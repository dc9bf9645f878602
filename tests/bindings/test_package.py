import ast
import doctest
import importlib.metadata
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ringside
from ringside import _core

PACKAGE = Path(ringside.__file__).parent


def public(names):
    return {name for name in names if not name.startswith("_")}


def stub_names(body):
    return public(
        node.target.id if isinstance(node, ast.AnnAssign) else getattr(node, "name", "_") for node in body
    )


def test_it_is_an_installed_wheel_that_needs_only_numpy(root, program):
    assert root not in PACKAGE.parents
    needs = [each for each in importlib.metadata.requires("ringside") if "extra ==" not in each]
    assert [re.match(r"\w+", each)[0] for each in needs] == ["numpy"]
    version = subprocess.check_output([program, "--version"], text=True).split()[1]
    assert ringside.__version__ == importlib.metadata.version("ringside") == version


def test_the_stubs_name_all_that_the_module_has():
    assert (PACKAGE / "py.typed").exists()
    stubs = ast.parse((PACKAGE / "_core.pyi").read_text()).body
    assert stub_names(stubs) == public(dir(_core))
    for node in stubs:
        if isinstance(node, ast.ClassDef):
            assert stub_names(node.body) == public(dir(getattr(_core, node.name)))


@pytest.fixture
def _as_a_user(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folders = [str(Path(each).parent) for each in (sys.executable, program)]
    monkeypatch.setenv("PATH", os.pathsep.join([*folders, os.environ["PATH"]]))


@pytest.mark.usefixtures("_as_a_user")
def test_the_worked_example_trains_and_is_rated(root):
    example = root / "examples/learn.py"
    assert len(example.read_text().splitlines()) < 200
    command = [sys.executable, example, "train", "a run", "--minutes", "0.01", "--rounds", "1"]
    command += ["--simulations", "16"]
    subprocess.run(command, check=True, env={**os.environ, "OMP_NUM_THREADS": "1"})
    fitted, improved = (np.load(f"a run/{name}.npz") for name in ("fitted", "improved"))
    assert all(0 < np.abs(fitted[name] - improved[name]).max() < 10 for name in fitted)
    fitted.close()
    improved.close()
    assert {game.termination for game in ringside.read_games("a run/improved")} <= {"rings", "markers"}


@pytest.mark.usefixtures("_as_a_user")
def test_every_example_in_the_docs(root):
    """They run in order, in one folder. A block that starts with a file's name in a comment is that file."""
    page = (root / "docs/python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    assert {language for language, _ in blocks} == {"pycon", "python", "sh"}
    names = {}
    for language, code in blocks:
        if language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, names, "docs/python.md", None, 0)
            assert doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed == 0
            names = session.globs
        elif file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code)
        elif language == "python":
            exec(code, names)
        elif not code.startswith("pip install"):  # The script that runs these tests has done that.
            subprocess.run(["bash", "-e", "-c", code], check=True, timeout=600)
    assert [game.termination for game in names["games"] if game.termination not in ("rings", "markers")] == []
    assert all(name in page for name in ringside.__all__ if name[0].islower())


def test_the_benchmark_gives_each_rate(root, program):
    command = [sys.executable, root / "bench/python/rates.py", program, "--seconds", "0.01"]
    assert len(re.findall(r"\| [1-9][\d,]* \| \d\.\d+ \|", subprocess.check_output(command, text=True))) == 5
