"""What the teacher's and the pupils' pages share: the store, second copies of a press, and ways of being shut out."""

import threading
from typing import TYPE_CHECKING

from flask import Blueprint, Response, current_app, request

from webapp.classroom.names import read_code
from webapp.classroom.room import KEEP_DAYS, MAX_PUPILS, Barrier, Pupil, Room, Shut, Unavailable
from webapp.language import _
from webapp.web.links import address, settings, url
from webapp.web.pages import Problem, problem, render, see_other

if TYPE_CHECKING:
    from webapp.classroom.store import Store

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


def is_new_press(presser: Room | Pupil) -> bool:
    """A browser silently sends a post again if its connection dies, so the page gives each press an id."""
    press, last = request.headers.get("Press", "")[:32], presser.press
    presser.press = press
    return not press or press != last


def class_blueprint(name: str) -> Blueprint:
    blueprint = Blueprint(name, __name__)
    blueprint.before_request(_standard_code)
    blueprint.register_error_handler(Shut, _shut)
    blueprint.register_error_handler(Unavailable, _unavailable)
    return blueprint


def _standard_code() -> Response | None:
    """Cookies go by the exact path, so a code typed loosely in the address is sent to its standard spelling."""
    parts = request.view_args or {}
    if "code" not in parts or (code := read_code(parts["code"])) == parts["code"]:
        return None
    if code is None:
        raise Shut(Barrier.UNKNOWN)
    return see_other(address(url(str(request.endpoint), **parts | {"code": code}), request.args.items()), 307)


def explain(barrier: Barrier) -> tuple[int, str, str]:
    """The status, title and advice for someone who is shut out."""
    return {
        Barrier.UNKNOWN: (
            404,
            _("No class has that code"),
            _(
                "Check it against the board. A class is deleted after {days} days unused, or by its teacher.",
                days=KEEP_DAYS,
            ),
        ),
        Barrier.FULL: (
            409,
            _("This class is full"),
            _("It has {most} pupils already. Ask your teacher to open another.", most=MAX_PUPILS),
        ),
        Barrier.LOCKED: (403, _("This class is locked"), _("Ask your teacher to unlock it, then try again.")),
        Barrier.ENDED: (410, _("This class has ended"), _("Thank you for playing.")),
        Barrier.NOT_TEACHER: (
            403,
            _("This page is the teacher's"),
            _("If that is you, use the device that opened the class, or its private link."),
        ),
        Barrier.NO_SEAT: (403, _("You have no seat in this class"), _("Your teacher may have removed you.")),
        Barrier.TOO_MANY_CLASSES: (
            503,
            _("There's no room for another class"),
            _("Delete an old class, or ask whoever runs this site to raise its limit."),
        ),
    }[barrier]


def _shut(error: Shut) -> Response:
    """A whole page even for htmx, because it also ends the polling."""
    status, title, message = explain(error.barrier)
    offer = (_("Enter a code"), url("seat.ask_code"))
    if error.barrier in (Barrier.LOCKED, Barrier.FULL, Barrier.NO_SEAT):
        offer = (_("Try to join"), url("seat.seat", code=(request.view_args or {})["code"]))
    return render(Problem(title, message, [offer]), status)


def _unavailable(error: Unavailable) -> Response:
    retrying = request.method == "GET"
    advice = _("This page will keep trying.") if retrying else _("That may not have been saved. Check in a moment.")
    response = problem(503, _("Classes are unavailable"), f"{error} {advice}")
    if retrying:
        response.headers["Refresh"] = "5"
    return response
