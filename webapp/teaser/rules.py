"""The rules of one puzzle. The defaults are those of Brain-Teaser 486.

A card's *score* is its rank times its suit's *multiplier*. One card is swapped for the Joker, and the pack is
dealt to four children. Each child's *total* is a multiple of `multiple`, and the *gaps* between the totals,
from the winner down, are known. Which card was swapped?
"""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import accumulate

from webapp.cards import JOKER
from webapp.errors import Malformed, Reason
from webapp.packet import DECK, RANKS, Card
from webapp.typed import is_and, read_within, tidy, within

CHILDREN = ("Bert", "Amy", "Don", "Clara")  # From the winner down.
HAND = len(DECK) // len(CHILDREN)

SUIT_FIELDS = {"H": "hearts", "C": "clubs", "D": "diamonds", "S": "spades"}
LIMITS = dict.fromkeys(SUIT_FIELDS.values(), (1, 20)) | {"joker": (0, 500), "multiple": (1, 100)}
GAP_LIMITS = (0, 2000)


def rank_value(card: Card) -> int:
    return RANKS.index(card[:-1]) + 1


@dataclass(frozen=True)
class Rules:
    hearts: int = 1
    clubs: int = 2
    diamonds: int = 3
    spades: int = 4
    joker: int = 50
    multiple: int = 7
    gaps: tuple[int, ...] = (42, 35, 14)

    def __post_init__(self) -> None:
        for name, (low, high) in LIMITS.items():
            within(getattr(self, name), low, high, name)
        object.__setattr__(self, "gaps", _three(within(gap, *GAP_LIMITS, "gaps") for gap in self.gaps))

    def multiplier(self, suit: str) -> int:
        multiplier: int = getattr(self, SUIT_FIELDS[suit])
        return multiplier

    @cached_property
    def scores(self) -> dict[Card, int]:
        return {card: rank_value(card) * self.multiplier(card[-1]) for card in DECK} | {JOKER: self.joker}

    def score(self, cards: Iterable[Card]) -> int:
        return sum(self.scores[card] for card in cards)

    @cached_property
    def pack(self) -> int:
        """What the 52 cards score, before the swap."""
        return self.score(DECK)

    @property
    def with_joker(self) -> int:
        """What the pack scores with the Joker in, before any card comes out."""
        return self.pack + self.joker

    @cached_property
    def leads(self) -> tuple[int, ...]:
        """How far each child is ahead of the last, from the winner down."""
        return tuple(accumulate(reversed(self.gaps), initial=0))[::-1]

    def fields(self) -> dict[str, str]:
        return {name: str(value) for name, value in asdict(self).items()} | {"gaps": ",".join(map(str, self.gaps))}


def _three(gaps: Iterable[int]) -> tuple[int, ...]:
    found = tuple(gaps)
    if len(found) != len(CHILDREN) - 1:
        raise Malformed(Reason("three-gaps", given=len(found)), "gaps")
    return found


def read_gaps(text: str) -> tuple[int, ...]:
    """A comma parts the gaps, unless they are parted otherwise too and it may mark thousands: ``1,050; 35; 14``."""
    text = " ".join(word for word in tidy(text).strip("[]() ").split() if not is_and(word))
    if re.search(r"[\s;/]", text):
        separator = r",?[\s;/]+|,(?!\d{3}\b)|(?<=\d\d),"  # No gap has two digits before its thousands.
    else:
        separator = r",(?!0\d\d)" if "," in text else r"\."
    return _three(read_within(item, *GAP_LIMITS) for item in re.split(separator, text) if item)
