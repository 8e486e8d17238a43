"""A trick: a packet, a set-up, moves that the spectator may repeat in any order, a finish and a claim."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Self, TypeVar

from webapp.errors import Illegal, Malformed, Reason, Refusal
from webapp.packet import DECK, Packet
from webapp.tricks.claims import Claim, read_claim
from webapp.tricks.moves import Move, choices
from webapp.tricks.notation import LINK_LIMITS, fits_link, read_moves, read_packet, write

T = TypeVar("T")

FIELDS = ("cards", "setup", "mix", "finish", "claim")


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
            refusals.append(Malformed(Reason("no-mixing"), "mix"))
        if mix and not fits_link(setup + mix + finish):
            refusals.append(Illegal(Reason("trick-too-long", **LINK_LIMITS), "finish"))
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
