"""Decides when a member of a table over days gets a notice."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from stemtide.server.errors import TableError
from stemtide.server.limits import Limits
from stemtide.server.live.table import LiveTable
from stemtide.server.notices.notifier import Notifier
from stemtide.server.store import notices as stored
from stemtide.server.store.notices import Way
from stemtide.server.store.storage import Storage
from stemtide.server.tables.attention import awaited_members
from stemtide.server.tables.config import Member
from stemtide.server.tables.table import Table


@dataclass
class _Audience:
    """A channel is read by all, so what it is told, and when, follows from open facts alone."""

    way: Way
    tell: Callable[[Table, list[Member]], Awaitable[None]]
    told: dict[str, int]  # by member: the turn of a notice to which they have not yet come
    awaited: list[str]
    looked: dict[str, float] = field(default_factory=dict)  # when each last looked at their present wait
    since: dict[str, float] = field(default_factory=dict)  # when that wait began

    def awaited_at(self, table: Table) -> list[str]:
        return awaited_members(table, openly=self.way == "channel")


class Watcher:
    """A wait gets one notice: at once, or if its member has seen it, a while after they look away.
    A page may be left open on a desk, so in the end it comes even to a member who seems to be looking.

    A member who has not come since their notice gets no other in that turn, so an undo repeats nothing. A
    notice is noted on the disk before it is sent, so a restart repeats nothing either.
    """

    def __init__(
        self, live: LiveTable, notifier: Notifier, storage: Storage, told: stored.Told, limits: Limits
    ) -> None:
        self._live, self._storage, self._limits = live, storage, limits
        tell = {"push": notifier.tell_devices, "channel": notifier.tell_channels}
        self._audiences = [_Audience(way, tell[way], told.get(way, {}), []) for way in notifier.ways]
        self._was_over = live.table.phase == "over"
        self._looking: set[str] = set()
        self._timers: dict[Way, asyncio.TimerHandle] = {}

    def start(self) -> None:
        self._live.on_attention = self.follow
        self.follow()

    def acted(self, player_id: str, before: Table) -> None:
        """After a command. A program with no socket never looks, but it has come if it has ended its wait."""
        if self._live.table.is_over_days and (member := before.find_member(player_id)):
            for audience in self._audiences:
                if member.id in audience.awaited_at(before) and member.id not in audience.awaited:
                    self._note(
                        audience, {key: turn for key, turn in audience.told.items() if key != member.id}
                    )

    def follow(self) -> None:
        """After any change to the table, or to who is looking at it."""
        table = self._live.table
        has_ended, self._was_over = table.phase == "over" and not self._was_over, table.phase == "over"
        if not table.is_over_days or self._live.closed:
            return
        looking = {each.member for each in self._live.listeners if each.is_looking}
        for audience in self._audiences:
            self._follow(audience, looking)
            away = [each for each in table.members() if table.held_by(each.id) and each.id not in looking]
            if has_ended and away:
                self._live.spawn(self._send(audience, table, away, None))
        self._looking = looking

    def _follow(self, audience: _Audience, looking: set[str]) -> None:
        table, now = self._live.table, time.monotonic()
        awaited, turn = audience.awaited_at(table), table.game.match.state.turn if table.config.dealt else 0
        audience.since = {each: audience.since.get(each, now) for each in awaited}
        audience.looked = {each: at for each, at in audience.looked.items() if each in awaited}
        audience.looked |= {each: now for each in awaited if each in looking}
        audience.looked |= {each: now for each in audience.looked if each in self._looking}
        # A wait that lasts into another turn is the same wait.
        told = {
            each: turn if each in awaited and each in audience.awaited else at
            for each, at in audience.told.items()
            if each in awaited or each not in looking
        }
        audience.awaited = awaited
        # Whoever is present without a socket may be loading the page. That is known in a moment.
        coming = table.presence.present - table.presence.connected
        untold = [each for each in awaited if told.get(each, -1) < turn and each not in coming]
        left = {each: self._due_at(audience, each, looking) - now for each in untold}
        due = [each for each in untold if left[each] <= 0]
        self._note(audience, told | dict.fromkeys(due, turn), due)
        if timer := self._timers.pop(audience.way, None):
            timer.cancel()
        if seconds := [each for each in left.values() if each > 0]:
            self._timers[audience.way] = asyncio.get_running_loop().call_later(min(seconds), self.follow)

    def _due_at(self, audience: _Audience, member: str, looking: set[str]) -> float:
        if member in looking:
            return audience.since[member] + self._limits.open_page_seconds
        if member in audience.looked:
            return audience.looked[member] + self._limits.reminder_seconds
        return audience.since[member]

    def _note(self, audience: _Audience, told: dict[str, int], due: list[str] | None = None) -> None:
        if told != audience.told:
            table, audience.told = self._live.table, told
            members = [table.config.members[each] for each in due or ()]
            self._live.spawn(self._send(audience, table, members, told))

    async def _send(
        self, audience: _Audience, table: Table, members: list[Member], told: dict[str, int] | None
    ) -> None:
        with suppress(TableError):  # the storage has logged its fault
            if told is not None:
                await self._storage.write(stored.noted(table.id, audience.way, told))
            if members:
                await audience.tell(table, members)
