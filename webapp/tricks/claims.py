"""Claims: what a trick promises about the cards at its end. content/wording.py has their words.

A claim sees a packet as a *state*, one sign for each position, and is a set of linear equations in those signs.
A state's *total* is the sum of its signs, and that alone tells whether the claim is met.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from webapp.errors import Illegal, Malformed, Reason
from webapp.packet import Card
from webapp.tricks.notation import words, write
from webapp.typed import read_card

State = tuple[int, ...]
Equation = tuple[int, ...]  # A weight for each sign, then a constant. It holds when they all add up to zero.

YOURS = "yours"


class Claim(ABC):
    yours = False  # Whether the claim is also about the card that the spectator remembers.

    @property
    def named(self) -> frozenset[Card]:
        """The cards that the claim is about, in capitals."""
        return frozenset()

    def state(self, packet: Sequence[Card]) -> State:
        """+1 for face up and -1 for face down, and the other way round for the named cards."""
        named = self.named
        return tuple([1 if card.isupper() != (card.upper() in named) else -1 for card in packet])

    @abstractmethod
    def equations(self, size: int) -> list[Equation]: ...

    @abstractmethod
    def totals(self, size: int) -> tuple[int, ...]:
        """The totals of the states that meet the claim."""

    def resolved(self, remembered: Card) -> "Claim":
        """The same claim without ``yours``, now that the card is known."""
        return self

    def met_by(self, state: State) -> bool:
        return sum(state) in self.totals(len(state))

    def holds(self, packet: Sequence[Card]) -> bool:
        return self.met_by(self.state(packet))


@dataclass(frozen=True)
class Up(Claim):
    """Exactly `count` cards are face up."""

    count: int

    def equations(self, size: int) -> list[Equation]:
        return [(*[1] * size, size - 2 * self.count)]

    def totals(self, size: int) -> tuple[int, ...]:
        return (2 * self.count - size,)

    def __str__(self) -> str:
        return f"up{self.count}"


@dataclass(frozen=True)
class Apart(Claim):
    """These `cards` face one way, and all the rest the other. With `yours`, the remembered card changes sides."""

    cards: tuple[Card, ...]
    yours: bool = False

    @property
    def named(self) -> frozenset[Card]:
        return frozenset(self.cards)

    def equations(self, size: int) -> list[Equation]:
        return [(*[0] * place, 1, -1, *[0] * (size - place - 1)) for place in range(size - 1)]

    def totals(self, size: int) -> tuple[int, ...]:
        return size, -size

    def resolved(self, remembered: Card) -> Claim:
        if not self.yours:
            return self
        card = remembered.upper()
        return Apart(tuple(each for each in self.cards if each != card) if card in self.cards else (*self.cards, card))

    def __str__(self) -> str:
        return write(["apart", *self.cards, *[YOURS] * self.yours])


def read_claim(text: str, packet: Sequence[Card]) -> Claim:
    kind, *rest = words(text.lower()) or [""]
    if count := re.fullmatch("up([0-9]{1,9})", kind + "".join(rest) if kind == "up" else write([kind, *rest])):
        if int(count[1]) > len(packet):
            raise Illegal(Reason("claim-too-many", claimed=int(count[1]), size=len(packet)))
        return Up(int(count[1]))
    if kind != "apart":
        raise Malformed(Reason("not-a-claim", text=text) if kind else Reason("no-claim"))
    named = tuple(dict.fromkeys(read_card(word) for word in dict.fromkeys(rest) if word != YOURS))
    if not rest:
        raise Malformed(Reason("nothing-apart"))
    for card in named:
        if card not in packet and card.lower() not in packet:
            raise Illegal(Reason("claim-not-in-packet", card=card, code=card))
    return Apart(named, YOURS in rest)
