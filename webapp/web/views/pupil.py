"""A live class, for a pupil: joining it, and their seat."""

from flask import Response, request

from webapp.classroom.names import is_token, new_token, read_code
from webapp.classroom.room import Pupil, Room, Shut, Why
from webapp.errors import Refusal
from webapp.tricks.moves import FINISH
from webapp.web.classes import SHUT, class_blueprint, remember, store
from webapp.web.pages import Form, from_htmx, page, see_other

blueprint = class_blueprint("pupil")


def _token() -> str:
    return request.cookies.get("seat", "")


def show_seat(room: Room, pupil: Pupil, form: Form | None = None, refused: str = "", preview: bool = False) -> Response:
    step, form = room.step_of(pupil), form or Form()
    revealed = room.is_revealed(step)
    game = pupil.game(step).then([FINISH] * (step.is_wall and revealed))
    return page(
        "class/seat.html", 409 if refused else form.status, room=room, pupil=pupil, step=step, revealed=revealed,
        game=game if step.is_wall or (step.screen.cards and step.packet != "board") else None,
        form=form, refused=refused, preview=preview,
    )  # fmt: skip


@blueprint.get("/join")
def ask_code() -> Response:
    return page("class/code.html", form=Form(), ticket=new_token())


@blueprint.post("/join")
def take_code() -> Response:
    code, form = read_code(request.form.get("code", "")), Form(request.form)
    if code and store().counters(code):
        return see_other(f"/class/{code}/join", 307)
    status, title, _ = SHUT[Why.UNKNOWN]
    form.errors["code"] = f"{title}. Check it against the board."
    return page("class/code.html", status, form=form, ticket=new_token())


@blueprint.post("/class/<code>/join")
def join(code: str) -> Response:
    """The form's ticket becomes the seat's token, so a double tap, sent before any cookie, takes one seat."""
    token = next(filter(is_token, (_token(), request.form.get("ticket", ""))), new_token())
    store().join(code, token)
    return remember(see_other(f"/class/{code}"), "seat", token, f"/class/{code}")


@blueprint.get("/class/<code>")
def seat(code: str) -> Response:
    room, pupil = store().as_pupil(code, _token())
    if pupil:
        return show_seat(room, pupil)
    if room.ended:
        raise Shut(Why.ENDED)
    return page("class/join.html", room=room, ticket=new_token(), removed=bool(_token()))


@blueprint.post("/class/<code>")
def act(code: str) -> Response:
    fields = request.form
    slug, form, refused = fields.get("step", ""), Form(), ""
    with store().playing(code, _token()) as (room, pupil):
        try:
            if "go" in fields:
                room.walk(pupil, fields["go"])
            elif "answer" in fields:
                room.answer(pupil, slug, fields["answer"])
            else:
                room.move(pupil, slug, fields.get("move", ""))
        except Refusal as refusal:
            typed = fields.get("answer")
            if typed is not None and room.is_asking(pupil, slug):
                form = Form(fields)
                form.errors["answer"] = str(refusal)
            else:  # With no box left to keep their words in, they are given back.
                refused = f"{refusal} You answered: {typed}" if typed else str(refusal)
    if from_htmx() or refused or form.errors:
        return show_seat(room, pupil, form, refused)
    return see_other(request.path)
