"""Stacking a packet by hand. Each function returns a new packet. Places are counted from 0."""

from collections.abc import Sequence

from webapp.chance import Chance
from webapp.packet import DECK, Card, Packet


def is_red(card: Card) -> bool:
    return card[-1] in "HDhd"


def resized(packet: Sequence[Card], size: int) -> Packet:
    """Take cards off the bottom, or add others there, face down."""
    return [*packet, *_spare(packet)][:size]


def moved(packet: Sequence[Card], place: int, to: int) -> Packet:
    cards = list(packet)
    cards.insert(max(to, 0), cards.pop(place))
    return cards


def exchanged(packet: Sequence[Card], old: Card, new: Card) -> Packet:
    """Put one card where another is, and the other way about. Each place faces as it did."""
    swaps = {old: new, new: old, old.lower(): new.lower(), new.lower(): old.lower()}
    return [swaps.get(card, card) for card in packet]


def alternated(packet: Sequence[Card]) -> Packet:
    """Red, black, red, black, with other cards making up whichever colour is short."""
    pool = [*packet, *_spare(packet)]
    colours = [[card for card in pool if is_red(card) == red] for red in (True, False)]
    return [colours[place % 2][place // 2] for place in range(len(packet))]


def _spare(packet: Sequence[Card]) -> Packet:
    """The rest of the deck, face down. Its order is fixed, so that a request sent twice brings the same cards."""
    held = set(map(str.upper, packet))
    return [card.lower() for card in Chance(1).shuffled(DECK) if card not in held]
