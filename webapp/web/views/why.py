"""Why it works: a guess, then the answer, then live cards to test it on."""

from flask import Blueprint, Response

from webapp.content.screens import Setting
from webapp.web.models.parts import Board
from webapp.web.models.why import WhyStep
from webapp.web.pages import render
from webapp.web.walks import attempt, link_game, place

blueprint = Blueprint("why", __name__, url_prefix="/why")


@blueprint.get("")
def index() -> Response:
    return step("mats")


@blueprint.get("/<slug>")
def step(slug: str) -> Response:
    here = place("why", Setting(), slug)
    tried, game = attempt(here.screen.question), link_game(here.screen.cards)
    board = Board.on(here.screen, game, tried.revealed) if game else None
    following = place("why", Setting(), here.following).screen if here.following else None
    return render(WhyStep(here, tried, board, following), tried.status)
