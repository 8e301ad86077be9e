"""A club's unfinished tables, and its finished games, which outlive their tables."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import TypeAdapter

from stemtide.registry import GAME_IDS, plugin
from stemtide.server.errors import TableError
from stemtide.server.protocol.clubs import ClubSeat, ClubTable
from stemtide.server.protocol.tables import Level, StoredSummary
from stemtide.server.store import listing, participation, results
from stemtide.server.store.participation import Statements
from stemtide.server.tables.config import TableConfig
from stemtide.server.tables.table import Table

REVIEW = "club."  # the start of a review's id, which goes on with CLUB.NUMBER
_TABLES_SHOWN = 50
_SUMMARY = TypeAdapter(StoredSummary)
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
# A seat counts for whoever made most of its moves, so nobody gains by taking or leaving it near the end.
# The moves of the last command are not stored yet, and a game with no others goes to those seated now.
_MOVERS = """SELECT seats.key AS seat, coalesce((
        SELECT player FROM moves WHERE id = :table AND number < :stored_moves
            AND line LIKE seats.key || ':%' AND player != ''
        GROUP BY player ORDER BY count(*) DESC, min(number) LIMIT 1
    ), seats.value) AS mover FROM json_each(:seats) AS seats"""
# Each mover as the club knows them: by their number, by a bot's level, or as null for a guest.
_PLAYERS = f"""SELECT json_group_object(seat, coalesce(
    (SELECT number FROM club_members WHERE club = :club AND NOT gone
        AND holder = (SELECT value FROM json_each(:player_ids) WHERE key = mover)),
    (SELECT value FROM json_each(:levels) WHERE value = mover)
)) FROM ({_MOVERS})"""  # noqa: S608
_ADVANTAGE = """SELECT
    CASE WHEN :known THEN 'known' WHEN max(bots) THEN 'bots' WHEN max(hints) THEN 'hints' END
FROM sittings WHERE id = :table"""
_ADD_GAME = f"""INSERT OR IGNORE INTO club_games
    (club, number, season, players, advantage, id, finished, seed, game, difficulty, winner, score, summary)
SELECT id,
    (SELECT coalesce(max(number), 0) + 1 FROM club_games WHERE club = :club),
    (SELECT max(number) FROM club_seasons WHERE club = :club),
    ({_PLAYERS}), ({_ADVANTAGE}), :table, :finished, :seed, :game, :difficulty, :winner, :score, :summary
FROM clubs WHERE id = :club"""  # noqa: S608
_DROP_TABLE = "DELETE FROM club_tables WHERE id = ?"
_UNFINISHED = """SELECT id, facts, summary, updated
FROM club_tables JOIN games USING (id) JOIN progress USING (id)
WHERE club = ? ORDER BY updated DESC LIMIT ?"""
# The index `club_scores` has these columns in this order, so that a season's are read from it alone.
_ALIKE = "game, difficulty, advantage, players, winner, score"
_HISTORY = f"""SELECT {_ALIKE}, id, number, season, finished, seed, summary,
    (SELECT 1 FROM members WHERE id = club_games.id AND holder = ?3),
    (SELECT 1 FROM games WHERE id = club_games.id)
FROM club_games WHERE club = ?1 AND number < ?2 {{}} ORDER BY number DESC"""  # noqa: S608


def statements(old: Table | None, new: Table, summary: StoredSummary) -> Statements:
    """To store with a table's change, after those of its participation. A closed club gains no row."""
    before, club, result = old and old.config.club, new.config.club, summary["result"]
    if club is None:
        return [(_DROP_TABLE, (new.id,))] if before else []
    if result is None:
        add = "INSERT OR IGNORE INTO club_tables SELECT ?, id FROM clubs WHERE id = ?"
        return [] if before else [(add, (new.id, club))]
    if old is not None and old.is_revealed:
        return []
    values = {
        "club": club,
        "table": new.id,
        "stored_moves": len((old or new).game.moves),
        "seats": json.dumps({name: seat.player for name, seat in new.config.seats.items()}),
        "player_ids": json.dumps({each.id: each.player_id for each in new.config.members.values()}),
        "levels": json.dumps(get_args(Level)),
        "known": new.kind != "fresh",
        "finished": new.updated,
        "seed": new.seed,
        "game": new.game_id,
        "difficulty": results.difficulty_of(new.game_id, summary["options"]),
        "winner": result["winner"],
        "score": result["score"],
        "summary": json.dumps(summary),
    }
    return [(_DROP_TABLE, (new.id,)), (_ADD_GAME, values)]


def seats_of(game: str, roles: list[str], players: dict[str, Any]) -> list[ClubSeat]:
    """Each player is a member's number, a bot's level, None for a guest, or empty for nobody."""
    team = [seat for seat in players if seat not in plugin(game).rules().opponents]
    played = dict(zip(team, roles, strict=False))
    return [
        ClubSeat(
            seat=seat,
            role=played.get(seat),
            member=player if isinstance(player, int) else None,
            guest=player is None,
            bot=player if player in get_args(Level) else None,
        )
        for seat, player in players.items()
    ]


