"""Times how long a table has waited for each seat. Everybody is shown this, so it uses only open facts."""

import asyncio
from collections.abc import Callable

from stemtide.server.tables import attention, nods
from stemtide.server.tables.table import Table

_Wait = tuple[str, str | None, int]  # the seat, its member, and the version that a watcher is shown


def _waited_for(table: Table) -> list[str]:
    if not table.config.online or (nods.awaited(table) and not table.game.opponents):
        return []  # anybody in the team can nod
    return attention.awaited_seats(table, openly=True)


class IdleTimer:
    def __init__(self, seconds: float, on_end: Callable[[], None]) -> None:
        self._seconds = seconds
        self._on_end = on_end
        self._clocks: dict[_Wait, asyncio.TimerHandle] = {}
        self._ended: set[_Wait] = set()

    def follow(self, table: Table) -> tuple[str, ...]:
        """Start and stop the timers, and return the seats that are overdue."""
        seats, version = table.config.seats, table.game.version_for(None)
        waits = {(seat, seats[seat].member, version) for seat in _waited_for(table) if not seats[seat].bot}
        for wait in self._clocks.keys() - waits:
            self._clocks.pop(wait).cancel()
        for wait in waits - self._clocks.keys():
            self._clocks[wait] = asyncio.get_running_loop().call_later(self._seconds, self._end, wait)
        self._ended &= waits
        return tuple(sorted(seat for seat, _, _ in self._ended))

    def _end(self, wait: _Wait) -> None:
        self._ended.add(wait)
        self._on_end()

    def stop(self) -> None:
        for clock in self._clocks.values():
            clock.cancel()
