"""A class, for its teacher: opening it, the controls, the projector, the results and the pupil's view."""

from flask import Response, request

from webapp import language
from webapp.classroom.names import read_class_name
from webapp.classroom.results import spreadsheet
from webapp.classroom.room import SWITCHES, Room
from webapp.errors import Illegal, Refusal
from webapp.language import _
from webapp.typed import read_within
from webapp.web import languages, teachers
from webapp.web.classes import class_blueprint, is_new_press, store
from webapp.web.links import url
from webapp.web.models.controls import Controls, Projector
from webapp.web.models.lessons import LessonPlan
from webapp.web.models.results import Results
from webapp.web.models.seat import Seat
from webapp.web.pages import PRIVATE, from_htmx, problem, render, see_other
from webapp.web.plans import posted_plan

blueprint = class_blueprint("controls")


@blueprint.post("/class")
def open_class() -> Response:
    form, plan, key = request.form, posted_plan().dumps(), teachers.own_key()
    name, mode = read_class_name(form.get("name", "")), form.get("mode", "").strip().lower()
    if mode not in ("", "live", "homework"):
        raise Illegal(_("A class is either live or homework."))
    room = store().open(plan, language.current.get(), key, name, mode == "homework", form.get("ask_names") == "1")
    return teachers.keeping(see_other(url("controls.controls", code=room.code)), [key])


@blueprint.route("/class/<code>/teach", methods=["GET", "POST"])
def controls(code: str) -> Response:
    if answer := _take_press(code):
        return answer
    room, pupils = teachers.my_class(code)
    return render(Results(room, pupils, in_charge=True) if room.homework or room.ended else Controls(room, pupils))


@blueprint.route("/class/<code>/projector", methods=["GET", "POST"])
def projector(code: str) -> Response:
    return _take_press(code) or render(Projector(*teachers.my_class(code)))


@blueprint.route("/class/<code>/results", methods=["GET", "POST"])
def results(code: str) -> Response:
    return _take_press(code) or render(Results(*teachers.my_class(code)))


def _take_press(code: str) -> Response | None:
    """Do what a post asks. The reply is None where the page should simply be drawn as it now is."""
    if request.method != "POST":
        return None
    form, here = request.form, url(str(request.endpoint), code=code)
    try:
        numbers = {name: read_within(form[name], 0, 10**9) for name in ("unseat", "spotlight", "frame") if name in form}
        with store().teaching(code, teachers.held(), remove=numbers.get("unseat", 0)) as room:
            languages.prefer(room.language)
            if is_new_press(room):
                _apply(room, numbers)
    except Refusal as refusal:
        return problem(409, _("That wasn't done"), str(refusal), [(_("Back to the class"), here)])
    return None if from_htmx() else see_other(here)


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


@blueprint.get("/class/<code>/preview")
def preview(code: str) -> Response:
    room, _pupils = teachers.my_class(code)
    return render(Seat(room, room.new_pupil(0, ""), preview=True))


@blueprint.get("/class/<code>/plan")
def plan(code: str) -> Response:
    return render(LessonPlan(teachers.my_class(code)[0].lesson))


@blueprint.get("/class/<code>/results.csv")
def download(code: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="turn-two-{code}.csv"', "Cache-Control": PRIVATE}
    return Response(spreadsheet(*teachers.my_class(code)), mimetype="text/csv", headers=headers)


@blueprint.post("/class/<code>/delete")
def delete(code: str) -> Response:
    store().delete(code, teachers.held())
    return see_other(url("lessons.index", deleted=1))
