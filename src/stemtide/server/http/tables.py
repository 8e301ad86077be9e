"""The routes for tables."""

from typing import Annotated, Any

from fastapi import Query, Request, Response, WebSocket
from fastapi.responses import PlainTextResponse

from stemtide._api import games, records
from stemtide.core import fields
from stemtide.registry import plugins
from stemtide.schema import Boxes
from stemtide.server import commanding, creating
from stemtide.server.bots.hints import odds_for
from stemtide.server.errors import TableError
from stemtide.server.http.common import TEXT, TheCall, as_json, new_router
from stemtide.server.players.tokens import new_token
from stemtide.server.projection.preview import preview as outlook_after
from stemtide.server.protocol import tables as protocol
from stemtide.server.protocol.moves import Move
from stemtide.server.realtime import sockets
from stemtide.server.realtime.feed import Feed
from stemtide.server.store import listing
from stemtide.server.tables import seating
from stemtide.server.tables.commands import COMMANDS, Command, Preview
from stemtide.server.tables.importing import GameFile

router = new_router("/api")
private_router = new_router("/api")
_AT = "/tables/{table_id}"
_SURCHARGE = 4  # in requests, for one that takes several times the usual work
_QR_SURCHARGE = 9
_POSITION = {"anyOf": [{"x-model": "Position"}, {"x-model": "Draft"}]}  # saved or typed
_GAME_FILE = {"requestBody": {"content": {**TEXT, "application/json": {"schema": _POSITION}}}}


@router.post("/tokens", response_model=protocol.Token)
async def make_token() -> Response:
    """A new token, for a program to send as `Authorization: Bearer TOKEN`."""
    return as_json(protocol.Token(token=new_token()))


@router.get("/games", response_model=dict[str, dict[str, list[str | int]]])
async def list_games() -> Response:
    """What each game has in its box."""
    return as_json({name: games.rules_of(fields.Field(name)).choices() for name in games.GAMES.ids})


@private_router.get("/boxes", response_model=Boxes)
async def list_boxes() -> Response:
    """What each game has in its box, with the limits and defaults of its options."""
    return as_json({name: game.box() for name, game in plugins().items()})


@router.get("/tables", response_model=list[protocol.Summary])
async def list_tables(call: TheCall) -> Response:
    """Your tables, latest first. Games over days that wait for you go before all others."""
    return as_json(await call.lobby.storage.read(listing.summaries, call.player_id))


@router.post("/tables", response_model=protocol.Table)
async def open_table(body: protocol.NewTable, call: TheCall) -> Response:
    """Open a table. It is dealt at once unless it is online."""
    return as_json((await creating.create(call.lobby, call.caller, body)).show(call.player_id, None))


@router.post("/tables/import", response_model=protocol.Table, openapi_extra=_GAME_FILE)
async def import_table(
    request: Request,
    call: TheCall,
    online: bool = False,
    name: Annotated[str | None, Query(min_length=1, max_length=24)] = None,
    pauses: protocol.Pauses = "usual",
    follow: bool = False,
    pace: protocol.Pace = "live",
) -> Response:
    """Open a table at a position or a record. With `follow`, its cards are told from a real table."""
    live = await creating.create(
        call.lobby,
        call.caller,
        protocol.NewTable(
            online=online, name=name, pauses=pauses, settings=protocol.SettingsChange(pace=pace)
        ),
        GameFile(await request.body(), follow),
    )
    return as_json(live.show(call.player_id, None))


@router.get(_AT, response_model=protocol.Table)
async def show_table(table_id: str, call: TheCall, seat: str | None = None) -> Response:
    """The table, as a seat of yours may know it.

    Until you join, the answer is 403 `table.not-joined`, with the details `game`, `host`, `phase` and
    `locked`. If they also say `followed`, you may join without a name, to watch.
    """
    return as_json((await call.lobby.visit(table_id, call.caller)).show(call.player_id, seat))


@router.delete(_AT, status_code=204)
async def delete_table(table_id: str, call: TheCall) -> Response:
    """Whoever opened the table deletes it. Anyone else leaves it, and empties their seats."""
    await commanding.delete_or_leave(call.lobby, table_id, call.caller)
    return Response(status_code=204)


