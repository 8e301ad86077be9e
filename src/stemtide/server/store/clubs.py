"""Clubs, their members and their seasons. `member_of` is the check that comes before all else of a club."""
# ruff: noqa: S608 - the statements are put together from constants alone

import hmac
import json
import secrets
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass

from stemtide.server.errors import TableError
from stemtide.server.protocol.clubs import ClubMember, ClubSummary, Season
from stemtide.server.store.schema import CLUB_ROWS
from stemtide.server.store.storage import Change

# Each with whether they have stayed away for long. When the organiser goes, the next in this order follows.
_SUCCESSION = """SELECT number, joined, visited, julianday('now') - julianday(visited) > ?
FROM club_members WHERE club = ? AND NOT gone ORDER BY organiser DESC, joined, number"""
_MEMBER = """SELECT number, name, visited, title, key FROM club_members JOIN clubs ON clubs.id = club
    WHERE club = ? AND holder = ? AND NOT gone"""
_OF_PLAYER = """SELECT clubs.id, title, name,
    (SELECT count(*) FROM club_members WHERE club = clubs.id AND NOT gone),
    (SELECT count(*) FROM club_tables WHERE club = clubs.id)
FROM club_members JOIN clubs ON clubs.id = club WHERE holder = ? AND NOT gone ORDER BY joined, clubs.id"""
_SEASONS = """SELECT number, title, began, lead(began) OVER (ORDER BY number),
    (SELECT count(*) FROM club_games WHERE club = ?1 AND season = club_seasons.number)
FROM club_seasons WHERE club = ?1 ORDER BY number DESC"""
# Whoever comes back has their old number, and so their games.
_JOIN = """INSERT INTO club_members (club, number, holder, name, joined, visited)
    SELECT id, members_made, ?2, ?3, ?4, ?4 FROM clubs WHERE id = ?1
    ON CONFLICT (holder, club) DO UPDATE
    SET name = ?3, joined = CASE WHEN gone THEN ?4 ELSE joined END, gone = 0"""
_FORGET_UNPLAYED = """DELETE FROM club_members AS old WHERE {} AND gone AND heir IS NULL
    AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = old.club AND heir = old.number)
    AND NOT EXISTS (SELECT 1 FROM club_games, json_each(CASE WHEN json_valid(players) THEN players END)
        WHERE club = old.club AND value = old.number)"""
_UNUSED = """SELECT id FROM clubs WHERE NOT EXISTS (SELECT 1 FROM club_games WHERE club = clubs.id)
    AND NOT EXISTS (SELECT 1 FROM contests WHERE club = clubs.id)
    AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = clubs.id AND joined >= ?)
    AND id NOT IN (SELECT club FROM club_tables WHERE id NOT IN (SELECT value FROM json_each(?)))"""
_LEAVE = ("UPDATE club_members SET gone = 1, organiser = 0 WHERE {}", _FORGET_UNPLAYED)
_CLOSE = (
    """UPDATE games SET facts = json_set(facts, '$.club', NULL) WHERE json_valid(facts) AND id IN (
        SELECT id FROM (SELECT id, club FROM club_tables UNION ALL SELECT id, club FROM club_games)
        WHERE club IN ({}))""",
    "UPDATE contests SET club = NULL WHERE club IN ({})",
    "DELETE FROM clubs WHERE id IN ({})",
    *(f"DELETE FROM {name} WHERE club IN ({{}})" for name in CLUB_ROWS),
)
_ALONE_IN = """SELECT club FROM club_members AS own WHERE holder = ?1 AND NOT gone
    AND NOT EXISTS (SELECT 1 FROM club_members WHERE club = own.club AND NOT gone AND holder != ?1)"""
# For `holdings.py`. A deleted player's games stay for those who played them too, under no name.
DELETION = (
    *(each.format(_ALONE_IN) for each in _CLOSE),
    *(each.format("holder = ?1") for each in _LEAVE),
    "UPDATE club_members SET holder = NULL, name = '' WHERE holder = ?1",
)
# Where both are members, one stays, with the better standing of the two. The other's games count for them.
MERGE = (
    """UPDATE club_members SET (name, joined, organiser, gone) = (
        SELECT name, joined, organiser, gone FROM club_members AS twin
        WHERE club = club_members.club AND holder IN (?1, ?2) ORDER BY gone, organiser DESC, joined LIMIT 1
    ) WHERE holder = ?2""",
    """UPDATE club_members SET holder = NULL, name = '', organiser = 0, gone = 1,
        heir = (SELECT number FROM club_members AS twin WHERE club = club_members.club AND holder = ?2)
    WHERE club IN (SELECT club FROM club_members WHERE holder = ?2)
        AND (club, coalesce(heir, number)) IN (SELECT club, number FROM club_members WHERE holder = ?1)""",
)
EXPORT = """SELECT title, name, joined, gone, (
    SELECT count(DISTINCT club_games.number)
    FROM club_games, json_each(CASE WHEN json_valid(players) THEN players END) WHERE club = own.club
        AND value IN (SELECT number FROM club_members WHERE club = own.club AND own.number IN (number, heir))
) AS games FROM club_members AS own JOIN clubs ON clubs.id = club WHERE holder = ?1"""
_KEY_BYTES = 18
_AWAY_DAYS = 60


