"""A live class, for a pupil: joining it, and their seat."""

from flask import Response, request

from webapp.classroom.names import is_token, new_token, read_code
from webapp.classroom.room import Barrier, Shut
from webapp.errors import Refusal
from webapp.language import _
from webapp.web import languages
from webapp.web.classes import class_blueprint, is_new_press, store
from webapp.web.links import url
from webapp.web.models.seat import AskCode, Door, Seat
from webapp.web.pages import Form, from_htmx, render, see_other
from webapp.web.session import probed, remember

blueprint = class_blueprint("seat")


def _token() -> str:
    return request.cookies.get("seat", "")


@blueprint.get("/join")
@blueprint.get("/join/<typed>")
def ask_code(typed: str = "") -> Response:
    """A code in the address leads to the class's door. Only a post takes a seat, since chat apps fetch links."""
    typed = typed or request.args.get("code", "")
    return _find(typed, "seat.seat", 303) if typed else probed(render(AskCode()))


@blueprint.post("/join")
def take_code() -> Response:
    return _find(request.form.get("code", ""), "seat.join", 307)


def _find(typed: str, endpoint: str, status: int) -> Response:
    if (code := read_code(typed)) and store().counters(code):
        return see_other(url(endpoint, code=code), status)
    form = Form({"code": typed})
    form.errors["code"] = _("No class has that code. Check it against the board.")
    return probed(render(AskCode(form), 404))


@blueprint.post("/class/<code>/join")
def join(code: str) -> Response:
    """The form's ticket becomes the seat's token, so a double tap, sent before any cookie, takes one seat."""
    token = next(filter(is_token, (_token(), request.form.get("ticket", ""))), new_token())
    store().join(code, token)
    # Each class has cookies of its own, so no poll or move can overwrite the table's, or another class's.
    return remember(see_other(url("seat.seat", code=code)), "seat", token, url("seat.seat", code=code))


@blueprint.get("/class/<code>")
def seat(code: str) -> Response:
    room, pupil = store().as_pupil(code, _token())
    languages.prefer(room.language)
    if pupil:
        return render(Seat(room, pupil))
    if room.ended:
        raise Shut(Barrier.ENDED)
    return probed(render(Door(room, removed=bool(_token()))))


@blueprint.post("/class/<code>")
def act(code: str) -> Response:
    fields = request.form
    slug, form, refused = fields.get("step", ""), Form(), ""
    with store().playing(code, _token()) as (room, pupil):
        languages.prefer(room.language)
        try:
            if not is_new_press(pupil):
                pass
            elif "go" in fields:
                room.walk(pupil, fields["go"])
            elif "answer" in fields:
                room.answer(pupil, slug, fields["answer"])
            else:
                room.move(pupil, slug, fields.get("move", ""))
        except Refusal as refusal:
            typed, pupil.press = fields.get("answer"), ""
            if typed is not None and room.is_asking(pupil, slug):
                form = Form(fields)
                form.errors["answer"] = str(refusal)
            elif typed:  # With no box left to keep their words in, they are given back.
                shown = room.shown(slug, typed)
                refused = _("{why} You answered: {answer}", why=str(refusal), answer=shown) if shown else str(refusal)
            else:
                refused = str(refusal)
    if from_htmx() or refused or form.errors:
        return render(Seat(room, pupil, form, refused), 409 if refused else form.status)
    return see_other(url("seat.seat", code=code))
