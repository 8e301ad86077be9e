"""A shared deal as one player may see it: their own tries, and after one of those everybody's first.

A deal of the day can have any number of tries, so an index counts and orders them, and few rows are read.
"""

import sqlite3
from itertools import accumulate

from pydantic import ValidationError

from stemtide.server.protocol.deals import DealPage, Standing, StoredResult
from stemtide.server.store import results
from stemtide.server.store.deals import SharedDeal, has_seen
from stemtide.server.store.participation import WORST_RANKING, is_win, spoiler, unfinished_try
from stemtide.server.store.storage import Change

_SHOWN = 50
_FIRST_TRIES = f"FROM results WHERE seed = ? AND ranking BETWEEN 0 AND {WORST_RANKING}"
_TALLIES = f"SELECT ranking, count(DISTINCT id) {_FIRST_TRIES} GROUP BY ranking ORDER BY ranking"
_BEST = f"SELECT DISTINCT ranking, finished, id {_FIRST_TRIES} ORDER BY ranking, finished, id LIMIT ?"
_OWN = f"""SELECT ranking, finished, id, CAST(name AS TEXT) FROM results INDEXED BY results_by_seed
WHERE seed = ? AND holder = ? AND ranking BETWEEN 0 AND {WORST_RANKING}"""  # noqa: S608


def page(db: sqlite3.Connection, deal: SharedDeal, player_id: str) -> DealPage:
    shown = DealPage(id=deal.id, game=deal.game, options=deal.options(), kind=deal.kind, day=deal.day)
    if deal.kind == "chosen":
        return shown  # strangers choose the same seeds, and "you have seen this" would confirm a guess
    shown.seen = has_seen(db, deal, player_id)
    shown.table = unfinished_try(db, deal.seed, player_id)
    shown.spoiled_by = spoiler(db, shown.table, player_id) if shown.table else None
    shown.yours = results.of_deal(db, player_id, deal.seed)
    tallies: dict[int, int] = dict(db.execute(_TALLIES, (deal.seed,)))
    shown.finished = sum(tallies.values())
    # How and when others lost tells of the cards.
    if shown.yours:
        shown.won = sum(count for ranking, count in tallies.items() if is_win(ranking))
        places = dict(zip(tallies, accumulate(tallies.values(), initial=1), strict=False))
        own = db.execute(_OWN, (deal.seed, player_id)).fetchall()
        shown.name = own[0][-1] if own else None
        tries = [*db.execute(_BEST, (deal.seed, _SHOWN)), *own]
        rankings = {table_id: ranking for ranking, _, table_id, *_ in tries}
        listed = [
            _standing(db, table_id, places[ranking], player_id) for table_id, ranking in rankings.items()
        ]
        shown.standings = [each for each in listed if each is not None]
    return shown


def _standing(db: sqlite3.Connection, table_id: str, place: int, player_id: str) -> Standing | None:
    """One table's entry, or None if it is damaged, so that the other entries still show."""
    query = "SELECT holder, name, outcome, bots, hints FROM results WHERE id = ? ORDER BY rowid"
    rows = db.execute(query, (table_id,)).fetchall()
    try:
        _, _, outcome, bots, hints = rows[0]
        return Standing(
            place=place,
            yours=any(player == player_id for player, *_ in rows),
            names=[name for _, name, *_ in rows if name],
            bots=bots,
            hints=hints,
            **StoredResult.model_validate_json(outcome).model_dump(include={"people", "result", "turn"}),
        )
    except (ValidationError, IndexError):
        return None


def is_ranked(db: sqlite3.Connection, deal: SharedDeal, player_id: str) -> bool:
    return deal.kind != "chosen" and db.execute(_OWN, (deal.seed, player_id)).fetchone() is not None


def signing(deal: SharedDeal, player_id: str, name: str | None) -> Change:
    return Change(
        [("UPDATE results SET name = ? WHERE seed = ? AND holder = ?", (name, deal.seed, player_id))]
    )
