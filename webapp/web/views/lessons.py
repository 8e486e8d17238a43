"""The lessons: choosing one, and its printable plan and handout."""

from flask import Blueprint, Response

from webapp.web.links import link_field
from webapp.web.models.lessons import LessonPlan, Lessons, PupilHandout
from webapp.web.pages import render
from webapp.web.plans import draft_name, linked, ready
from webapp.web.session import probed
from webapp.web.teachers import my_classes

blueprint = Blueprint("lessons", __name__, url_prefix="/teach")


@blueprint.get("")
def index() -> Response:
    every = ready()
    chosen = next((each for each in every if each.name == link_field("lesson")), every[0])
    return probed(render(Lessons(every, chosen, my_classes())))


@blueprint.get("/<name>")
def plan(name: str) -> Response:
    found = linked(name)
    return probed(render(LessonPlan(found.lesson, found, draft_name())))


@blueprint.get("/<name>/handout")
def handout(name: str) -> Response:
    return render(PupilHandout(linked(name)))
