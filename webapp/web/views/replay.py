"""Replays: a game in the address, shown one step at a time. They store nothing, so they can be cached."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from flask import Blueprint, Response

from webapp.errors import Refusal
from webapp.language import _, ngettext
from webapp.tricks.game import Game
from webapp.tricks.notation import MIN_CARDS, each_card, each_move, read_moves, read_packet
from webapp.web.front import EMBED_PATH
from webapp.web.links import link_field, link_number, link_switch, url
from webapp.web.models.parts import Board
from webapp.web.models.replay import Replay
from webapp.web.pages import PUBLIC, problem, render

T = TypeVar("T")

blueprint = Blueprint("replay", __name__)


@blueprint.get("/replay")
def replay() -> Response:
    return _show(embedded=False)


@blueprint.get(EMBED_PATH)
def embed() -> Response:
    return _show(embedded=True)


def _show(embedded: bool) -> Response:
    try:
        cards = read_packet(link_field("cards"))
        moves = read_moves(link_field("moves"), len(cards))
        step = link_number("step", 0, len(moves))
    except Refusal as refusal:
        return problem(400, _("This link is damaged"), str(refusal), _offers(embedded), framed=embedded)
    board = Board(Game.of(cards, moves[:step]), peek=link_switch("peek"), mats=link_switch("mats"))
    return render(Replay(board, moves, embedded, link_switch("share")), cache=PUBLIC)


def _valid_part(items: Iterator[T]) -> list[T]:
    valid: list[T] = []
    with suppress(Refusal):
        valid.extend(items)
    return valid


def _offers(embedded: bool) -> list[tuple[str, str]]:
    cards = _valid_part(each_card(link_field("cards")))
    if len(cards) < MIN_CARDS:
        return []
    moves = _valid_part(each_move(link_field("moves"), len(cards)))
    text = ngettext(
        "Open the valid part: {size} cards, {count} move",
        "Open the valid part: {size} cards, {count} moves",
        len(moves),
        size=len(cards),
    )
    return [(text, url("replay.embed" if embedded else "replay.replay", cards=cards, moves=moves))]
