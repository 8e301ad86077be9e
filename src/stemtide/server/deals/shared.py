"""Deals that several tables play: those behind links, and each day's. No reply holds their seeds."""

import base64
import json
import re
from datetime import UTC, date, datetime, timedelta

from stemtide._api import games
from stemtide.core.match import Deal, Match
from stemtide.registry import plugin
from stemtide.server.errors import TableError
from stemtide.server.players.names import checked_name
from stemtide.server.protocol.deals import Daily, LinkKind
from stemtide.server.store import deals, participation, secret, standings
from stemtide.server.store.deals import SharedDeal
from stemtide.server.store.storage import Storage
from stemtide.server.tables import setup
from stemtide.server.tables.config import Source
from stemtide.server.tables.table import Table, now

_DEAL_ID = re.compile(r"[\w-]{16}", re.ASCII)


def today() -> date:
    return datetime.now(UTC).date()


async def find(storage: Storage, deal_id: str) -> SharedDeal:
    deal = await storage.read(deals.find, id=deal_id) if _DEAL_ID.fullmatch(deal_id) else None
    if deal is None:
        raise TableError(404, "no-deal")
    return deal


async def _add(storage: Storage, match: Match, kind: LinkKind, day: str | None = None) -> str:
    """Store a deal and return its id, which stays the same even if the secret has been replaced since."""
    origin = match.origin
    if not isinstance(origin, Deal):
        raise TableError(409, "not-a-deal")
    game, seed = match.rules.name, str(origin.seed.value)
    options = json.dumps(origin.setup.to_json(), sort_keys=True)
    if old := await storage.read(deals.find, game=game, setup=options, seed=seed):
        deal_id = old.id
    else:
        signature = await secret.signed(storage, "link", game, options, seed)
        deal_id = base64.urlsafe_b64encode(signature[:12]).decode()
    await storage.write(deals.addition(SharedDeal(deal_id, game, options, seed, kind, day)))
    return deal_id


async def share(storage: Storage, table: Table) -> SharedDeal:
    """Give a table's deal a link. It must be finished, or a quick loss by link would show its decks."""
    kind: LinkKind = "chosen" if table.kind == "chosen" else "shared"
    return await find(storage, await _add(storage, table.game.match, kind))


async def daily(storage: Storage, player_id: str) -> Daily:
    """Today's deal of each game, leaving out any that is damaged."""
    day, pages = today(), []
    for game in games.GAMES.ids:
        try:
            pages.append(await storage.survey(standings.page, await _daily(storage, game, day), player_id))
        except TableError as error:
            if error.code != "table.damaged":
                raise
    end = datetime.combine(day + timedelta(days=1), datetime.min.time(), UTC)
    return Daily(day=day.isoformat(), ends_in=max(int(end.timestamp() * 1000) - now(), 0), deals=pages)


async def _daily(storage: Storage, game: str, on: date) -> SharedDeal:
    """A game's deal of the day. It is stored when first asked for, so no upgrade or new secret changes it."""
    day = on.isoformat()
    if deal := await storage.read(deals.find, day=day, game=game):
        return deal
    seed = int.from_bytes((await secret.signed(storage, "daily", game, day))[:16])
    match, _ = setup.deal(game, {**plugin(game).daily_options, "seed": str(seed)})
    await _add(storage, match, "daily", day)
    # Another request may have come first, with another secret.
    if deal := await storage.read(deals.find, day=day, game=game):
        return deal
    raise TableError(422, "damaged")  # its row is there, but has lost its day


async def deal_for(storage: Storage, deal_id: str, player_id: str) -> tuple[Match, Source | None]:
    deal = await find(storage, deal_id)
    if deal.kind == "chosen":
        return deal.match(), None
    seen = await storage.read(deals.has_seen, deal, player_id)
    return deal.match(), "again" if seen else deal.kind


async def unfinished_try(storage: Storage, deal_id: str, player_id: str) -> str | None:
    deal = await find(storage, deal_id)
    if deal.kind == "chosen":
        return None
    return await storage.read(participation.unfinished_try, deal.seed, player_id)


async def sign(storage: Storage, deal: SharedDeal, player_id: str, name: str | None) -> None:
    """Show a name beside a player's first try, or with None take it away."""
    name = None if name is None else checked_name(name)
    if not await storage.read(standings.is_ranked, deal, player_id):
        raise TableError(409, "nothing-to-sign")
    await storage.write(standings.signing(deal, player_id, name))
