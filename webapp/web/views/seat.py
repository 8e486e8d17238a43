"""A class, for a pupil: joining it, and their seat."""

from flask import Response, request

from webapp.classroom.names import read_code
from webapp.classroom.pupil import is_ticket, new_ticket, read_seat_code
from webapp.classroom.room import Barrier, Pupil, Room, Shut
from webapp.content.questions import Choice, Verdicts
from webapp.errors import Refusal
from webapp.language import _
from webapp.web import languages
from webapp.web.classes import class_blueprint, is_new_press, store
from webapp.web.links import url
from webapp.web.models.doors import AskCode, Door, Elsewhere, Ended
from webapp.web.models.seat import Seat
from webapp.web.pages import Form, from_htmx, render, see_other
from webapp.web.session import probed, remember
from webapp.web.teachers import teaches

blueprint = class_blueprint("seat")


def _token() -> str:
    return request.cookies.get("seat", "")


def _seated(code: str, token: str) -> Response:
    """Each class has cookies of its own, so no poll or move can overwrite the table's, or another class's."""
    return remember(see_other(url("seat.seat", code=code)), "seat", token, url("seat.seat", code=code))


def _class(code: str, token: str) -> tuple[Room, Pupil | None]:
    room, pupil = store().as_pupil(code, token)
    languages.prefer(room.language)
    return room, pupil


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
    code, ticket = read_seat_code(typed) or (read_code(typed), "")
    problem = _("No class has that code. Check it against the board.")
    if code and store().counters(code):
        if not ticket:
            mine = teaches(code)
            return see_other(url("controls.controls" if mine else endpoint, code=code), 303 if mine else status)
        room, pupil = _class(code, ticket)
        if pupil:
            return _seated(code, ticket) if request.method == "POST" else probed(render(Door(room, ticket, pupil)))
        problem = _("No seat has that code. Check it against your other device.")
    form = Form({"code": typed})
    form.errors["code"] = problem
    return probed(render(AskCode(form), 404))


@blueprint.post("/class/<code>/join")
def join(code: str) -> Response:
    """The form's ticket becomes the seat's token, so a double tap, sent before any cookie, takes one seat."""
    token = next(filter(is_ticket, (_token(), request.form.get("ticket", ""))), new_ticket())
    try:
        store().join(code, token)
    except Shut as shut:
        if shut.barrier != Barrier.ENDED:
            raise
        return render(Ended(_class(code, token)[0]), 410)
    return _seated(code, token)


@blueprint.get("/class/<code>")
def seat(code: str) -> Response:
    room, pupil = _class(code, _token())
    if pupil:
        return render(Seat(room, pupil))
    if room.ended:
        return render(Ended(room), 410)
    return probed(render(Door(room, removed=bool(_token()), is_teacher=teaches(code))))


@blueprint.get("/class/<code>/elsewhere")
def elsewhere(code: str) -> Response:
    """A page of its own, so that a neighbour can't read the seat's code off the screen."""
    room, pupil = _class(code, _token())
    if not pupil:
        raise Shut(Barrier.NO_SEAT)
    return render(Elsewhere(room, _token()))


@blueprint.post("/class/<code>")
def act(code: str) -> Response:
    fields = request.form
    slug, form, refused = fields.get("step", ""), Form(), ""
    with store().playing(code, _token()) as (room, pupil):
        languages.prefer(room.language)
        try:
            if is_new_press(pupil):
                _apply(room, pupil, slug)
        except Refusal as refusal:
            typed, pupil.press = fields.get("answer"), ""
            box = "first" if "first" in fields else "answer"
            if room.needs_name(pupil) if box == "first" else typed is not None and room.is_asking(pupil, slug):
                form = Form(fields)
                form.errors[box] = str(refusal)
            elif typed and (shown := _as_seen(room, slug, typed)):  # No box is left to keep their words in.
                refused = _("{why} You answered: {answer}", why=str(refusal), answer=shown)
            else:
                refused = str(refusal)
    if from_htmx() or refused or form.errors:
        return render(Seat(room, pupil, form, refused), 409 if refused else form.status)
    return see_other(url("seat.seat", code=code))


def _apply(room: Room, pupil: Pupil, slug: str) -> None:
    fields = request.form
    if "first" in fields:
        room.give_name(pupil, fields["first"])
    elif "go" in fields:
        room.walk(pupil, fields["go"])
    elif "show" in fields:
        room.show(pupil, slug)
    elif "answer" in fields:
        room.answer(pupil, slug, fields["answer"])
    else:
        room.move(pupil, slug, fields.get("move", ""))


def _as_seen(room: Room, slug: str, text: str) -> str:
    """What a pupil sent for a step, as they saw it: a button's label, or their own typing."""
    question = next((step.screen.question for step in room.lesson.steps if step.slug == slug), None)
    if isinstance(question, Choice):
        return question.choices.get(text, text)
    return question.show(text) if isinstance(question, Verdicts) else text if question else ""
