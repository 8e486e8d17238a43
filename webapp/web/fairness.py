"""Keeps one visitor from stalling a class.

Every request's cost is bounded, but a flood of the dearer ones could still queue ahead of the pupils. So they run
one at a time, and while a class is live they share an allowance of processor time. Once it is spent they are asked
to come back, until it has built up again. Ordinary use, like thirty pupils opening the lab, never gets near it.
"""

import threading
import time
from collections.abc import Iterable

from flask import Flask, Response, g

from webapp.web.pages import problem

SHARE = 0.25  # Of one processor,
BURST_SECONDS = 0.5  # and how much of it can be saved up.
LIVE_SECONDS = 10  # A class is live for this long after a poll.


class Allowance:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._repaid_at = self._live_until = 0.0

    def cover(self, app: Flask, blueprints: Iterable[str]) -> None:
        for name in blueprints:
            app.before_request_funcs[name].append(self._begin)
            app.teardown_request_funcs[name].append(self._end)

    def class_is_live(self) -> None:
        self._live_until = time.monotonic() + LIVE_SECONDS

    def _begin(self) -> Response | None:
        self._turn.acquire()
        if self._repaid_at - time.monotonic() <= BURST_SECONDS / SHARE:
            g.turn_began = time.thread_time()
            return None
        self._turn.release()  # A refusal is free, or a flood would run up a debt that outlasts it.
        response = problem(429, "Busy with a class", "A live class needs the server. Try again in a moment.")
        response.headers["Retry-After"] = "1"
        return response

    def _end(self, _: BaseException | None) -> None:
        if (began := g.pop("turn_began", None)) is not None:
            if (now := time.monotonic()) < self._live_until:
                self._repaid_at = max(self._repaid_at, now) + (time.thread_time() - began) / SHARE
            self._turn.release()
