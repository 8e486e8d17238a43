"""Keeps one visitor from stalling a class.

Every request's cost is bounded, but a flood of the dearer ones could still queue ahead of the pupils. So while
a class is live, they share an allowance of processor time. Once it is spent they are asked to come back, until
it has built up again. Ordinary use, like thirty pupils opening the lab, never gets near it.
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
        self.turn = threading.Lock()  # One at a time, so that each is judged on what the last one spent.
        self._repaid_at = self._live_until = 0.0

    def class_is_live(self) -> None:
        self._live_until = time.monotonic() + LIVE_SECONDS

    def spend(self, seconds: float) -> None:
        if (now := time.monotonic()) < self._live_until:
            self._repaid_at = max(self._repaid_at, now) + seconds / SHARE

    @property
    def spent(self) -> bool:
        return self._repaid_at - time.monotonic() > BURST_SECONDS / SHARE


def install(app: Flask, costly: Iterable[str]) -> None:
    """Put the blueprints with these names on the allowance."""
    allowance = app.extensions["allowance"] = Allowance()

    def before() -> Response | None:
        allowance.turn.acquire()
        g.started = time.thread_time()
        if allowance.spent:
            response = problem(
                429,
                "Busy with a class",
                "The server is saving its time for a live class. Try again in a moment.",
            )
            response.headers["Retry-After"] = "1"
            g.refused = True  # A refusal is free, or a flood would run up a debt that outlasts it.
            return response
        return None

    def after(_: BaseException | None) -> None:
        if "started" in g:
            if not g.get("refused"):
                allowance.spend(time.thread_time() - g.started)
            allowance.turn.release()

    for name in costly:
        app.before_request_funcs[name].append(before)
        app.teardown_request_funcs[name].append(after)
