"""The front door, before Flask: it takes off the prefix, mends what chat does to a link, and adds our headers."""

import re
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from webapp import language
from webapp.web.links import PUNCTUATION

EMBED_PATH = "/replay/embed"
OUTSIDE = "/outside-the-prefix"  # A path that no page has.

_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors "
# By the last of these, a page tells our replies from those of a proxy or a captive portal.
_COMMON = [("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "same-origin"), ("Turn-Two", "1")]
_HEADERS = [("Content-Security-Policy", _POLICY + "'none'"), *_COMMON]
_EMBED_HEADERS = [("Content-Security-Policy", _POLICY + "*"), *_COMMON]

# WSGI gives the path as UTF-8 bytes read as Latin-1.
_STUCK = tuple(mark.encode().decode("latin-1") for mark in PUNCTUATION + "/")
_STUCK_TO_PATH = re.compile(f"(?<=.)(?:{'|'.join(map(re.escape, _STUCK))}){{1,8}}$")
_ESCAPED_AMPERSAND = re.compile("&(?:amp(?:;|%3[Bb]))+")  # From a link that passed through HTML.


def install(app: Flask, prefix: str) -> None:
    inner = app.wsgi_app

    def outer(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        path = environ["PATH_INFO"]
        if path.endswith(_STUCK):
            path = _STUCK_TO_PATH.sub("", path)
        if prefix and path != "/healthz":  # A monitor on the same machine knows nothing of the prefix.
            path = (path.removeprefix(prefix) or "/") if f"{path}/".startswith(f"{prefix}/") else OUTSIDE
        environ.update(SCRIPT_NAME=prefix, PATH_INFO=path)
        if "&amp" in environ["QUERY_STRING"]:
            environ["QUERY_STRING"] = _ESCAPED_AMPERSAND.sub("&", environ["QUERY_STRING"])
        if environ.get("CONTENT_LENGTH"):  # Then Werkzeug reads the body once, and notices if it was cut short.
            environ.pop("wsgi.input_terminated", None)
        extra = _EMBED_HEADERS if path == EMBED_PATH else _HEADERS

        def start(status: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            return start_response(status, headers + extra, *exc_info)

        with language.speaking(language.ENGLISH):  # Whatever language the request chooses ends with it.
            return list(inner(environ, start))  # Nothing here streams, and Granian sends a list in one write.

    app.wsgi_app = outer  # type: ignore[method-assign]
