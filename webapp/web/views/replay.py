"""Replays: a game in the address, shown one step at a time. They store nothing, so they can be cached."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from flask import Blueprint, Response, request

from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import MAX_PREDICTION, MAX_TITLE, read_words
from webapp.content.wording import quoted, the_card
from webapp.errors import Illegal, Refusal
from webapp.language import _, ngettext
from webapp.packet import Card, Packet
from webapp.tricks.game import Game
from webapp.tricks.moves import Move, Piles
from webapp.tricks.notation import MIN_CARDS, each_card, each_move, read_moves, read_packet
from webapp.web.front import EMBED_PATH
from webapp.web.links import link_field, link_number, link_switch, url
from webapp.web.models.billing import Billing
from webapp.web.models.replay import Replay
from webapp.web.models.runs import GameBoard
from webapp.web.models.table import read_resolved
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
        billing = _billing(cards, moves)
    except Refusal as refusal:
        return problem(400, _("This link is damaged"), str(refusal), _offers(embedded), framed=embedded)
    if step is None:
        step = 0 if billing.opens_at_start else len(moves)
    coming = moves[step] if link_switch("dealt") and step < len(moves) and isinstance(moves[step], Piles) else None
    game, peek, mats = Game.of(cards, moves[:step]), link_switch("peek"), link_switch("mats")
    board = GameBoard(game, peek=peek, marked=billing.marked, coming=coming, mats=mats)
    return render(Replay(board, moves, billing, embedded, link_switch("share")), cache=PUBLIC)


def _billing(cards: Packet, moves: list[Move]) -> Billing:
    def field(name: str, read: Callable[[str], T], blank: T, text: str | None = None) -> T:
        text = link_field(name) if text is None else text
        try:
            return read(text) if text else blank
        except Refusal as refusal:
            raise Illegal(_("The link's “{name}” is wrong. {why}", name=name, why=str(refusal))) from None

    def own_words(name: str, most: int) -> str:
        return field(name, lambda text: read_words(text, most), "", request.args.get(name, ""))

    return Billing(
        len(cards),
        moves,
        field("claim", lambda text: read_resolved(text, cards), None),
        field("trick", _trick, ""),
        own_words("title", MAX_TITLE),
        own_words("prediction", MAX_PREDICTION),
        field("marked", lambda text: _marked(text, cards), []),
        link_number("blame", 1, len(moves)) if moves else None,
    )


def _trick(name: str) -> str:
    if name.lower() not in REPERTOIRE:
        raise Illegal(_("There is no trick called {name}.", name=quoted(name)))
    return name.lower()


def _marked(text: str, cards: Packet) -> list[Card]:
    marked = [card.upper() for card in each_card(text)]
    for card in marked:
        if card not in cards and card.lower() not in cards:
            raise Illegal(_("This packet doesn't hold {card}.", card=the_card(card)))
    return marked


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
