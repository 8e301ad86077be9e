"""A table that is open in memory: one change at a time, stored before anybody hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from stemtide.server.errors import TableError
from stemtide.server.limits import Limits, Meters
from stemtide.server.live.idle_timer import IdleTimer
from stemtide.server.players.presence import PresenceTracker
from stemtide.server.projection.snapshot import Projection
from stemtide.server.protocol import tables as protocol
from stemtide.server.store import tables as stored_tables
from stemtide.server.store.storage import Storage
from stemtide.server.tables import aftermath, consent, handover
from stemtide.server.tables.table import Table, now

RETRY_SECONDS = 2
T = TypeVar("T")
_log = logging.getLogger(__name__)


class Listener(Protocol):
    member: str
    is_page: bool
    is_looking: bool  # false while its page is hidden

    def wake(self, frame: bytes | None = None) -> None:
        """Bring the socket up to date, and then send the frame."""


class LiveTable:
    def __init__(
        self, table: Table, storage: Storage, limits: Limits, meters: Meters, *, address: str, stored: bool
    ) -> None:
        self.table = table
        self.address = address  # the one that brought it into memory
        # The job queue of its bots and hints: by address where there is one, since tokens cost nothing.
        self.queue = address or table.host.player_id
        self.projection = Projection()
        self.listeners: set[Listener] = set()
        self.on_change: Callable[[], None] = lambda: None
        self.on_attention: Callable[[], None] = lambda: None  # after a change, also in who is looking
        self.visited = time.monotonic()
        self.choosing: dict[str, float] = {}  # since when each member has been choosing a move
        self.consultations = 0  # how many commands wait for a bot's reply, while no bot moves
        self.on_pages: set[str] = set()  # the members who have come with our own page
        self.closed = False
        self._storage = storage
        self._limits = limits
        self._meters = meters
        self._paid_for = 0  # the most bytes that its rewritten row has had
        self.is_stored = stored  # whether the rows are this table's, so that a change writes only its part
        self.lock = asyncio.Lock()
        self._tracker = PresenceTracker(limits)
        self._recount: asyncio.TimerHandle | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._idle_timer = IdleTimer(limits, lambda: self._publish(self.table.copy()))
        table.overdue = self._idle_timer.follow(table)

    def show(self, player_id: str, seat: str | None) -> protocol.Table:
        table = self.table
        member = table.member(player_id)
        viewer = table.viewer(member, None if seat is None else table.own_seat(member, seat))
        return self.projection.whole(table, self.projection.snapshot(table, member, viewer, for_page=True))

    async def change(self, edit: Callable[[Table], T], payer: str | None = None) -> T:
        """Edit a copy of the table, store it, and only then publish it.

        What it adds to the database counts for the address `payer`, or else for the table's own.
        Nothing may cancel this while it waits for the disk, or memory and disk would differ.
        """
        async with self.lock:
            if self.closed:
                raise TableError(404, "not-found")
            old = self.table
            draft = old.copy()
            result = edit(draft)
            aftermath.follow(old, draft)
            if draft.pending.requests != old.pending.requests:
                consent.spare_programs(draft, self.on_pages)
            if draft != old or not self.is_stored:
                change = stored_tables.change_between(old if self.is_stored else None, draft)
                size = change.added + max(change.rewritten - self._paid_for, 0)
                self._meters.store(self.address if payer is None else payer, size, asked=payer is not None)
                self._paid_for = max(self._paid_for, change.rewritten)
                await self._storage.write(change)
                self.adopt(draft)
            return result

    def adopt(self, draft: Table) -> None:
        """Publish a draft that has been stored under the `lock`."""
        old, self.is_stored = self.table, True
        draft.presence = old.presence
        self._publish(draft)
        if draft.config is not old.config:
            self._update_presence()

    async def delete(self) -> None:
        async with self.lock:
            await self._storage.write(stored_tables.deletion(self.table.id))
            self.close()

    def _publish(self, table: Table) -> None:
        if not self.closed:
            table.overdue = self._idle_timer.follow(table)
        self.table = table
        self.broadcast(None)
        self.set_alarm()
        self.on_change()
        self.on_attention()

    def broadcast(self, frame: bytes | None) -> None:
        for listener in self.listeners:
            listener.wake(frame)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception() is not None:
            _log.error("A table's own work failed", exc_info=task.exception())

    def is_idle(self) -> bool:
        return not self.listeners and not self._tasks and not self.lock.locked() and not self.consultations

    def close(self) -> None:
        self.closed = True
        self._idle_timer.stop()
        if self._recount is not None:
            self._recount.cancel()
        self.set_alarm()
        self.broadcast(None)

    # Clocks

    def set_alarm(self, soonest: float = 0) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        pending = self.table.pending
        clocks = [pending.closes_at, *[each.closes_at for each in pending.requests]]
        times = [each for each in clocks if each is not None]
        self._alarm = None
        if times and not self.closed:
            seconds = max((min(times) - now()) / 1000 + 0.002, soonest)
            self._alarm = asyncio.get_running_loop().call_later(seconds, lambda: self.spawn(self._expire()))

    async def _expire(self) -> None:
        pause: float = RETRY_SECONDS
        try:
            with suppress(TableError):
                await self.change(consent.expire)
                pause = 0.01
        finally:
            self.set_alarm(pause)  # whatever went wrong, or the window would stay open

    # Presence

    def enter(self, listener: Listener) -> None:
        self.listeners.add(listener)
        if listener.is_page:
            self.on_pages.add(listener.member)
        self._update_presence()
        self.on_attention()

    def leave(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self.choosing.pop(listener.member, None)
        self.visited = time.monotonic()
        self._tracker.saw(listener.member)
        self.expect([listener.member], self._limits.away_seconds)
        self.on_attention()

    def saw(self, member: str) -> None:
        """Any request ends an absence, so that a program without a socket keeps its seat."""
        self.visited = time.monotonic()
        self._tracker.saw(member)
        if member not in self.table.presence.connected:
            self._update_presence()

    def note_choosing(self, member: str, *, on: bool) -> None:
        if on:
            self.choosing.setdefault(member, time.monotonic())
        else:
            self.choosing.pop(member, None)

    def expect(self, members: list[str], seconds: float) -> None:
        self._tracker.expect(members, seconds)
        self._update_presence()

    def _update_presence(self) -> None:
        if self.closed:
            return
        connected = frozenset(each.member for each in self.listeners)
        presence, changes_in = self._tracker.count(self.table.config.members, connected)
        if self._recount is not None:
            self._recount.cancel()
        if changes_in is not None:
            self._recount = asyncio.get_running_loop().call_later(changes_in + 0.05, self._update_presence)
        if presence != self.table.presence:
            table = self.table.copy()
            table.presence = presence
            self._publish(table)
        if handover.needs_to_follow_presence(self.table):
            self.spawn(self._follow_presence())

    async def _follow_presence(self) -> None:
        try:
            await self.change(handover.follow_presence)
        except TableError:
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._update_presence)
