"""Answers a class's polls with 204 while nothing has changed. They are most of its requests, so they skip Flask.

No poll is held open. Instead every reply names in Poll-After the *pace*: how many milliseconds until the next poll.
A worker with few pupils has them poll often, and one with many has them poll less.
"""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from webapp.classroom.names import CODE_LETTERS
from webapp.classroom.room import Room, Unavailable
from webapp.classroom.watch import Counters
from webapp.web.pages import PRIVATE

POLLS_A_SECOND = 400  # From pupils, until that would slow them past SLOWEST. After a step, each one costs a page.
FASTEST, SLOWEST = 200, 1000
COUNT_SECONDS, HALVING_SECONDS = 0.25, 5
PROJECTOR_SHARE = 0.35  # Of the pupils' pace.
REDRAW_PACES, LONGEST_REDRAW = 3, 1500  # How long pupils' doings may gather before a teacher's page is drawn again.

_PAGE = re.compile(rf"/class/([{CODE_LETTERS}]+)(?:/preview|/(teach|projector|results))?")
_SEEN = re.compile(r"seen=([0-9]{1,15})(?:\.([0-9]{1,15})\.([0-9]{1,15}))?")


def _now() -> int:
    return int(time.time() * 1000)


def seen(room: Room) -> str:
    """What a teacher's page has seen, and when. A pupil's page needs only the version."""
    return f"{room.version}.{room.activity}.{_now()}"


class Load:
    """Sets the pace by how many pupils are polling. One who is told to wait 200 ms counts as a fifth, five times a
    second, so the count doesn't depend on the pace. Threads may lose a few counts, which does no harm."""

    def __init__(self) -> None:
        self.pace = FASTEST
        self._since, self._waits = time.monotonic(), 0

    def count(self, wait: int) -> None:
        self._waits += wait
        if (seconds := time.monotonic() - self._since) >= COUNT_SECONDS:
            # It slows at once but quickens gradually: a stalled worker sees few polls, and must not ask for more.
            wanted = max(self._waits / seconds / POLLS_A_SECOND, self.pace * 0.5 ** (seconds / HALVING_SECONDS))
            self.pace = min(max(int(wanted), FASTEST), SLOWEST)
            self._since, self._waits = time.monotonic(), 0

    def has_seen(self, counters: Counters, version: str, activity: str | None, when: str | None) -> bool:
        """The teacher's own changes show at once."""
        if int(version) != counters.version:
            return False
        if activity is None or when is None or int(activity) == counters.activity:
            return True
        return 0 <= _now() - int(when) < min(REDRAW_PACES * self.pace, LONGEST_REDRAW)


def install(app: Flask) -> None:
    inner, load = app.wsgi_app, Load()

    def counters(code: str) -> Counters | None:
        with suppress(Unavailable):  # The page itself will say what is wrong.
            if store := app.extensions.get("store"):
                found: Counters | None = store.counters(code)
                return found
        return None

    def outer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not (page := _PAGE.fullmatch(environ["PATH_INFO"])):
            return inner(environ, start_response)
        code, teachers_page = page.groups()
        pace = round(load.pace * PROJECTOR_SHARE) if teachers_page == "projector" else load.pace
        poll = _SEEN.fullmatch(environ["QUERY_STRING"]) if environ["REQUEST_METHOD"] == "GET" else None
        if poll and (now := counters(code)):
            pace = SLOWEST if now.unhurried else pace
            load.count(0 if teachers_page else pace)
            if bool(teachers_page) == bool(poll[2]) and load.has_seen(now, *poll.groups()):
                start_response("204 No Content", [("Cache-Control", PRIVATE), ("Poll-After", str(pace))])
                return []
            if not teachers_page:  # A whole class asks for this small fragment at once, so it goes as it is.
                environ.pop("HTTP_ACCEPT_ENCODING", None)

        def start(status: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            return start_response(status, headers + [("Poll-After", str(pace))] * (status < "5"), *exc_info)

        return inner(environ, start)

    app.wsgi_app = outer  # type: ignore[method-assign]
