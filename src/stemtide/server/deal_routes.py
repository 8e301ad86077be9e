"""The routes for shared deals and results, which docs/deals.md describes."""

from datetime import UTC, datetime, timedelta
from functools import partial

from fastapi import Response

from stemtide.server import replies, results, seating, shared_deals, standings
from stemtide.server.commands import Body, Name
from stemtide.server.deal_replies import Daily, DealPage, Group, Results
from stemtide.server.errors import TableError
from stemtide.server.routes import Call, TheCall, new_router
from stemtide.server.shared_deals import SharedDeal
from stemtide.server.table import now

router = new_router("/api")
_SURCHARGE = 9  # in requests
_RESULTS_A_REQUEST = 20
_MOST_FOR_RESULTS = 300  # well within a burst, or a popular deal could not be opened at all


class Signature(Body):
    name: Name | None


async def _pay_for_results(call: Call, seed: str | None = None) -> None:
    """Reading takes time by the result: those of a seed, or else the caller's."""
    count = await call.lobby.storage.read(partial(results.count, holder=call.holder, seed=seed))
    call.lobby.meters.request(call.caller, min(count // _RESULTS_A_REQUEST, _MOST_FOR_RESULTS))


async def _page(call: Call, deal: SharedDeal) -> DealPage:
    await _pay_for_results(call, deal.seed)
    return await call.lobby.storage.read(partial(standings.page, deal=deal, holder=call.holder))


@router.post("/tables/{table_id}/share")
async def share_deal(table_id: str, call: TheCall) -> DealPage:
    """Give the deal of a finished table a link."""
    lobby = call.lobby
    lobby.meters.request(call.caller, _SURCHARGE)
    table = await lobby.finished(table_id, call.caller)
    return await _page(call, await shared_deals.share(lobby.storage, table, lobby.limits.stored_deals))


@router.get("/daily")
async def deals_of_the_day(call: TheCall) -> Daily:
    """Today's deal of each game. Days are those of UTC."""
    call.lobby.meters.request(call.caller, _SURCHARGE)
    day = shared_deals.today()
    deals = await shared_deals.of_the_day(call.lobby.storage, day)
    end = datetime.combine(day + timedelta(days=1), datetime.min.time(), UTC)
    return Daily(
        day=day.isoformat(),
        ends_in=max(int(end.timestamp() * 1000) - now(), 0),
        deals=[await _page(call, deal) for deal in deals],
    )


@router.get("/deals/{deal_id}")
async def show_deal(deal_id: str, call: TheCall) -> DealPage:
    """A deal's options, your tries, and once you have finished one how others did."""
    call.lobby.meters.request(call.caller, _SURCHARGE)
    return await _page(call, await shared_deals.find(call.lobby.storage, deal_id))


@router.get("/deals/{deal_id}/link", response_model=replies.Link)
async def deal_link(deal_id: str, call: TheCall) -> Response:
    """The address at which others can play the deal."""
    call.lobby.meters.request(call.caller, _SURCHARGE)
    return call.link(f"/deal/{(await shared_deals.find(call.lobby.storage, deal_id)).id}")


@router.post("/deals/{deal_id}/sign")
async def sign_result(deal_id: str, body: Signature, call: TheCall) -> DealPage:
    """Show a name beside your first try. Null takes it away."""
    call.lobby.meters.request(call.caller, _SURCHARGE)
    deal = await shared_deals.find(call.lobby.storage, deal_id)
    call.lobby.meters.talk.spend(f"{call.holder} {deal.id}")
    name = None if body.name is None else seating.checked_name(body.name)
    if not await call.lobby.storage.read(partial(standings.is_ranked, deal=deal, holder=call.holder)):
        raise TableError(409, "nothing-to-sign")
    await _pay_for_results(call, deal.seed)  # first, since a refusal must change nothing
    await call.lobby.storage.write(standings.signing(deal, call.holder, name))
    return await call.lobby.storage.read(partial(standings.page, deal=deal, holder=call.holder))


@router.get("/results")
async def list_results(
    call: TheCall, deals: Group | None = None, bots: bool = True, hints: bool = True
) -> Results:
    """Your results in one group of deals. `bots=false` and `hints=false` leave out games that had them."""
    call.lobby.meters.request(call.caller, _SURCHARGE)
    await _pay_for_results(call)
    job = partial(results.summed, holder=call.holder, deals=deals, bots=bots, hints=hints)
    return await call.lobby.storage.read(job)


@router.delete("/results", status_code=204)
async def forget_results(call: TheCall) -> Response:
    """Delete all of your results, with your places in the standings. Your tables stay."""
    call.lobby.meters.request(call.caller, _SURCHARGE)
    await call.lobby.storage.write(results.forgetting(call.holder))
    return Response(status_code=204)
