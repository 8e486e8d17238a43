"""The lessons: choosing one, its printable plan, and presenting it with a projector alone."""

from flask import Blueprint, Response, abort, request

from webapp.classroom.lessons import Lesson, lessons
from webapp.classroom.names import read_code
from webapp.classroom.results import computer_games, wall
from webapp.classroom.room import KEEP_DAYS
from webapp.web.links import link_switch
from webapp.web.pages import page
from webapp.web.reading import link_game

blueprint = Blueprint("teach", __name__, url_prefix="/teach")


def _lesson(name: str) -> Lesson:
    return lessons().get(name) or abort(404)


@blueprint.get("")
def index() -> Response:
    latest = read_code(request.cookies.get("latest_class", ""))
    return page(
        "teach/index.html",
        lessons=lessons(),
        latest=latest,
        deleted=link_switch("deleted"),
        keep_days=KEEP_DAYS,
    )


@blueprint.get("/<name>")
def plan(name: str) -> Response:
    return page("teach/plan.html", lesson=_lesson(name))


@blueprint.get("/<name>/<slug>")
def present(name: str, slug: str) -> Response:
    lesson = _lesson(name)
    step = next((step for step in lesson.steps if step.slug == slug), None) or abort(404)
    revealed = link_switch("show")
    screen = wall(step.screen, computer_games(), revealed) if step.is_wall else step.screen
    game = link_game(screen.cards)
    return page("teach/present.html", lesson=lesson, step=step, screen=screen, revealed=revealed, game=game)
