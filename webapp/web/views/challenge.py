"""The lab's challenge: reach a target, or call it impossible."""

from flask import Blueprint, Response

from webapp.chance import Chance
from webapp.tricks import challenge
from webapp.tricks.game import Game
from webapp.web.links import link_field, link_moves, link_number, link_switch, url
from webapp.web.models.challenge import Challenge
from webapp.web.pages import render, see_other

blueprint = Blueprint("challenge", __name__)


@blueprint.get("/lab/challenge")
def index() -> Response:
    if not link_field("target"):
        size = link_number("size") or challenge.SIZES[0]
        return see_other(url("challenge.index", target=challenge.new_target(size, Chance())))
    target = challenge.read_target(link_field("target"))
    game = Game.of(challenge.start(len(target)), link_moves(len(target), challenge.MIX))
    return render(Challenge(Game.of(target), game, called=link_switch("impossible"), shown=link_switch("show")))
