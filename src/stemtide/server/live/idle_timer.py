"""Times how long a table has waited for each seat.

Everybody is shown this, so at a live table it uses only open facts. Over days no clock ends a secret request,
so after days of waiting it names whoever has not answered, or the asker would lose their seat instead.
"""

import asyncio
from collections.abc import Callable

from stemtide.server.limits import Limits
from stemtide.server.tables import attention, nods
from stemtide.server.tables.table import Table, now

# The seat, its member, the version that a watcher is shown, and over days when the wait began.
_Wait = tuple[str, str | None, int, int]


def _waited_for(table: Table) -> list[str]:
    if not table.config.online or (nods.awaited(table) and not table.game.opponents):
        return []  # anybody in the team can nod
    return attention.awaited_seats(table, openly=not table.is_over_days)


class IdleTimer:
    def __init__(self, limits: Limits, on_end: Callable[[], None]) -> None:
        self._limits = limits
        self._on_end = on_end
        self._clocks: dict[_Wait, asyncio.TimerHandle] = {}
        self._ended: set[_Wait] = set()

    def follow(self, table: Table) -> tuple[str, ...]:
        """Start and stop the timers, and return the seats that are overdue."""
        seats, version = table.config.seats, table.game.version_for(None)
        since = table.traces.waiting_since
        seconds = self._limits.days_patience_seconds if since else self._limits.patience_seconds
        if table.config.contest and (turn_seconds := table.config.contest.turn_seconds):
            seconds = min(seconds, turn_seconds / 2)  # so that a teammate can step in before the turn is lost
        if since:
            seconds -= (now() - since) / 1000
        people = [seat for seat in _waited_for(table) if not seats[seat].bot]
        waits = {(seat, seats[seat].member, version, since) for seat in people}
        for wait in self._clocks.keys() - waits:
            self._clocks.pop(wait).cancel()
        for wait in waits - self._clocks.keys():
            self._clocks[wait] = asyncio.get_running_loop().call_later(seconds, self._end, wait)
        self._ended = waits if seconds <= 0 else self._ended & waits
        return tuple(sorted(seat for seat, *_ in self._ended))

    def _end(self, wait: _Wait) -> None:
        self._ended.add(wait)
        self._on_end()

    def stop(self) -> None:
        for clock in self._clocks.values():
            clock.cancel()
