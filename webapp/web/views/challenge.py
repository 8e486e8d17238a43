"""The lab's challenge: reach a target, or call it impossible."""

from flask import Blueprint, Response

from webapp.chance import Chance
from webapp.tricks import challenge
from webapp.tricks.game import Game
from webapp.web.links import address, link_field, link_moves, link_number, link_switch
from webapp.web.pages import page, see_other

blueprint = Blueprint("challenge", __name__)


@blueprint.get("/lab/challenge")
def index() -> Response:
    if not link_field("target"):
        size = link_number("size") or challenge.SIZES[0]
        return see_other(address("/lab/challenge", target=challenge.new_target(size, Chance())))
    target = challenge.read_target(link_field("target"))
    start, shown = challenge.start(len(target)), link_switch("show")
    return page(
        "lab/challenge.html",
        target=Game.of(target),
        game=Game.of(start, link_moves(len(target), challenge.MIX)),
        offers=challenge.MIX,
        sizes=challenge.SIZES,
        reachable=challenge.reachable(target),
        called=link_switch("impossible"),
        shown=shown,
        solution=challenge.solution(target) if shown else None,
        shortest=len(target) <= challenge.SEARCHED,
        start=Game.of(start),
        witnesses=challenge.witnesses(target),
    )