def unfinished(db: sqlite3.Connection, club_id: str, player_id: str) -> list[ClubTable]:
    """A table that is damaged is left out."""
    query = "SELECT holder, number FROM club_members WHERE club = ? AND NOT gone"
    numbers, found = dict(db.execute(query, (club_id,))), []
    for table_id, facts, stored, updated in db.execute(_UNFINISHED, (club_id, _TABLES_SHOWN)):
        with suppress(*_DAMAGE):
            config, summary = TableConfig.model_validate_json(facts), listing.COLUMN.validate_json(stored)
            players = {
                name: numbers.get(config.members[seat.member].player_id) if seat.member else seat.player
                for name, seat in config.seats.items()
            }
            # In a lobby some seats may have picked a role, and others not.
            roles = summary["roles"] if config.dealt else []
            own, awaited = config.by_player.get(player_id), summary.get("openly_awaited", [])
            waiting = [config.seats_by_member[each][0] for each in awaited if each in config.seats_by_member]
            shown = {
                "id": table_id,
                "updated": updated,
                "pace": config.settings.pace,
                "locked": config.settings.locked,
                "joined": own is not None,
                "your_move": own is not None and own.id in summary.get("awaited", []),
                "waiting_for": [players[name] for name in waiting if isinstance(players[name], int)],
                "seats": seats_of(summary["game"], roles, players),
            }
            found.append(ClubTable.model_validate({**summary, **shown}))
    return found


@dataclass(frozen=True)
class Played:
    """All that a score list needs of a game."""

    game: str
    difficulty: str  # JSON
    advantage: str | None
    players: dict[str, Any]  # by seat, as in `seats_of`
    winner: str
    score: int


def _heirs(db: sqlite3.Connection, club_id: str) -> dict[int, int]:
    """For each member who turned out to be another's second device, that other."""
    return dict(db.execute("SELECT number, heir FROM club_members WHERE club = ? AND heir", (club_id,)))


def _played(row: list[Any], heirs: dict[int, int]) -> Played:
    game, difficulty, advantage, players, winner, score = row
    if game not in GAME_IDS:
        raise LookupError(game)
    players = {seat: heirs.get(each, each) for seat, each in json.loads(players).items()}
    return Played(game, difficulty, advantage, players, winner, int(score))


def count(db: sqlite3.Connection, club_id: str) -> int:
    return int(
        db.execute("SELECT coalesce(max(number), 0) FROM club_games WHERE club = ?", (club_id,)).fetchone()[0]
    )


def alike(db: sqlite3.Connection, club_id: str, season: int | None) -> Iterator[tuple[Played, int]]:
    """The games of a season or of all, with how many went just so. One that is damaged is left out."""
    heirs = _heirs(db, club_id)
    query = f"""SELECT {_ALIKE}, count(*) FROM club_games WHERE club = ?1 AND season BETWEEN ?2 AND ?3
        GROUP BY season, {_ALIKE}"""  # noqa: S608
    for *row, times in db.execute(query, (club_id, season or 0, season or 2**31)):
        with suppress(*_DAMAGE):
            yield _played(row, heirs), times


def history(
    db: sqlite3.Connection, club_id: str, player_id: str, season: int | None, before: int | None
) -> Iterator[tuple[Played, dict[str, Any]]]:
    """The games, latest first and read as they are asked for, with the fields of a `ClubGame`."""
    heirs, values = _heirs(db, club_id), (club_id, before or 2**31, player_id)
    query = _HISTORY.format("AND season = ?4" if season else "")
    rows = db.execute(query, (*values, season) if season else values)
    for *row, table_id, number, of_season, finished, seed, stored, is_member, is_kept in rows:
        with suppress(*_DAMAGE):
            played, summary = _played(row, heirs), _SUMMARY.validate_json(stored)
            # A table's id lets people in to its chat, so only those who were there are told it.
            review = table_id if is_member else f"{REVIEW}{club_id}.{number}" if is_kept else None
            deal = _deal_to_try(db, table_id, seed, player_id)
            # The roles, and how and when others lost, tell of the cards.
            fields = {**summary, "result": None, "turn": None} if deal else {**summary}
            fields |= {"number": number, "season": of_season, "finished": finished, "review": review}
            seats = seats_of(played.game, [] if deal else summary["roles"], played.players)
            yield played, {**fields, "seats": seats, "deal": deal}


def _deal_to_try(db: sqlite3.Connection, table_id: str, seed: str, player_id: str) -> str | None:
    """A game's shared deal, unless the player has finished a try of it, was there, or has seen a review."""
    if not participation.can_be_first_try(db, seed, player_id):
        return None
    was_there = db.execute("SELECT 1 FROM sittings WHERE id = ? AND holder = ?", (table_id, player_id))
    if was_there.fetchone() or participation.has_seen_in_review(db, seed, player_id):
        return None
    return str(db.execute("SELECT id FROM deals WHERE seed = ? AND kind != 'chosen'", (seed,)).fetchone()[0])


def reviewed_table(db: sqlite3.Connection, review_id: str, player_id: str) -> str:
    """The table behind a review that a member has reached from the club's history."""
    query = """SELECT club_games.id FROM club_members JOIN club_games USING (club) JOIN games USING (id)
        WHERE club = ? AND club_games.number = ? AND holder = ? AND NOT gone"""
    club_id, _, number = review_id.removeprefix(REVIEW).partition(".")
    row = db.execute(query, (club_id, number, player_id)).fetchone()
    if row is None:
        raise TableError(404, "club-no-review")
    return str(row[0])


def has_table(db: sqlite3.Connection, club_id: str, table_id: str) -> bool:
    query = "SELECT 1 FROM club_tables WHERE club = ? AND id = ?"
    return db.execute(query, (club_id, table_id)).fetchone() is not None
