"""Presenting a lesson with a projector alone."""

from flask import Blueprint, Response, abort

from webapp.web.links import link_switch
from webapp.web.models.present import Slide
from webapp.web.pages import render
from webapp.web.plans import linked
from webapp.web.walks import link_game

blueprint = Blueprint("present", __name__)


@blueprint.get("/teach/<name>/<slug>")
def slide(name: str, slug: str) -> Response:
    found = linked(name)
    step = next((step for step in found.lesson.steps if step.slug == slug), None) or abort(404)
    return render(Slide(found, step, link_switch("show"), link_game(step.screen.cards)))
