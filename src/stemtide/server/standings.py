"""A shared deal as one token may see it: their own tries, and after one of those everybody's first."""

import sqlite3

from pydantic import ValidationError

from stemtide.server import results
from stemtide.server.deal_replies import DealPage, Outcome, Standing
from stemtide.server.shared_deals import SharedDeal, has_seen
from stemtide.server.storage import Change

_SHOWN = 50
_FIRST_TRIES = "FROM results WHERE seed = ? AND kind IN ('fresh', 'shared', 'daily')"
_UNFINISHED = """
SELECT id FROM sittings JOIN members USING (id, holder) JOIN progress USING (id)
WHERE seed = ? AND holder = ? AND json_valid(summary) AND json_extract(summary, '$.phase') = 'playing'
ORDER BY updated DESC"""


def page(db: sqlite3.Connection, deal: SharedDeal, holder: str) -> DealPage:
    shown = DealPage(id=deal.id, game=deal.game, options=deal.options(), kind=deal.kind, day=deal.day)
    if deal.kind == "chosen":
        return shown  # strangers choose the same seeds, and "you have seen this" would confirm a guess
    shown.seen = has_seen(db, deal, holder)
    (shown.table,) = db.execute(_UNFINISHED, (deal.seed, holder)).fetchone() or [None]
    shown.yours = results.own(db, holder, deal.seed)[:_SHOWN]
    (shown.finished,) = db.execute(f"SELECT count(DISTINCT id) {_FIRST_TRIES}", (deal.seed,)).fetchone()
    # How and when others lost tells of the cards.
    if shown.yours:
        ranked = _ranked(db, deal, holder)
        shown.won = sum(each.result.winner == "team" for each in ranked)
        shown.standings = [each for index, each in enumerate(ranked) if index < _SHOWN or each.yours]
        signed = db.execute(f"SELECT CAST(name AS TEXT) {_FIRST_TRIES} AND holder = ?", (deal.seed, holder))
        (shown.name,) = signed.fetchone() or [None]
    return shown


def _ranked(db: sqlite3.Connection, deal: SharedDeal, holder: str) -> list[Standing]:
    tables: dict[str, Standing] = {}
    query = f"SELECT id, holder, outcome, bots, hints, name {_FIRST_TRIES} ORDER BY finished"
    for table_id, player, stored, bots, hints, name in db.execute(query, (deal.seed,)):
        try:
            facts = Outcome.model_validate_json(stored).model_dump(include={"people", "result", "turn"})
            names = [name] if name else []
            row = Standing(place=0, yours=player == holder, names=names, bots=bots, hints=hints, **facts)
        except ValidationError:
            continue  # one damaged row must not take everybody's standings
        standing = tables.setdefault(table_id, row)
        if standing is not row:
            standing.yours |= row.yours
            standing.names += row.names
    ranked = sorted(tables.values(), key=_merit)
    for index, each in enumerate(ranked):
        ties = index > 0 and _merit(each) == _merit(ranked[index - 1])
        each.place = ranked[index - 1].place if ties else index + 1
    return ranked


def _merit(standing: Standing) -> tuple[bool, int]:
    """The quickest win is best, and of the losses the latest. One deal has one score for every win."""
    lost = standing.result.winner != "team"
    return lost, -standing.turn if lost else standing.turn


def is_ranked(db: sqlite3.Connection, deal: SharedDeal, holder: str) -> bool:
    found = db.execute(f"SELECT 1 {_FIRST_TRIES} AND holder = ?", (deal.seed, holder)).fetchone()
    return deal.kind != "chosen" and found is not None


def signing(deal: SharedDeal, holder: str, name: str | None) -> Change:
    return Change([("UPDATE results SET name = ? WHERE seed = ? AND holder = ?", (name, deal.seed, holder))])
