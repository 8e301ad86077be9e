"""One member's WebSocket: commands come in, and the table's changes go out."""

import asyncio
import json
import logging
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any, Protocol

import orjson
from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from stemtide.core.names import quote
from stemtide.server import commanding
from stemtide.server.errors import REFUSALS, Refusal, TableError, explain, malformed
from stemtide.server.limits import LARGEST_MESSAGE, Caller
from stemtide.server.live.table import LiveTable
from stemtide.server.lobby import Lobby
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import ClosedFrame, DoneFrame, ErrorFrame
from stemtide.server.realtime.feed import Feed
from stemtide.server.tables.commands import COMMANDS, Command, InPlay

_MOST_UNSENT = 256
_PAUSE_AFTER_LIMIT = 0.05  # a flood then waits in its sender's buffers, not on the event loop
_GONE = (WebSocketDisconnect, OSError, RuntimeError)
OUTLET = "stemtide.outlet"
_log = logging.getLogger(__name__)


class Outlet(Protocol):
    """A way to write to a socket at once, without the ASGI layers and a task switch. A scope may hold one."""

    def can_write(self) -> bool: ...

    def write_frames(self, frames: list[bytes]) -> None: ...


async def serve(socket: WebSocket, lobby: Lobby, caller: Caller, table_id: str, feed: Feed) -> None:
    await socket.accept()
    try:
        live = await lobby.visit(table_id, caller)
        lobby.directory.check(caller)
        connection = _Connection(socket, lobby, live, caller, feed)
    except REFUSALS as error:
        await close_with(socket, error)
    else:
        await connection.serve()


async def close_with(socket: WebSocket, error: Refusal) -> None:
    status, message = explain(error)
    with suppress(*_GONE):
        await socket.send_text(json.dumps(ClosedFrame(type="closed", error=message)))
        await socket.close(4000 + status)


class _Connection:
    """Updates are made when the socket can take them, so a slow reader gets fewer and holds nobody up."""

    def __init__(self, socket: WebSocket, lobby: Lobby, live: LiveTable, caller: Caller, feed: Feed) -> None:
        self._socket, self._lobby, self._live, self._caller = socket, lobby, live, caller
        table, limits = live.table, lobby.limits
        member = table.member(caller.player_id)
        self.member, self.is_page = member.id, feed.for_page
        if (
            sum(each.member == member.id for each in live.listeners) >= limits.member_sockets
            or (caller.address and lobby.sockets[caller.address] >= limits.address_sockets)
            or lobby.sockets.total() >= limits.sockets
        ):
            raise TableError(429, "too-many-sockets")
        self.is_looking = True
        self._feed = feed
        self._unsent: deque[bytes] = deque(maxlen=_MOST_UNSENT)
        self._outlet: Outlet | None = socket.scope.get(OUTLET)
        self._woken = asyncio.Event()
        self._is_queued = False  # whether the writing task has work, which nothing may overtake
        self._is_answering = False
        self._fault: Exception | None = None

    def wake(self, frame: bytes | None = None) -> None:
        if frame is not None:
            self._unsent.append(frame)
        elif self._is_answering:
            return  # the update will share a packet with the answer
        if self._outlet is not None and not self._is_queued and self._outlet.can_write():
            try:
                self._outlet.write_frames(self._due())
            except Exception as error:  # noqa: BLE001 - the writing task closes the socket
                self._fault = error
            else:
                return
        self._is_queued = True
        self._woken.set()

    def become(self, player_id: str) -> None:
        self._caller = replace(self._caller, player_id=player_id)
        self._feed.player_id = player_id
        asyncio.get_running_loop().call_soon(self._enter_again)  # once the table has changed too

    def _enter_again(self) -> None:
        """As whichever member the player now is."""
        live = self._live
        if self in live.listeners and (member := live.table.find_member(self._caller.player_id)):
            self.member = member.id
            live.enter(self)

    def end(self, error: TableError) -> None:
        self._fault, self._is_queued = error, True
        self._woken.set()

    async def serve(self) -> None:
        sockets, address = self._lobby.sockets, self._caller.address
        sockets[address] += 1
        self._lobby.directory.add_socket(self._caller.device, self)
        self._live.enter(self)
        self.wake()
        writing = asyncio.create_task(self._write())
        try:
            while (
                not writing.done()
                and (message := await self._socket.receive())["type"] == "websocket.receive"
            ):
                await self._answer(message.get("text") or "")
        finally:
            writing.cancel()
            self._lobby.directory.remove_socket(self._caller.device, self)
            self._live.leave(self)
            sockets[address] -= 1
            if not sockets[address]:
                del sockets[address]

    async def _write(self) -> None:
        try:
            while await self._woken.wait():
                self._woken.clear()
                if self._fault is not None:
                    raise self._fault
                for frame in self._due():
                    with suppress(*_GONE):  # the reader finds that out too
                        await self._socket.send_text(frame.decode())
                self._is_queued = self._woken.is_set()
        except TableError as error:
            await close_with(self._socket, error)
        except Exception:  # noqa: BLE001 - or the socket would stay open and silent
            _log.exception("A frame could not be made")
            await close_with(self._socket, TableError(503, "server-fault"))

    def _due(self) -> list[bytes]:
        """The frames to send. The update comes first, so that each answer follows what its command did."""
        live = self._live
        if live.closed:
            raise TableError(404, "not-found")
        frames = list(self._unsent)
        self._unsent.clear()
        update = self._feed.next_frame(live.table, live.projection)
        if update is None:
            return frames
        self.member = live.table.member(self._caller.player_id).id  # a personal link can change it
        return [encode(update), *frames]

    async def _answer(self, text: str) -> None:
        body = _parse(text)
        number = body.pop("id", None) if body is not None else None
        number = number if type(number) is int else None
        self._is_answering = True
        try:
            self._lobby.directory.check_device(self._caller)
            self._lobby.meters.request(self._caller)
            self._lobby.meters.long_game(self._caller, len(self._live.table.game.moves))
            if len(text.encode()) > LARGEST_MESSAGE:
                raise TableError(413, "message-too-large", most=LARGEST_MESSAGE)
            if body is None:
                raise TableError(422, "not-a-message")
            await self._run_command(body)
        except REFUSALS as error:
            status, message = explain(error)
            self._reply(json.dumps(ErrorFrame(type="error", id=number, error=message)).encode())
            if status in (413, 429):
                await asyncio.sleep(_PAUSE_AFTER_LIMIT)
        else:
            self._reply(encode(DoneFrame(type="done", id=number)))

    def _reply(self, frame: bytes) -> None:
        self._is_answering = False
        self.wake(frame)

    async def _run_command(self, body: dict[str, Any]) -> None:
        name, player_id = str(body.pop("do", "")), self._caller.player_id
        if name not in COMMANDS and name not in ("look", "ping", "hide", "show"):
            raise TableError(422, "no-command", text=quote(name))
        try:
            command = COMMANDS.get(name, Command).model_validate(body)
        except ValidationError as error:
            raise malformed(error.errors()[0]) from None
        table = self._live.table
        if name == "look":
            self._feed.look(
                None if command.seat is None else table.own_seat(table.member(player_id), command.seat)
            )
        elif name in ("hide", "show"):
            self.is_looking = name == "show"
            self._live.on_attention()
        elif name != "ping":
            if command.seat is None and isinstance(command, InPlay):
                command.seat = self._feed.seat
            await commanding.run_command(self._lobby, self._live, self._caller, command)


def _parse(text: str) -> dict[str, Any] | None:
    try:
        body = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    return body if isinstance(body, dict) else None
