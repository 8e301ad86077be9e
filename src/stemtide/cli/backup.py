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
    parser.add_argument("file", metavar="FILE", help=text("cli.backup.file"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=text("cli.serve.data"))


def run(arguments: argparse.Namespace) -> None:
    from stemtide.server.storage import DATABASE_NAME

    source, target = data_folder(arguments) / DATABASE_NAME, Path(arguments.file)
    if not os.path.lexists(source):
        raise invalid("--data", "no-database", path=str(source.parent))
    if os.path.lexists(target):
        raise invalid(str(target), "backup-exists")
    # SQLite deletes files that are named like its own.
    is_sqlites = str(target.resolve()).startswith(f"{source.resolve()}-")
    if is_sqlites or arguments.file.endswith(("/", os.sep)):
        raise invalid(arguments.file, "backup-name")
    try:
        count = _copy(source, target)
    except OSError as error:
        raise invalid(str(target), "backup-failed", text=str(error.strerror)) from None
    except sqlite3.Error as error:
        is_unwritten = error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR_WRITE"))
        raise invalid(str(target if is_unwritten else source), "backup-failed", text=str(error)) from None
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
