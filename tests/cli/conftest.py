import json
import shutil
import sys
from pathlib import Path

import pytest

from cli.running import timeless
from stemtide.cli import main


@pytest.fixture(autouse=True)
def _own_state_folder(tmp_path, monkeypatch):
    """A run that names no file keeps its checkpoint there."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture
def here(tmp_path, monkeypatch):
    """The current folder is a user's, with agents in it."""
    shutil.copy(Path(__file__).with_name("my_agents.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    return tmp_path


@pytest.fixture
def simulate(here, capsys):
    """Runs the command in this process, and gives its JSON without the times."""

    def simulate(*flags):
        assert main(["simulate", "--json", "--jobs", "1", *map(str, flags)]) == 0, capsys.readouterr().err
        return timeless(json.loads(capsys.readouterr().out))

    return simulate


@pytest.fixture
def refused(here, capsys):
    """Runs a command that must fail, and gives its one message."""

    def refused(*flags):
        assert main(["simulate", *map(str, flags), *([] if "--cluster" in flags else ["--jobs", "1"])]) == 2
        said = capsys.readouterr()
        lines = [line for line in said.err.splitlines() if "running interpreted" not in line]
        assert (said.out, len(lines)) == ("", 1), said
        return lines[0]

    return refused
