"""Tells whether two installations would play the same games, which a version number alone does not."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_DECIDING_PLAY = ("core", "pandemic", "cthulhu", "_api", "agents", "lab")
_BUILT = {".pyc", ".so", ".pyd"}


@cache
def fingerprint() -> str:
    """A hash of the rules, the agents with their weights, and the runner. Compiling does not change it."""
    digest = hashlib.sha256()
    paths = [path for folder in _DECIDING_PLAY for path in (_PACKAGE / folder).rglob("*")]
    for path in sorted(paths, key=Path.as_posix):
        if path.is_file() and path.suffix not in _BUILT and "__pycache__" not in path.parts:
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))  # as git checks text out on Windows
    return digest.hexdigest()[:16]
