"""Reads and deletes one player's results."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from stemtide.registry import GAME_IDS, plugin
from stemtide.server.protocol.deals import OwnResult
from stemtide.server.store.storage import Change, Row

LATEST = 50
_SUMMED = 10_000  # older ones stay, and keep their places in standings
_OWN = """
SELECT outcome, finished, kind, bots, hints, accuracy, members.id,
    (SELECT id FROM deals WHERE seed = results.seed AND kind != 'chosen')
FROM results LEFT JOIN members USING (id, holder)
WHERE {} ORDER BY finished DESC, results.rowid DESC LIMIT ?"""


class _Accuracy(BaseModel):
    accuracy: float | None
    turns: int
    kinds: dict[str, int]


def _judged(column: str | None) -> dict[str, Any]:
    """A damaged accuracy counts as none, and does not take its result with it."""
    try:
        found = _Accuracy.model_validate_json(column or "")
    except ValidationError:
        return {"accuracy": None, "judged_turns": None if column is None else 0, "mistakes": {}}
    return {"accuracy": found.accuracy, "judged_turns": found.turns, "mistakes": found.kinds}


def _read(db: sqlite3.Connection, condition: str, values: Row, most: int) -> list[OwnResult]:
    """Latest first. A row that is damaged is left out."""
    found = []
    for stored, finished, kind, bots, hints, accuracy, table, deal in db.execute(
        _OWN.format(condition), (*values, most)
    ):
        try:
            outcome = json.loads(stored)
            won = outcome["result"]["winner"] == outcome["side"]
            rest = {"finished": finished, "kind": kind, "bots": bots, "hints": hints} | _judged(accuracy)
            if outcome["game"] in GAME_IDS:
                found.append(OwnResult(**outcome, **rest, won=won, table=table, deal=deal))
        except (ValidationError, ValueError, LookupError, TypeError):
            continue
    return found


def difficulty_of(game: str, options: Mapping[str, object]) -> str:
    """The options by which results are grouped, as JSON."""
    return json.dumps({key: options[key] for key in plugin(game).difficulty_options if key in options})


def of_deal(db: sqlite3.Connection, player_id: str, seed: str) -> list[OwnResult]:
    return _read(db, "holder = ? AND seed = ?", (player_id, seed), LATEST)


def count(db: sqlite3.Connection, player_id: str) -> int:
    return int(db.execute("SELECT count(*) FROM results WHERE holder = ?", (player_id,)).fetchone()[0])


def of_player(db: sqlite3.Connection, player_id: str, *, every: bool = False) -> list[OwnResult]:
    return _read(db, "holder = ?", (player_id,), -1 if every else _SUMMED)


def deletion(player_id: str) -> Change:
    """The participations stay, or every try could be a first."""
    names = "results", "mistakes", "mistake_tries", "puzzle_tries"
    return Change([(f"DELETE FROM {name} WHERE holder = ?", (player_id,)) for name in names])  # noqa: S608
