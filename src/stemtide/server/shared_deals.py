"""Deals that several tables play: those behind links, and each day's. No reply holds their seeds."""

import base64
import hmac
import json
import re
import sqlite3
from dataclasses import astuple, dataclass
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, Literal, get_args

from stemtide._api import games
from stemtide.core.match import Deal, Match
from stemtide.messages.errors import InvalidInput
from stemtide.server import dealing
from stemtide.server.errors import TableError
from stemtide.server.facts import Source
from stemtide.server.storage import Change, Row, Storage
from stemtide.server.table import Table

LinkKind = Literal["shared", "daily", "chosen"]
_DEAL_ID = re.compile(r"[\w-]{16}", re.ASCII)
_DAILY_PLAYERS = 2
# Whoever deals a finished game's seed by hand and shares it first must not spoil that game's own link.
_ADD = """INSERT INTO deals VALUES (?, ?, ?, ?, ?, ?)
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


def today() -> date:
    return datetime.now(UTC).date()


def _signed(db: sqlite3.Connection, *words: str) -> bytes:
    """No number of these tells anything of another, or of the secret."""
    (secret,) = db.execute("SELECT value FROM secrets WHERE name = 'deals'").fetchone()
    return hmac.digest(bytes.fromhex(secret), json.dumps(words).encode(), "sha256")


def _describe(db: sqlite3.Connection, match: Match, kind: LinkKind, day: str | None = None) -> SharedDeal:
    """The id follows from the deal, so everybody who shares it gets one link."""
    origin = match.origin
    if not isinstance(origin, Deal):
        raise TableError(409, "not-a-deal")
    facts = match.rules.name, json.dumps(origin.setup.to_json(), sort_keys=True), str(origin.seed.value)
    return SharedDeal(base64.urlsafe_b64encode(_signed(db, "link", *facts)[:12]).decode(), *facts, kind, day)


def _revive(row: Row) -> SharedDeal:
    deal = SharedDeal(*row)
    try:
        deal.match()
    except (InvalidInput, ValueError, TypeError):
        raise TableError(422, "damaged") from None  # the reason may quote the seed
    if deal.kind not in get_args(LinkKind):
        raise TableError(422, "damaged")
    return deal


def _stored(db: sqlite3.Connection, deal_id: str) -> SharedDeal | None:
    row = db.execute("SELECT * FROM deals WHERE id = ?", (deal_id,)).fetchone()
    return None if row is None else _revive(row)


async def find(storage: Storage, deal_id: str) -> SharedDeal:
    deal = await storage.read(partial(_stored, deal_id=deal_id)) if _DEAL_ID.fullmatch(deal_id) else None
    if deal is None:
        raise TableError(404, "no-deal")
    return deal


async def _add(storage: Storage, deal: SharedDeal) -> SharedDeal:
    await storage.write(Change([(_ADD, astuple(deal))]))
    return await find(storage, deal.id)


async def share(storage: Storage, table: Table, most: int) -> SharedDeal:
    """Only a finished table may come here: the first quick loss by its link would show its decks."""

    def look(db: sqlite3.Connection) -> SharedDeal:
        deal = _describe(db, table.play.match, "chosen" if table.kind == "chosen" else "shared")
        if _stored(db, deal.id) is None and db.execute("SELECT count(*) FROM deals").fetchone()[0] >= most:
            raise TableError(429, "too-many-deals")
        return deal

    return await _add(storage, await storage.read(look))


async def of_the_day(storage: Storage, on: date) -> list[SharedDeal]:
    """One for each game, but for any that is damaged."""
    deals = []
    for game in games.GAMES.ids:
        try:
            deals.append(await _daily(storage, game, on))
        except TableError as error:
            if error.code != "table.damaged":
                raise
    return deals


async def _daily(storage: Storage, game: str, on: date) -> SharedDeal:
    """It is stored when first asked for, so its link lasts and an upgrade at noon cannot change it."""
    day = on.isoformat()

    def look(db: sqlite3.Connection) -> tuple[SharedDeal, bool]:
        row = db.execute("SELECT * FROM deals WHERE day = ? AND game = ?", (day, game)).fetchone()
        if row is not None:
            return _revive(row), True
        seed = int.from_bytes(_signed(db, "daily", game, day)[:16])
        match, _ = dealing.deal(game, {"players": _DAILY_PLAYERS, "seed": str(seed)})
        return _describe(db, match, "daily", day), False

    deal, is_stored = await storage.read(look)
    return deal if is_stored else await _add(storage, deal)


def has_seen(db: sqlite3.Connection, deal: SharedDeal, holder: str) -> bool:
    query = "SELECT 1 FROM sittings WHERE seed = ? AND holder = ?"
    return db.execute(query, (deal.seed, holder)).fetchone() is not None


async def deal_for(storage: Storage, deal_id: str, holder: str) -> tuple[Match, Source | None]:
    deal = await find(storage, deal_id)
    if deal.kind == "chosen":
        return deal.match(), None
    seen = await storage.read(partial(has_seen, deal=deal, holder=holder))
    return deal.match(), "again" if seen else deal.kind
