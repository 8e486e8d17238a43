"""A *hand* is live cards in a class, kept as text: a game of free moves, or a routine being played."""

from webapp.chance import Chance
from webapp.classroom.barriers import Crossed
from webapp.content.playing import RESTART, UNDO, Playing
from webapp.content.screens import Cards
from webapp.language import _
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import check_allowed
from webapp.tricks.notation import read_one_move

Hand = Game | Playing


def packet_key(cards: Cards) -> str:
    return f"{cards.packet}{cards.trick or cards.size}"


def dealt(cards: Cards, seed: int) -> Hand:
    if cards.trick:
        return Playing.loads(cards, str(seed))
    return Game.of(random_packet(cards.size, Chance(seed)), cards.opening)


def loads(cards: Cards, text: str) -> Hand:
    return Playing.loads(cards, text) if cards.trick else Game.loads(text)


def game_of(hand: Hand) -> Game:
    return hand.game if isinstance(hand, Playing) else hand


def moved(hand: Hand, cards: Cards, text: str) -> Hand:
    if isinstance(hand, Playing):
        return hand.pressed(text.strip().lower())
    if cards.can_finish and text == RESTART:
        return hand.restarted()
    if cards.can_finish and text == UNDO:
        hand.undo()
        return hand
    move = read_one_move(text, hand.size)
    check_allowed([move], cards.offers)
    if hand.finished:
        raise Crossed(_("These cards are finished. Start over to try again."))
    return hand.then([move])
