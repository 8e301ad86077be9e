"""Runs the searches for puzzles in a process of their own, so that no bot or hint waits for one."""

from typing import Any

from stemtide.server.bots.jobs import AwaitedJobs, JobQueues
from stemtide.server.limits import Caller, Limits

JUDGE = "stemtide.agents.puzzles.judge:judge"
NUDGE = "stemtide.agents.puzzles.help:nudge"
ANSWER = "stemtide.agents.puzzles.help:answer"
_NICENESS = 8  # below the bots


class Judges(AwaitedJobs):
    def __init__(self, limits: Limits) -> None:
        super().__init__(JobQueues(limits.think_seconds, 1, _NICENESS), limits)

    def close(self) -> None:
        self._jobs.close()

    async def run(self, caller: Caller, job: str, *arguments: object) -> Any:
        return await self.run_awaited(caller.who, "judge-failed", job, *arguments)
