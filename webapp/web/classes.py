"""What the teacher's and the pupils' pages share: the store, their cookies, and ways of being shut out."""

import threading
from typing import TYPE_CHECKING

from flask import Blueprint, Response, current_app, request

from webapp.classroom.names import read_code
from webapp.classroom.room import KEEP_DAYS, MAX_PUPILS, Shut, Unavailable, Why
from webapp.web.links import settings
from webapp.web.pages import page, problem, see_other
from webapp.web.session import cookie_header

if TYPE_CHECKING:
    from webapp.classroom.store import Store

SHUT = {
    Why.UNKNOWN: (
        404,
        "No class has that code",
        f"Check it against the board. A class is deleted after {KEEP_DAYS} days unused, or by its teacher.",
    ),
    Why.FULL: (
        409,
        "This class is full",
        f"It has {MAX_PUPILS} pupils already. Ask your teacher to open another.",
    ),
    Why.LOCKED: (403, "This class is locked", "Ask your teacher to unlock it, then try again."),
    Why.ENDED: (410, "This class has ended", "Thank you for playing."),
    Why.NOT_TEACHER: (
        403,
        "This page is the teacher's",
        "If that is you, use the device that opened the class, or its private link.",
    ),
    Why.NO_SEAT: (403, "You have no seat in this class", "Your teacher may have removed you."),
    Why.TOO_MANY_CLASSES: (
        503,
        "There's no room for another class",
        "Delete an old class, or ask whoever runs this site to raise its limit.",
    ),
}

_opening = threading.Lock()


def store() -> "Store":
    """Made on first use: SQLAlchemy is slow to load, and most visitors never open a class."""
    with _opening:
        if "store" not in current_app.extensions:
            from webapp.classroom.store import Store

            current_app.extensions["store"] = Store(settings().database_url, settings().max_classes)
    found: Store = current_app.extensions["store"]
    found.sweep()
    return found


def remember(response: Response, name: str, value: str, path: str) -> Response:
    """Each class has cookies of its own, so no poll or move can overwrite the table's, or another class's."""
    response.headers.add("Set-Cookie", cookie_header(name, value, path, settings().https))
    return response


def class_blueprint(name: str) -> Blueprint:
    blueprint = Blueprint(name, __name__)
    blueprint.before_request(_standard_code)
    blueprint.register_error_handler(Shut, _shut)
    blueprint.register_error_handler(Unavailable, _unavailable)
    return blueprint


def _standard_code() -> Response | None:
    """Cookies go by the exact path, so a code typed loosely in the address is sent to its standard spelling."""
    typed = (request.view_args or {}).get("code")
    if typed is None or (code := read_code(typed)) == typed:
        return None
    if code is None:
        raise Shut(Why.UNKNOWN)
    return see_other("/".join(["/class", code, *request.path.split("/")[3:]]), 307)


def _shut(error: Shut) -> Response:
    """A whole page even for htmx, because it also ends the polling."""
    status, title, message = SHUT[error.why]
    offers = [("Enter a code", "/join")]
    if error.why in (Why.LOCKED, Why.FULL, Why.NO_SEAT):
        offers = [("Try to join", f"/class/{(request.view_args or {})['code']}")]
    return page("problem.html", status, title=title, message=message, offers=offers)


def _unavailable(error: Unavailable) -> Response:
    retrying = request.method == "GET"
    advice = "This page will keep trying." if retrying else "That wasn't saved. Try it again in a moment."
    response = problem(503, "Classes are unavailable", f"{error} {advice}")
    if retrying:
        response.headers["Refresh"] = "5"
    return response
