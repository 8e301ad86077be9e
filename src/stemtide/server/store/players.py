"""Players' names, their devices, and the passes that add a device: a link's key or a recovery code."""

import sqlite3
from datetime import UTC, datetime
from typing import Literal

from stemtide.server.limits import KEYS_KEPT, NOTE_BYTES
from stemtide.server.players.tokens import hash_token
from stemtide.server.protocol.identity import Device, Me
from stemtide.server.store.storage import Change

Kind = Literal["key", "code"]

_LONGEST_AGENT = 250
_LATEST_NAME = """SELECT json_extract(value, '$.name') AS name
FROM (SELECT facts, updated FROM members JOIN games USING (id) JOIN progress USING (id)
    WHERE holder = ?1 AND json_valid(facts) AND json_extract(facts, '$.online')
    ORDER BY updated DESC LIMIT 1), json_each(facts, '$.members')
WHERE json_extract(value, '$.holder') = ?1 AND name != ''"""
_ENROL = """INSERT INTO devices (token, holder, agent, used) VALUES (?1, ?2, ?3, strftime('%s'))
    ON CONFLICT (token) DO UPDATE SET agent = ?3"""
_TRIM_KEYS = """DELETE FROM passes WHERE rowid IN
    (SELECT rowid FROM passes WHERE holder = ? AND kind = 'key' ORDER BY rowid DESC LIMIT -1 OFFSET ?)"""


def directory(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT token, holder FROM devices"))


def devices_of(db: sqlite3.Connection, player_id: str) -> list[str]:
    return [each for (each,) in db.execute("SELECT token FROM devices WHERE holder = ?", (player_id,))]


def public_id(device: str) -> str:
    """A device's own hash may be its player's id, which is never sent."""
    return hash_token(device)[:16]


def name_of(db: sqlite3.Connection, player_id: str) -> str | None:
    for query in "SELECT name FROM players WHERE holder = ?1", _LATEST_NAME:
        if row := db.execute(query, (player_id,)).fetchone():
            return str(row[0])
    return None


def _iso(seconds: object) -> str | None:
    return datetime.fromtimestamp(seconds, UTC).isoformat() if isinstance(seconds, int) else None


def _label(agent: str) -> str:
    from ua_parser import parse_os, parse_user_agent

    return ", ".join(each.family for each in (parse_user_agent(agent), parse_os(agent)) if each)


def profile(db: sqlite3.Connection, player_id: str, device: str, agent: str, used: dict[str, int]) -> Me:
    """As one `device` sees it, which need not be listed yet. `used` has the times that are not yet stored."""
    rows = db.execute("SELECT token, agent, used FROM devices WHERE holder = ?", (player_id,))
    found = {token: (said, at) for token, said, at in rows} | {device: (agent[:_LONGEST_AGENT], None)}
    devices = [
        Device(
            id=public_id(token),
            label=_label(str(said)),
            used=_iso(used.get(token, at)),
            current=token == device,
        )
        for token, (said, at) in found.items()
    ]
    devices.sort(key=lambda each: (each["current"], each["used"] or ""), reverse=True)
    query = "SELECT max(made) FROM passes WHERE holder = ? AND kind = 'code'"
    made = db.execute(query, (player_id,)).fetchone()[0]
    return Me(name=name_of(db, player_id), devices=devices, recovery=_iso(made))


def naming(player_id: str, name: str) -> Change:
    return Change([("REPLACE INTO players VALUES (?, ?)", (player_id, name))], added=NOTE_BYTES)


def enrolment(device: str, player_id: str, agent: str) -> Change:
    """List a device under its present player."""
    return Change([(_ENROL, (device, player_id, agent[:_LONGEST_AGENT]))], added=2 * NOTE_BYTES)


def last_uses(used: dict[str, int]) -> Change:
    return Change([("UPDATE devices SET used = ?2 WHERE token = ?1", each) for each in used.items()])


def sign_out(player_id: str, new_players: dict[str, str]) -> Change:
    """Each device stays listed, under a new player: unlisted, a first device would be its old player again.

    The player's keys go too, since such a device may have made one.
    """
    stranger = "REPLACE INTO devices (token, holder, used) VALUES (?, ?, strftime('%s'))"
    rows = [(stranger, each) for each in new_players.items()]
    keys = "DELETE FROM passes WHERE holder = ? AND kind = 'key'"
    return Change([*rows, (keys, (player_id,))], added=NOTE_BYTES)


def key_added(key: str, player_id: str, now: int) -> Change:
    add = "INSERT INTO passes VALUES (?, ?, 'key', ?)", (hash_token(key), player_id, now)
    return Change([add, (_TRIM_KEYS, (player_id, KEYS_KEPT))], added=NOTE_BYTES)


def code_replaced(code: str, player_id: str, now: int) -> Change:
    old = "DELETE FROM passes WHERE holder = ? AND kind = 'code'", (player_id,)
    new = "INSERT INTO passes VALUES (?, ?, 'code', ?)", (hash_token(code), player_id, now)
    return Change([old, new], added=NOTE_BYTES)


def key_spent(key: str) -> Change:
    return Change([("DELETE FROM passes WHERE hash = ?", (hash_token(key),))])


def owner_of(db: sqlite3.Connection, kind: Kind, secret: str, since: int) -> str | None:
    """The player whose pass this is, unless it was made too long ago."""
    query = "SELECT holder FROM passes WHERE hash = ? AND kind = ? AND made >= ?"
    row = db.execute(query, (hash_token(secret), kind, since)).fetchone()
    return str(row[0]) if row else None
