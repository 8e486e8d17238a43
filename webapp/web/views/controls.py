"""A live class, for its teacher: the controls, the projector, the pupil's view and the results."""

from flask import Response, request

from webapp import language
from webapp.classroom.names import is_token, new_token
from webapp.classroom.results import spreadsheet
from webapp.classroom.room import SWITCHES, Barrier, Pupil, Room, Shut
from webapp.errors import Refusal
from webapp.language import _
from webapp.typed import read_within
from webapp.web import languages
from webapp.web.classes import class_blueprint, is_new_press, store
from webapp.web.links import link_field, url
from webapp.web.models.controls import Controls, PrivateLink, Projector
from webapp.web.models.lessons import LessonPlan
from webapp.web.models.seat import Seat
from webapp.web.pages import PRIVATE, from_htmx, problem, render, see_other
from webapp.web.plans import posted_plan
from webapp.web.session import remember

blueprint = class_blueprint("controls")


def _token() -> str:
    return request.cookies.get("teacher", "")


def _class(code: str, token: str = "") -> tuple[Room, list[Pupil]]:
    room, pupils = store().as_teacher(code, token or _token())
    languages.prefer(room.language)
    return room, pupils


def _hand_over(code: str, token: str) -> Response:
    response = remember(see_other(url("controls.controls", code=code)), "teacher", token, url("seat.seat", code=code))
    return remember(response, "latest_class", code, url("lessons.index"))


@blueprint.post("/class")
def open_class() -> Response:
    token = new_token()
    return _hand_over(store().open(posted_plan().dumps(), language.current.get(), token).code, token)


@blueprint.get("/class/<code>/teach")
def controls(code: str) -> Response:
    return render(Controls(*_class(code)))


@blueprint.post("/class/<code>/teach")
def control(code: str) -> Response:
    form, here = request.form, url("controls.controls", code=code)
    try:
        numbers = {name: read_within(form[name], 0, 10**9) for name in ("unseat", "spotlight", "frame") if name in form}
        with store().teaching(code, _token(), remove=numbers.get("unseat", 0)) as room:
            languages.prefer(room.language)
            if is_new_press(room):
                _apply(room, numbers)
    except Refusal as refusal:
        return problem(409, _("That wasn't done"), str(refusal), [(_("Back to the class"), here)])
    return controls(code) if from_htmx() else see_other(here)


def _apply(room: Room, numbers: dict[str, int]) -> None:
    form = request.form
    for name, action in {"go": room.go, "reveal": room.reveal, "hide": room.hide}.items():
        if name in form:
            action(form[name])
    if "move" in form:
        room.move_board(form.get("step", room.step), form["move"])
    for switch in SWITCHES:
        if switch in form:
            room.switch(switch, form[switch] == "1")
    if "spotlight" in numbers:
        room.project(numbers["spotlight"])
    room.frame = numbers.get("frame", room.frame)


@blueprint.get("/class/<code>/projector")
def projector(code: str) -> Response:
    return render(Projector(*_class(code)))


@blueprint.get("/class/<code>/preview")
def preview(code: str) -> Response:
    room, _pupils = _class(code)
    return render(Seat(room, room.new_pupil(0, ""), preview=True))


@blueprint.get("/class/<code>/plan")
def plan(code: str) -> Response:
    return render(LessonPlan(_class(code)[0].lesson))


@blueprint.get("/class/<code>/results.csv")
def download(code: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="turn-two-{code}.csv"', "Cache-Control": PRIVATE}
    return Response(spreadsheet(*_class(code)), mimetype="text/csv", headers=headers)


@blueprint.get("/class/<code>/key")
def private_link(code: str) -> Response:
    """A page of its own, so that the link is on no page that might be on the wall."""
    given = link_field("key")
    return render(PrivateLink(_class(code, given)[0], given or _token(), arriving=bool(given)))


@blueprint.post("/class/<code>/key")
def take_controls(code: str) -> Response:
    key = request.form.get("key", "")
    if not is_token(key):
        raise Shut(Barrier.NOT_TEACHER)
    _class(code, key)
    return _hand_over(code, key)


@blueprint.post("/class/<code>/delete")
def delete(code: str) -> Response:
    store().delete(code, _token())
    return remember(see_other(url("lessons.index", deleted=1)), "latest_class", "", url("lessons.index"))
