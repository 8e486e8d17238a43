"""A trick: a packet, a list of acts and a claim.

A trick of *three acts* is ``do``, ``mix``, ``do``, which can also be written as the five `FIELDS`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeVar

from webapp.errors import Illegal, Reason, Refusal
from webapp.packet import DECK, Packet
from webapp.tricks.acts import MAX_ACTS, Act, Do, Look, Mix, read_act
from webapp.tricks.claims import Claim, read_claim
from webapp.tricks.moves import Move
from webapp.tricks.notation import LINK_LIMITS, fits_link, read_packet

T = TypeVar("T")

FIELDS = ("cards", "setup", "mix", "finish", "claim")

ActReader = Callable[[int], Act]  # Given the size of the packet.


def act_field(number: int) -> str:
    """The `field` of a refusal of that act, counting from 1."""
    return f"act{number}"


@dataclass(frozen=True)
class Trick:
    cards: Packet
    acts: tuple[Act, ...]
    claim: Claim

    @property
    def size(self) -> int:
        return len(self.cards)

    @classmethod
    def check_acts(cls, cards: str, acts: Sequence[str], claim: str) -> tuple[Self | None, list[Refusal]]:
        """Read a trick in the notation, or give a refusal for each of its cards, acts and claim that is at fault."""
        if len(acts) > MAX_ACTS:
            return None, [Illegal(Reason("too-many-acts", most=MAX_ACTS, given=len(acts)), "acts")]
        readers = {act_field(number): partial(_numbered_act, number, text) for number, text in enumerate(acts, 1)}
        return cls._check(cards, readers, claim, Illegal(Reason("acts-too-long", **LINK_LIMITS), "acts"))

    @classmethod
    def read_acts(cls, cards: str, acts: Sequence[str], claim: str) -> Self:
        return _or_first_refusal(*cls.check_acts(cards, acts, claim))

    @classmethod
    def _check(
        cls, cards: str, readers: Mapping[str, ActReader], claim: str, too_long: Refusal
    ) -> tuple[Self | None, list[Refusal]]:
        refusals: list[Refusal] = []

        def field(name: str, parse: Callable[[], T]) -> T | None:
            try:
                return parse()
            except Refusal as refusal:
                refusal.field = name
                refusals.append(refusal)
                return None

        packet = field("cards", partial(read_packet, cards))
        known = packet or list(DECK)  # Without a packet, the other fields can still be checked for sense.
        size = len(known)
        acts = {name: act for name, read in readers.items() if (act := field(name, partial(read, size)))}
        claimed = field("claim", partial(read_claim, claim, known))
        if not packet:
            return None, [each for each in refusals if not _is_about_grid(each)]
        looks = [name for name, act in acts.items() if isinstance(act, Look)]
        refusals += [Illegal(Reason("second-look"), name) for name in looks[1:]]
        if claimed and claimed.yours and not looks and len(acts) == len(readers):
            refusals.append(Illegal(Reason("yours-unseen"), "claim"))
        if not fits_link([move for act in acts.values() for move in act.written(size)]):
            refusals.append(too_long)
        if refusals or not claimed:
            return None, refusals
        return cls(packet, tuple(acts.values()), claimed), []

    # Tricks of three acts

    @classmethod
    def of_three(
        cls, cards: Packet, setup: Iterable[Move], mix: Iterable[Move], finish: Iterable[Move], claim: Claim
    ) -> Self:
        return cls(cards, (Do(tuple(setup)), Mix(tuple(mix)), Do(tuple(finish))), claim)

    @classmethod
    def read(cls, texts: Mapping[str, str]) -> Self:
        """Read a trick from its `FIELDS` in the notation."""
        cards, setup, mix, finish, claim = (texts.get(name, "") for name in FIELDS)
        readers: dict[str, ActReader] = {
            "setup": partial(Do.of, setup),
            "mix": partial(Mix.of, mix),
            "finish": partial(Do.of, finish),
        }
        too_long = Illegal(Reason("trick-too-long", **LINK_LIMITS), "finish")
        return _or_first_refusal(*cls._check(cards, readers, claim, too_long))


def _numbered_act(number: int, text: str, size: int) -> Act:
    try:
        return read_act(text, size)
    except Refusal as refusal:
        raise type(refusal)(Reason("in-act", number=number, reason=refusal.why)) from None


def _is_about_grid(refusal: Refusal) -> bool:
    """A whole deck stands in for a packet that can't be read, and that is too many for any grid."""
    inner = refusal.why.facts.get("reason") if isinstance(refusal.why, Reason) else None
    return isinstance(inner, Reason) and inner.name == "grid-too-many"


def _or_first_refusal(result: T | None, refusals: list[Refusal]) -> T:
    if result is None:
        raise refusals[0]
    return result
