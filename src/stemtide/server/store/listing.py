"""The list of a player's tables. It is read from the rows alone, so that no table need be loaded."""

import sqlite3
from contextlib import suppress
from typing import NotRequired

from pydantic import TypeAdapter, ValidationError

from stemtide.registry import DEFAULT_GAME
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import StoredSummary, Summary
from stemtide.server.tables import attention
from stemtide.server.tables.config import TableConfig
from stemtide.server.tables.table import Table


class _Column(StoredSummary):
    """The column `progress.summary`. The lists are those of `attention.awaited_members`."""

    awaited: NotRequired[list[str]]
    openly_awaited: NotRequired[list[str]]


COLUMN = TypeAdapter(_Column)
_UNREADABLE = _Column(
    game=DEFAULT_GAME,
    options={},
    roles=[],
    turn=0,
    result=None,
    online=False,
    phase="playing",
    known=False,
    kind="fresh",
    damaged=True,
)
# A row from before version 5 does not say whom it waits for, but its position says whose turn it is.
_ROWS = """
SELECT id, summary, updated, host, facts, CASE WHEN NOT instr(summary, '"awaited"') AND json_valid(position)
    THEN json_extract(position, '$.current') END
FROM members LEFT JOIN progress USING (id) LEFT JOIN games USING (id) WHERE holder = ?
ORDER BY updated DESC"""

_WAITING_FOR_BOTS = """
SELECT id FROM progress JOIN games USING (id) WHERE instr(summary, '"phase":"playing"')
    AND instr(summary, '"awaited":[]') AND (instr(facts, '"pace":"days"') OR instr(facts, '"open":true'))"""


def waiting_for_bots(db: sqlite3.Connection) -> list[str]:
    """The games over days or in an open contest that wait for no person. No visit may wake their bots."""
    return [each for (each,) in db.execute(_WAITING_FOR_BOTS)]


def column(table: Table, summary: StoredSummary) -> str:
    awaited = attention.awaited_members(table)
    openly = attention.awaited_members(table, openly=True) if table.pending.requests else awaited
    return encode({**summary, "awaited": awaited, "openly_awaited": openly}).decode()


def summaries(db: sqlite3.Connection, player_id: str) -> list[Summary]:
    found = [_summary(player_id, *row) for row in db.execute(_ROWS, (player_id,))]
    return sorted(found, key=lambda each: not (each["your_move"] and each["pace"] == "days"))


def _summary(
    player_id: str, table_id: str, stored: str, updated: str, host: int, facts: str, current: str | None
) -> Summary:
    common = _UNREADABLE.copy()
    with suppress(ValidationError):
        common = COLUMN.validate_json(stored)
    awaited, openly = common.pop("awaited", []), common.pop("openly_awaited", [])
    shared: StoredSummary = common
    summary: Summary = {
        **shared,
        "id": table_id,
        "updated": str(updated),
        "host": bool(host),
        "pace": "live",
        "your_move": False,
        "friends": [],
        "waiting_for": [],
        "contest": None,
    }
    try:
        config = TableConfig.model_validate_json(facts)
    except ValidationError:
        return summary
    if current in config.seats and common["phase"] == "playing":
        awaited = openly = [config.seats[current].member or ""]
    others = {each.id: each.name for each in config.members.values() if each.player_id != player_id}
    seated = dict.fromkeys(seat.member or seat.kept_for or "" for seat in config.seats.values())
    summary["pace"], summary["contest"] = config.settings.pace, config.contest
    summary["your_move"] = any(each in config.members and each not in others for each in awaited)
    summary["friends"] = [others[each] for each in seated if each in others]
    summary["waiting_for"] = [others[each] for each in openly if each in others]
    return summary
