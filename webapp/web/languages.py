"""Which language a request gets: the one it names, else the one remembered, else its class's or its browser's."""

from functools import lru_cache
from urllib.parse import parse_qsl

from flask import Flask, Response, after_this_request, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from webapp import language
from webapp.language import pgettext
from webapp.web.links import address, link_field, url
from webapp.web.session import remember

FIELD = "lang"  # The name of the address's field, and of the cookie.


def install(app: Flask) -> None:
    app.before_request(_choose)
    app.jinja_env.globals.update(language=language.current.get, language_links=_links)


def _chosen() -> str | None:
    named = link_field(FIELD).lower() if FIELD in request.environ["QUERY_STRING"] else ""
    for code in (named, request.cookies.get(FIELD)):
        if code and code in language.languages():
            return code
    return None


@lru_cache(maxsize=256)
def _accepted(header: str) -> str:
    """The browser's first choice that we have. ``fr-CA`` is French."""
    codes = (
        tag.lower().replace("_", "-").partition("-")[0] for tag in parse_accept_header(header, LanguageAccept).values()
    )
    return next((code for code in codes if code in language.languages()), language.ENGLISH)


def _choose() -> None:
    chosen = _chosen()
    language.current.set(chosen or _accepted(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200]))
    if chosen and chosen != request.cookies.get(FIELD):

        @after_this_request
        def keep(response: Response) -> Response:
            response.headers["Cache-Control"] = "no-store"
            return remember(response, FIELD, chosen, url("table.index"))


def prefer(code: str) -> None:
    """Speak a class's language, unless the reader has chosen one."""
    if not _chosen() and code in language.languages():
        language.current.set(code)


def _links() -> list[tuple[str, str, str]]:
    """Each language's code, its own name for itself, and this page's address in it."""
    fields = [pair for pair in parse_qsl(request.environ["QUERY_STRING"], True) if pair[0] != FIELD]
    here = request.script_root + request.path if request.method == "GET" and request.url_rule else url("table.index")
    return [(code, _own_name(code), address(here, [(FIELD, code), *fields])) for code in language.languages()]


@lru_cache
def _own_name(code: str) -> str:
    with language.speaking(code):
        return pgettext("this language's own name for itself", "English")
