"""Every table of one server: finds them, holds them in memory, and evicts the idle ones."""

import asyncio
import logging
import re
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from stemtide.server.bots.driver import BotDriver
from stemtide.server.bots.hints import Advisers, Hints
from stemtide.server.bots.jobs import JobQueues
from stemtide.server.errors import TableError
from stemtide.server.limits import SERVER, Caller, Limits, Meters
from stemtide.server.live.table import LiveTable
from stemtide.server.notices.notifier import Notifier
from stemtide.server.notices.watcher import Watcher
from stemtide.server.players.directory import Directory
from stemtide.server.protocol.tables import Hint
from stemtide.server.store import clubs, contests, listing, notices, participation, pruning
from stemtide.server.store import tables as stored_tables
from stemtide.server.store.storage import Storage
from stemtide.server.tables.table import Table

_TABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_RESTART_GRACE = 3  # in units of the usual grace
_SWEEP_SECONDS = 10
_EXPIRY_SECONDS = 3600
_NOTICE_DAYS = 7
T = TypeVar("T")
_log = logging.getLogger(__name__)


@dataclass
class _Open:
    live: LiveTable
    hints: Hints
    watcher: Watcher
    hinted: bool = False  # whether a hint has been recorded in the database


class Lobby:
    def __init__(self, storage: Storage, limits: Limits, notifier: Notifier) -> None:
        self.storage = storage
        self.notifier = notifier
        self.limits = limits
        self.meters = Meters(limits)
        self.directory = Directory()
        self.sockets: Counter[str] = Counter()  # by address
        self.jobs = JobQueues(limits.think_seconds)
        self.advisers = Advisers(self.jobs, limits)
        self.contest_news = asyncio.Event()  # set when a contest may be due to end
        self.making_once = asyncio.Lock()  # held while a table is made that two callers must share
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._expiring: set[str] = set()
        self._held: set[str] = set()
        self._released = asyncio.Event()
        self._replaying = asyncio.Lock()
        self._started = self._swept = time.monotonic()

    def close(self) -> None:
        for each in self._open.values():
            each.live.close()
        self.jobs.close()
        self.notifier.close()

    async def find(self, table_id: str, caller: Caller) -> LiveTable:
        """Every request reaches a table through this, so a sealed one is closed to all but its team."""
        live = await self.load(table_id, caller)
        entry, player_id = live.table.config.contest, caller.player_id
        if entry and entry.open and live.table.find_member(player_id) is None:
            if await self.storage.read(contests.team_of, entry.id, player_id) != entry.team:
                raise TableError(403, "team-table", contest=entry.id, team=entry.team)
            return await self.load(table_id, caller)  # it may have been evicted meanwhile
        return live

    async def load(self, table_id: str, caller: Caller) -> LiveTable:
        """For the server's own work. It does not ask whether the caller may know of the table."""
        while table_id in self._held:
            await self._released.wait()
            self.directory.check_device(caller)
        if table_id in self._open:
            live = self._open[table_id].live
        elif _TABLE_ID.fullmatch(table_id) and table_id not in self._expiring:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id, caller))
            live = await asyncio.shield(self._loading[table_id])
        else:
            raise TableError(404, "not-found")
        self.meters.long_game(caller, len(live.table.game.moves))
        return live

    @asynccontextmanager
    async def holding(self, table_ids: set[str]) -> AsyncIterator[dict[str, LiveTable]]:
        """Let nobody else open or change these tables. Gives those that are open. One at a time may hold."""
        self._held, self._released = table_ids, asyncio.Event()
        try:
            if loading := [self._loading[each] for each in table_ids & self._loading.keys()]:
                await asyncio.wait(loading)
            async with AsyncExitStack() as locks:
                lives = {each: self._open[each].live for each in table_ids & self._open.keys()}
                for live in lives.values():
                    await locks.enter_async_context(live.lock)
                yield {each: live for each, live in lives.items() if not live.closed}
        finally:
            self._held = set()
            self._released.set()

    def drop(self, table_id: str) -> None:
        """Take a table out of memory."""
        self._open.pop(table_id).live.close()

    async def visit(self, table_id: str, caller: Caller) -> LiveTable:
        """Find a table for one of its members. The visit ends their absence, and wakes the table's bots."""
        live = await self.find(table_id, caller)
        live.saw(live.table.member(caller.player_id).id)
        live.on_change()
        return live

    async def _load(self, table_id: str, caller: Caller) -> LiveTable:
        try:
            stored = await self.storage.read(stored_tables.fetch, table_id)
            table, intact = await asyncio.to_thread(stored_tables.restore, stored)
            told = await self.storage.read(notices.told, table_id) if table.config.online else {}
            live = self._admit(table, caller, told, stored=intact)
        except TableError as error:
            if error.code == "table.damaged":
                _log.error("The stored game %s is damaged.", table_id)
            raise
        finally:
            del self._loading[table_id]
        # Just after a restart, those who are not back yet are not absent.
        grace = self._started + _RESTART_GRACE * self.limits.away_seconds - time.monotonic()
        if grace > 0:
            live.expect([member.id for member in table.members()], grace)
        live.set_alarm()
        self._open[table_id].watcher.start()
        return live

    async def resume_notices(self) -> None:
        """Load the tables that still owed somebody a notice when the server stopped."""
        since, owing = pruning.days_ago(_NOTICE_DAYS), set()
        with suppress(TableError):  # the storage has logged its fault
            for way in self.notifier.ways:
                owing |= await self.storage.survey(notices.untold, way, since)
        await self.wake(owing)

    async def wake(self, table_ids: Iterable[str]) -> None:
        """Load tables that nobody is visiting, so that their bots move and their notices go out."""
        for table_id in table_ids:
            with suppress(TableError):
                (await self.load(table_id, SERVER)).on_change()

    def _admit(self, table: Table, caller: Caller, told: notices.Told, *, stored: bool) -> LiveTable:
        if caller.address:
            own = [each.live for each in self._open.values() if each.live.address == caller.address]
            self._make_room(own, self.limits.address_open_tables)
        if len(self._open) >= self.limits.open_tables or time.monotonic() - self._swept >= _SWEEP_SECONDS:
            self._swept = time.monotonic()
            self._make_room([each.live for each in self._open.values()], self.limits.open_tables)
        live = LiveTable(table, self.storage, self.limits, self.meters, address=caller.address, stored=stored)
        driver = BotDriver(live, self.jobs, self.limits.choice_seconds)

        def on_change() -> None:
            driver.consider()
            if live.table.is_sealed and live.table.phase == "over":
                self.contest_news.set()

        live.on_change = on_change
        watcher = Watcher(live, self.notifier, self.storage, told, self.limits)
        self._open[table.id] = _Open(live, Hints(self.advisers, live.queue), watcher)
        return live

    def _make_room(self, tables: list[LiveTable], most: int) -> None:
        """Evict idle tables, least recently used first, so that there is room for one more among these."""
        now, excess = time.monotonic(), len(tables) + 1 - most
        idle = sorted(filter(LiveTable.is_idle, tables), key=lambda live: live.visited)
        for count, live in enumerate(idle):
            if count < excess or now - live.visited > self.limits.idle_seconds:
                self.drop(live.table.id)
        if len(idle) < excess:
            raise TableError(429, "busy")

    async def wake_bots(self) -> None:
        """After a restart, go on with the games over days in which a bot was about to move."""
        with suppress(TableError):  # the storage has logged its fault
            await self.wake(await self.storage.survey(listing.waiting_for_bots))

    async def keep_expiring(self) -> None:
        while True:
            with suppress(TableError):  # the storage has logged its fault
                while await self.expire():
                    pass
            await asyncio.sleep(_EXPIRY_SECONDS)

    async def expire(self) -> int:
        """Delete some of the old tables at which nobody has played, and return how many."""
        self._make_room([each.live for each in self._open.values()], self.limits.open_tables + 1)
        unplayed = partial(pruning.unplayed, before=pruning.days_ago(self.limits.unplayed_days))
        self._expiring = set(await self.storage.survey(unplayed)) - self._open.keys() - self._loading.keys()
        if not self._expiring:
            return 0
        try:
            # Nobody can open these now, but somebody may have played at one while they were being found.
            expired = self._expiring.intersection(await self.storage.survey(unplayed))
            await asyncio.gather(*[self.storage.write(stored_tables.deletion(each)) for each in expired])
        finally:
            self._expiring = set()
        return len(expired)

    async def load_if_whole(self, table_id: str, caller: Caller) -> LiveTable | None:
        try:
            return await self.load(table_id, caller)
        except TableError as error:
            if error.code not in ("table.not-found", "table.damaged"):
                raise
            return None

    async def release_from_closed_clubs(self) -> None:
        """For the tables in memory. `clubs.closing` does the same to the stored ones."""

        def release(table: Table) -> None:
            table.config = table.config.but(club=None)

        for live in [each.live for each in self._open.values()]:
            with suppress(TableError):  # it has been evicted or deleted meanwhile
                if (club := live.table.config.club) and not await self.storage.read(clubs.exists, club):
                    await live.change(release)

    async def check_room(self, caller: Caller, file_size: int = 0) -> None:
        """Count one more table for the caller, unless that is over a limit."""
        self.meters.new_table(caller, file_size)
        self.meters.check_room(caller)
        hosted = await self.storage.read(stored_tables.count_hosted, caller.player_id)
        if hosted >= self.limits.token_tables:
            raise TableError(429, "too-many-tables", most=self.limits.token_tables)
        await self.check_disk()

    async def check_disk(self) -> None:
        """Before something new is stored. The last of the disk is kept for the games in progress."""
        if not await self.storage.read(self.storage.has_room, self.limits.spare_bytes):
            raise TableError(503, "server-full")

    async def add(self, table: Table, caller: Caller) -> LiveTable:
        live = self._admit(table, caller, {}, stored=False)
        watcher = self._open[table.id].watcher
        try:
            await live.change(lambda _: self.directory.check(caller), caller.address)
        except TableError:
            self.drop(table.id)
            raise
        live.expect([table.config.host], self.limits.away_seconds)
        watcher.start()
        return live

    async def replay(self, work: Callable[[], T]) -> T:
        """Run work that replays a whole game. It may be long, so it gets one thread, a job at a time."""
        async with self._replaying:
            return await asyncio.to_thread(work)

    async def finished(self, table_id: str, caller: Caller) -> Table:
        table = (await self.visit(table_id, caller)).table
        if not table.is_revealed:
            raise TableError(403, "contest-open" if table.is_sealed else "not-over")
        return table

    def note_command(self, player_id: str, before: Table) -> None:
        if opened := self._open.get(before.id):
            opened.watcher.acted(player_id, before)

    async def hint(self, live: LiveTable, viewer: str | None) -> Hint:
        table, opened = live.table, self._open[live.table.id]
        if table.is_sealed:
            raise TableError(403, "contest-hints")
        hints = opened.hints
        given = hints.given(table, viewer)
        if given is None:
            # By seat, so that no side can tell how often another has asked.
            self.meters.hints.spend(f"{table.id} {viewer}")
        hint = given or await hints.work_out(table, viewer)
        if viewer is not None and not opened.hinted:  # a watcher gets only the odds, which are no help
            await self.storage.write(participation.hint_given(table.id))
            opened.hinted = True
        return hint

    async def delete(self, live: LiveTable) -> None:
        await live.delete()
        self._open.pop(live.table.id, None)
