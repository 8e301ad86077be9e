"""Worker processes on this machine.

Each has a pipe of its own, so that it can be stopped at any moment. ProcessPoolExecutor's workers share
one: it has to wait for their tasks at Ctrl-C, and they outlive a parent that is killed.
"""

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from stemtide.messages.errors import invalid


class _Worker:
    def __init__(self) -> None:
        context = get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,))
        self.process.start()
        far_end.close()

    def call(self, message: bytes) -> Any:
        try:
            self.pipe.send_bytes(message)
            reply = self.pipe.recv_bytes()
        except (EOFError, OSError):
            self.process.join()
            raise invalid("", "worker-died", status=self.process.exitcode) from None
        result, error = pickle.loads(reply)  # noqa: S301 - from our own child
        if error is not None:
            raise error
        return result


class Processes:
    """A thread waits on each busy process, so that they work on while the caller does something else."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(size)
        try:
            for _ in range(size):
                with _deaf_to_ctrl_c():
                    self._workers.append(_Worker())
            for worker in self._workers:
                worker.call(pickle.dumps((bool, None)))  # start-up is over before anything is timed
                self._idle.put(worker)
        except BaseException:
            self.close()
            raise

    def submit(self, function: Callable[[Any], Any], task: Any) -> Future[Any]:
        # Pickled now: the caller may change what the task holds before a process is free.
        return self._threads.submit(self._run, pickle.dumps((function, task), pickle.HIGHEST_PROTOCOL))

    def collect(self, ticket: Future[Any]) -> Any:
        return ticket.result()

    def close(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def _run(self, message: bytes) -> Any:
        worker = self._idle.get()
        try:
            return worker.call(message)
        finally:
            self._idle.put(worker)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so prints no traceback if Ctrl-C comes while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
    except (EOFError, OSError):
        return


def _answer(message: bytes) -> bytes:
    try:
        function, task = pickle.loads(message)  # noqa: S301 - from our own parent
        return pickle.dumps((function(task), None), pickle.HIGHEST_PROTOCOL)
    except Exception as error:  # noqa: BLE001 - the parent raises it
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


def _end_with_parent() -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
