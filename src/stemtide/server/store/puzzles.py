"""What a player has done with each puzzle, and with each of its own mistakes."""

import sqlite3
from typing import NamedTuple

from stemtide.server.store.storage import Change

# Only the first try decides `clean`, however many requests race.
_TRY = """INSERT INTO puzzle_tries VALUES (?1, ?2, ?3, ?4, ?5, ?5)
    ON CONFLICT (holder, game, puzzle) DO UPDATE SET solved = solved OR ?5"""
_TRY_MISTAKE = """INSERT INTO mistake_tries
    SELECT id, holder, step, ?4, ?5 FROM mistakes WHERE id = ?1 AND step = ?2 AND holder = ?3
    ON CONFLICT (id, holder, step) DO UPDATE SET missed = max(missed, ?4), solved = solved OR ?5"""


class Try(NamedTuple):
    rating: int | None
    clean: bool
    solved: bool


class MistakeTry(NamedTuple):
    missed: str = ""  # the last time
    solved: bool = False


def tries(db: sqlite3.Connection, player_id: str, game: str) -> dict[str, Try]:
    """By puzzle, in the order of their first tries. The rating follows from these, and is not stored."""
    query = (
        "SELECT puzzle, rating, clean, solved FROM puzzle_tries WHERE holder = ? AND game = ? ORDER BY rowid"
    )
    return {
        puzzle: Try(rating if isinstance(rating, int) else None, bool(clean), bool(solved))
        for puzzle, rating, clean, solved in db.execute(query, (player_id, game))
    }


def count(db: sqlite3.Connection, player_id: str) -> int:
    return int(db.execute("SELECT count(*) FROM puzzle_tries WHERE holder = ?", (player_id,)).fetchone()[0])


def tried(player_id: str, game: str, puzzle: str, rating: int | None, *, solved: bool) -> Change:
    return Change([(_TRY, (player_id, game, puzzle, rating, solved))])


def mistake_tries(db: sqlite3.Connection, player_id: str) -> dict[tuple[str, int], MistakeTry]:
    """By review and step."""
    rows = db.execute("SELECT id, step, missed, solved FROM mistake_tries WHERE holder = ?", (player_id,))
    return {(review, step): MistakeTry(str(missed), bool(solved)) for review, step, missed, solved in rows}


def mistake_tried(review_id: str, step: int, player_id: str, latest: MistakeTry) -> Change:
    """Nothing is stored for a mistake that is not the player's own."""
    return Change([(_TRY_MISTAKE, (review_id, step, player_id, *latest))])
