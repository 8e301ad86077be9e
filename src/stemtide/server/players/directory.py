"""Which player each token belongs to. It is held in memory, so that no request waits for the disk to know.

A token that is not listed is a player by itself, whose id is the token's hash. So a stranger's request stores
nothing, and every token from before version 5 is a player.
"""

import time
from collections.abc import Collection
from typing import Protocol

from stemtide.server.errors import TableError
from stemtide.server.limits import Caller


class DeviceSocket(Protocol):
    def become(self, player_id: str) -> None:
        """Go on as another player."""

    def end(self, error: TableError) -> None:
        """Close at once."""


class Directory:
    """A device is known by its token's hash."""

    def __init__(self) -> None:
        self.players: dict[str, str] = {}  # by device
        self.used: dict[str, int] = {}  # when listed devices were last used, where the database lags behind
        self.changing: Collection[str] = ()  # the players who are being merged or deleted
        self._sockets: dict[str, set[DeviceSocket]] = {}

    def caller(self, device: str, address: str) -> Caller:
        if device in self.players:
            self.used[device] = int(time.time())
        return Caller(self.player_of(device), address, device)

    def player_of(self, device: str) -> str:
        return self.players.get(device, device)

    def check_device(self, caller: Caller) -> None:
        if caller.player_id != self.player_of(caller.device):
            raise TableError(503, "player-changing")

    def check(self, caller: Caller) -> None:
        """Before a caller's id goes into a table or a socket, where a merge would leave it behind."""
        self.check_device(caller)
        if caller.player_id in self.changing:
            raise TableError(503, "player-changing")

    def add_socket(self, device: str, socket: DeviceSocket) -> None:
        self._sockets.setdefault(device, set()).add(socket)

    def remove_socket(self, device: str, socket: DeviceSocket) -> None:
        self._sockets[device].remove(socket)
        if not self._sockets[device]:
            del self._sockets[device]
        self.caller(device, "")

    def is_connected(self, device: str) -> bool:
        return device in self._sockets

    def pair(self, devices: Collection[str], player_id: str) -> None:
        for device in devices:
            self.players[device] = player_id
            for socket in self._sockets.get(device, ()):
                socket.become(player_id)

    def sign_out(self, new_players: dict[str, str]) -> None:
        """Each of these devices becomes a stranger."""
        self.players |= new_players
        for device in new_players:
            self.used.pop(device, None)
            for socket in self._sockets.get(device, ()):
                socket.end(TableError(401, "signed-out"))
