"""The routes for contests."""

from typing import Annotated

from fastapi import Depends, Path, Response

from stemtide.server.http.common import TheCall, as_json, new_router
from stemtide.server.protocol.contests import Contest, ContestSummary, Entering, NewContest
from stemtide.server.protocol.tables import Link, Table
from stemtide.server.store import contests as stored

_SURCHARGE = 9  # in requests
ContestId = Annotated[str, Path(description="The `id` of a contest")]


async def _pay(call: TheCall) -> None:
    call.spend(_SURCHARGE)


router = new_router("/api/contests", dependencies=[Depends(_pay)])
private_router = new_router("/api/contests", dependencies=[Depends(_pay)])


@router.post("")
async def open_contest(body: NewContest, call: TheCall) -> Contest:
    """Open a contest on a new deal. Its page is `/contest/ID`."""
    return await call.contests.open(call.caller, body)


@router.get("")
async def list_contests(call: TheCall) -> list[ContestSummary]:
    """Up to 50 contests that you have opened or entered: the open ones first, and then the latest."""
    return await call.lobby.storage.survey(stored.of_player, call.player_id)


@router.get("/{contest_id}")
async def show_contest(contest_id: ContestId, call: TheCall) -> Contest:
    """A contest's teams, and once it has ended their standings."""
    return await call.contests.show(contest_id, call.caller)


@router.post("/{contest_id}/join", response_model=Table)
async def join_team(contest_id: ContestId, body: Entering, call: TheCall) -> Response:
    """Join a team for good, and its table. Once that is dealt, only those who were on the team can."""
    return as_json((await call.contests.enter(contest_id, call.caller, body)).show(call.player_id, None))


@router.post("/{contest_id}/close")
async def close_contest(contest_id: ContestId, call: TheCall) -> Contest:
    """The organiser closes the contest now."""
    return await call.contests.close(contest_id, call.caller)


@router.post("/{contest_id}/analysis")
async def analyse_contest(contest_id: ContestId, call: TheCall) -> Contest:
    """Answers when one more team has its `chances`, or at once if all have."""
    return await call.contests.analyse_next(contest_id, call.caller)


@private_router.get("/{contest_id}/link", response_model=Link)
async def contest_link(contest_id: ContestId, call: TheCall) -> Response:
    """The address at which others can enter the contest."""
    contest = await call.lobby.storage.survey(stored.find, contest_id)
    return call.link(call.gate.with_ticket(f"/contest/{contest.id}"))
