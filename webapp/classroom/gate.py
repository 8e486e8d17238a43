"""Waiting for the database.

A *gate* is a queue for something scarce: the connections, or the lock on one PostgreSQL row.
A *fault* is a failure: its kind picks a sentence for the page, and its cause is for the operator.
"""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

STALL_SECONDS = 4  # How long a queue may stand still.


class Fault(Exception):
    def __init__(self, kind: str, cause: str) -> None:
        self.kind, self.cause = kind, cause


class Gate:
    """Requests wait in order, for as long as the queue moves. Changes go before reads, since a finger waits on each.

    After a fault, one at a time tries again and the rest are refused at once, so that they can't tie up the threads
    that serve other classes and other pages.
    """

    def __init__(self, width: int) -> None:
        self.logged: set[str] = set()
        # A Semaphore lets a newcomer past those who are waiting, so under load some wait ten times as long.
        self._free, self._books = width, threading.Lock()
        self._changing, self._reading = deque[SimpleQueue[None]](), deque[SimpleQueue[None]]()
        self._probe = threading.Lock()
        self._moved = 0.0
        self._fault: Fault | None = None

    @contextmanager
    def entered(self, changing: bool = True) -> Iterator[None]:
        known = self._fault
        if known and not self._probe.acquire(blocking=False):
            raise Fault(known.kind, known.cause)
        try:
            self._queue(self._changing if changing else self._reading)
            try:
                if (ahead := self._fault) and not known:
                    raise Fault(ahead.kind, ahead.cause)
                yield
            except Fault as fault:
                self._fault = fault
                raise
            except Exception:  # The caller's own refusal: the database did answer.
                self._fault = None
                raise
            else:
                self._fault = None
            finally:
                self._leave()
        finally:
            if known:
                self._probe.release()

    def _queue(self, line: deque[SimpleQueue[None]]) -> None:
        with self._books:
            if self._free:
                self._free -= 1
                return None
            line.append(call := SimpleQueue[None]())
        arrived = time.monotonic()
        while (patience := max(arrived, self._moved) + STALL_SECONDS - time.monotonic()) > 0:
            with suppress(Empty):
                return call.get(timeout=patience)
        with self._books:
            if not call.empty():  # Just in time.
                return None
            line.remove(call)
        self._fault = Fault("", f"no transaction has finished for {STALL_SECONDS} seconds")
        raise self._fault

    def _leave(self) -> None:
        with self._books:
            self._moved = time.monotonic()
            if line := self._changing or self._reading:
                line.popleft().put(None)
            else:
                self._free += 1
