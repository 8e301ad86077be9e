"""What every route is made with."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from starlette.requests import HTTPConnection

from stemtide.server.contests.organising import Contests
from stemtide.server.http import addresses
from stemtide.server.http.gate import Gate
from stemtide.server.identity.players import Players
from stemtide.server.limits import Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import Error, Link
from stemtide.server.puzzles.exercises import Exercises
from stemtide.server.reviews.access import Reviews
from stemtide.server.tables.config import Member

TEXT = {"text/plain": {"schema": {"type": "string"}}}
FILE_BODY = {"requestBody": {"content": TEXT}}


def new_router(prefix: str, **more: Any) -> APIRouter:
    return APIRouter(
        prefix=prefix,
        responses={
            "4XX": {"model": Error, "description": "Refused; nothing has changed"},
            503: {"model": Error, "description": "The server could not do it; nothing has changed"},
        },
        generate_unique_id_function=lambda route: route.name,
        **more,
    )


class Call:
    """One request or socket: who is calling, and the lobby that serves them."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.lobby: Lobby = connection.app.state.lobby
        self.reviews: Reviews = connection.app.state.reviews
        self.exercises: Exercises = connection.app.state.exercises
        self.contests: Contests = connection.app.state.contests
        self.addresses: addresses.Addresses = connection.app.state.addresses
        self.gate: Gate = connection.app.state.gate
        self.players: Players = connection.app.state.players
        caller: Caller = connection.scope["stemtide.caller"]
        self.lobby.directory.check_device(caller)  # it may have been removed while its body was on the way
        self.caller, self.player_id = caller, caller.player_id

    @property
    def agent(self) -> str:
        return self.connection.headers.get("user-agent", "")

    def spend(self, requests: int) -> None:
        """Count this call as so many more requests against the rate limit."""
        self.lobby.meters.request(self.caller, requests)

    async def look(self, table_id: str, seat: str | None) -> tuple[LiveTable, Member, str | None]:
        """A dealt table, the caller's member, and the seat that they view it from."""
        live = await self.lobby.visit(table_id, self.caller)
        table = live.table
        member = table.member(self.player_id)
        table.check_playing()
        return live, member, table.viewer(member, None) if seat is None else table.own_seat(member, seat)

    def link(self, path: str) -> Response:
        return as_json(self.address_of(path))

    def address_of(self, path: str) -> Link:
        base = self.addresses.for_others(self.connection.scope["scheme"], self.connection.headers["host"])
        return addresses.link(base, path)


async def _call(connection: HTTPConnection) -> Call:
    return Call(connection)


TheCall = Annotated[Call, Depends(_call)]


def as_json(content: object) -> Response:
    return Response(content if isinstance(content, bytes) else encode(content), media_type="application/json")
