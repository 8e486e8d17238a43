"""What a replay says of its trick: the name, the prediction, and where a claim went wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from webapp.content import wording
from webapp.content.repertoire import REPERTOIRE
from webapp.language import _, capital, listed, ngettext
from webapp.packet import Card
from webapp.tricks.claims import Apart, Claim, Up
from webapp.tricks.moves import FINISH, Flip, Move

MOST_NAMED = 6  # A longer list of cards is left to the picture.


@dataclass
class Billing:
    size: int
    moves: Sequence[Move]
    claim: Claim | None = None
    trick: str = ""  # A name in the repertoire.
    title: str = ""  # The sender's own words, as is the prediction.
    prediction: str = ""
    marked: Sequence[Card] = ()
    blame: int | None = None  # The step whose choice broke the claim.

    @property
    def fields(self) -> dict[str, object]:
        """What keeps all this in the address."""
        names = ("trick", "title", "prediction", "claim", "marked", "blame")
        return {name: getattr(self, name) or None for name in names}

    @property
    def faulted(self) -> bool:
        return bool(self.blame or self.marked)

    @property
    def sent_back(self) -> bool:
        """Whether this is a run of a trick, to be watched rather than studied."""
        return bool(self.trick or self.title or self.prediction or self.claim) and not self.faulted

    @property
    def opens_at_start(self) -> bool:
        """Whether a link with no ``step`` keeps the ending for last."""
        return self.sent_back and bool(self.trick or self.title or self.prediction)

    @property
    def name(self) -> str:
        """The trick's name in our words."""
        if self.trick:
            return _(REPERTOIRE[self.trick].title)
        return _("A card trick") if self.sent_back else ""

    @cached_property
    def _plain(self) -> bool:
        """Whether this is a finished game of the table's, which predicts that half the cards end face up."""
        claimed = self.claim or self.prediction or (self.trick and REPERTOIRE[self.trick].claim.startswith("apart"))
        # A run of another trick need not name its claim, but it opens by sorting its cards.
        sorted_first = any(isinstance(move, Flip) and len(move.numbers) > 1 for move in self.moves[:1])
        return not (claimed or sorted_first) and FINISH in self.moves[-1:]

    @property
    def predicted(self) -> str:
        """The prediction in our words."""
        if self.trick and (words := REPERTOIRE[self.trick].prediction):
            return _(words)
        if self.claim:
            return wording.prediction(self.claim)
        if not self._plain:
            return ""
        return _("Half face up") if self.size % 2 else wording.prediction(Up(self.size // 2))

    def holds(self, packet: Sequence[Card]) -> bool | None:
        """Whether the last packet is as predicted, or None if only words say what was."""
        if self._plain:
            return self.size % 2 == 0 and Up(self.size // 2).holds(packet)
        return self.claim.holds(packet) if self.claim else None

    def unseen(self, packet: Sequence[Card]) -> str:
        """Name the cards of a claim that came true behind their backs."""
        if not isinstance(claim := self.claim, Apart) or not claim.holds(packet):
            return ""
        down = [card for card in packet if card.islower()]
        if not 0 < len(down) <= min(MOST_NAMED, self.size / 2):
            return ""
        return ngettext(
            "The face-down card is {cards}.", "The face-down cards are {cards}.", len(down), cards=_all(down)
        )

    @property
    def concerned(self) -> str:
        count = len(self.marked)
        if count > MOST_NAMED:
            return _("The {count} cards concerned are marked.", count=count)
        said = ngettext("{cards} is marked.", "{cards} are marked.", count, cards=_all(self.marked))
        return capital(said) if count else ""


def _all(cards: Sequence[Card]) -> str:
    return listed([wording.the_card(card) for card in cards])
