"""Every table of one server: opens them, finds them, and evicts the idle ones from memory."""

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

from stemtide.core.match import Match, start
from stemtide.server.bots.driver import BotDriver
from stemtide.server.bots.hints import Advisers, Hints
from stemtide.server.bots.jobs import JobQueues
from stemtide.server.deals import shared
from stemtide.server.errors import TableError
from stemtide.server.limits import SERVER, Caller, Limits, Meters
from stemtide.server.live.table import LiveTable
from stemtide.server.notices.notifier import Notifier
from stemtide.server.notices.watcher import Watcher
from stemtide.server.players.directory import Directory
from stemtide.server.protocol.encoding import encode
from stemtide.server.protocol.tables import Hint, NewTable, PointFrame, SettingsChange
from stemtide.server.store import clubs, contests, listing, notices, participation, pruning
from stemtide.server.store import tables as stored_tables
from stemtide.server.store.storage import Storage
from stemtide.server.tables import seating, setup
from stemtide.server.tables.commands import Choosing, Command, Consulting, Join, Point
from stemtide.server.tables.config import Source
from stemtide.server.tables.importing import GameFile, read_file
from stemtide.server.tables.table import Table

_TABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_RESTART_GRACE = 3  # in units of the usual grace
_SWEEP_SECONDS = 10
_EXPIRY_SECONDS = 3600
_CONSULTATIONS = 3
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
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._expiring: set[str] = set()
        self._held: set[str] = set()
        self._released = asyncio.Event()
        self._replaying = asyncio.Lock()
        self._making_sequel = asyncio.Lock()
        self._resuming = asyncio.Lock()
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

    async def create(self, caller: Caller, body: NewTable, file: GameFile | None = None) -> LiveTable:
        if body.online and body.same_deal is not None:
            old = await self.finished(body.same_deal, caller)
            member = old.member(caller.player_id).id
            if old.config.online and (member == old.config.host or old.held_by(member)):
                async with self._making_sequel:  # two friends may ask at once
                    return await self._sequel(caller, body, await self.find(old.id, caller))
        if body.resume and body.deal is not None:
            async with self._resuming:  # two tabs may ask at once
                begun = await shared.unfinished_try(self.storage, body.deal, caller.player_id)
                return await self._unfinished(begun or "", caller) or await self._create(caller, body)
        return await self._create(caller, body, file)

    async def _sequel(self, caller: Caller, body: NewTable, before: LiveTable) -> LiveTable:
        """The table at which a finished table's people play its deal again. All who ask get the same."""
        old = before.table
        name = body.name or old.member(caller.player_id).name
        if live := await self._unfinished(old.config.sequel or "", caller):
            if live.table.find_member(caller.player_id) is None:  # they have left it meanwhile
                await self.run_command(live, caller, Join(name=name))
            return live
        kept = old.config.settings.model_dump(exclude={"locked"})
        settings = SettingsChange(**kept | body.settings.model_dump(exclude_unset=True))
        live = await self._create(
            caller, body.model_copy(update={"name": name, "settings": settings}), old=old
        )

        def point_to_sequel(table: Table) -> None:
            table.config = table.config.but(sequel=live.table.id)
            table.announce("sequel", name=name)

        await (await self.find(old.id, caller)).change(point_to_sequel)
        return live

    async def load_if_whole(self, table_id: str, caller: Caller) -> LiveTable | None:
        try:
            return await self.load(table_id, caller)
        except TableError as error:
            if error.code not in ("table.not-found", "table.damaged"):
                raise
            return None

    async def _unfinished(self, table_id: str, caller: Caller) -> LiveTable | None:
        live = await self.load_if_whole(table_id, caller)
        return None if live is None or live.table.phase == "over" else live

    async def _create(
        self, caller: Caller, body: NewTable, file: GameFile | None = None, old: Table | None = None
    ) -> LiveTable:
        body = await self._in_club(caller, body, old)
        await self.check_room(caller, len(file.data) if file else 0)
        match, known, source = await self._match_for(caller, body, file)
        fixed = file is not None or body.same_deal is not None or body.deal is not None
        table = setup.open_table(caller.player_id, match, body, known=known, fixed=fixed, source=source)
        if old is not None:
            setup.seat_as_before(table, old, with_bots="bots" not in body.model_fields_set)
        return await self.add(table, caller)

    async def _in_club(self, caller: Caller, body: NewTable, old: Table | None) -> NewTable:
        """Only a member can open a table in a club. A sequel stays in it if any of its players is one."""
        if body.club is not None:
            if not body.online:
                raise TableError(422, "club-online")
            member = await self.storage.read(clubs.member_of, body.club, caller.player_id)
            return body.model_copy(update={"name": body.name or member.name})
        if old is None or (club := old.config.club) is None or "club" in body.model_fields_set:
            return body
        seated = [each.player_id for each in old.members() if old.held_by(each.id)]
        stays = await self.storage.read(clubs.has_any_of, club, [caller.player_id, *seated])
        return body.model_copy(update={"club": club}) if stays else body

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

    async def _match_for(
        self, caller: Caller, body: NewTable, file: GameFile | None
    ) -> tuple[Match, bool, Source | None]:
        """The match, whether anybody may know its cards, and where it is from unless it was chosen."""
        if file is not None:
            match = await self.replay(partial(read_file, file.data, follow=file.follow))
            return match, True, "cardboard" if match.is_followed() else None
        described = bool(body.model_fields_set & {"game", "options"})
        if sum([described, body.deal is not None, body.same_deal is not None]) > 1:
            raise TableError(422, "deal-alone")
        if body.deal is not None:
            match, source = await shared.deal_for(self.storage, body.deal, caller.player_id)
            return match, True, source
        if body.same_deal is not None:
            old = await self.finished(body.same_deal, caller)
            if old.game.is_followed:
                raise TableError(422, "on-cardboard")
            match = start(old.game.match.origin.under_current_rules())
            return match, True, None if old.kind == "chosen" else "again"
        return *setup.deal(body.game, body.options), None

    async def replay(self, work: Callable[[], T]) -> T:
        """Run work that replays a whole game. It may be long, so it gets one thread, a job at a time."""
        async with self._replaying:
            return await asyncio.to_thread(work)

    async def finished(self, table_id: str, caller: Caller) -> Table:
        table = (await self.visit(table_id, caller)).table
        if not table.is_revealed:
            raise TableError(403, "contest-open" if table.is_sealed else "not-over")
        return table

    async def run_command(self, live: LiveTable, caller: Caller, command: Command) -> None:
        player_id, before = caller.player_id, live.table
        if command.is_talk:
            self.meters.talk.spend(f"{player_id} {live.table.id}")
        if isinstance(command, Consulting):
            await self._consult(live, caller, command)
        elif isinstance(command, Join):
            await self._join(live, caller, command)
        else:
            await live.change(partial(command.run, player_id=player_id), caller.address)
        if opened := self._open.get(before.id):
            opened.watcher.acted(player_id, before)
        if isinstance(command, Choosing):
            live.note_choosing(live.table.member(player_id).id, on=command.on)
        elif isinstance(command, Point):
            member = live.table.member(player_id).id
            live.broadcast(encode(PointFrame(type="point", member=member, place=command.place)))

    async def _join(self, live: LiveTable, caller: Caller, command: Join) -> None:
        player_id = caller.player_id
        theirs, yours = await self.storage.read(participation.spoiled_by_joining, live.table, player_id)
        later = await self.storage.read(participation.shows_unseen_deal, live.table, player_id)

        def join(table: Table) -> None:
            self.directory.check(caller)
            is_new = table.find_member(player_id) is None
            command.run(table, player_id)  # first, so that nobody is warned who could not join anyway
            if is_new and (theirs or yours) and not command.spoil:
                code = "spoils-both" if theirs and yours else "spoils-theirs" if theirs else "spoils-yours"
                raise TableError(409, code)
            if is_new and later and command.key is None and not command.spoil:
                raise TableError(409, "spoils-later")
            if is_new and theirs:
                code = "try-spoiled" if table.config.dealt else "try-at-risk"
                table.announce(code, name=table.member(player_id).name)

        await live.change(join, caller.address)
        member = live.table.member(player_id).id
        live.saw(member)
        live.expect([member], self.limits.away_seconds)

    async def _consult(self, live: LiveTable, caller: Caller, command: Consulting) -> None:
        """Have a bot reply, and again if a person has moved meanwhile. The table's bots wait so long."""
        player_id = caller.player_id
        live.consultations += 1
        try:
            asked = None
            for _attempt in range(_CONSULTATIONS):
                question = command.question(live.table, *command.sender(live.table, player_id))
                if question is None or question == asked:
                    break
                if asked is None:
                    self.meters.hints.spend(f"{live.table.id} {player_id}")
                command.hear(await self.advisers.reply(live.queue, asked := question))
            await live.change(partial(command.run, player_id=player_id), caller.address)
        finally:
            live.consultations -= 1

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

    async def delete_or_leave(self, table_id: str, caller: Caller) -> None:
        player_id = caller.player_id
        hosts = await self.storage.read(stored_tables.is_host, table_id, player_id)
        if hosts is None:
            raise TableError(404, "not-found")
        try:
            live = await self.find(table_id, caller)
        except TableError as error:
            if error.code != "table.damaged":
                raise
            await self.storage.write(
                stored_tables.deletion(table_id)
                if hosts
                else stored_tables.member_deletion(table_id, player_id)
            )
            return
        if live.table.is_sealed and live.table.config.dealt:
            raise TableError(409, "contest-keeps")
        if live.table.member(player_id).id == live.table.owner:
            await self.delete(live)
        else:
            await live.change(lambda table: seating.leave(table, table.member(player_id)))

    async def delete(self, live: LiveTable) -> None:
        await live.delete()
        self._open.pop(live.table.id, None)
