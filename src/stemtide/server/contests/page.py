"""A contest as one player may see it. While it is open, it tells of a game only whether it is over."""

import json
from typing import Any

from pydantic import TypeAdapter

from stemtide.agents.calibration import is_calibrated
from stemtide.core.names import WATCHER
from stemtide.server.contests.comparison import divergence_of
from stemtide.server.protocol.contests import Chance, Contest, Parting, Team, TeamState
from stemtide.server.store import clubs
from stemtide.server.store import contests as stored
from stemtide.server.store import tables as stored_tables
from stemtide.server.store.contests import StoredContest, StoredTeam
from stemtide.server.store.storage import Storage

CHANCES = TypeAdapter(list[Chance])
_PARTING = TypeAdapter[Parting | None](Parting | None)


async def page_of(storage: Storage, contest_id: str, player_id: str) -> Contest:
    def read(db: Any) -> Contest:
        contest, teams = stored.find(db, contest_id), stored.teams(db, contest_id)
        own, names = stored.team_of(db, contest_id, player_id), stored.names(db, contest_id)
        table = teams[own - 1].table if own else None
        is_member = table is not None and stored_tables.is_host(db, table, player_id) is not None
        shown = Contest(
            **contest.summary().model_dump(),
            pace=contest.pace,
            turn_seconds=contest.turn_seconds,
            club=contest.club if contest.club and clubs.find_member(db, contest.club, player_id) else None,
            organiser=contest.holder == player_id,
            team=own,
            table=table if is_member else None,
            teams=[
                Team(
                    number=team.number,
                    name=team.name,
                    players=[name for number, name in names if number == team.number],
                    state=_state(team, is_open=contest.ended is None),
                )
                for team in teams
            ],
        )
        if not shown.open:
            _add_outcome(shown, contest, teams)
        return shown

    return await storage.survey(read)


def _state(team: StoredTeam, *, is_open: bool) -> TeamState:
    if team.phase == "lobby":
        return "waiting" if is_open else "absent"
    return "finished" if team.phase == "over" else "playing" if is_open and team.table else "unfinished"


def _add_outcome(shown: Contest, contest: StoredContest, teams: list[StoredTeam]) -> None:
    rankings = [team.ranking for team in teams if team.ranking is not None]
    for each, team in zip(shown.teams, teams, strict=True):
        if team.ranking is not None:
            each.place = 1 + sum(other < team.ranking for other in rankings)
            each.turn, each.result = team.turn, json.loads(team.result or "null")
            if team.has_review:
                each.review = stored.review_id(contest.id, team.number)
                each.chances = None if team.chances is None else CHANCES.validate_json(team.chances)
    match = contest.match()
    shown.seed, shown.calibrated = contest.seed, is_calibrated(match.rules.view(match.state, WATCHER))
    shown.parting = _PARTING.validate_json(contest.parting or "null")
    if all(each.chances is not None for each in shown.teams if each.review):
        curves = {each.number: each.chances or [] for each in shown.teams}
        shown.divergence = divergence_of(curves, {each.number for each in shown.teams if each.result})
