"""Stored reviews: their analyses, uploaded records and links, and what they say of each player."""

import json
import sqlite3
import zlib
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from stemtide.agents.review.judgement import Judgement
from stemtide.server.errors import TableError
from stemtide.server.limits import LARGEST_UPLOAD, NOTE_BYTES, UPLOADS_KEPT, UPLOADS_OF_A_PLAYER
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.reviews import Upload
from stemtide.server.store import tables
from stemtide.server.store.storage import Change
from stemtide.server.store.times import timestamp
from stemtide.server.tables.config import TableConfig

_FORMAT = 1  # raise it when an analysis changes its shape: older ones are then made again
# The table may have been deleted meanwhile, or a followed game's end taken back.
_ADD_FOR_TABLE = """INSERT OR IGNORE INTO reviews (id, created) SELECT id, updated FROM progress
    WHERE id = ? AND json_valid(summary) AND json_extract(summary, '$.phase') = 'over'"""
_ADD_UPLOAD = """INSERT OR IGNORE INTO reviews (id, created, holder, sender, game, record)
    VALUES (?, ?, ?, ?, ?, ?)"""
_TRIM_OWN = """DELETE FROM reviews WHERE id IN
    (SELECT id FROM reviews WHERE holder = ? ORDER BY created DESC, rowid DESC LIMIT -1 OFFSET ?)"""
# The oldest of whoever has most goes, so that a flood pushes out only its own.
_TRIM_ALL = """DELETE FROM reviews WHERE (SELECT count(*) FROM reviews WHERE holder IS NOT NULL) > ?
AND rowid = (
    SELECT rowid FROM reviews WHERE holder IS NOT NULL
    ORDER BY count(*) OVER (PARTITION BY sender) DESC, created, rowid LIMIT 1
)"""
# The result of table ?1's member ?2. It is looked up late, as their player may join another meanwhile.
_OF_MEMBER = """id = ?1 AND holder = (SELECT json_extract(facts, '$.members.' || ?2 || '.holder')
    FROM games WHERE id = ?1 AND json_valid(facts))"""
_SET_ACCURACY = f"UPDATE results SET accuracy = ?3 WHERE {_OF_MEMBER}"  # noqa: S608
_ADD_MISTAKE = f"""INSERT INTO mistakes SELECT id, holder, ?3, finished, ?4 FROM results
    WHERE {_OF_MEMBER} AND id IN (SELECT id FROM reviews WHERE id = ?1)"""  # noqa: S608


def _packed(content: object) -> bytes:
    return zlib.compress(encode(content))


def _unpacked(column: Any) -> Any:
    """None for what is missing or damaged."""
    try:
        return json.loads(zlib.decompress(column))
    except (zlib.error, TypeError, ValueError):
        return None


@dataclass(frozen=True, repr=False)  # no repr, so that no log can quote the seed
class PlayedGame:
    """A table's game, and who played it."""

    record: str
    players: list[str]  # of each move, as in `Seat.player`
    members: set[str]


def played_game(db: sqlite3.Connection, table_id: str) -> PlayedGame:
    stored = tables.fetch(db, table_id)
    try:
        config = TableConfig.model_validate_json(stored.row[1])
    except ValidationError:
        raise TableError(422, "damaged") from None
    rows = db.execute("SELECT player FROM moves WHERE id = ? ORDER BY number", (table_id,))
    # Before version 5 it was not noted. Such a move goes to whoever holds its seat now.
    last = {name: seat.player for name, seat in config.seats.items()}
    players = [
        last.get(line.partition(":")[0], "") if player is None else str(player)
        for line, (player,) in zip(stored.lines, rows, strict=False)
    ]
    return PlayedGame(stored.record(), players, set(config.members))


def analysis(db: sqlite3.Connection, review_id: str, digest: str) -> dict[str, Any] | None:
    """The stored analysis, if it is of the moves with this digest."""
    (column,) = db.execute("SELECT analysis FROM reviews WHERE id = ?", (review_id,)).fetchone() or [None]
    stored = _unpacked(column) or {}
    return stored["analysis"] if (stored.get("format"), stored.get("digest")) == (_FORMAT, digest) else None


def analysis_added(review_id: str, judgement: Judgement, game: PlayedGame | None) -> Change:
    """Without a `game` it is an upload's, which counts for nobody."""
    packed = _packed({"format": _FORMAT, "digest": judgement.digest, "analysis": judgement.analysis})
    keep = ("UPDATE reviews SET analysis = ? WHERE id = ?", (packed, review_id))
    if game is None:
        return Change([keep] if len(packed) <= LARGEST_UPLOAD else [])
    written = [(_ADD_FOR_TABLE, (review_id,)), keep, *given_up(review_id).statements]
    written.append(("DELETE FROM mistakes WHERE id = ?", (review_id,)))
    for player in game.members & judgement.accuracies.keys():
        own = review_id, player
        accuracy = encode(judgement.accuracies[player]).decode()
        written.append((_SET_ACCURACY, (*own, accuracy)))
        written += [
            (_ADD_MISTAKE, (*own, each["step"], _packed(each))) for each in judgement.mistakes[player]
        ]
    return Change(written)


