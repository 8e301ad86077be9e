"""`stemtide backup`: a copy of the saved games as they were at one moment."""

import argparse
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from stemtide.cli.serve import data_folder
from stemtide.messages.catalogue import text
from stemtide.messages.errors import invalid


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=text("cli.backup.file"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=text("cli.serve.data"))


def run(arguments: argparse.Namespace) -> None:
    from stemtide.server.storage import DATABASE_NAME

    source, target = data_folder(arguments) / DATABASE_NAME, arguments.file
    if not os.path.lexists(source):
        raise invalid("--data", "no-database", path=str(source.parent))
    if os.path.lexists(target):
        raise invalid(str(target), "backup-exists")
    try:
        count = _copy(source, target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise invalid(str(target), "backup-failed", text=str(reason)) from None
    print(text("cli.backup.done", {"count": count, "path": str(target)}))


def _copy(source: Path, target: Path) -> int:
    """The copy gets its name only when it is whole. Returns the number of games."""
    with tempfile.TemporaryDirectory(prefix=".stemtide-", dir=target.parent) as folder:
        partial = Path(folder) / "copy"
        partial.touch(0o600)  # it holds the decks of games in progress
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            first = copy.execute("PRAGMA user_version").fetchone()[0] == 1
            count = copy.execute(
                "SELECT count(*) FROM tables" if first else "SELECT count(*) FROM games"
            ).fetchone()[0]
        partial.rename(target)
    return int(count)
