"""Facts about cards, beyond the five packet functions."""

from collections.abc import Iterable

from webapp.packet import Card

JOKER = "JK"
SUIT_SIGNS = {"♥": "H", "♡": "H", "❤": "H", "♣": "C", "♧": "C", "♦": "D", "♢": "D", "♠": "S", "♤": "S"}


def count_up(packet: Iterable[Card]) -> int:
    """Count the face-up cards."""
    return sum(map(str.isupper, packet))
