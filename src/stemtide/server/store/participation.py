"""Participation and results, which outlive a table: who has seen its cards, what help they had, who won."""

import sqlite3
from typing import cast

from stemtide.core.rules import TEAM
from stemtide.schema import Result
from stemtide.server import limits
from stemtide.server.protocol.deals import Camp, Spoiler, StoredResult
from stemtide.server.protocol.tables import StoredSummary
from stemtide.server.store.schema import REVIEW_ROWS
from stemtide.server.store.storage import Change, Statement
from stemtide.server.tables.table import Table

Statements = list[Statement]

WORST_RANKING = 1_000_000
_REASON = """CASE WHEN holder != ?2 THEN 'other-person' WHEN there.id LIKE 'review.%' THEN 'review'
    ELSE 'other-table' END"""
# Why table ?1 is no first try, as told to player ?2. There is no row while it still is one.
_SPOILER = f"""SELECT {_REASON} FROM sittings AS here JOIN sittings AS there USING (seed, holder)
WHERE here.id = ?1 AND there.id != ?1 ORDER BY holder != ?2, there.id LIKE 'review.%' LIMIT 1"""  # noqa: S608
_SPOILER_IN_LOBBY = f"""SELECT {_REASON} FROM members JOIN sittings AS there USING (holder)
WHERE members.id = ?1 AND seed = ?3 ORDER BY holder != ?2, there.id LIKE 'review.%' LIMIT 1"""  # noqa: S608
_SPOILER_AT_END = """SELECT
    CASE WHEN holder = ?2 THEN json_extract(outcome, '$.spoiled_by') ELSE 'other-person' END
FROM results WHERE id = ?1 AND kind = 'again' AND json_valid(outcome) ORDER BY holder != ?2 LIMIT 1"""
# A first try is judged as it ends, by everybody who was ever there. Judged as it begins, it would miss a
# second table that is lost quickly in the meantime, and a friend who looks in and knows the cards.
_ADD_RESULT = f"""
INSERT OR IGNORE INTO results (id, holder, seed, finished, outcome, kind, bots, hints, name, ranking)
SELECT ?1, ?2, ?3, ?4, json_set(?5, '$.spoiled_by', spoiler),
    CASE WHEN spoiler IS NULL THEN ?6 ELSE 'again' END, bots, hints, NULL,
    CASE WHEN spoiler IS NULL AND ?6 IN ('fresh', 'shared', 'daily') THEN ?7 END
FROM (
    SELECT
        CASE WHEN ?6 IN ('shared', 'daily', 'again') THEN ({_SPOILER}) END AS spoiler,
        coalesce(max(bots), 0) AS bots, coalesce(max(hints), 0) AS hints
    FROM sittings WHERE id = ?1
)"""  # noqa: S608
# When players ?1 and ?2 become one, a table that either came to after the other had seen its cards was no
# first try. As in `_ADD_RESULT`, that holds for all who played there.
UNRANK_SECOND_TRIES = """
UPDATE results SET kind = 'again', ranking = NULL, outcome = json_set(outcome, '$.spoiled_by',
    CASE WHEN holder IN (?1, ?2) THEN 'other-table' ELSE 'other-person' END)
WHERE kind IN ('shared', 'daily') AND json_valid(outcome) AND id IN (
    SELECT id FROM results JOIN sittings AS here USING (id, holder) WHERE holder IN (?1, ?2) AND EXISTS (
        SELECT 1 FROM sittings AS there WHERE there.seed = here.seed AND there.holder IN (?1, ?2)
            AND there.holder != here.holder AND there.id != here.id AND there.rowid < here.rowid))"""
