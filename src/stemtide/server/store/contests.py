"""The stored contests, their teams, and who is on which."""

import sqlite3
from dataclasses import astuple, dataclass

from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_MEMBERS, NOTE_BYTES
from stemtide.server.protocol.contests import ContestSummary
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import Pace, StoredSummary
from stemtide.server.store.kept_deal import KeptDeal
from stemtide.server.store.participation import Statements, ranking_of
from stemtide.server.store.storage import Change
from stemtide.server.tables.table import Table

TEAM_REVIEW = "team."  # the start of the id of a team's review
_LISTED = 50
_TEAMS = """SELECT number, name, games.id, phase, turn, result, ranking, chances,
    EXISTS (SELECT 1 FROM reviews WHERE reviews.id = ?2 || contest || '.' || number)
    FROM teams LEFT JOIN games USING (id) WHERE contest = ?1 ORDER BY number"""
_BEGUN = "SELECT 1 FROM teams WHERE contest = contests.id AND phase != 'lobby'"
# A team whose table has been deleted in mid-game has had its try.
_TO_END = """SELECT id FROM contests WHERE ended IS NULL AND (closes_at <= ? OR NOT EXISTS (
    SELECT 1 FROM teams LEFT JOIN games USING (id) WHERE contest = contests.id
        AND (phase = 'lobby' OR phase = 'playing' AND games.id IS NOT NULL)))"""
# One statement, so that neither the deal nor another request can come between its checks and its row.
_ENTER = """INSERT OR IGNORE INTO entrants SELECT contest, ?3, number, ?4 FROM teams
    WHERE contest = ?1 AND number = ?2 AND phase = 'lobby'
        AND (SELECT count(*) FROM entrants WHERE contest = ?1 AND team = ?2) < ?5"""
# The contests in which nothing has happened since ?1, and that wait for no later closing time.
_STALE = """SELECT id FROM contests WHERE coalesce(ended, created) < ?1
    AND (ended IS NOT NULL OR coalesce(closes_at, 0) < 1000 * strftime('%s', ?1))
    AND NOT EXISTS (SELECT 1 FROM teams JOIN progress USING (id)
        WHERE contest = contests.id AND updated >= ?1)"""
RIVALS = """SELECT 1 FROM entrants AS one JOIN entrants AS other USING (contest) JOIN contests ON id = contest
    WHERE one.holder = ?1 AND other.holder = ?2 AND one.team != other.team AND ended IS NULL"""
# Nobody could close it by hand any more, and one absent team would keep it open for ever.
CLOSE_WITHOUT_ORGANISER = """UPDATE contests SET closes_at = 1000 * strftime('%s', 'now', '+30 days')
    WHERE holder = ?1 AND ended IS NULL AND closes_at IS NULL"""


@dataclass(frozen=True, repr=False)  # no repr, so that no log can quote the seed
class StoredContest(KeptDeal):
    id: str
    holder: str
    name: str
    game: str
    setup: str  # JSON
    seed: str
    pace: Pace
    turn_seconds: int | None
    closes_at: int | None
    club: str | None
    created: str
    ticked: int = 0
    ended: str | None = None
    parting: str | None = None  # JSON

    def summary(self) -> ContestSummary:
        return ContestSummary(
            id=self.id,
            name=self.name,
            game=self.game,
            options=self.options(),
            open=self.ended is None,
            closes_at=self.closes_at,
            created=self.created,
        )


@dataclass(frozen=True)
class StoredTeam:
    number: int
    name: str
    table: str | None  # None until it is opened, and once it is deleted
    phase: str  # of its table, when the contest last heard of it
    turn: int
    result: str | None  # JSON
    ranking: int | None
    chances: str | None  # JSON
    has_review: bool


def review_id(contest_id: str, team: int) -> str:
    return f"{TEAM_REVIEW}{contest_id}.{team}"


