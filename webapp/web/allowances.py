"""What one visitor may use up: new classes, and the processor while a class is live.

A *visitor* is a network address, so it may be a whole school. Each has *allowances*, counted in memory under a hash
whose key is never stored. Nothing that a class in progress needs is ever refused.
"""

import secrets
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from hashlib import blake2b
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, g, request

from webapp.classroom.room import KEEP_DAYS
from webapp.language import _
from webapp.web.pages import problem
from webapp.web.settings import Settings

if TYPE_CHECKING:
    from limits import RateLimitItem
    from limits.strategies import MovingWindowRateLimiter

CLASSES_A_DAY = 500  # Five for each of a hundred teachers.
TICK = 0.02  # Seconds. A request costs a tick for each whole one that it takes, so ordinary pages are free.
TICKS_A_SECOND = 10
PATIENCE = 5  # Seconds that a request may wait for its visitor's allowance.
WAITING_ROOM = 24  # How many may wait at once. Each holds one of the server's threads.
LIVE_SECONDS = 10  # A class counts as live for this long after any request to one.
FREE_PATHS = ("/class/", "/join", "/static/", "/table/", "/healthz")

_KEY = secrets.token_bytes(32)


def visitor(proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """Who sent this request. Going back along the forwarded addresses, only a named proxy is believed."""
    sender = None
    with suppress(ValueError):
        for hop in [request.remote_addr or "", *request.headers.get("X-Forwarded-For", "").split(",")[::-1]]:
            address = ip_address(hop.strip())
            sender = getattr(address, "ipv4_mapped", None) or address
            if not any(sender in proxy for proxy in proxies):
                break
    # One IPv6 site has a great many addresses.
    site = ip_network((sender, 48), strict=False) if sender and sender.version == 6 else sender
    return blake2b(str(site).encode(), key=_KEY, digest_size=16).hexdigest()


class Allowances:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._live_until = 0.0
        self._turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._books = threading.Lock()
        self._waiting_room = threading.Semaphore(WAITING_ROOM)

    @cached_property
    def _counter(self) -> "MovingWindowRateLimiter":
        from limits import storage, strategies  # Slow to load, and most installations see no class for hours.

        return strategies.MovingWindowRateLimiter(storage.MemoryStorage())

    def _allowances(self, opening: bool) -> list["RateLimitItem"]:
        from limits import RateLimitItemPerDay, RateLimitItemPerSecond

        if not opening:
            return [RateLimitItemPerSecond(TICKS_A_SECOND)]
        # Each worker counts on its own, so between them they allow half of all the classes.
        share = self._settings.max_classes // 2 // self._settings.workers
        return [RateLimitItemPerDay(CLASSES_A_DAY), *[RateLimitItemPerDay(share, KEEP_DAYS)] * (share > 0)]

    def install(self, app: Flask) -> None:
        inner = app.wsgi_app

        def outer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if environ["PATH_INFO"].startswith("/class/"):  # Polls never reach Flask.
                self._live_until = time.monotonic() + LIVE_SECONDS
            if environ["PATH_INFO"].startswith(FREE_PATHS):
                return inner(environ, start_response)
            with ExitStack() as environ["turntwo.turn"]:
                return inner(environ, start_response)

        app.wsgi_app = outer  # type: ignore[method-assign]
        app.before_request(self._begin)
        app.after_request(self._end)

    def _begin(self) -> Response | None:
        """A visitor's counted requests run one at a time, so each is paid for before the next begins.

        One that finds the allowance spent waits for it, if it can. A refusal at once would only be asked for again.
        """
        turn, opening = request.environ.get("turntwo.turn"), request.endpoint == "controls.open_class"
        if turn is None or not (opening or time.monotonic() < self._live_until):
            return None
        who = visitor(self._settings.proxies)
        deadline = time.time() + PATIENCE
        with self._books:
            queue, counter = self._turns.setdefault(who, threading.Semaphore()), self._counter
        while True:
            turn.enter_context(queue)
            windows = [counter.get_window_stats(allowance, who) for allowance in self._allowances(opening)]
            if not (renewed := max((reset for reset, left in windows if not left), default=0)):
                g.spending = who, opening, time.thread_time()
                return None
            turn.close()
            if renewed > deadline or not self._waiting_room.acquire(blocking=False):
                return _refusal(opening, renewed - time.time())
            time.sleep(max(renewed - time.time(), TICK))
            self._waiting_room.release()

    def _end(self, response: Response) -> Response:
        if "spending" in g:
            who, opening, began = g.spending
            cost = int(response.status_code == 303) if opening else int((time.thread_time() - began) / TICK)
            for allowance in self._allowances(opening) if cost else ():
                left = self._counter.get_window_stats(allowance, who).remaining
                self._counter.hit(allowance, who, cost=min(cost, left))
        return response


def _refusal(opening: bool, seconds: float) -> Response:
    if opening:
        title = _("Your network has opened a great many classes")
        message = _("Those that are open go on working. Try again later, or present the lesson with a projector alone.")
    else:
        title = _("Busy with a class")
        message = _("Your network has asked for a lot of hard work while a class is live. Try again in a minute.")
    response = problem(429, title, message)
    response.headers["Retry-After"] = str(max(1, round(seconds)))
    return response
