"""Which rows are a player's, and what a merge, an export and a deletion do with them.

Every SQL table with a `holder` column has an entry in `HOLDINGS`, and a test checks that.
"""
# ruff: noqa: S608 - the statements are put together from constants alone

import secrets
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from stemtide.server.errors import TableError
from stemtide.server.store import clubs, contests, listing, participation, results, reviews, tables
from stemtide.server.store.schema import TABLE_ROWS
from stemtide.server.store.storage import Change

Export = Callable[[sqlite3.Connection, str], object]

# Player ?2 as a member of table ?1, with all their fields.
_AS_MEMBER = """SELECT value
    FROM (SELECT facts FROM games WHERE id = ?1 AND json_valid(facts)), json_each(facts, '$.members')
    WHERE json_extract(value, '$.holder') = ?2"""
_MEMBER_IDS = f"""SELECT json_extract(value, '$.id') FROM ({_AS_MEMBER})
    UNION SELECT member FROM former_members WHERE id = ?1 AND holder = ?2"""
_SAID = f"""SELECT json_extract(entry, '$.text') FROM chat
    WHERE id = ?1 AND json_valid(entry) AND json_extract(entry, '$.member') IN ({_MEMBER_IDS})
    ORDER BY number"""
_NOTES = f"""SELECT json_extract(note.value, '$.place'), json_extract(note.value, '$.text')
    FROM (SELECT state FROM progress WHERE id = ?1 AND json_valid(state)),
        json_each(state, '$.traces.notes') AS camp, json_each(camp.value) AS note
    WHERE json_extract(note.value, '$.member') IN ({_MEMBER_IDS})"""
_LEFT = "SELECT id FROM former_members WHERE holder = ?1 EXCEPT SELECT id FROM members WHERE holder = ?1"


@dataclass(frozen=True)
class Holding:
    """In the statements, ?1 is the player who goes, and ?2 the one whom they join.

    A merge gives the rows to ?2, and drops each that a unique index then rejects. A deletion drops them all.
    """

    export: Export | None  # it must give away nothing that the player may not know yet
    before_merge: tuple[str, ...] = ()
    before_deletion: tuple[str, ...] = ()
    stays: bool = False  # whether a deletion leaves the rows, under an id that is nobody's
    rivals: str | None = None  # a query that finds a row if the two must not become one for now


def rows(query: str) -> Export:
    """An export of whatever a query finds for the player ?1."""

    def export(db: sqlite3.Connection, player_id: str) -> list[dict[str, Any]]:
        found = db.execute(query, (player_id,))
        return [dict(zip([name for name, *_ in found.description], row, strict=True)) for row in found]

    return export


def _said(db: sqlite3.Connection, table_id: str, player_id: str) -> list[str]:
    return [words for (words,) in db.execute(_SAID, (table_id, player_id))]


def _tables_left(db: sqlite3.Connection, player_id: str) -> list[dict[str, Any]]:
    left = db.execute(_LEFT, (player_id,)).fetchall()
    return [{"id": each, "said": _said(db, each, player_id)} for (each,) in left]


def _tables(db: sqlite3.Connection, player_id: str) -> list[dict[str, Any]]:
    """A record holds every secret of its game, so only a finished one has it, once any contest has ended."""
    found, sealed = [], contests.open_tables(db)
    for each in listing.summaries(db, player_id):
        is_revealed = each["phase"] == "over" and each["id"] not in sealed
        record = tables.fetch(db, each["id"]).record() if is_revealed else None
        notes = dict(db.execute(_NOTES, (each["id"], player_id)))
        found.append({**each, "record": record, "said": _said(db, each["id"], player_id), "notes": notes})
    return found


def _uploads(db: sqlite3.Connection, player_id: str) -> list[dict[str, Any]]:
    found = []
    for each in reviews.uploads(db, player_id):
        with suppress(TableError):
            found.append({**each, "record": reviews.uploaded_record(db, each["id"])[1]})
    return found