# A `chosen` table with the same seed, such as a retry from a review, is no try of the deal.
_UNFINISHED = """
SELECT id, json_extract(summary, '$.kind') != 'again' AS first
FROM sittings JOIN members USING (id, holder) JOIN progress USING (id)
WHERE seed = ? AND holder = ? AND json_valid(summary) AND json_extract(summary, '$.phase') = 'playing'
    AND json_extract(summary, '$.kind') IN ('shared', 'daily', 'again')
ORDER BY first DESC, updated DESC"""
# Before the deal there is no participation, and only the opening holds the seed.
_LOBBY = """
SELECT id FROM members JOIN progress USING (id) JOIN games USING (id)
WHERE holder = ?2 AND json_valid(summary) AND json_extract(summary, '$.phase') = 'lobby'
    AND json_extract(summary, '$.kind') IN ('shared', 'daily') AND instr(opening, ?1)
    AND NOT EXISTS (SELECT 1 FROM sittings WHERE seed = ?1 AND holder = ?2)
ORDER BY updated DESC"""
# Tokens cost nothing, and every participant of a table slows its writes.
_ADD_PARTICIPANT = """INSERT OR IGNORE INTO sittings SELECT ?1, ?2, ?3, 0, 0
    WHERE (SELECT count(*) FROM sittings WHERE id = ?1) < ?4"""


def ranking_of(turn: int, result: Result | None) -> int:
    """Lowest is best: the quickest win, and of the losses the latest. Every win of a deal scores the same.

    A game that was stopped ranks like one that was lost in that turn.
    """
    return turn if result and result["winner"] == TEAM else WORST_RANKING - turn


def is_win(ranking: int) -> bool:
    return ranking < WORST_RANKING // 2


def statements(old: Table | None, new: Table, summary: StoredSummary) -> Statements:
    """The statements to store with a table's change, so that no finished game lacks its result.

    A sealed table has neither until its contest ends, so nothing that is made from them can tell of it.
    """
    if not new.config.dealt or new.is_sealed:
        return []
    written = [] if old is not None and old.config is new.config else _participation(old, new)
    if summary["result"] and _was_played(old, new):
        written += _results(new, summary, summary["result"])
    elif not summary["result"] and old is not None and old.phase == "over":  # a mistold card was taken back
        written += [(f"DELETE FROM {name} WHERE id = ?", (new.id,)) for name in ("results", *REVIEW_ROWS)]  # noqa: S608
    return written


def _was_played(old: Table | None, new: Table) -> bool:
    """Whether this change found a game under way. One that ends as it is dealt came from a file."""
    if old is None:  # it is new, or stored anew after a rules correction; neither has marks before a move
        return bool(new.game.marks)
    return old.phase == "playing" or old.is_sealed


def _participants(table: Table | None) -> set[str]:
    """The ids of all who have seen the deal, including watchers and those who have left."""
    if table is None or not table.config.dealt or table.is_sealed:
        return set()
    return {each.player_id for each in table.config.members.values()}


def _participation(old: Table | None, new: Table) -> Statements:
    written: Statements = [
        (_ADD_PARTICIPANT, (new.id, player_id, new.seed, limits.PARTICIPANTS_KEPT))
        for player_id in _participants(new) - _participants(old)
    ]
    if any(seat.bot for seat in new.config.seats.values()):
        written.append(("UPDATE sittings SET bots = 1 WHERE id = ? AND NOT bots", (new.id,)))
    return written


def _results(table: Table, summary: StoredSummary, result: Result) -> Statements:
    game, turn = table.game, summary["turn"]
    roles = dict(
        zip([seat for seat in game.sides if seat not in game.opponents], summary["roles"], strict=False)
    )
    seated = [(member.player_id, own) for member in table.members() if (own := table.held_by(member.id))]
    written: Statements = []
    for player_id, own in seated:
        outcome = StoredResult(
            game=summary["game"],
            options=summary["options"],
            turn=turn,
            result=result,
            side=cast("Camp", game.camp(own[0]) if len(own) == 1 else TEAM),
            roles=[roles[seat] for seat in own if seat in roles],
            people=len(seated),
        )
        row = table.id, player_id, table.seed, table.updated, outcome.model_dump_json(), table.kind
        written.append((_ADD_RESULT, (*row, ranking_of(turn, result))))
    return written


