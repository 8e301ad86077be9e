"""The build redoes what has changed and nothing else, and says what a machine lacks."""

import os
import sys
from pathlib import Path

import pytest

from build_hook import build_part
from tasks import client, engine
from tasks.common import SetupError, Stamp

TOY = {
    "__init__.py": "from stemtide.server import app",
    "core/__init__.py": "",
    "core/pile.py": "from ..messages import errors",
    "pandemic/__init__.py": "",
    "pandemic/roles/medic.py": "import stemtide.core.pile",
    "messages/__init__.py": "",
    "messages/errors.py": "from stemtide.messages.limits import LONGEST",
    "messages/limits.py": "LONGEST = 1",
    "server/app.py": "from stemtide.core import pile",
}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows finds its programs in other ways")


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """A small package, and a stand-in for the compiler that notes each run."""
    package = tmp_path / "src" / "stemtide"
    for name, text in TOY.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(text)
    runs = []

    def compile_modules(*command, cwd, failure):
        modules = [part for part in command if isinstance(part, Path) and not part.is_absolute()]
        runs.append(modules)
        for name in [engine.LIBRARY, *(module.with_suffix(engine.SUFFIX) for module in modules)]:
            (cwd / "lib" / name).parent.mkdir(parents=True, exist_ok=True)
            (cwd / "lib" / name).touch()

    places = {"SRC": package.parent, "PACKAGE": package, "BUILD": tmp_path / "build"}
    for name, value in (places | {"run": compile_modules, "missing_tool": lambda: None}).items():
        monkeypatch.setattr(engine, name, value)
    engine.wheel_files()
    assert runs == [[Path("stemtide/core/pile.py"), Path("stemtide/pandemic/roles/medic.py")]]
    runs.clear()
    return package, runs


@pytest.mark.parametrize(
    ("name", "compiles"),
    [
        ("core/pile.py", 1),
        ("cthulhu/new.py", 1),
        ("messages/limits.py", 1),
        ("messages/en.json", 0),
        ("server/app.py", 0),
        ("__init__.py", 0),
    ],
)
def test_an_edit_compiles_the_engine_only_if_it_can_reach_it(toy, name, compiles):
    package, runs = toy
    (package / name).parent.mkdir(exist_ok=True)
    (package / name).write_text("EDITED = 1")
    engine.wheel_files()
    assert len(runs) == compiles


def test_a_deleted_module_leaves_the_wheel(toy):
    package, _ = toy
    (package / "pandemic/roles/medic.py").unlink()
    assert list(engine.wheel_files().values()) == [engine.LIBRARY, f"stemtide/core/pile{engine.SUFFIX}"]


def test_an_edit_counts_even_if_the_size_and_time_stay_the_same(tmp_path):
    source = tmp_path / "source"
    source.write_text("1")
    before = source.stat()
    with Stamp(tmp_path / "stamp", source).renewing():
        pass
    assert Stamp(tmp_path / "stamp", source).fresh
    source.write_text("2")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not Stamp(tmp_path / "stamp", source).fresh


def test_interrupted_work_spoils_the_older_result_too(tmp_path):
    older = Stamp(tmp_path / "stamp", "older")
    with older.renewing():
        pass
    with pytest.raises(KeyboardInterrupt), Stamp(tmp_path / "stamp", "newer").renewing():
        raise KeyboardInterrupt
    assert not older.fresh


@posix_only
def test_a_missing_compiler_is_a_notice_unless_the_engine_is_required(monkeypatch, capsys):
    monkeypatch.setenv("CC", "no-such-compiler")
    monkeypatch.setenv("MODE", "auto")
    assert build_part("MODE", engine.wheel_files, "It runs interpreted.") == {}
    assert "no-such-compiler is not on PATH" in capsys.readouterr().err
    monkeypatch.setenv("MODE", "require")
    with pytest.raises(SystemExit, match="There is no C compiler"):
        build_part("MODE", engine.wheel_files, "It runs interpreted.")


@posix_only
def test_a_missing_or_old_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match="node is not on PATH"):
        client.node_version()
    (tmp_path / "node").write_text("#!/bin/sh\necho v20.9.0\n")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(SetupError, match=r"Found: v20\.9\.0"):
        client.node_version()
