"""The routes for shared deals and results."""

from fastapi import Depends, Response

from stemtide.server.deals import results, shared
from stemtide.server.http.common import Call, TheCall, new_router
from stemtide.server.protocol.deals import Daily, DealPage, FirstTry, Group, Results
from stemtide.server.protocol.tables import Body, Link, Name
from stemtide.server.store import participation, puzzles, standings
from stemtide.server.store import results as stored_results
from stemtide.server.store.deals import SharedDeal

_SURCHARGE = 9  # in requests
_RESULTS_A_REQUEST = 20
_MOST_FOR_RESULTS = 300  # well within a burst, or they could not be read at all


async def _pay(call: TheCall) -> None:
    call.spend(_SURCHARGE)


router = new_router("/api", dependencies=[Depends(_pay)])
private_router = new_router("/api", dependencies=[Depends(_pay)])


class Signature(Body):
    name: Name | None


async def _page(call: Call, deal: SharedDeal) -> DealPage:
    return await call.lobby.storage.survey(standings.page, deal, call.player_id)


@router.post("/tables/{table_id}/share")
async def share_deal(table_id: str, call: TheCall) -> DealPage:
    """Give the deal of a finished table a link, `/deal/ID`. The same deal always gets the same id.

    The answer is 403 `table.not-over` before the end, and 409 `table.not-a-deal` if it began at a position.
    """
    table = await call.lobby.finished(table_id, call.caller)
    return await _page(call, await shared.share(call.lobby.storage, table))


@private_router.get("/tables/{table_id}/spoiler")
async def show_first_try(table_id: str, call: TheCall) -> FirstTry:
    """Why a table of a shared deal is no first try, or in the lobby why it would be none."""
    table = (await call.lobby.visit(table_id, call.caller)).table
    return FirstTry(
        spoiled_by=await call.lobby.storage.survey(participation.spoiler_of, table, call.player_id)
    )


@router.get("/daily")
async def deals_of_the_day(call: TheCall) -> Daily:
    """Today's deal of each game. Days are those of UTC.

    A damaged deal is left out, and its own routes answer 422 `table.damaged`.
    """
    return await shared.daily(call.lobby.storage, call.player_id)


@router.get("/deals/{deal_id}")
async def show_deal(deal_id: str, call: TheCall) -> DealPage:
    """A deal's options, your tries, and once you have finished one how others did."""
    return await _page(call, await shared.find(call.lobby.storage, deal_id))


@private_router.get("/deals/{deal_id}/link", response_model=Link)
async def deal_link(deal_id: str, call: TheCall) -> Response:
    """The address at which others can play the deal."""
    return call.link(f"/deal/{(await shared.find(call.lobby.storage, deal_id)).id}")


@router.post("/deals/{deal_id}/sign")
async def sign_result(deal_id: str, body: Signature, call: TheCall) -> DealPage:
    """Show a name beside your first try. Null takes it away."""
    deal = await shared.find(call.lobby.storage, deal_id)
    call.lobby.meters.talk.spend(f"{call.player_id} {deal.id}")
    await shared.sign(call.lobby.storage, deal, call.player_id, body.name)
    return await _page(call, deal)


@router.get("/results")
async def list_results(
    call: TheCall, deals: Group | None = None, bots: bool = True, hints: bool = True
) -> Results:
    """Your results in one group of deals, by default that of your latest game.

    `bots=false` and `hints=false` leave out games that had them.
    """
    storage = call.lobby.storage
    count = await storage.survey(stored_results.count, call.player_id)
    call.spend(min(count // _RESULTS_A_REQUEST, _MOST_FOR_RESULTS))
    tried = await storage.survey(puzzles.count, call.player_id)
    return await storage.survey(
        lambda db: results.summed(stored_results.of_player(db, call.player_id), tried, deals, bots, hints)
    )


@router.delete("/results", status_code=204)
async def forget_results(call: TheCall) -> Response:
    """Delete all your results, places in the standings and puzzle ratings. Your tables stay."""
    await call.lobby.storage.write(stored_results.deletion(call.player_id))
    return Response(status_code=204)
