"""What cards and small numbers are called."""

from collections.abc import Iterable, Sequence

from webapp.packet import RANKS, Card

JOKER = "JK"
SUIT_NAMES = {"H": "hearts", "C": "clubs", "D": "diamonds", "S": "spades"}
SUIT_SIGNS = {"♥": "H", "♡": "H", "❤": "H", "♣": "C", "♧": "C", "♦": "D", "♢": "D", "♠": "S", "♤": "S"}
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)
RANK_NAMES = dict(zip(RANKS, ("ace", *NUMBER_WORDS[2:11], "jack", "queen", "king"), strict=True))


def card_name(card: Card) -> str:
    """``"jc"`` and ``"JC"`` are both the ``"Jack of Clubs"``."""
    card = card.upper()
    return "Joker" if card == JOKER else f"{RANK_NAMES[card[:-1]].title()} of {SUIT_NAMES[card[-1]].title()}"


def count_up(packet: Iterable[Card]) -> int:
    """Count the face-up cards."""
    return sum(map(str.isupper, packet))


def in_words(number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else f"{number:,}"


def listed(items: Sequence[object], last: str = "and") -> str:
    """Write ``2, 5 and 9``."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
