"""The stored deals that several tables play."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Any, get_args

from stemtide._api import games
from stemtide.core.match import Match
from stemtide.messages.errors import InvalidInput
from stemtide.server.errors import TableError
from stemtide.server.protocol.deals import LinkKind
from stemtide.server.store.storage import Change

# Whoever deals a finished game's seed by hand and shares it first must not spoil that game's own link.
_ADD = """INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET kind = excluded.kind, day = excluded.day WHERE kind = 'chosen'"""


@dataclass(frozen=True, repr=False)  # no repr, so that no log can quote the seed
class SharedDeal:
    id: str
    game: str
    setup: str  # JSON
    seed: str
    kind: LinkKind
    day: str | None

    def options(self) -> dict[str, Any]:
        return {key: value for key, value in json.loads(self.setup).items() if key != "roles"}

    def match(self) -> Match:
        return games.deal(self.game, {**json.loads(self.setup), "seed": self.seed})


def addition(deal: SharedDeal) -> Change:
    return Change([(_ADD, (deal.id, deal.game, deal.setup, deal.seed, deal.kind, deal.day))])


def find(db: sqlite3.Connection, /, **columns: str) -> SharedDeal | None:
    """The deal with these values in its columns."""
    condition = " AND ".join(f"{name} = :{name}" for name in columns)
    row = db.execute(f"SELECT * FROM deals WHERE {condition}", columns).fetchone()  # noqa: S608
    if row is None:
        return None
    deal = SharedDeal(*row)
    try:
        deal.match()
    except (InvalidInput, ValueError, TypeError):
        raise TableError(422, "damaged") from None  # the reason may quote the seed
    if deal.kind not in get_args(LinkKind):
        raise TableError(422, "damaged")
    return deal


def has_seen(db: sqlite3.Connection, deal: SharedDeal, player_id: str) -> bool:
    query = "SELECT 1 FROM sittings WHERE seed = ? AND holder = ?"
    return db.execute(query, (deal.seed, player_id)).fetchone() is not None
