"""Tables in SQLite. A table's record holds its moves and latest position, and is replaced at each move."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from stemtide.server.errors import TableError

DATABASE_NAME = "stemtide.sqlite3"

# Entry N takes the schema from version N to N + 1. A released entry never changes.
_MIGRATIONS = [
    [
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            version INTEGER NOT NULL,
            record TEXT NOT NULL,
            undo_marks TEXT NOT NULL,
            summary TEXT NOT NULL,
            created TEXT NOT NULL,
            updated TEXT NOT NULL
        )""",
        "CREATE INDEX tables_by_owner ON tables (owner, updated)",
        """CREATE TABLE seats (
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            seat TEXT NOT NULL,
            holder TEXT NOT NULL,
            ask_always INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (table_id, seat)
        )""",
    ]
]


@dataclass(frozen=True)
class Seat:
    name: str
    holder: str  # the hash of a browser's token
    ask_always: bool = False


@dataclass(frozen=True)
class Saved:
    """What a move changes."""

    version: int
    record: str
    undo_marks: list[int]  # how many moves had been played when each request that can be undone began
    summary: dict[str, Any]


@dataclass(frozen=True)
class Stored:
    id: str
    owner: str
    saved: Saved
    seats: list[Seat]


class Storage:
    def __init__(self, folder: Path) -> None:
        self._lock = threading.Lock()
        self.path = folder / DATABASE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise TableError(503, "cannot-open", path=str(self.path), text=str(error)) from None
        try:
            self._prepare()
        except sqlite3.Error as error:
            self.close()
            raise TableError(503, "cannot-open", path=str(self.path), text=str(error)) from None

    def _prepare(self) -> None:
        # Read the version before any write, so that a newer database is left untouched.
        if self._schema_version() > len(_MIGRATIONS):
            self.close()
            raise TableError(503, "newer-database", path=str(self.path))
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA foreign_keys = ON")
        with self._transaction("IMMEDIATE") as db:
            for version in range(self._schema_version(), len(_MIGRATIONS)):
                for statement in _MIGRATIONS[version]:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {version + 1}")

    def _schema_version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _transaction(self, kind: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                self._db.execute(f"BEGIN {kind}")
                yield self._db
        except sqlite3.Error as error:
            raise TableError(503, "storage-failed", text=str(error)) from None

    def create(self, table: Stored) -> None:
        with self._transaction("IMMEDIATE") as db:
            db.execute(
                "INSERT INTO tables (version, record, undo_marks, summary, updated, created, id, owner)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*_columns(table.saved), _now(), table.id, table.owner),
            )
            db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, ?)",
                [(table.id, seat.name, seat.holder, seat.ask_always) for seat in table.seats],
            )

    def save(self, table_id: str, replaced: int, saved: Saved) -> None:
        """Store the next version, unless another request has stored one first."""
        with self._transaction("IMMEDIATE") as db:
            changed = db.execute(
                "UPDATE tables SET version = ?, record = ?, undo_marks = ?, summary = ?, updated = ?"
                " WHERE id = ? AND version = ?",
                (*_columns(saved), table_id, replaced),
            ).rowcount
        if not changed:
            raise TableError(409, "stale")

    def set_ask_always(self, table_id: str, seat: str, always: bool) -> None:
        with self._transaction("IMMEDIATE") as db:
            db.execute(
                "UPDATE seats SET ask_always = ? WHERE table_id = ? AND seat = ?", (always, table_id, seat)
            )

    def find(self, table_id: str, holder: str) -> Stored:
        """A table where this browser has a seat. Any other table looks as if it did not exist."""
        with self._transaction() as db:
            row = db.execute(
                "SELECT owner, version, record, undo_marks, summary FROM tables WHERE id = ?", (table_id,)
            ).fetchone()
            seats = db.execute(
                "SELECT seat, holder, ask_always FROM seats WHERE table_id = ? ORDER BY rowid", (table_id,)
            ).fetchall()
        if row is None or holder not in [each[1] for each in seats]:
            raise TableError(404, "not-found")
        saved = Saved(row[1], row[2], _parsed(row[3], list) or [], _parsed(row[4], dict) or {})
        return Stored(table_id, row[0], saved, [Seat(name, by, bool(ask)) for name, by, ask in seats])

    def summaries(self, owner: str) -> list[dict[str, Any]]:
        with self._transaction() as db:
            rows = db.execute(
                "SELECT id, summary, updated FROM tables WHERE owner = ? ORDER BY updated DESC", (owner,)
            ).fetchall()
        blank = {"game": "pandemic", "options": {}, "roles": [], "turn": 0, "result": None, "damaged": True}
        return [{**blank, **(_parsed(row[1], dict) or {}), "id": row[0], "updated": row[2]} for row in rows]

    def delete(self, table_id: str, owner: str) -> None:
        with self._transaction("IMMEDIATE") as db:
            deleted = db.execute("DELETE FROM tables WHERE id = ? AND owner = ?", (table_id, owner)).rowcount
        if not deleted:
            raise TableError(404, "not-found")


def _columns(saved: Saved) -> tuple[int, str, str, str, str]:
    return saved.version, saved.record, json.dumps(saved.undo_marks), json.dumps(saved.summary), _now()


def _parsed(column: str, kind: type) -> Any:
    """None if the column is damaged: the record alone is enough to go on."""
    try:
        value = json.loads(column)
    except (TypeError, ValueError):
        return None
    return value if isinstance(value, kind) else None


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
