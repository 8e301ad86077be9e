"""The routes under /api. They are private to our own client, and may change in any release."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel, Field

from stemtide._api import games, records
from stemtide.core import fields
from stemtide.core.names import SEATS
from stemtide.server.lobby import Lobby
from stemtide.server.table import Table

router = APIRouter(prefix="/api")


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _holder(request: Request) -> str:
    return str(request.state.holder)


TheLobby = Annotated[Lobby, Depends(_lobby)]
Holder = Annotated[str, Depends(_holder)]


class Body(BaseModel, extra="forbid"):
    """A misspelt key is an error, not a default."""


class NewTable(Body):
    game: str = "pandemic"
    options: dict[str, Any] = {}
    same_deal: str | None = Field(None, pattern=r"^[\w-]+$")


class Undo(Body):
    version: int
    seat: str


class Lines(Undo):
    lines: list[str] = Field(min_length=1, max_length=20)


class Ask(Body):
    seat: str
    always: bool
    viewer: str | None = None


def _show(table: Table, seat: str | None = None) -> Response:
    return JSONResponse(table.reply(None if seat is None else table.held_seat(seat)))


@router.get("/games")
def list_games() -> Response:
    return JSONResponse({name: games.rules_of(fields.Field(name)).choices() for name in games.GAMES.ids})


@router.get("/tables")
def list_tables(lobby: TheLobby, holder: Holder) -> Response:
    return JSONResponse(lobby.storage.summaries(holder))


@router.post("/tables")
def open_table(body: NewTable, lobby: TheLobby, holder: Holder) -> Response:
    if body.same_deal is not None:
        return _show(lobby.deal_again(holder, body.same_deal))
    return _show(lobby.deal(holder, body.game, body.options))


@router.post("/tables/import")
async def import_table(request: Request, lobby: TheLobby, holder: Holder) -> Response:
    data = await request.body()
    return await run_in_threadpool(lambda: _show(lobby.open_file(holder, data)))


@router.get("/tables/{table_id}")
def show_table(table_id: str, lobby: TheLobby, holder: Holder, seat: str | None = None) -> Response:
    return _show(lobby.find(holder, table_id), seat)


@router.post("/tables/{table_id}/moves")
def play(table_id: str, body: Lines, lobby: TheLobby, holder: Holder) -> Response:
    table = lobby.find(holder, table_id, body.version)
    table.play(table.held_seat(body.seat), body.lines)
    lobby.save(table)
    return _show(table, body.seat)


@router.post("/tables/{table_id}/undo")
def undo(table_id: str, body: Undo, lobby: TheLobby, holder: Holder) -> Response:
    table = lobby.find(holder, table_id, body.version)
    table.undo(table.held_seat(body.seat))
    lobby.save(table)
    return _show(table, body.seat)


@router.get("/tables/{table_id}/parts")
def list_next_parts(table_id: str, seat: str, line: str, lobby: TheLobby, holder: Holder) -> Response:
    table = lobby.find(holder, table_id)
    return JSONResponse(table.next_parts(table.held_seat(seat), line))


@router.post("/tables/{table_id}/ask")
def set_ask_always(table_id: str, body: Ask, lobby: TheLobby, holder: Holder) -> Response:
    table = lobby.find(holder, table_id)
    seat = table.held_seat(body.seat)
    table.held_seat(body.viewer or body.seat)  # a request that is refused stores nothing
    lobby.storage.set_ask_always(table_id, SEATS.id(seat), body.always)
    return _show(lobby.find(holder, table_id), body.viewer)


@router.delete("/tables/{table_id}")
def delete_table(table_id: str, lobby: TheLobby, holder: Holder) -> Response:
    lobby.storage.delete(table_id, holder)
    return Response(status_code=204)


@router.get("/tables/{table_id}/record")
def download_record(table_id: str, lobby: TheLobby, holder: Holder) -> Response:
    table = lobby.finished(holder, table_id)
    name = f"stemtide-{table.match.rules.name}-{table.id}.txt"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return PlainTextResponse(records.write_record(table.match), headers=headers)