def given_up(table_id: str) -> Change:
    """The table's results stop waiting for an accuracy."""
    return Change([("UPDATE results SET accuracy = 'null' WHERE id = ? AND accuracy IS NULL", (table_id,))])


def next_to_analyse(db: sqlite3.Connection, before: str) -> str | None:
    """The latest table that was finished before this time, and whose results lack their accuracy."""
    query = "SELECT id FROM results WHERE accuracy IS NULL AND finished < ? ORDER BY finished DESC LIMIT 1"
    (table_id,) = db.execute(query, (before,)).fetchone() or [None]
    return None if table_id is None else str(table_id)


def next_of_player(db: sqlite3.Connection, player_id: str) -> str | None:
    query = """SELECT id FROM results INDEXED BY results_by_holder
        WHERE holder = ? AND accuracy IS NULL ORDER BY finished DESC LIMIT 1"""
    (table_id,) = db.execute(query, (player_id,)).fetchone() or [None]
    return None if table_id is None else str(table_id)


def own_mistakes(db: sqlite3.Connection, player_id: str, most: int = 200) -> list[dict[str, Any]]:
    """A player's costliest mistakes in each game, the latest game first.

    Each has the keys of `Judgement.mistakes`, the id of its `review`, and when its game was `finished`.
    """
    query = (
        "SELECT id, finished, mistake FROM mistakes WHERE holder = ? ORDER BY finished DESC, rowid LIMIT ?"
    )
    return [
        {**mistake, "review": review_id, "finished": finished}
        for review_id, finished, column in db.execute(query, (player_id, most))
        if (mistake := _unpacked(column))
    ]


def upload_added(review_id: str, player_id: str, sender: str, game: str, record: str) -> Change | None:
    """None if the record is too large to keep."""
    packed, now = _packed(record), timestamp()
    if len(packed) > LARGEST_UPLOAD:
        return None
    return Change(
        [
            (_ADD_UPLOAD, (review_id, now, player_id, sender, game, packed)),
            (_TRIM_OWN, (player_id, UPLOADS_OF_A_PLAYER)),
            (_TRIM_ALL, (UPLOADS_KEPT,)),
        ],
        added=len(packed) + min(tables.MOVE_BYTES * record.count("\n"), LARGEST_UPLOAD) + NOTE_BYTES,
    )


def record_added(review_id: str, game: str, record: str) -> Change:
    """A record that is nobody's upload, and so stays. The first that is given for an id counts."""
    return Change([(_ADD_UPLOAD, (review_id, timestamp(), None, None, game, _packed(record)))])


def uploaded_record(db: sqlite3.Connection, review_id: str) -> tuple[str, str]:
    """Its owner's id, and the record."""
    query = "SELECT holder, record FROM reviews WHERE id = ?"
    holder, column = db.execute(query, (review_id,)).fetchone() or (None, None)
    if (record := _unpacked(column)) is None:
        raise TableError(404, "review-gone")
    return str(holder), record


def uploads(db: sqlite3.Connection, player_id: str) -> list[Upload]:
    query = "SELECT id, game, created FROM reviews WHERE holder = ? ORDER BY created DESC, rowid DESC"
    return [Upload(id=each, game=game, created=at) for each, game, at in db.execute(query, (player_id,))]


def upload_deletion(review_id: str, player_id: str) -> Change:
    return Change([("DELETE FROM reviews WHERE id = ? AND holder = ?", (review_id, player_id))])


def link_of(db: sqlite3.Connection, review_id: str) -> str | None:
    (link,) = db.execute("SELECT link FROM reviews WHERE id = ?", (review_id,)).fetchone() or [None]
    return None if link is None else str(link)


def linked_review(db: sqlite3.Connection, link: str) -> str:
    row = db.execute("SELECT id FROM reviews WHERE link = ?", (link,)).fetchone()
    if row is None:
        raise TableError(404, "review-not-shared")
    return str(row[0])


def link_added(review_id: str, link: str) -> Change:
    """A review that has a link keeps it."""
    add = "UPDATE reviews SET link = ? WHERE id = ? AND link IS NULL"
    return Change([(_ADD_FOR_TABLE, (review_id,)), (add, (link, review_id))])


def link_withdrawn(review_id: str) -> Change:
    return Change([("UPDATE reviews SET link = NULL WHERE id = ?", (review_id,))])
