import pytest


@pytest.fixture(autouse=True)
def _own_state_folder(tmp_path, monkeypatch):
    """A run that names no file keeps its checkpoint there."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
