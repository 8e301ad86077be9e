"""Sends to one receiver in a thread of its own, so that a slow one holds up nothing else."""

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress

_MOST_WAITING = 500
_log = logging.getLogger(__name__)


class Undelivered(Exception):
    """Its words may be logged."""


class Outbox:
    """The thread is a daemon, so the server's end does not wait for it. What is still unsent is dropped."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._jobs: queue.Queue[Callable[[], None] | None] = queue.Queue(_MOST_WAITING)
        self._is_open, self._is_failing = True, False
        threading.Thread(target=self._work, name=f"outbox {name}", daemon=True).start()

    def put(self, job: Callable[[], None] | None) -> None:
        with suppress(queue.Full):
            self._jobs.put_nowait(job)

    def close(self) -> None:
        self._is_open = False
        self.put(None)

    def _work(self) -> None:
        while (job := self._jobs.get()) and self._is_open:
            try:
                job()
            except Exception as error:  # noqa: BLE001 - the next notice may get through
                if self._is_open and not self._is_failing:
                    # A library's words could quote the address, which is a secret.
                    reason = str(error) if isinstance(error, Undelivered) else type(error).__name__
                    _log.warning("Notices do not reach %s (%s).", self._name, reason)
                self._is_failing = True
            else:
                if self._is_failing:
                    _log.warning("Notices reach %s again.", self._name)
                self._is_failing = False
