"""The session cookie, format 1: the table's game and its switches as plain text, then a signature.

Flask's own cookie goes through JSON, zlib and base64, which costs more than all the rest of a move.
"""

from hashlib import sha256

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from itsdangerous import BadSignature, Signer

COOKIE = "turntwo"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.


def cookie_header(name: str, value: str, path: str, secure: bool) -> str:
    """The value must need no quoting. All of ours are letters, digits and ``.|-_:&``."""
    return f"{name}={value}; Max-Age={COOKIE_SECONDS}; Path={path}; HttpOnly; SameSite=Lax" + "; Secure" * secure


class TextSessions(SessionInterface):
    """Holds strings, as ``name:value&name:value``."""

    def __init__(self, secret_key: str, secure: bool) -> None:
        key = sha256(f"session 1 {secret_key}".encode()).digest()
        self._signer = Signer(key, key_derivation="none", digest_method=sha256)
        self._secure = secure

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        # Werkzeug's cookie parser is slow on long values, and this one is never quoted.
        _, found, rest = f"; {request.environ.get('HTTP_COOKIE', '')}".partition(f"; {COOKIE}=")
        try:
            text = self._signer.unsign(rest.partition(";")[0]).decode() if found else ""
        except BadSignature:
            text = ""
        return SecureCookieSession(dict(item.split(":") for item in text.split("&") if item))

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified:
            signed = self._signer.sign("&".join(f"{name}:{value}" for name, value in session.items()))
            response.headers.add("Set-Cookie", cookie_header(COOKIE, signed.decode(), "/", self._secure))
