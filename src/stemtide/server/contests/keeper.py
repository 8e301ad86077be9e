"""Runs the contests' clocks and ends them. It goes by the database, so no table needs to be in memory."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from stemtide._api.records import write_record
from stemtide.core.match import Match
from stemtide.server.contests.comparison import parting_of
from stemtide.server.errors import TableError
from stemtide.server.limits import SERVER
from stemtide.server.lobby import Lobby
from stemtide.server.store import contests as stored
from stemtide.server.store import reviews as stored_reviews
from stemtide.server.store.contests import StoredContest
from stemtide.server.store.pruning import days_ago
from stemtide.server.store.times import timestamp
from stemtide.server.tables import contest
from stemtide.server.tables.table import Table, now

_TICK_MS = 10_000  # well under the shortest turn, so that no new clock runs out unnoticed
_LONGEST_GAP_MS = 3 * _TICK_MS  # a longer one means that the machine slept
_EXPIRY_MS = 3_600_000
T = TypeVar("T")
_log = logging.getLogger(__name__)


@contextmanager
def _tried_again_later() -> Iterator[None]:
    """One contest's fault must hold up neither the others nor the next tick."""
    try:
        yield
    except TableError:
        pass  # the storage has logged its fault
    except Exception:  # noqa: BLE001
        _log.exception("A contest could not be looked after")


class Keeper:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._storage = lobby, lobby.storage
        self.lock = asyncio.Lock()  # held while a contest ends, and while somebody enters one
        self._ticking = asyncio.Lock()
        self._ticked: int | None = None
        self._expired = 0

    async def run(self) -> None:
        news = self._lobby.contest_news
        while True:
            news.clear()
            wake_at = now() + _TICK_MS
            with _tried_again_later():
                wake_at = await self.tick()
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), (wake_at - now() + 2) / 1000)

    async def tick(self) -> int:
        """Do all that is due, and return when to look again."""
        async with self._ticking:
            began, storage = now(), self._storage
            await self._give_back_downtime(began)
            for contest_id in await storage.survey(stored.to_end, began):
                with _tried_again_later():
                    await self.end_if_due(contest_id)
            clocks = await storage.survey(stored.running_clocks)
            for table_id in [table_id for table_id, due, _ in clocks if due <= began]:
                with _tried_again_later():
                    await self._change(table_id, contest.run_out)
            if began - self._expired >= _EXPIRY_MS:
                await self._expire()
                self._expired = began
            closing = await storage.survey(stored.next_closing, began) or began + _TICK_MS
            return min(began + _TICK_MS, closing, *[due for _, due, _ in clocks if due > began])

    async def _give_back_downtime(self, at: int) -> None:
        clocks = await self._storage.survey(stored.running_clocks)
        if self._ticked is None or at - self._ticked > _LONGEST_GAP_MS:
            for table_id, _, ticked in clocks:
                lost = max(at - (self._ticked or ticked), 0)
                await self._change(table_id, partial(contest.give_back, lost=lost))
        self._ticked = at
        if clocks:
            await self._storage.write(stored.tick(at))

    async def _expire(self) -> None:
        async with self.lock:
            before = days_ago(self._lobby.limits.unplayed_days)
            unplayed = await self._storage.survey(stored.unplayed, before)
            await asyncio.gather(*[self._storage.write(stored.deletion(each)) for each in unplayed])

    async def _change(self, table_id: str, edit: Callable[[Table], T]) -> T | None:
        """None if the table is gone or damaged."""
        live = await self._lobby.load_if_whole(table_id, SERVER)
        return None if live is None else await live.change(edit)

    async def end_if_due(self, contest_id: str) -> None:
        is_due = partial(self._storage.survey, stored.to_end, now(), contest_id)
        if await is_due():
            async with self.lock:
                if await is_due():  # another request may have ended it meanwhile
                    await self._end(await self._storage.survey(stored.find, contest_id))

    async def _end(self, ending: StoredContest) -> None:
        """Every step can be repeated until the contest is marked as ended, so a crash only delays this."""
        storage = self._storage
        tables = {
            team.number: table
            for team in await storage.survey(stored.teams, ending.id)
            if team.table and (table := await self._change(team.table, contest.stop))
        }
        matches = {team: table.game.match for team, table in tables.items() if table.config.dealt}
        await self._keep_games(ending.id, matches)
        for table in tables.values():
            if table.config.dealt:
                await self._change(table.id, partial(contest.unseal, club=ending.club))
            elif lobby_table := await self._lobby.load_if_whole(table.id, SERVER):
                await self._lobby.delete(lobby_table)
        people = await storage.survey(stored.people, ending.id)
        await storage.write(stored.ending(ending.id, timestamp()))
        await self._lobby.notifier.tell_of_ending(ending, people, was_played=bool(matches))

    async def _keep_games(self, contest_id: str, matches: dict[int, Match]) -> None:
        """Store each team's record and where they parted, since a table can be played on or deleted."""
        for team, match in matches.items():
            record = await self._lobby.replay(partial(write_record, match))
            review = stored.review_id(contest_id, team)
            await self._storage.write(stored_reviews.record_added(review, match.rules.name, record))
        parting = await self._lobby.replay(partial(parting_of, matches))
        await self._storage.write(
            stored.parting_added(contest_id, parting.model_dump_json() if parting else "null")
        )
