"""A trick: a packet, a set-up, moves that the spectator may repeat in any order, a finish and a claim."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from webapp.cards import card_name, count_up, in_words, listed
from webapp.errors import Illegal, Malformed, Refusal, quoted
from webapp.packet import DECK, Card, Packet
from webapp.tricks.moves import Move, choices
from webapp.tricks.notation import TOO_LONG, fits_link, read_moves, read_packet, words, write
from webapp.typed import read_card

T = TypeVar("T")

FIELDS = ("cards", "setup", "mix", "finish", "claim")


@dataclass(frozen=True)
class Up:
    """The claim that exactly `count` cards are face up."""

    count: int
    named = frozenset[Card]()

    def holds(self, packet: Sequence[Card]) -> bool:
        return count_up(packet) == self.count

    def __str__(self) -> str:
        return f"up{self.count}"

    @property
    def sentence(self) -> str:
        return f"Exactly {in_words(self.count)} {'card is' if self.count == 1 else 'cards are'} face up"


@dataclass(frozen=True)
class Apart:
    """The claim that these `cards` face one way, and all the rest the other."""

    cards: tuple[Card, ...]

    @property
    def named(self) -> frozenset[Card]:
        return frozenset(self.cards)

    def holds(self, packet: Sequence[Card]) -> bool:
        named = self.named
        return len({card.isupper() == (card.upper() in named) for card in packet}) == 1

    def __str__(self) -> str:
        return write(["apart", *self.cards])

    @property
    def sentence(self) -> str:
        if len(self.cards) > 3:
            return f"The {in_words(len(self.cards))} chosen cards face one way, and the rest the other"
        names = listed([f"the {card_name(card)}" for card in self.cards])
        return f"T{names[1:]} face{'s' * (len(self.cards) == 1)} one way, and the rest the other"


Claim = Up | Apart


def read_claim(text: str, packet: Sequence[Card]) -> Claim:
    kind, *rest = words(text.lower()) or [""]
    if count := re.fullmatch("up([0-9]{1,9})", kind + "".join(rest) if kind == "up" else write([kind, *rest])):
        if int(count[1]) > len(packet):
            raise Illegal(f"The claim is of {int(count[1])} cards face up, but the packet has {len(packet)}.")
        return Up(int(count[1]))
    if kind != "apart":
        problem = f"{quoted(text)} is not a claim. " if kind else ""
        raise Malformed(problem + "Say how many cards end face up, or which face the other way.")
    named = tuple(dict.fromkeys(map(read_card, dict.fromkeys(rest))))
    if not named:
        raise Malformed("Choose at least one card to face the other way.")
    for card in named:
        if card not in packet and card.lower() not in packet:
            raise Illegal(f"The claim names the {card_name(card)} ({card}), which is not in the packet.")
    return Apart(named)


@dataclass(frozen=True)
class Trick:
    cards: Packet
    setup: list[Move]
    mix: list[Move]
    finish: list[Move]
    claim: Claim

    @classmethod
    def check(cls, texts: Mapping[str, str]) -> tuple[Self | None, list[Refusal]]:
        """Read a trick from its `FIELDS` in the notation, or give a refusal for each field at fault."""
        refusals: list[Refusal] = []

        def field(name: str, parse: Callable[[str], T]) -> T | None:
            try:
                return parse(texts.get(name, ""))
            except Refusal as refusal:
                refusal.field = name
                refusals.append(refusal)
                return None

        cards = field("cards", read_packet)
        known = cards or list(DECK)  # Without a packet, the other fields can still be checked for sense.
        setup = field("setup", lambda text: read_moves(text, len(known))) or []
        mix = field("mix", lambda text: read_moves(text, len(known), mixing=True))
        finish = field("finish", lambda text: read_moves(text, len(known))) or []
        claim = field("claim", lambda text: read_claim(text, known))
        if mix == []:
            refusals.append(Malformed("Give the spectator at least one move.", "mix"))
        if mix and not fits_link(setup + mix + finish):
            refusals.append(Illegal(f"The set-up, mixing and finish are too long together. {TOO_LONG}", "finish"))
        if refusals or not (cards and mix and claim):
            return None, refusals
        return cls(cards, setup, list(dict.fromkeys(mix)), finish, claim), []

    @classmethod
    def read(cls, texts: Mapping[str, str]) -> Self:
        trick, refusals = cls.check(texts)
        if trick is None:
            raise refusals[0]
        return trick

    def fields(self) -> dict[str, str]:
        texts = [*map(write, (self.cards, self.setup, self.mix, self.finish)), str(self.claim)]
        return dict(zip(FIELDS, texts, strict=True))

    def moves(self, mixing: Iterable[Move]) -> list[Move]:
        """A whole run of the trick, given the spectator's choices."""
        return [*self.setup, *mixing, *self.finish]

    def choices(self) -> list[Move]:
        return choices(self.mix, len(self.cards))
