"""Finds the tables that expire by themselves, and deletes what a host asks `stemtide prune` to."""

import json
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import get_args

from stemtide.messages.errors import invalid
from stemtide.server.errors import TableError
from stemtide.server.protocol.tables import Level
from stemtide.server.store import clubs, contests, database, holdings
from stemtide.server.store.schema import TABLE_ROWS
from stemtide.server.store.storage import claim_folder
from stemtide.server.store.times import timestamp

_AT_ONCE = 100  # every move waits for the commit that deletes them
_UNPLAYED = """SELECT id FROM games JOIN progress USING (id) WHERE expires AND updated < ?
    AND NOT EXISTS (SELECT 1 FROM moves WHERE id = games.id
        AND coalesce(player, '') NOT IN (SELECT value FROM json_each(?)))
    AND NOT EXISTS (SELECT 1 FROM results WHERE id = games.id)
    AND NOT EXISTS (SELECT 1 FROM reviews WHERE id = games.id AND link IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM teams WHERE id = games.id AND phase != 'lobby')
    LIMIT ?"""
_OLD_TABLES = """SELECT id, CASE WHEN json_valid(summary) THEN json_extract(summary, '$.phase') END
    FROM games LEFT JOIN progress USING (id) WHERE coalesce(updated, created) < ?"""
_OLD_UPLOADS = "SELECT id FROM reviews WHERE holder IS NOT NULL AND created < ?"
# Who has seen a deal matters only while it has a link, or a table that could give it one.
_FORGET_SEEN = """DELETE FROM sittings WHERE seed NOT IN
    (SELECT seed FROM deals UNION SELECT seed FROM sittings JOIN games USING (id))"""


def days_ago(days: float) -> str:
    return timestamp(timedelta(days=days))


def unplayed(db: sqlite3.Connection, before: str) -> list[str]:
    """Some tables, unchanged since then, where no person has moved, has a result or has shared a review.

    A team's try in a contest stays, even without a move.
    """
    return [each for (each,) in db.execute(_UNPLAYED, (before, json.dumps(get_args(Level)), _AT_ONCE))]


@dataclass(frozen=True)
class Pruned:
    phases: list[str | None]  # of each table; None if it is damaged
    uploads: int
    contests: int
    clubs: int
    players: int


def prune(path: Path, days: int, *, dry_run: bool) -> Pruned:
    """Delete the tables and uploads that are older, in one transaction, and shrink the file.

    A server holds tables in memory and would write to them again, so only a dry run may go beside one.
    """
    with ExitStack() as opened:
        try:
            db = opened.enter_context(closing(database.connect(path)))
            database.check_version(db, path)
            if not dry_run:
                opened.enter_context(closing(claim_folder(path.parent)))
            with db:
                db.execute("BEGIN" if dry_run else "BEGIN IMMEDIATE")
                pruned = _prune(db, days_ago(days), dry_run=dry_run)
        except (OSError, sqlite3.Error, TableError) as error:
            is_served = isinstance(error, TableError) and error.code == "table.in-use"
            raise invalid(str(path), "prune-served" if is_served else "not-pruned", text=str(error)) from None
        if not dry_run:
            try:
                db.execute("VACUUM")
            except sqlite3.Error as error:
                raise invalid(str(path), "not-shrunk", text=str(error)) from None
    return pruned


def _prune(db: sqlite3.Connection, before: str, *, dry_run: bool) -> Pruned:
    # An earlier version lacks some, and is not upgraded: its own release can still serve it afterwards.
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    tables = dict(db.execute(_OLD_TABLES, (before,)).fetchall())
    uploads = [each for (each,) in db.execute(_OLD_UPLOADS, (before,))] if "reviews" in present else []
    abandoned = contests.abandoned(db, before) if "contests" in present else []
    for table_id, contest_id in contests.open_tables(db).items() if "contests" in present else ():
        if contest_id not in abandoned:  # an open contest goes whole or not at all
            tables.pop(table_id, None)
    unused = clubs.unused(db, before, tables.keys()) if "clubs" in present else []
    idle = holdings.idle(db, before) if "players" in present else []
    if not dry_run:
        changes = (
            *map(contests.deletion, abandoned),
            *map(clubs.closing, unused),
            *map(holdings.forgetting, idle),
        )
        for change in changes:
            for statement in change.statements:
                db.execute(*statement)
        for name in present.intersection(TABLE_ROWS):
            db.executemany(f"DELETE FROM {name} WHERE id = ?", [(each,) for each in [*tables, *uploads]])  # noqa: S608
        db.execute(_FORGET_SEEN)
    return Pruned(list(tables.values()), len(uploads), len(abandoned), len(unused), len(idle))
