"""Analyses finished games unasked, so that they count towards their players' accuracy.

The queue is the results that lack an accuracy, so it survives a restart. The work has a process of its own at
the lowest priority: it never takes a bot's, and gets only the time that nothing else wants.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta

from stemtide.server.bots.jobs import JobFailed, JobQueues
from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_MOVES_REVIEWED
from stemtide.server.store import reviews as stored
from stemtide.server.store.storage import Storage
from stemtide.server.store.times import timestamp

_JUDGE = "stemtide.agents.review.whole:judge_record"
_NICEST = 19
_JOB_SECONDS = 3600  # a busy machine leaves it next to nothing
_MOST_WAITING = 200
_REPLY_SECONDS = 20


class Backlog:
    def __init__(self, storage: Storage, delay: float | None) -> None:
        """A game waits for `delay` seconds, in which its players may ask for the review themselves."""
        self._storage, self._delay = storage, delay
        self._jobs = JobQueues(_JOB_SECONDS, 1, _NICEST)
        self._waiting: dict[str, str] = {}  # a player's id for each caller who wants to see their figures
        self._wake = asyncio.Event()
        self._analysed = asyncio.Event()
        self._work: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._work = asyncio.create_task(self._run())

    def close(self) -> None:
        if self._work is not None:
            self._work.cancel()
        self._jobs.close()

    async def hurry(self, who: str, player_id: str) -> None:
        """Take this player's games before the rest, in turn with others who wait.

        Returns once any game has been analysed, or after a while, or at once if the player has none waiting.
        """
        analysed = self._analysed
        if await self._storage.survey(stored.next_of_player, player_id) is None:
            return
        if who in self._waiting or len(self._waiting) < _MOST_WAITING:
            self._waiting[who] = player_id
            self._wake.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(analysed.wait(), _REPLY_SECONDS)

    async def _run(self) -> None:
        while True:
            self._wake.clear()
            with suppress(TableError):  # the storage has logged its fault
                while table_id := await self._next():
                    await self._analyse(table_id)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), self._delay)

    async def _next(self) -> str | None:
        while self._waiting:
            who = next(iter(self._waiting))
            player_id = self._waiting.pop(who)
            if table_id := await self._storage.survey(stored.next_of_player, player_id):
                self._waiting[who] = player_id
                return table_id
        if self._delay is None:
            return None
        before = timestamp(timedelta(seconds=self._delay))
        return await self._storage.survey(stored.next_to_analyse, before)

    async def _analyse(self, table_id: str) -> None:
        change = stored.given_up(table_id)
        try:
            game = await self._storage.survey(stored.played_game, table_id)
            if len(game.players) <= MOST_MOVES_REVIEWED:
                judgement = await self._jobs.run("", _JUDGE, game.record, game.players)
                change = stored.analysis_added(table_id, judgement, game)
        except JobFailed:
            pass  # it is logged, and must not hold up the others. Opening the review tries again.
        except TableError as error:
            if error.code not in ("table.not-found", "table.damaged"):
                raise
        await self._storage.write(change)
        self._analysed.set()
        self._analysed = asyncio.Event()