def seen_in_review(seed: str, player_id: str) -> Change:
    """A shared review shows a deal as another table would, so no later try of it is a first."""
    return Change(
        [("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, 0, 0)", (f"review.{seed}", player_id, seed))]
    )


def has_seen_in_review(db: sqlite3.Connection, seed: str, player_id: str) -> bool:
    query = "SELECT 1 FROM sittings WHERE id = ? AND holder = ?"
    return db.execute(query, (f"review.{seed}", player_id)).fetchone() is not None


def can_be_first_try(db: sqlite3.Connection, seed: str, player_id: str) -> bool:
    """Whether this is a shared or daily deal of which the player has finished no try."""
    query = """SELECT 1 FROM deals WHERE seed = ?1 AND kind != 'chosen'
        AND NOT EXISTS (SELECT 1 FROM results WHERE seed = ?1 AND holder = ?2)"""
    return db.execute(query, (seed, player_id)).fetchone() is not None


def spoiler(db: sqlite3.Connection, table_id: str, player_id: str) -> Spoiler | None:
    """Why a table of a shared deal would not count as a first try if it ended now."""
    row = db.execute(_SPOILER, (table_id, player_id)).fetchone()
    return cast("Spoiler", row[0]) if row else None


def spoiler_of(db: sqlite3.Connection, table: Table, player_id: str) -> Spoiler | None:
    """Why a table in any phase is no first try of its shared deal."""
    if table.kind not in ("shared", "daily"):
        return None
    if table.phase == "playing":
        return spoiler(db, table.id, player_id)
    if table.phase == "lobby":
        row = db.execute(_SPOILER_IN_LOBBY, (table.id, player_id, table.seed)).fetchone()
    else:
        row = db.execute(_SPOILER_AT_END, (table.id, player_id)).fetchone()
    return cast("Spoiler | None", row and row[0])


def shows_unseen_deal(db: sqlite3.Connection, table: Table, player_id: str) -> bool:
    """Whether joining would show a newcomer the cards of a shared deal that they have yet to see."""
    if table.kind == "chosen" or not table.config.dealt or not can_be_first_try(db, table.seed, player_id):
        return False
    query = "SELECT 1 FROM sittings WHERE seed = ? AND holder = ?"
    return db.execute(query, (table.seed, player_id)).fetchone() is None


def unfinished_try(db: sqlite3.Connection, seed: str, player_id: str) -> str | None:
    """The player's table of a shared deal: a game under way, or else the lobby of their first try."""
    values = seed, player_id
    row = db.execute(_UNFINISHED, values).fetchone() or db.execute(_LOBBY, values).fetchone()
    return str(row[0]) if row else None


def spoiled_by_joining(db: sqlite3.Connection, table: Table, player_id: str) -> tuple[bool, bool]:
    """Whether a newcomer would spoil this table's first try, and whether one of their own elsewhere."""
    if table.kind == "chosen":  # an answer would confirm a guess at the seed
        return False, False
    values = table.seed, player_id
    seen = db.execute("SELECT 1 FROM sittings WHERE seed = ? AND holder = ? AND id != ?", (*values, table.id))
    if seen.fetchone() is None:
        return False, False
    is_try = table.kind in ("shared", "daily") and table.phase != "over"
    own = [each for each, first in db.execute(_UNFINISHED, values).fetchall() if first and each != table.id]
    return (
        is_try and spoiler(db, table.id, player_id) is None,
        any(spoiler(db, each, player_id) is None for each in own),
    )


def hint_given(table_id: str) -> Change:
    """This is not in the table's config, whose change would show one side that the other has asked."""
    return Change([("UPDATE sittings SET hints = 1 WHERE id = ?", (table_id,))])
