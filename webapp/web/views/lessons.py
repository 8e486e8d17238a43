"""The lessons: choosing one, and its printable plan."""

from flask import Blueprint, Response

from webapp.web.models.lessons import LessonPlan, Lessons
from webapp.web.pages import render
from webapp.web.plans import linked, ready
from webapp.web.session import probed
from webapp.web.teachers import my_classes

blueprint = Blueprint("lessons", __name__, url_prefix="/teach")


@blueprint.get("")
def index() -> Response:
    return probed(render(Lessons(ready(), my_classes())))


@blueprint.get("/<name>")
def plan(name: str) -> Response:
    found = linked(name)
    return render(LessonPlan(found.lesson, found))