def _add_command(name: str, kind: type[Command]) -> None:
    async def run(table_id: str, body: Any, call: TheCall) -> Response:
        find = call.lobby.find if name == "join" else call.lobby.visit
        live = await find(table_id, call.caller)
        await commanding.run_command(call.lobby, live, call.caller, body)
        held = live.table.held_by(live.table.member(call.player_id).id)  # it may have given its seat away
        return as_json(live.show(call.player_id, body.seat if body.seat in held else None))

    run.__annotations__["body"] = kind
    router.post(f"{_AT}/{name}", response_model=protocol.Table, name=name, description=kind.__doc__)(run)


for _name, _kind in COMMANDS.items():
    _add_command(_name, _kind)


@router.websocket(f"{_AT}/socket")
async def open_socket(
    socket: WebSocket, table_id: str, call: TheCall, seat: str | None = None, page: bool = False
) -> None:
    """`page` is private. It asks for `routes` and `unavailable`, and for `view_patch` in place of `view`."""
    feed = Feed(call.player_id, seat, for_page=page)
    await sockets.serve(socket, call.lobby, call.caller, table_id, feed)


@router.get(f"{_AT}/socket", response_model=protocol.Frame, response_description="Each frame from the server")
async def socket(table_id: str, seat: str | None = None) -> Response:
    """Open this as a WebSocket. Send each command as its body, with `do` and `id`."""
    raise TableError(426, "not-a-socket")


@router.get(f"{_AT}/invitation", response_model=protocol.Link)
async def invitation(table_id: str, call: TheCall) -> Response:
    """The address at which others can join. If the server has a password, it ends in `#ticket=TICKET`."""
    call.spend(_QR_SURCHARGE)
    await call.lobby.visit(table_id, call.caller)
    return call.link(call.gate.with_ticket(f"/table/{table_id}"))


@router.post(f"{_AT}/link", response_model=protocol.Link)
async def personal_link(table_id: str, call: TheCall) -> Response:
    """An address, `/table/ID#key=KEY`, that moves your seats to one device. It replaces your last."""
    call.spend(_QR_SURCHARGE)
    live = await call.lobby.visit(table_id, call.caller)
    call.lobby.meters.talk.spend(f"{call.player_id} {table_id}")
    key = await live.change(lambda table: seating.make_key(table, table.member(call.player_id)))
    # A browser keeps the fragment out of its requests.
    return call.link(call.gate.with_ticket(f"/table/{table_id}#key={key}"))


@router.get(f"{_AT}/parts", response_model=list[Move])
async def list_next_parts(table_id: str, line: str, call: TheCall, seat: str | None = None) -> Response:
    """The moves that go on from an unfinished `line`."""
    live, member, viewer = await call.look(table_id, seat)
    return as_json(live.projection.next_parts(live.table, member, viewer, line))


@private_router.post(f"{_AT}/preview", response_model=protocol.Outlook)
async def preview(table_id: str, body: Preview, call: TheCall) -> Response:
    """What the deciding seat could do after these lines. Nothing is played."""
    call.spend(_SURCHARGE)
    live, member, viewer = await call.look(table_id, body.seat)
    return as_json(outlook_after(live.table, member, viewer, body.lines))


@router.get(f"{_AT}/hint", response_model=protocol.Hint)
async def hint(table_id: str, call: TheCall, seat: str | None = None) -> Response:
    """The best plans, from a seat's view."""
    live, _, viewer = await call.look(table_id, seat)
    return as_json(await call.lobby.hint(live, viewer))


@router.get(f"{_AT}/odds", response_model=protocol.Odds)
async def odds(table_id: str, call: TheCall, seat: str | None = None) -> Response:
    """The odds of what the decks will bring, from a seat's view."""
    call.spend(_SURCHARGE)
    live, _, viewer = await call.look(table_id, seat)
    return as_json(await odds_for(live.table, viewer))


@router.get(f"{_AT}/record", response_class=Response, responses={200: {"content": TEXT}})
async def download_record(table_id: str, call: TheCall) -> Response:
    """The record of a finished game."""
    table = await call.lobby.finished(table_id, call.caller)
    headers = {"Content-Disposition": f'attachment; filename="stemtide-{table.game_id}-{table.id}.txt"'}
    return PlainTextResponse(records.write_record(table.game.match), headers=headers)
