"""The routes that our page needs for a game over days."""

from functools import partial

from fastapi import Response

from stemtide.server.errors import TableError
from stemtide.server.http.common import TheCall, as_json, new_router
from stemtide.server.projection.missed import missed
from stemtide.server.protocol.days import Missed, StandingChoices
from stemtide.server.tables import standing, talk

private_router = new_router("/api/tables/{table_id}/days")
_SURCHARGE = 4


@private_router.get("/missed", response_model=Missed)
async def show_missed(table_id: str, call: TheCall, seat: str | None = None) -> Response:
    """What you have missed since your last move or `seen`."""
    call.spend(_SURCHARGE)
    live, member, viewer = await call.look(table_id, seat)
    return as_json(await call.lobby.replay(partial(missed, live.table, member, viewer)))


@private_router.get("/choices", response_model=StandingChoices)
async def list_standing_choices(table_id: str, call: TheCall, seat: str | None = None) -> Response:
    """What you can leave a standing answer about."""
    live, member, viewer = await call.look(table_id, seat)
    table = live.table
    if viewer is None:
        raise TableError(403, "no-seat")
    seats = [] if table.game.hands_are_hidden else table.held_by(member.id)
    cards = [card for each in seats for card in standing.held_cards(table, each)]
    teamwork, usual = talk.teamwork_of(table), standing.usual_answer(table, viewer)
    suits, places = list(teamwork.suits.ids), list(teamwork.places.ids)
    return as_json(StandingChoices(suits=suits, cards=cards, usual=usual, places=places))