# A table's config also names those who have left it knowing secrets, or have passed their seats on.
_TABLES_OF = """SELECT id FROM members WHERE holder = ?1 UNION SELECT id FROM former_members WHERE holder = ?1
    UNION SELECT id FROM sittings JOIN games USING (id) WHERE holder = ?1
    UNION SELECT id FROM entrants JOIN teams USING (contest) JOIN games USING (id)
        WHERE holder = ?1 AND team = number AND phase != 'lobby'"""
_WITH_PERSONAL_LINK = """SELECT own.id
    FROM (SELECT id, facts FROM members JOIN games USING (id) WHERE holder = ?1 AND json_valid(facts)) AS own,
        json_each(facts, '$.members')
    WHERE json_extract(value, '$.holder') = ?1 AND json_extract(value, '$.key') NOT NULL"""
_ALONE_AT = """SELECT id FROM members AS own WHERE holder = ?1
    AND NOT EXISTS (SELECT 1 FROM members WHERE id = own.id AND holder != ?1)"""
_RENAME = f"UPDATE games SET facts = replace(facts, ?1, ?2) WHERE id IN ({_TABLES_OF})"


def _combine(name: str, same: str, columns: str) -> str:
    """Where both players have a row that is the `same`, each gets the greater value in these columns."""
    greatest = ", ".join(f"max({each})" for each in columns.split(", "))
    twin = " AND ".join(f"{each} = {name}.{each}" for each in same.split(", "))
    return f"""UPDATE {name} SET ({columns}) =
        (SELECT {greatest} FROM {name} AS twin WHERE holder IN (?1, ?2) AND {twin})
        WHERE holder IN (?1, ?2)"""


# Of two tries at one puzzle, the earlier is the first try.
_DROP_LATER_TRIES = """DELETE FROM puzzle_tries WHERE holder IN (?1, ?2) AND rowid NOT IN
    (SELECT min(rowid) FROM puzzle_tries WHERE holder IN (?1, ?2) GROUP BY game, puzzle)"""

HOLDINGS = {
    "players": Holding(None),
    "devices": Holding(None),
    "passes": Holding(None),
    "members": Holding(
        _tables,
        before_merge=(_RENAME, _combine("members", "id", "host")),
        # The order keeps `members`, by which the tables are found, until last.
        before_deletion=tuple(
            f"DELETE FROM {name} WHERE id IN ({_ALONE_AT})"
            for name in sorted(TABLE_ROWS, key="members".__eq__)
        ),
    ),
    "former_members": Holding(_tables_left),
    # Friends' first tries are judged by who was there, and by what help they had.
    "sittings": Holding(
        None,
        before_merge=(participation.UNRANK_SECOND_TRIES, _combine("sittings", "id", "bots, hints")),
        stays=True,
    ),
    "results": Holding(
        lambda db, player_id: [each.model_dump() for each in results.of_player(db, player_id, every=True)]
    ),
    "reviews": Holding(_uploads),
    "mistakes": Holding(rows("SELECT id AS review, step, finished FROM mistakes WHERE holder = ?1")),
    "mistake_tries": Holding(
        rows("SELECT id AS review, step, missed, solved FROM mistake_tries WHERE holder = ?1"),
        before_merge=(_combine("mistake_tries", "id, step", "missed, solved"),),
    ),
    "puzzle_tries": Holding(
        rows("SELECT game, puzzle, rating, clean, solved FROM puzzle_tries WHERE holder = ?1 ORDER BY rowid"),
        before_merge=(_combine("puzzle_tries", "game, puzzle", "solved"), _DROP_LATER_TRIES),
    ),
    "contests": Holding(
        rows("SELECT id, name, game, created, ended FROM contests WHERE holder = ?1"),
        before_deletion=(contests.CLOSE_WITHOUT_ORGANISER,),
        stays=True,
    ),
    "entrants": Holding(
        rows("SELECT contest, team, name FROM entrants WHERE holder = ?1"), rivals=contests.RIVALS
    ),
    "club_members": Holding(rows(clubs.EXPORT), before_merge=clubs.MERGE, before_deletion=clubs.DELETION),
}
_EXPORTED_AS = {
    "club_members": "clubs",
    "entrants": "teams",
    "former_members": "tables_left",
    "members": "tables",
    "reviews": "uploads",
}
_ACCOUNT = ("players", "devices", "passes")  # these say who a player is, and the rest what they have done


