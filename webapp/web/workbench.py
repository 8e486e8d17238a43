"""The lab's workbench: a draft, and where its maker is in it.

A *part* is the packet, an act, the claim, the words or the notation. One part at a time is *open* for editing.
"""

from dataclasses import dataclass, replace
from typing import Self

from flask import request

from webapp.chance import Chance
from webapp.content.draft import Draft, Entry
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import Script, unseal
from webapp.errors import Illegal, Refusal
from webapp.language import _
from webapp.packet import Card
from webapp.tricks.acts import MAX_ACTS
from webapp.tricks.trick import FIELDS, Trick, act_field
from webapp.web.links import PUNCTUATION, address, link_field, link_number, link_switch, url

PACKET, ADD, CLAIM, WORDS, NOTATION = "cards", "add", "claim", "words", "notation"
PLAIN_LINK = 7000  # Characters. A draft whose notation is longer goes in the address packed.


def usual_draft() -> Draft:
    return Draft.of(Script(REPERTOIRE["hummer"].trick(Chance(3))))


@dataclass(frozen=True)
class Workbench:
    draft: Draft
    open: str = ""
    card: Card = ""  # The card that is picked up for stacking, in capitals.
    at: int | None = None  # The act that the cards on the table have reached, once they have been touched.
    choices: str = ""  # Those made on the table.
    solving: bool = False  # Whether a set-up has been asked for.

    @classmethod
    def of_request(cls) -> Self:
        return cls(
            _linked_draft(),
            link_field("open"),
            link_field("card"),
            link_number("at", 0, MAX_ACTS),
            link_field("moves"),
            link_switch("solving"),
        )

    def check(self) -> tuple[Trick | None, list[Refusal]]:
        return Trick.check_acts(*self.draft.notation)

    @property
    def open_act(self) -> int | None:
        return next((index for index in range(len(self.draft.entries)) if self.open == act_field(index + 1)), None)

    @property
    def patter_box(self) -> str:
        """Each act's box has its own name, so that unsent text is kept for the act that it was typed for."""
        return f"say-{self.open}"

    @property
    def picked(self) -> int:
        """The place of the card that is picked up, from 0. Until there is one, it is the top card."""
        names = [card.upper() for card in self.draft.packet]
        return names.index(self.card) if self.card in names else 0

    def with_draft(self, draft: Draft) -> Self:
        """Choices made in one trick mean nothing in another."""
        if draft.notation == self.draft.notation:
            return replace(self, draft=draft)
        return replace(self, draft=draft, at=self.at and min(self.at, len(draft.entries)), choices="", solving=False)

    def opening(self, part: str) -> Self:
        """The table follows to an act that is opened."""
        opened = replace(self, open=part, card="")
        at = 0 if part == PACKET else opened.open_act
        return opened if at is None else replace(opened, at=at, choices="")

    def place(self) -> dict[str, object]:
        return {
            "open": self.open,
            "card": self.card,
            "at": "" if self.at is None else str(self.at),
            "moves": self.choices,
            "solving": "1" * self.solving,
        }

    def hidden(self) -> dict[str, object]:
        """The form's hidden fields: each name once, so that a queued press can take them afresh."""
        return {"draft": self.draft.pack(), **self.place()}

    def link(self) -> str:
        """A draft with no words of its own is written in the notation."""
        draft, place = self.draft, [pair for pair in self.place().items() if pair[1]]
        notation = [("cards", draft.cards), *(("act", act) for act in draft.acts), ("claim", draft.claim)]
        plain = address(url("lab.index"), [*notation, *place])
        if draft.entries and not draft.has_words and len(plain) <= PLAIN_LINK:
            return plain
        return address(url("lab.index"), [("draft", draft.pack()), *place])


def _linked_draft() -> Draft:
    args = request.args
    if "draft" in args:
        return Draft.unpack(link_field("draft"))
    if "sealed" in args:
        return Draft.of(unseal(link_field("sealed")))
    if "trick" in args:
        if (recipe := REPERTOIRE.get(link_field("trick").lower())) is None:
            raise Illegal(_("The lab has no routine of that name."))
        return Draft.of(recipe.script(Chance(1)))
    if "act" in args:
        entries = tuple(Entry(act.rstrip(PUNCTUATION).strip()) for act in args.getlist("act"))
        return Draft(link_field("cards"), entries, link_field("claim"))
    if any(name in args for name in FIELDS):
        return Draft.of_fields({name: link_field(name) for name in FIELDS})
    return usual_draft()
