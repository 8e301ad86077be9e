"""The stored deals that several tables play."""

import sqlite3
from dataclasses import dataclass
from typing import get_args

from stemtide.server.errors import TableError
from stemtide.server.protocol.deals import LinkKind
from stemtide.server.store.kept_deal import KeptDeal
from stemtide.server.store.storage import Change

# Whoever deals a finished game's seed by hand and shares it first must not spoil that game's own link.
_ADD = """INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET kind = excluded.kind, day = excluded.day WHERE kind = 'chosen'"""


@dataclass(frozen=True, repr=False)  # no repr, so that no log can quote the seed
class SharedDeal(KeptDeal):
    id: str
    game: str
    setup: str  # JSON
    seed: str
    kind: LinkKind
    day: str | None


def addition(deal: SharedDeal) -> Change:
    return Change([(_ADD, (deal.id, deal.game, deal.setup, deal.seed, deal.kind, deal.day))])


def find(db: sqlite3.Connection, /, **columns: str) -> SharedDeal | None:
    """The deal with these values in its columns."""
    condition = " AND ".join(f"{name} = :{name}" for name in columns)
    row = db.execute(f"SELECT * FROM deals WHERE {condition}", columns).fetchone()  # noqa: S608
    if row is None:
        return None
    deal = SharedDeal(*row)
    deal.match()  # refuses a damaged one
    if deal.kind not in get_args(LinkKind):
        raise TableError(422, "damaged")
    return deal


def has_seen(db: sqlite3.Connection, deal: SharedDeal, player_id: str) -> bool:
    query = "SELECT 1 FROM sittings WHERE seed = ? AND holder = ?"
    return db.execute(query, (deal.seed, player_id)).fetchone() is not None