@dataclass(frozen=True, repr=False)  # no repr, so that no log can quote the key
class Membership:
    club: str
    number: int
    name: str
    visited: str  # when they last opened the page, to within a day
    title: str  # the club's
    key: str  # of the club's link
    organiser: int

    def check_organiser(self) -> None:
        if self.number != self.organiser:
            raise TableError(403, "club-organiser-only")


def _organiser(db: sqlite3.Connection, club_id: str) -> int:
    """While the organiser stays away, perhaps having lost their devices, the next who does not stands in.

    Nobody does who has joined since, or whoever found the old link of a sleeping club could close it.
    """
    (first, _, last_seen, _), *_ = rows = db.execute(_SUCCESSION, (_AWAY_DAYS, club_id)).fetchall()
    able = (n for n, joined, _, is_away in rows if not is_away and (n == first or joined <= last_seen))
    return int(next(able, first))


def exists(db: sqlite3.Connection, club_id: str) -> bool:
    return db.execute("SELECT 1 FROM clubs WHERE id = ?", (club_id,)).fetchone() is not None


def has_any_of(db: sqlite3.Connection, club_id: str, player_ids: list[str]) -> bool:
    return any(find_member(db, club_id, each) for each in player_ids)


def find_member(db: sqlite3.Connection, club_id: str, player_id: str) -> Membership | None:
    row = db.execute(_MEMBER, (club_id, player_id)).fetchone()
    if row is None:
        return None
    number, name, visited, title, key = row
    return Membership(club_id, number, name, visited, title, key, _organiser(db, club_id))


def member_of(db: sqlite3.Connection, club_id: str, player_id: str) -> Membership:
    """Anybody else gets the same answer as if there were no such club."""
    member = find_member(db, club_id, player_id)
    if member is None:
        raise TableError(404, "no-club")
    return member


def invited_to(db: sqlite3.Connection, club_id: str, key: str) -> str:
    """The club's title, for whoever has the key of its link."""
    title, right = db.execute("SELECT title, key FROM clubs WHERE id = ?", (club_id,)).fetchone() or ("", "")
    if not right or not hmac.compare_digest(right.encode(), key.encode(errors="replace")):
        raise TableError(404, "no-club")
    return str(title)


def of_player(db: sqlite3.Connection, player_id: str) -> list[ClubSummary]:
    return [
        ClubSummary(id=club_id, title=title, name=name, members=people, tables=tables)
        for club_id, title, name, people, tables in db.execute(_OF_PLAYER, (player_id,))
    ]


def members(db: sqlite3.Connection, club_id: str) -> list[ClubMember]:
    query = "SELECT number, name, gone FROM club_members WHERE club = ? AND heir IS NULL ORDER BY number"
    return [ClubMember(number=n, name=name, gone=gone) for n, name, gone in db.execute(query, (club_id,))]


def seasons(db: sqlite3.Connection, club_id: str) -> list[Season]:
    return [
        Season(number=number, title=title, began=began, ended=ended, games=games)
        for number, title, began, ended, games in db.execute(_SEASONS, (club_id,))
    ]


def unused(db: sqlite3.Connection, before: str, going: Collection[str]) -> list[str]:
    """The clubs with no game, no contest, no member who joined since then, and no table that is not going."""
    return [each for (each,) in db.execute(_UNUSED, (before, json.dumps(list(going))))]


def _one(statement: str, *values: object) -> Change:
    return Change([(statement, values)])


def founding(club_id: str, title: str, player_id: str, name: str, now: str) -> Change:
    club = _one("INSERT INTO clubs VALUES (?, ?, '', 0)", club_id, title)
    return (
        club + new_key(club_id) + new_season(club_id, 1, None, now) + joining(club_id, player_id, name, now)
    )


def new_key(club_id: str) -> Change:
    return _one("UPDATE clubs SET key = ? WHERE id = ?", secrets.token_urlsafe(_KEY_BYTES), club_id)


def new_season(club_id: str, number: int, title: str | None, now: str) -> Change:
    statement = "INSERT INTO club_seasons SELECT id, ?, ?, ? FROM clubs WHERE id = ?"
    return _one(statement, number, title, now, club_id)


def joining(club_id: str, player_id: str, name: str, now: str) -> Change:
    """For a member it changes their name."""
    count = _one("UPDATE clubs SET members_made = members_made + 1 WHERE id = ?", club_id)
    return count + _one(_JOIN, club_id, player_id, name, now)


def visit(club_id: str, number: int, now: str) -> Change:
    return _one("UPDATE club_members SET visited = ? WHERE club = ? AND number = ?", now, club_id, number)


def leaving(club_id: str, number: int, *, removed: bool) -> Change:
    """Whoever is removed still has the link, so it is renewed."""
    change = Change([(each.format("club = ? AND number = ?"), (club_id, number)) for each in _LEAVE])
    return change + new_key(club_id) if removed else change


def changing(club_id: str, title: str | None, season: str | None, organiser: int | None) -> Change:
    latest = "SELECT max(number) FROM club_seasons WHERE club = ?1"
    wanted: dict[str, object] = {
        "UPDATE clubs SET title = ?2 WHERE id = ?1": title,
        f"UPDATE club_seasons SET title = ?2 WHERE club = ?1 AND number = ({latest})": season,
        "UPDATE club_members SET organiser = (number = ?2) WHERE club = ?1": organiser,
    }
    return Change([(each, (club_id, value)) for each, value in wanted.items() if value is not None])


def closing(club_id: str) -> Change:
    """Its tables and contests stay, as ordinary ones."""
    return Change([(each.format("?"), (club_id,)) for each in _CLOSE])