def addition(contest: StoredContest, teams: list[str]) -> Change:
    rows = {
        "INSERT INTO contests VALUES {}": [astuple(contest)],
        "INSERT INTO teams (contest, number, name) VALUES {}": [
            (contest.id, number, name) for number, name in enumerate(teams, 1)
        ],
    }
    return Change(rows=rows, added=NOTE_BYTES * (2 + len(teams)))


def find(db: sqlite3.Connection, contest_id: str) -> StoredContest:
    row = db.execute("SELECT * FROM contests WHERE id = ?", (contest_id,)).fetchone()
    if row is None:
        raise TableError(404, "no-contest")
    return StoredContest(*row)


def _listed(db: sqlite3.Connection, condition: str, value: str) -> list[ContestSummary]:
    """The open ones first, and then the latest. One that ended before any team began is left out."""
    query = f"""SELECT * FROM contests WHERE {condition} AND (ended IS NULL OR EXISTS ({_BEGUN}))
        ORDER BY ended IS NOT NULL, created DESC LIMIT {_LISTED}"""  # noqa: S608
    return [StoredContest(*row).summary() for row in db.execute(query, (value,))]


def of_player(db: sqlite3.Connection, player_id: str) -> list[ContestSummary]:
    return _listed(db, "(holder = ?1 OR id IN (SELECT contest FROM entrants WHERE holder = ?1))", player_id)


def of_club(db: sqlite3.Connection, club_id: str) -> list[ContestSummary]:
    return _listed(db, "club = ?1", club_id)


def teams(db: sqlite3.Connection, contest_id: str) -> list[StoredTeam]:
    return [StoredTeam(*row) for row in db.execute(_TEAMS, (contest_id, TEAM_REVIEW))]


def names(db: sqlite3.Connection, contest_id: str) -> list[tuple[int, str]]:
    """Each entrant's team and name, in the order in which they came."""
    return db.execute(
        "SELECT team, name FROM entrants WHERE contest = ? ORDER BY rowid", (contest_id,)
    ).fetchall()


def people(db: sqlite3.Connection, contest_id: str) -> list[str]:
    """The ids of its entrants and its organiser."""
    query = "SELECT holder FROM entrants WHERE contest = ?1 UNION SELECT holder FROM contests WHERE id = ?1"
    return [each for (each,) in db.execute(query, (contest_id,))]


def team_of(db: sqlite3.Connection, contest_id: str, player_id: str) -> int | None:
    query = "SELECT team FROM entrants WHERE contest = ? AND holder = ?"
    (team,) = db.execute(query, (contest_id, player_id)).fetchone() or [None]
    return None if team is None else int(team)


def entering(contest_id: str, team: int, player_id: str, name: str) -> Change:
    """It does nothing for a player who is on a team, nor for a team that is full or has seen the cards."""
    return Change([(_ENTER, (contest_id, team, player_id, name, MOST_MEMBERS))], added=NOTE_BYTES)


def statements(old: Table | None, new: Table, summary: StoredSummary) -> Statements:
    """What to store with a table's change, so that its team's row is never behind it."""
    entry = new.config.contest
    if entry is None or not entry.open:
        return []
    turn, result = summary["turn"], summary["result"]
    if old and old.config is new.config and (old.phase, old.game.match.state.turn) == (new.phase, turn):
        return []
    ranking = ranking_of(turn, result) if new.config.dealt else None
    values = new.id, new.phase, turn, result and encode(result).decode(), ranking, entry.turn_ends_at
    update = """UPDATE teams SET (id, phase, turn, result, ranking, due) = (?, ?, ?, ?, ?, ?)
        WHERE contest = ? AND number = ?"""
    rename = "UPDATE entrants SET name = ? WHERE contest = ? AND holder = ?"
    renamed = [each for each in new.members() if old is None or old.find_member(each.player_id) != each]
    return [
        (update, (*values, entry.id, entry.team)),
        *[(rename, (each.name, entry.id, each.player_id)) for each in renamed],
    ]


def closing(contest_id: str, at: int) -> Change:
    update = (
        "UPDATE contests SET closes_at = min(coalesce(closes_at, ?2), ?2) WHERE id = ?1 AND ended IS NULL"
    )
    return Change([(update, (contest_id, at))])


