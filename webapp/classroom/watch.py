"""What polls are answered from: the counters of every class that is being polled, all read in one shared query."""

import threading
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

SHARE_SECONDS = 0.05  # How late a poll can be to hear of a pupil's change, or of one made on another worker.
PATIENCE_SECONDS = 4  # How old the counters may get while a slow query is under way. More queries would slow it more.
WATCH_SECONDS = 10  # A class that nobody has polled for this long is left out.


class Counters(NamedTuple):
    version: int
    activity: int
    unhurried: bool  # It is homework or has ended, so no pupil is waiting for the teacher.


class Watch:
    def __init__(self, read: Callable[[Collection[str]], dict[str, Counters]]) -> None:
        self._read = read
        self._known: dict[str, Counters] = {}
        self._asked: dict[str, float] = {}
        self._read_at = 0.0
        self._reading = threading.Lock()

    def counters(self, code: str) -> Counters | None:
        now = time.monotonic()
        self._asked[code] = now
        if now - self._read_at > SHARE_SECONDS and self._reading.acquire(blocking=False):
            try:
                self._asked = {each: when for each, when in self._asked.copy().items() if now - when < WATCH_SECONDS}
                self._known = self._read({code, *self._asked.copy().keys() & self._known.copy().keys()})
                self._read_at = now
            finally:
                self._reading.release()
            return self._known.get(code)
        if now - self._read_at < PATIENCE_SECONDS and (known := self._known.get(code)):
            return known
        self._known.update(found := self._read([code]))
        return found.get(code)

    def forget(self, code: str) -> None:
        """This worker has changed the class, so its next poll needn't wait to hear of it."""
        self._known.pop(code, None)
