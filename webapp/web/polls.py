"""Answers a class's polls with 204 while nothing has changed. They are most of its requests, so they skip Flask."""

import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from webapp.classroom.names import CODE_LETTERS
from webapp.classroom.room import Unavailable
from webapp.web.pages import PRIVATE

_POLL = re.compile(rf"GET /class/([{CODE_LETTERS}]+)(?:/preview|(/teach|/projector))?\?seen=([0-9]+)")


def install(app: Flask) -> None:
    inner = app.wsgi_app

    def unchanged(code: str, watches_pupils: str | None, seen: str) -> bool:
        with suppress(Unavailable):  # The page itself will say what is wrong.
            if (store := app.extensions.get("store")) and (counters := store.counters(code)):
                return seen == str(counters.activity if watches_pupils else counters.version)
        return False

    def outer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        poll = _POLL.fullmatch(f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}?{environ['QUERY_STRING']}")
        if poll and unchanged(*poll.groups()):
            start_response("204 No Content", [("Cache-Control", PRIVATE)])
            return []
        return inner(environ, start_response)

    app.wsgi_app = outer  # type: ignore[method-assign]