def to_end(db: sqlite3.Connection, now: int, contest_id: str | None = None) -> list[str]:
    """The open contests whose time is up or whose teams have all finished: of all, or of this one."""
    query, values = (_TO_END, [now]) if contest_id is None else (f"{_TO_END} AND id = ?", [now, contest_id])
    return [each for (each,) in db.execute(query, values)]


def parting_added(contest_id: str, parting: str) -> Change:
    """The first stays, since an unfinished game may have gone on before an interrupted ending is repeated."""
    return Change(
        [("UPDATE contests SET parting = ? WHERE id = ? AND parting IS NULL", (parting, contest_id))]
    )


def ending(contest_id: str, at: str) -> Change:
    return Change(
        [
            ("UPDATE contests SET ended = ? WHERE id = ?", (at, contest_id)),
            ("UPDATE teams SET due = NULL WHERE contest = ?", (contest_id,)),
        ]
    )


def chances_added(contest_id: str, team: int, chances: str) -> Change:
    update = "UPDATE teams SET chances = ? WHERE contest = ? AND number = ?"
    return Change([(update, (chances, contest_id, team))])


def finished_table(db: sqlite3.Connection, review: str) -> str | None:
    """The table that still holds the very game of a team's review, and so may have its analysis."""
    contest_id, _, team = review.removeprefix(TEAM_REVIEW).partition(".")
    query = "SELECT id FROM teams JOIN games USING (id) WHERE contest = ? AND number = ? AND phase = 'over'"
    (table_id,) = db.execute(query, (contest_id, team)).fetchone() or [None]
    return None if table_id is None else str(table_id)


def running_clocks(db: sqlite3.Connection) -> list[tuple[str, int, int]]:
    """Each one's table, when its turn ends, and when the server is last known to have been running."""
    query = """SELECT teams.id, due, ticked FROM teams JOIN games USING (id)
        JOIN contests ON contest = contests.id WHERE due IS NOT NULL"""
    return db.execute(query).fetchall()


def tick(now: int) -> Change:
    update = "UPDATE contests SET ticked = ? WHERE id IN (SELECT contest FROM teams WHERE due IS NOT NULL)"
    return Change([(update, (now,))])


def next_closing(db: sqlite3.Connection, now: int) -> int | None:
    query = "SELECT min(closes_at) FROM contests WHERE ended IS NULL AND closes_at > ?"
    (at,) = db.execute(query, (now,)).fetchone()
    return None if at is None else int(at)


def unplayed(db: sqlite3.Connection, before: str) -> list[str]:
    """The stale contests in which no team began, once their lobbies have expired."""
    query = f"""{_STALE} AND NOT EXISTS ({_BEGUN})
        AND NOT EXISTS (SELECT 1 FROM teams JOIN games USING (id) WHERE contest = contests.id)"""  # noqa: S608
    return [each for (each,) in db.execute(query, (before,))]


def abandoned(db: sqlite3.Connection, before: str) -> list[str]:
    """The stale contests that have no standings."""
    query = f"{_STALE} AND (ended IS NULL OR NOT EXISTS ({_BEGUN}))"
    return [each for (each,) in db.execute(query, (before,))]


def open_tables(db: sqlite3.Connection) -> dict[str, str]:
    """The tables of the open contests, each with its contest."""
    query = "SELECT teams.id, contest FROM teams JOIN contests ON contest = contests.id WHERE ended IS NULL"
    return dict(db.execute(query).fetchall())


def deletion(contest_id: str) -> Change:
    reviews = f"{TEAM_REVIEW}{contest_id}"
    return Change(
        [
            ("DELETE FROM contests WHERE id = ?", (contest_id,)),
            ("DELETE FROM teams WHERE contest = ?", (contest_id,)),
            ("DELETE FROM entrants WHERE contest = ?", (contest_id,)),
            ("DELETE FROM reviews WHERE id > ?1 || '.' AND id < ?1 || '/'", (reviews,)),
        ]
    )
