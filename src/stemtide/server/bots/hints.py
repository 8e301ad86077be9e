"""Hints and odds for one table, each worked out from the asker's view alone."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from stemtide.agents.teammate.wishes import Reply
from stemtide.server.bots.jobs import AwaitedJobs
from stemtide.server.protocol.tables import Hint, Odds
from stemtide.server.tables import talk
from stemtide.server.tables.promises import Question
from stemtide.server.tables.table import Table

_ADVISE = "stemtide.agents.advice:advise"
_PLANS = 3
# One thread, since each further one would take a share of the interpreter from the event loop.
_ODDS_THREAD = ThreadPoolExecutor(1, "odds")


class Advisers(AwaitedJobs):
    """Runs the jobs of hints and of the bots' answers."""

    async def advise(self, queue: str, view: dict[str, Any], allies: list[str] | None) -> dict[str, Any]:
        advice: dict[str, Any] = await self.run_awaited(
            queue, "no-hint", _ADVISE, view, _PLANS, "expert", allies
        )
        return advice

    async def reply(self, queue: str, question: Question) -> Reply:
        reply: Reply = await self.run_awaited(queue, "no-answer", question.job, *question.arguments)
        return reply


class Hints:
    """The latest hint for each seat of one table."""

    def __init__(self, advisers: Advisers, queue: str) -> None:
        self._advisers = advisers
        self._queue = queue
        self._one_at_a_time = asyncio.Lock()
        self._given: dict[str | None, tuple[object, Hint]] = {}  # with what it was made from

    def given(self, table: Table, viewer: str | None) -> Hint | None:
        basis, hint = self._given.get(viewer, (None, None))
        is_current = hint is not None and hint["version"] == table.game.version_for(viewer)
        return hint if is_current and basis == _basis(table, viewer) else None

    async def work_out(self, table: Table, viewer: str | None) -> Hint:
        async with self._one_at_a_time:
            if self.given(table, viewer) is None:
                advice = await self._advisers.advise(self._queue, *(basis := _basis(table, viewer)))
                hint = Hint(
                    version=table.game.version_for(viewer), plans=advice["plans"], odds=advice["odds"]
                )
                self._given[viewer] = basis, hint
            return self._given[viewer][1]


def _basis(table: Table, viewer: str | None) -> tuple[dict[str, Any], list[str] | None]:
    view = table.game.view(viewer)
    return talk.as_heard(table, view) if talk.hears(table, viewer) else view, _allies(table, viewer)


def _allies(table: Table, viewer: str | None) -> list[str] | None:
    """The seats whose cards a plan may use, or None for the whole side. Nobody can ask a bot to play one."""
    side = [seat for seat, name in table.game.sides.items() if viewer and name == table.game.sides[viewer]]
    people = [seat for seat in side if table.config.seats[seat].bot is None]
    return None if people == side else people


async def odds_for(table: Table, viewer: str | None) -> Odds:
    from stemtide.agents.odds import odds

    view, version = table.game.view(viewer), table.game.version_for(viewer)
    found = await asyncio.get_running_loop().run_in_executor(_ODDS_THREAD, odds, view)
    return Odds(version=version, hazard=found["hazard"], places=found["places"])