def _holders(names: Iterable[str]) -> str:
    return " UNION ".join(f"SELECT holder FROM {name}" for name in names)


# Without its row, a removed device would be the player whose id is its hash again.
_IDLE = f"""{_holders(_ACCOUNT)}
    EXCEPT SELECT holder FROM ({_holders(name for name in HOLDINGS if name not in _ACCOUNT)})
    EXCEPT SELECT holder FROM devices WHERE used >= CAST(strftime('%s', ?1) AS INTEGER)
    EXCEPT SELECT holder FROM passes WHERE made >= CAST(strftime('%s', ?1) AS INTEGER)
    EXCEPT SELECT holder FROM devices WHERE token != holder AND token IN ({_holders(HOLDINGS)})"""


def tables_of(db: sqlite3.Connection, player_id: str) -> set[str]:
    return {each for (each,) in db.execute(_TABLES_OF, (player_id,))}


def alone_at(db: sqlite3.Connection, player_id: str) -> set[str]:
    return {each for (each,) in db.execute(_ALONE_AT, (player_id,))}


def with_personal_link(db: sqlite3.Connection, player_id: str) -> set[str]:
    """The tables at which an unused link would move the player's seats."""
    return {each for (each,) in db.execute(_WITH_PERSONAL_LINK, (player_id,))}


def former_names(db: sqlite3.Connection, table_id: str, player_id: str) -> dict[str, str]:
    """By the id of each member that the player has been at a table."""
    query = "SELECT member, name FROM former_members WHERE id = ? AND holder = ?"
    return dict(db.execute(query, (table_id, player_id)))


def idle(db: sqlite3.Connection, before: str) -> list[str]:
    """The players who have nothing but a name, devices and passes, and have not come since then."""
    return [each for (each,) in db.execute(_IDLE, (before,))]


def forgetting(player_id: str) -> Change:
    """For a player who is `idle`."""
    return Change([(f"DELETE FROM {name} WHERE holder = ?", (player_id,)) for name in _ACCOUNT])


def are_rivals(db: sqlite3.Connection, player_id: str, heir: str) -> bool:
    queries = [each.rivals for each in HOLDINGS.values() if each.rivals]
    return any(db.execute(query, (player_id, heir)).fetchone() for query in queries)


def merge(player_id: str, heir: str) -> Change:
    both = player_id, heir
    change = Change([(statement, both) for each in HOLDINGS.values() for statement in each.before_merge])
    for name in HOLDINGS:
        change.statements.append((f"UPDATE OR IGNORE {name} SET holder = ?2 WHERE holder = ?1", both))
        change.statements.append((f"DELETE FROM {name} WHERE holder = ?", (player_id,)))
    return change


def deletion(player_id: str) -> Change:
    own, nobody = (player_id,), secrets.token_hex(32)
    change = Change([(statement, own) for each in HOLDINGS.values() for statement in each.before_deletion])
    for name, each in HOLDINGS.items():
        if each.stays:
            change.statements.append((f"UPDATE {name} SET holder = ? WHERE holder = ?", (nobody, player_id)))
        else:
            change.statements.append((f"DELETE FROM {name} WHERE holder = ?", own))
    return change


def export(db: sqlite3.Connection, player_id: str) -> dict[str, object]:
    return {
        _EXPORTED_AS.get(name, name): each.export(db, player_id)
        for name, each in HOLDINGS.items()
        if each.export
    }
