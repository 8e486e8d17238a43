"""Cookies. The session's, format 1, is the table's game and its switches as plain text, then a signature.

Flask's own session goes through JSON, zlib and base64, which costs more than all the rest of a move.
"""

from hashlib import sha256

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from itsdangerous import BadSignature, Signer

from webapp.web.links import settings, url
from webapp.web.settings import Settings

COOKIE = "turntwo"
PROBE = "probe"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.


def remember(response: Response, name: str, value: str, path: str) -> Response:
    """The value must need no quoting. All of ours are letters, digits and ``.|-_:&~``."""
    cookie = f"{name}={value}; Max-Age={COOKIE_SECONDS}; Path={path.rstrip('/') or '/'}; HttpOnly; SameSite=Lax"
    response.headers.add("Set-Cookie", cookie + "; Secure" * settings().https)
    return response


def probed(response: Response) -> Response:
    """Send a cookie with a page whose form needs them, so that the post shows whether the browser keeps any."""
    return response if PROBE in request.cookies else remember(response, PROBE, "1", url("table.index"))


class TextSessions(SessionInterface):
    """Holds strings, as ``name:value&name:value``."""

    def __init__(self, given: Settings) -> None:
        key = sha256(f"session 1 {given.secret_key}".encode()).digest()
        self._signer = Signer(key, key_derivation="none", digest_method=sha256)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        try:
            text = self._signer.unsign(request.cookies[COOKIE]).decode() if COOKIE in request.cookies else ""
        except BadSignature:
            text = ""
        return SecureCookieSession(dict(item.split(":") for item in text.split("&") if item))

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified:
            signed = self._signer.sign("&".join(f"{name}:{value}" for name, value in session.items()))
            remember(response, COOKIE, signed.decode(), url("table.index"))
