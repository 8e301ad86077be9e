"""The private routes under /api/reviews."""

from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field

from stemtide.server.http.common import FILE_BODY, Call, TheCall, as_json, new_router
from stemtide.server.protocol import tables as protocol
from stemtide.server.protocol.reviews import Progress, Review, Sharing, Upload
from stemtide.server.protocol.tables import Body
from stemtide.server.reviews.retry import open_at_step
from stemtide.server.store import reviews as stored

_BYTES_A_REQUEST = 20_000
_SURCHARGE = 9  # in requests


class Retry(Body):
    step: int = Field(ge=0)


router = new_router("/api/reviews")


@router.post("", response_model=Review, openapi_extra=FILE_BODY)
async def review_record(request: Request, call: TheCall) -> Response:
    """Open a record, finished or not, for review."""
    return as_json((await call.reviews.upload(call.caller, await request.body())).shown())


@router.get("")
async def list_uploads(call: TheCall) -> list[Upload]:
    """The records that you have opened and the server still keeps, the latest first."""
    return await call.lobby.storage.survey(stored.uploads, call.player_id)


@router.post("/backlog", status_code=204)
async def analyse_own_games(call: TheCall) -> Response:
    """Have your finished games analysed next. It answers when one more game is done, or after 20 seconds."""
    call.spend(_SURCHARGE)
    await call.reviews.backlog.hurry(call.caller.who, call.player_id)
    return Response(status_code=204)


@router.get("/{review_id}", response_model=Review)
async def show_review(review_id: str, call: TheCall, spoil: bool = False) -> Response:
    """A finished table of yours, a record that you opened, or a shared review, step by step.

    The answer is 403 `table.not-over` during a game, and 404 `table.review-gone` for a record that is no
    longer kept. Without `spoil` it is 409 `table.review-spoils` if a link would cost you a first try.
    """
    shown = (await call.reviews.find(review_id, call.caller, spoil=spoil)).shown()
    call.spend(len(shown) // _BYTES_A_REQUEST)
    return as_json(shown)


@router.delete("/{review_id}", status_code=204)
async def delete_upload(review_id: str, call: TheCall) -> Response:
    """Delete a record that you opened, with its link. A table's review goes with the table."""
    call.spend(_SURCHARGE)
    await call.reviews.delete_upload(review_id, call.caller)
    return Response(status_code=204)


@router.get("/{review_id}/analysis", response_model=Progress)
async def analyse(review_id: str, call: TheCall, beyond: Annotated[float, Query(ge=0, le=1)] = 1) -> Response:
    """Answers when the analysis is done, or its progress is `beyond` this."""
    visit = await call.reviews.find(review_id, call.caller)
    await call.reviews.cache.follow(visit.review, call.caller, beyond)
    return as_json(Progress(progress=visit.review.progress, analysis=visit.analysis()))


@router.post("/{review_id}/retry", response_model=protocol.Table)
async def try_again(review_id: str, body: Retry, call: TheCall) -> Response:
    """Open a table on one screen at this step. It is a known deal."""
    call.spend(_SURCHARGE)
    visit = await call.reviews.find(review_id, call.caller)
    live = await open_at_step(call.lobby, call.caller, visit.review.match, body.step, visit.table)
    return as_json(live.show(call.player_id, None))


def _sharing(call: Call, link: str | None) -> Sharing:
    return Sharing(link=None if link is None else call.address_of(f"/review/{link}"))


@router.get("/{review_id}/link")
async def show_link(review_id: str, call: TheCall) -> Sharing:
    return _sharing(call, await call.reviews.link(review_id, call.caller))


@router.post("/{review_id}/link")
async def share_review(review_id: str, call: TheCall) -> Sharing:
    """Give a finished game's review a link, unless it has one. Its players and the table's owner may."""
    call.spend(_SURCHARGE)
    return _sharing(call, await call.reviews.share(review_id, call.caller))


@router.delete("/{review_id}/link", status_code=204)
async def withdraw_link(review_id: str, call: TheCall) -> Response:
    """The link stops working. Sharing again makes another."""
    call.spend(_SURCHARGE)
    await call.reviews.withdraw(review_id, call.caller)
    return Response(status_code=204)
