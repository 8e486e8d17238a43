"""Replays: a game in the address, shown one step at a time. They store nothing, so they can be cached."""

from collections.abc import Iterator
from contextlib import suppress

from flask import Blueprint, Response, request

from webapp.errors import Refusal
from webapp.tricks.game import Game
from webapp.tricks.notation import MIN_CARDS, each_card, each_move, read_moves, read_packet
from webapp.web.guards import EMBED_PATH
from webapp.web.links import link_field, link_number, link_switch, replay_address
from webapp.web.pages import PUBLIC, page, problem

blueprint = Blueprint("replay", __name__)


@blueprint.get("/replay")
@blueprint.get(EMBED_PATH)
def replay() -> Response:
    embedded = request.path == EMBED_PATH
    try:
        cards = read_packet(link_field("cards"))
        moves = read_moves(link_field("moves"), len(cards))
        step = link_number("step", 0, len(moves))
    except Refusal as refusal:
        return problem(400, "This link is damaged", str(refusal), offers=_offers(), embedded=embedded)
    return page(
        "replay/index.html",
        cache=PUBLIC,
        game=Game.of(cards, moves[:step]),
        moves=moves,
        here=replay_address(cards, moves, request.path),
        embedded=embedded,
        mats=link_switch("mats"),
        peek=link_switch("peek"),
        sharing=link_switch("share"),
    )


def _valid_part(items: Iterator[str]) -> list[str]:
    valid: list[str] = []
    with suppress(Refusal):
        valid.extend(items)
    return valid


def _offers() -> list[tuple[str, str]]:
    cards = _valid_part(each_card(link_field("cards")))
    if len(cards) < MIN_CARDS:
        return []
    moves = _valid_part(each_move(link_field("moves"), len(cards)))
    text = f"Open the valid part: {len(cards)} cards, {len(moves):,} move{'s' * (len(moves) != 1)}"
    return [(text, replay_address(cards, moves, request.path))]
