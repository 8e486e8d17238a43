"""Why it works: handle the cards, guess, and see the guess played out."""

from flask import Blueprint, Response, request

from webapp.content.openers import OPENERS, demonstration, live_cards
from webapp.content.screens import Cards, Setting
from webapp.tricks.moves import FINISH, Move
from webapp.web.links import link_moves
from webapp.web.models.why import WhyStep
from webapp.web.pages import render
from webapp.web.walks import attempt, game_of, place

blueprint = Blueprint("why", __name__, url_prefix="/why")


@blueprint.get("")
def index() -> Response:
    return step(next(iter(OPENERS)))


@blueprint.get("/<slug>")
def step(slug: str) -> Response:
    here = place("why", Setting(), slug, OPENERS)
    tried, cards = attempt(here.screen.question), live_cards(here.screen)
    game = game_of(cards, _moves(cards))
    if here.screen.question and tried.revealed and "moves" not in request.args:
        game.play(*demonstration(slug, game.packet))
    following = place("why", Setting(), here.following, OPENERS).screen if here.following else None
    return render(WhyStep(here, tried, cards, game, following), tried.status)


def _moves(cards: Cards) -> list[Move]:
    """Whatever follows a finish takes it back."""
    moves: list[Move] = []
    for move in link_moves(cards.size, cards.offers) if "moves" in request.args else cards.opening:
        if moves[-1:] == [FINISH] and moves.pop() == move:
            continue
        moves.append(move)
    return moves
