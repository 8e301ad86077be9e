"""Runs the jobs of bots, hints and reviews in the worker pool. A bot's job is given a view, never a game."""

import asyncio
import logging
import os
import pkgutil
import traceback
from typing import Any
from weakref import WeakValueDictionary

from stemtide.server.errors import TableError
from stemtide.server.limits import Limits
from stemtide.worker_pool import WorkerDied, WorkerPool

_WORKERS = max(2, min(4, (os.cpu_count() or 1) - 1))  # at least two, so that one long job holds nobody up
_log = logging.getLogger(__name__)


class JobFailed(Exception):
    pass


class JobQueues:
    """Fair queuing: each queue has one job running at a time, so that nobody can keep the others waiting."""

    def __init__(self, seconds: float, workers: int = _WORKERS, niceness: int = 5) -> None:
        self._pool = WorkerPool(workers, timeout=seconds, background=niceness)
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, queue: str, job: str, *arguments: Any) -> Any:
        """`job` names a function as `module:name`, so that only the workers import what it needs."""
        async with self._queues.setdefault(queue, asyncio.Lock()):
            for _attempt in range(2):
                try:
                    result, fault = await asyncio.wrap_future(self._pool.submit(_call, job, arguments))
                except TimeoutError:
                    fault = "It took too long."
                except (WorkerDied, OSError) as error:
                    fault = repr(error)
                    continue  # the worker may have died long before this job
                if fault is None:
                    return result
                break
        if not self._pool.closed:
            _log.error("%s failed:\n%s", job, fault)
        raise JobFailed

    def close(self) -> None:
        self._pool.close()


class AwaitedJobs:
    """Jobs that people wait for, with limits on how many may wait in one queue and in all."""

    def __init__(self, jobs: JobQueues, limits: Limits) -> None:
        self._jobs = jobs
        self._limits = limits
        self._waiting: list[str] = []  # the queue of each

    async def run_awaited(self, queue: str, failure: str, job: str, *arguments: Any) -> Any:
        waiting, limits = self._waiting, self._limits
        if len(waiting) >= limits.waiting_hints or waiting.count(queue) >= limits.address_hints:
            raise TableError(429, "busy")
        waiting.append(queue)
        try:
            return await self._jobs.run(queue, job, *arguments)
        except JobFailed:
            raise TableError(503, failure) from None
        finally:
            waiting.remove(queue)


def _call(job: str, arguments: tuple[Any, ...]) -> tuple[Any, str | None]:
    """In a worker: the result, or a traceback without the error's text, which could name a hidden card."""
    try:
        return pkgutil.resolve_name(job)(*arguments), None
    except Exception as error:  # noqa: BLE001 - the server logs it and plays on
        return None, "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
