"""What every request passes through: security headers, the cross-site check and friendly error pages."""

import re
from collections.abc import Callable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from webapp.errors import Refusal
from webapp.web.links import PUNCTUATION, settings
from webapp.web.pages import problem

MAX_BODY = 16 * 1024
EMBED_PATH = "/replay/embed"

_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors "
_COMMON = [("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "same-origin")]
_HEADERS = [("Content-Security-Policy", _POLICY + "'none'"), *_COMMON]
_EMBED_HEADERS = [("Content-Security-Policy", _POLICY + "*"), *_COMMON]

# WSGI gives the path as UTF-8 bytes read as Latin-1.
_STUCK = tuple(mark.encode().decode("latin-1") for mark in PUNCTUATION + "/")
_STUCK_TO_PATH = re.compile(f"(?<=.)(?:{'|'.join(map(re.escape, _STUCK))}){{1,8}}$")

_WORDING = {
    400: ("That didn't make sense", "The request was garbled. Go back and try again."),
    403: ("That came from another site", "Only Turn Two's own pages can make changes here."),
    404: ("There's no such page", "Check the address: it may have been cut short."),
    405: ("That can't be opened directly", "This address belongs to a button on another page."),
    413: ("That's too much to send", f"A request can hold up to {MAX_BODY // 1024} KB. Nothing was changed."),
    500: ("Something went wrong", "The fault is ours, and your cards are as you left them. Try again."),
}


def install(app: Flask) -> None:
    # Werkzeug cuts a chunked body short at this, so read one byte more.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    app.before_request(_check_post)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refusal, _refused)
    app.wsgi_app = _wrap(app.wsgi_app)  # type: ignore[method-assign]


def _wrap(inner: WSGIApplication) -> Callable[..., list[bytes]]:
    def outer(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        path = environ["PATH_INFO"]
        if path.endswith(_STUCK):
            path = environ["PATH_INFO"] = _STUCK_TO_PATH.sub("", path)
        extra = _EMBED_HEADERS if path == EMBED_PATH else _HEADERS

        def start(status: str, headers: list[tuple[str, str]], *exc_info: Any) -> Any:
            return start_response(status, headers + extra, *exc_info)

        return list(inner(environ, start))  # Nothing here streams, and Granian sends a list in one write.

    return outer


def _check_post() -> None:
    """Browsers say where a post comes from. Scripts say nothing, and carry nobody's cookies but their own."""
    environ = request.environ
    if environ["REQUEST_METHOD"] != "POST":
        return
    site, origin = environ.get("HTTP_SEC_FETCH_SITE"), environ.get("HTTP_ORIGIN")
    if site and site not in ("same-origin", "none"):
        abort(403)
    if origin and not site and origin.partition("://")[2] != request.host and origin != settings().public_url:
        abort(403)  # Plain http on a LAN sends only Origin.
    if len(request.get_data()) > MAX_BODY:
        abort(413)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = problem(status, *_WORDING.get(status, _WORDING[400]))
    response.headers.extend([header for header in error.get_headers() if header[0] == "Allow"])
    return response


def _refused(refusal: Refusal) -> Response:
    return problem(400, "That can't be used", str(refusal))
