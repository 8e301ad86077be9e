"""Opens a contest, lets people onto its teams, and closes it."""

import json
import secrets
from itertools import combinations

import orjson

from stemtide._api import games
from stemtide.core.match import Deal, Match
from stemtide.registry import plugin
from stemtide.server import commanding
from stemtide.server.contests.comparison import chances_of
from stemtide.server.contests.keeper import Keeper
from stemtide.server.contests.page import CHANCES, page_of
from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_MEMBERS, TEAM_BYTES, Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.players.names import checked_name, look_alike
from stemtide.server.protocol.contests import Contest, Entering, NewContest
from stemtide.server.protocol.tables import ContestEntry, Level, NewTable, SettingsChange
from stemtide.server.reviews.access import Reviews
from stemtide.server.store import clubs
from stemtide.server.store import contests as stored
from stemtide.server.store.contests import StoredContest, StoredTeam
from stemtide.server.store.times import timestamp
from stemtide.server.tables import seating, setup
from stemtide.server.tables.commands import Join
from stemtide.server.tables.table import Table, now

_OPPONENT: Level = "expert"
_YEAR_MS = 366 * 86_400_000


def _deal(wish: NewContest) -> Match:
    match, is_known = setup.deal(wish.game, wish.options)
    if is_known:
        raise TableError(422, "contest-seed")
    if match.state.waiting() == "draft":  # the teams would pick different roles
        options = match.rules.view(match.state, match.seat(None))["options"]
        roles = secrets.SystemRandom().sample(plugin(match.rules.name).roles(options), len(match.seats()))
        match = games.deal(match.rules.name, {**_setup(match), "roles": roles})
    return match


def _setup(match: Match) -> dict[str, object]:
    assert isinstance(match.origin, Deal)
    return dict(match.origin.setup.to_json())


def _team_table(contest: StoredContest, team: StoredTeam, caller: Caller, wish: Entering) -> Table:
    match = contest.match()
    # A teammate could throw the game from an opponent's seat.
    bots = {seat: _OPPONENT for seat in match.seats() if seat in match.rules.opponents}
    body = NewTable(
        online=True, name=wish.name, pauses=wish.pauses, bots=bots, settings=SettingsChange(pace=contest.pace)
    )
    table = setup.open_table(caller.player_id, match, body, known=False, fixed=True, source=None)
    entry = ContestEntry(
        id=contest.id,
        name=contest.name,
        team=team.number,
        team_name=team.name,
        closes_at=contest.closes_at,
        turn_seconds=contest.turn_seconds,
    )
    table.config = table.config.but(contest=entry)
    return table


class Contests:
    def __init__(self, lobby: Lobby, reviews: Reviews) -> None:
        self._lobby, self._storage, self._reviews = lobby, lobby.storage, reviews
        self.keeper = Keeper(lobby)

    async def open(self, caller: Caller, wish: NewContest) -> Contest:
        name, teams = checked_name(wish.name), [checked_name(each) for each in wish.teams]
        if twin := next((one for one, other in combinations(teams, 2) if look_alike(one, other)), None):
            raise TableError(422, "team-twice", name=twin)
        if wish.closes_at is not None and not now() < wish.closes_at <= now() + _YEAR_MS:
            raise TableError(422, "closing-time")
        if wish.club is not None:
            await self._storage.read(clubs.member_of, wish.club, caller.player_id)
        match = _deal(wish)
        await self._lobby.check_room(caller)
        contest = StoredContest(
            id=secrets.token_urlsafe(12),
            holder=caller.player_id,
            name=name,
            game=match.rules.name,
            setup=json.dumps(_setup(match)),
            seed=str(match.state.seed.value),
            pace=wish.pace,
            turn_seconds=wish.turn_seconds,
            closes_at=wish.closes_at,
            club=wish.club,
            created=timestamp(),
        )
        change = stored.addition(contest, teams)
        self._lobby.directory.check(caller)
        self._lobby.meters.store(caller.address, change.added)
        await self._storage.write(change)
        self._lobby.contest_news.set()  # it may close before the next tick
        return await self.show(contest.id, caller)

    async def show(self, contest_id: str, caller: Caller) -> Contest:
        await self.keeper.end_if_due(contest_id)
        return await page_of(self._storage, contest_id, caller.player_id)

    async def close(self, contest_id: str, caller: Caller) -> Contest:
        if (await self._storage.survey(stored.find, contest_id)).holder != caller.player_id:
            raise TableError(403, "organiser-only")
        await self._storage.write(stored.closing(contest_id, now()))
        return await self.show(contest_id, caller)

    async def enter(self, contest_id: str, caller: Caller, wish: Entering) -> LiveTable:
        """Put the caller on a team for good, and at its table. The first to come opens that."""
        storage, lobby = self._storage, self._lobby
        async with self.keeper.lock:
            contest = await storage.survey(stored.find, contest_id)
            if contest.ended or (contest.closes_at is not None and contest.closes_at <= now()):
                raise TableError(403, "contest-closed")
            teams = await storage.survey(stored.teams, contest_id)
            if wish.team > len(teams):
                raise TableError(422, "no-team", number=wish.team)
            team = teams[wish.team - 1]
            own = await storage.survey(stored.team_of, contest_id, caller.player_id)
            if own is not None and own != team.number:
                raise TableError(409, "other-team", name=teams[own - 1].name)
            if team.phase != "lobby" and not (own and team.table):
                raise TableError(409, "team-begun", name=team.name)
            if team.table is None:
                table = _team_table(contest, team, caller, wish)
                await lobby.check_room(caller)
                lobby.meters.store(caller.address, TEAM_BYTES)
                await self._bind(contest_id, team, caller, table.host.name)
                return await lobby.add(table, caller)
            if own is None:
                # A name that is taken, or a locked table, must not cost the choice of a team.
                trial = (await lobby.load(team.table, caller)).table.copy()
                seating.join(trial, caller.player_id, wish.name, wish.pauses)
                await self._bind(contest_id, team, caller, trial.member(caller.player_id).name)
            live = await lobby.find(team.table, caller)
            await commanding.run_command(lobby, live, caller, Join(name=wish.name, pauses=wish.pauses))
            return live

    async def _bind(self, contest_id: str, team: StoredTeam, caller: Caller, name: str) -> None:
        change = stored.entering(contest_id, team.number, caller.player_id, name)
        self._lobby.directory.check(caller)
        self._lobby.meters.store(caller.address, change.added)
        await self._storage.write(change)
        if await self._storage.survey(stored.team_of, contest_id, caller.player_id) != team.number:
            raise TableError(409, "team-closed", name=team.name, most=MOST_MEMBERS)

    async def analyse_next(self, contest_id: str, caller: Caller) -> Contest:
        """Take one more team's chances from its review, once that is analysed."""
        shown = await self.show(contest_id, caller)
        if shown.open:
            raise TableError(403, "contest-open")
        team = next((each for each in shown.teams if each.review and each.chances is None), None)
        if team is None or team.review is None:
            return shown
        chances = []
        if shown.calibrated:
            try:
                review = await self._reviews.of_team(team.review, caller)
            except TableError as error:
                if error.code != "table.review-too-long":
                    raise
            else:
                await self._reviews.cache.follow(review, caller, 1)
                chances = chances_of(review.match, orjson.loads(review.game)["turns"], review.analysis or {})
        await self._storage.write(
            stored.chances_added(contest_id, team.number, CHANCES.dump_json(chances).decode())
        )
        return await self.show(contest_id, caller)
