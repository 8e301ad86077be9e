"""Devices' subscriptions, the server's VAPID key, and who has had a notice."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from stemtide.server.limits import DEVICES_PUSHED_TO
from stemtide.server.protocol.notices import Subscription
from stemtide.server.store.storage import Change

Way = Literal["push", "channel"]
Told = dict[Way, dict[str, int]]

_TURNS = TypeAdapter(dict[str, int])
_UNSUBSCRIBE = "UPDATE devices SET endpoint = NULL, subscription = NULL WHERE {}"
# The table may have been deleted meanwhile.
_NOTE = "REPLACE INTO notices SELECT id, ?2, ?3 FROM games WHERE id = ?1"
_UNTOLD = """SELECT DISTINCT games.id FROM games JOIN progress USING (id),
    json_each(CASE WHEN json_valid(summary) THEN summary END, ?3) AS member
WHERE updated > ?1 AND instr(facts, '"pace":"days"') AND NOT EXISTS (
    SELECT 1 FROM notices WHERE id = games.id AND way = ?2 AND json_valid(told)
        AND json_extract(told, '$.' || member.value) >= json_extract(summary, '$.turn')
)"""


def vapid_key(db: sqlite3.Connection) -> str | None:
    row = db.execute("SELECT value FROM secrets WHERE name = 'vapid'").fetchone()
    return str(row[0]) if row else None


def vapid_key_replaced(pem: str) -> Change:
    return Change([("REPLACE INTO secrets VALUES ('vapid', ?)", (pem,))])


def subscribed(device: str, subscription: Subscription, site: str) -> Change:
    """A browser that has lost its cookie comes back as a new device, with the same endpoint."""
    column = json.dumps([subscription.model_dump(), site])
    own = "UPDATE devices SET endpoint = ?, subscription = ? WHERE token = ?"
    change = Change([(own, (subscription.endpoint, column, device))], added=2 * len(column))
    return endpoint_gone(subscription.endpoint) + change


def unsubscribed(device: str) -> Change:
    return Change([(_UNSUBSCRIBE.format("token = ?"), (device,))])


def endpoint_gone(endpoint: str) -> Change:
    return Change([(_UNSUBSCRIBE.format("endpoint = ?"), (endpoint,))])


def all_unsubscribed() -> Change:
    return Change([(_UNSUBSCRIBE.format("endpoint NOT NULL"), ())])


def _read(rows: Iterable[tuple[str]]) -> list[tuple[Subscription, str]]:
    found = []
    for (column,) in rows:
        with suppress(ValueError, TypeError):
            subscription, site = json.loads(column)
            found.append((Subscription.model_validate(subscription), str(site)))
    return found


def subscriptions(db: sqlite3.Connection, player_id: str) -> list[tuple[Subscription, str]]:
    """Each with the site at which it was made."""
    query = (
        "SELECT subscription FROM devices WHERE holder = ? AND endpoint NOT NULL ORDER BY used DESC LIMIT ?"
    )
    return _read(db.execute(query, (player_id, DEVICES_PUSHED_TO)))


def subscription_of(db: sqlite3.Connection, device: str) -> Subscription | None:
    found = _read(db.execute("SELECT subscription FROM devices WHERE token = ?", (device,)))
    return found[0][0] if found else None


def told(db: sqlite3.Connection, table_id: str) -> Told:
    found: Told = {}
    for way, column in db.execute("SELECT way, told FROM notices WHERE id = ?", (table_id,)):
        with suppress(ValidationError):
            found[way] = _TURNS.validate_json(column)
    return found


def noted(table_id: str, way: Way, turns: dict[str, int]) -> Change:
    return Change([(_NOTE, (table_id, way, json.dumps(turns)))])


def untold(db: sqlite3.Connection, way: Way, since: str) -> set[str]:
    """The tables that have changed since then, and may wait for somebody who has had no notice."""
    awaited = "$.openly_awaited" if way == "channel" else "$.awaited"
    return {each for (each,) in db.execute(_UNTOLD, (since, way, awaited))}
