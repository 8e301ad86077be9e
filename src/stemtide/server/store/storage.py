"""The open database. Writes use group commit: changes that arrive together share one, made in a thread."""

import asyncio
import logging
import os
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from stemtide.messages.catalogue import text
from stemtide.server.errors import TableError
from stemtide.server.store import database
from stemtide.server.store.database import DATABASE_NAME, check_version
from stemtide.server.store.faults import Faults

_CLAIM_NAME = "stemtide.lock"
_BUSY_SECONDS = 2
_GATHERING_SECONDS = 0.02
_ROWS_A_STATEMENT = 150  # older SQLite takes 999 values
T = TypeVar("T")
P = ParamSpec("P")
Query = Callable[Concatenate[sqlite3.Connection, P], T]
Row = tuple[Any, ...]
Statement = tuple[str, Row | dict[str, Any]]  # with its values by position or by name
_log = logging.getLogger(__name__)


@dataclass
class Change:
    """Stored whole or not at all. `statements` run first. Then `rows` are inserted, each by its key: a
    statement with `{}` in place of the values, so that many changes can share it."""

    statements: list[Statement] = field(default_factory=list)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    added: int = 0  # about how many bytes its new rows take
    rewritten: int = 0  # the bytes of a row that replaces an earlier one

    def __add__(self, other: "Change") -> "Change":
        rows = {key: self.rows.get(key, []) + other.rows.get(key, []) for key in self.rows | other.rows}
        return Change(self.statements + other.statements, rows, self.added + other.added)


class _Reader:
    """A connection with a thread of its own, so that reads that wait take no thread from other work."""

    def __init__(self, db: sqlite3.Connection, faults: Faults) -> None:
        self._db = db
        self._faults = faults
        self._thread = ThreadPoolExecutor(1, "reader")

    def close(self) -> None:
        self._db.interrupt()
        self._thread.shutdown(cancel_futures=True)
        self._db.close()

    async def run(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query in one transaction, off the event loop."""
        job = partial(query, self._db, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, job)

    def _run(self, job: Callable[[], T]) -> T:
        try:
            with self._db as db:
                db.execute("BEGIN")
                return job()
        except sqlite3.Error as error:
            if not database.failed_with(error, "INTERRUPT"):
                self._faults.begin("read", str(error))
            raise TableError(503, "storage-failed", text=str(error)) from None


class Storage:
    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE_NAME
        self.faults = Faults(self.path)
        with ExitStack() as opened:
            try:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                database.create_private(self.path)
                self._writer = opened.enter_context(closing(database.connect(self.path, _BUSY_SECONDS)))
                # Read the version before any write, so that a database of another version is left untouched.
                check_version(self._writer, self.path)
                opened.enter_context(closing(claim_folder(folder)))
                database.make_private(self.path)
                self._identity = self.path.stat()
                self._writer.execute("PRAGMA journal_mode = WAL")
                database.upgrade(self._writer, self.path)
                opened.callback(self._checkpoint)
                reader, surveyor, self._scanner = (
                    opened.enter_context(
                        closing(_Reader(database.connect(self.path, _BUSY_SECONDS), self.faults))
                    )
                    for _ in range(3)
                )
            except (OSError, sqlite3.Error) as error:
                raise TableError(503, "cannot-open", path=str(self.path), text=str(error)) from None
            self._opened = opened.pop_all()
        self.read = reader.run
        self.survey = surveyor.run  # for queries that grow with the number of results: no table waits for it
        self._thread = ThreadPoolExecutor(1, "storage")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self._opened.close()

    def _checkpoint(self) -> None:
        """Empty the WAL into the file. Closing does that only if no other program has it open."""
        try:
            is_busy, *_ = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            reason = "database is locked" if is_busy else None
        except sqlite3.Error as error:
            reason = str(error)
        if reason is not None:
            _log.error("%s", text("health.wal-kept", {"path": str(self.path), "text": reason}))

    async def scan(self) -> None:
        """Check the whole file, and note the result in `faults`."""
        with suppress(TableError):
            await self._scanner.run(self._scan)

    def _scan(self, db: sqlite3.Connection) -> None:
        # SQLite would go on writing to a file that has lost its name, and the games would be lost.
        try:
            is_in_place = os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            is_in_place = False
        if not is_in_place:
            raise sqlite3.OperationalError(text("health.moved"))
        database.check_integrity(db)
        self.faults.end("read")

    def has_room(self, db: sqlite3.Connection, size: int) -> bool:
        """Whether so many bytes are free. The file never shrinks, so its unused pages count too."""
        (unused,) = db.execute(
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        ).fetchone()
        if self.disk_has(size - int(unused)):
            self.faults.end("disk-low")
            return True
        self.faults.begin("disk-low")
        return False

    def disk_has(self, size: int) -> bool:
        try:
            disk = shutil.disk_usage(self.path.parent)
        except OSError:
            return True
        return not disk.total or disk.free >= size  # some file systems tell no size

    async def write(self, change: Change) -> None:
        """Returns once the change is on the disk."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await stored

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                changes = [change for change, _ in batch]
                faults = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, changes)
            except Exception as error:  # noqa: BLE001 - or these tables would wait for ever
                faults = [_reason(error)] * len(batch)
            for (_, stored), fault in zip(batch, faults, strict=True):
                if stored.done():
                    continue
                if fault is None:
                    stored.set_result(None)
                else:
                    stored.set_exception(TableError(503, "storage-failed", text=fault))
            if self._waiting or len(batch) > 1:
                # A commit costs as much as several moves, so a busy server lets more of them gather.
                await asyncio.sleep(_GATHERING_SECONDS)

    def _commit(self, changes: list[Change]) -> list[str | None]:
        """Returns for each change why it was not stored, or None."""
        try:
            with self._writer as db:
                db.execute("BEGIN IMMEDIATE")
                _execute(db, changes)
        except Exception as error:  # noqa: BLE001 - each table gets the reason
            if database.failed_with(error, "BUSY") or len(changes) == 1:
                reason = _reason(error)
                self.faults.begin("read" if database.is_damage(error) else "write", reason)
                return [reason] * len(changes)
            return [self._commit([change])[0] for change in changes]  # one table's fault is not the others'
        self.faults.end("write")
        return [None] * len(changes)


def _reason(error: Exception) -> str:
    if isinstance(error, sqlite3.Error):
        return str(error)
    _log.error("A commit failed", exc_info=error)
    return type(error).__name__  # its words could quote a secret


def _execute(db: sqlite3.Connection, changes: list[Change]) -> None:
    """Rows go in together, since after every statement this thread has to wait for the interpreter."""
    merged: dict[str, list[Row]] = defaultdict(list)
    for change in changes:
        for statement, values in change.statements:
            db.execute(statement, values)
        for insert, rows in change.rows.items():
            merged[insert] += rows
    for insert, rows in merged.items():
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            blanks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            db.execute(insert.format(blanks), [value for row in some for value in row])


def claim_folder(folder: Path) -> sqlite3.Connection:
    """Lock the folder against a second server. SQLite's lock works everywhere, and ends with its process."""
    path = folder / _CLAIM_NAME
    database.create_private(path)
    database.make_private(path)  # whoever can read it can lock it
    claim = sqlite3.connect(path, 1, isolation_level=None, check_same_thread=False)
    try:
        claim.execute("PRAGMA journal_mode = OFF")
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        claim.close()
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise TableError(503, "in-use", path=str(folder)) from None
        raise
    return claim
