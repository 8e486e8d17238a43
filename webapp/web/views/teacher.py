"""A live class, for its teacher: the controls, the projector, the pupil's view and the results."""

from typing import Any

from flask import Response, abort, request

from webapp.classroom.lessons import lessons
from webapp.classroom.names import is_token, new_token
from webapp.classroom.results import spreadsheet, tally, wall
from webapp.classroom.room import KEEP_DAYS, SWITCHES, Pupil, Shut, Why
from webapp.errors import Refusal
from webapp.tricks.game import Game
from webapp.typed import read_within
from webapp.web.classes import class_blueprint, remember, store
from webapp.web.links import link_field
from webapp.web.pages import PRIVATE, from_htmx, page, problem, see_other
from webapp.web.views.pupil import show_seat

blueprint = class_blueprint("teacher")


def _token() -> str:
    return request.cookies.get("teacher", "")


def _hand_over(code: str, token: str) -> Response:
    response = remember(see_other(f"/class/{code}/teach"), "teacher", token, f"/class/{code}")
    return remember(response, "latest_class", code, "/teach")


def _stage(code: str) -> dict[str, Any]:
    """What the projector shows. The controls show it too, beside the notes and the pupils."""
    room, pupils = store().as_teacher(code, _token())
    step = room.current
    screen, revealed = step.screen, room.is_revealed(step)
    if step.is_wall:
        screen = wall(screen, {pupil.name: pupil.game(step).packet for pupil in pupils}, revealed)
    star = next((pupil for pupil in pupils if pupil.seat == room.spotlight), None)
    run = room.run(star) if star else None
    return {
        "room": room,
        "lesson": room.lesson,
        "step": step,
        "screen": screen,
        "revealed": revealed,
        "recap": room.may_recap(step),
        "pupils": pupils,
        "done": sum(step.slug in pupil.answers for pupil in pupils),
        "tally": tally(step, pupils),
        "game": Game.loads(room.board) if room.board else None,
        "star": star,
        "run": run,
        "frame": run and Game.of(run.start, run.done[: room.frame]),
        "keep_days": KEEP_DAYS,
    }


@blueprint.post("/class")
def open_class() -> Response:
    name, token = request.form.get("lesson") or next(iter(lessons())), new_token()
    if name not in lessons():
        abort(404)
    return _hand_over(store().open(name, token).code, token)


@blueprint.get("/class/<code>/teach")
def controls(code: str) -> Response:
    return page("class/controls.html", **_stage(code))


@blueprint.post("/class/<code>/teach")
def control(code: str) -> Response:
    """Each button names the state that it wants, so a repeated or crossed press does no harm."""
    form = request.form
    try:
        numbers = {name: read_within(form[name], 0, 10**9) for name in ("remove", "spotlight", "frame") if name in form}
        with store().teaching(code, _token(), remove=numbers.get("remove", 0)) as room:
            actions = {"go": room.go, "reveal": room.reveal, "hide": room.hide, "move": room.move_board}
            for name, action in actions.items():
                if name in form:
                    action(form[name])
            for switch in SWITCHES:
                if switch in form:
                    setattr(room, switch, form[switch] == "1")
            if "spotlight" in numbers:
                room.spotlight, room.frame, room.show_code = numbers["spotlight"], 0, False
            room.frame = numbers.get("frame", room.frame)
    except Refusal as refusal:
        return problem(409, "That wasn't done", str(refusal), offers=[("Back to the class", request.path)])
    return page("class/controls.html", **_stage(code)) if from_htmx() else see_other(request.path)


@blueprint.get("/class/<code>/projector")
def projector(code: str) -> Response:
    return page("class/projector.html", **_stage(code))


@blueprint.get("/class/<code>/preview")
def preview(code: str) -> Response:
    room, _ = store().as_teacher(code, _token())
    return show_seat(room, Pupil(0, "Pupil's view", room.step), preview=True)


@blueprint.get("/class/<code>/results.csv")
def results(code: str) -> Response:
    room, pupils = store().as_teacher(code, _token())
    headers = {"Content-Disposition": f'attachment; filename="turn-two-{code}.csv"', "Cache-Control": PRIVATE}
    return Response(spreadsheet(room.lesson, pupils), mimetype="text/csv", headers=headers)


@blueprint.get("/class/<code>/key")
def private_link(code: str) -> Response:
    """A page of its own, so that the link is on no page that might be on the wall."""
    given = link_field("key")
    room, _ = store().as_teacher(code, given or _token())
    return page("class/key.html", room=room, key=given or _token(), arriving=bool(given))


@blueprint.post("/class/<code>/key")
def take_controls(code: str) -> Response:
    key = request.form.get("key", "")
    if not is_token(key):
        raise Shut(Why.NOT_TEACHER)
    store().as_teacher(code, key)
    return _hand_over(code, key)


@blueprint.post("/class/<code>/delete")
def delete(code: str) -> Response:
    store().delete(code, _token())
    return remember(see_other("/teach?deleted=1"), "latest_class", "", "/teach")
