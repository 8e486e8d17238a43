"""A routine as a link names it, and the pages around a performance: sending it, its cover and its crib sheet."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.chance import Chance
from webapp.content.performance import handling, onward, scenes
from webapp.content.repertoire import REPERTOIRE, Routine, is_a_title
from webapp.content.script import unseal
from webapp.content.wording import act_words, prediction, the_card
from webapp.errors import Refusal
from webapp.language import _, listed
from webapp.packet import DECK
from webapp.tricks.acts import Do
from webapp.tricks.game import Game
from webapp.tricks.run import Run
from webapp.web.links import url
from webapp.web.models.parts import Control
from webapp.web.pages import Form, View

MAX_NOTE = 280
OWN = "own"  # The name in the address of a trick from the lab.
FEATURED = 3  # How many routines are offered at first sight.


def invitation(name: str, sealed: str | None = None, note: str = "") -> str:
    # The note is never last, where a sentence's full stop would join it.
    return url("perform.perform", name=name, sealed=sealed, note=note or None, v=1 if note else None)


class Words(NamedTuple):
    text: str
    own: bool = False  # Whether a sender wrote them.


class Show:
    """One deal of a routine, on screen or with `real` cards."""

    def __init__(self, name: str, sealed: str | None, seed: int, real: bool = False) -> None:
        self.name, self.sealed, self.seed, self.real = name, sealed, seed, real
        try:
            self.routine = REPERTOIRE[name].routine(Chance(seed)) if sealed is None else Routine.of(unseal(sealed))
        except Refusal as refusal:
            refusal.field = "sealed"
            raise
        self.script = self.routine.script

    @property
    def fields(self) -> dict[str, object]:
        """What every address of the performance holds."""
        return {"sealed": self.sealed, "deal": None if self.sealed else self.seed, "real": 1 if self.real else None}

    def link(self, endpoint: str = "perform.perform", /, **fields: object) -> str:
        return url(endpoint, name=self.name, **(self.fields | fields))

    def about(self, endpoint: str) -> str:
        """The address of a page about the routine, whatever the deal."""
        return url(endpoint, trick=None if self.sealed else self.name, sealed=self.sealed)

    def words(self, given: str, default: str) -> Words:
        return Words(given, bool(self.sealed)) if given else Words(default)

    @property
    def prediction(self) -> Words:
        return self.words(self.script.prediction, prediction(self.script.trick.claim))

    @property
    def needs_a_performer(self) -> bool:
        """With real cards, nobody can do a secret set-up and be surprised by it too."""
        return bool(self.script.secret)


class Offer(NamedTuple):
    name: str
    title: str
    blurb: str


@dataclass
class Send(View):
    template = "perform/send.html"
    most = MAX_NOTE

    form: Form
    show: Show
    made: bool
    link: str

    @property
    def offers(self) -> tuple[list[Offer], list[Offer]]:
        """The strongest routines, and the rest."""
        every = [Offer(name, _(recipe.title), _(recipe.blurb)) for name, recipe in REPERTOIRE.items()]
        return every[:FEATURED], every[FEATURED:]

    @property
    def featured(self) -> bool:
        return self.show.name in list(REPERTOIRE)[:FEATURED]


@dataclass
class Cover(View):
    template = "perform/cover.html"

    show: Show
    note: str

    @property
    def title(self) -> str:
        """The sender's own title. Those of the repertoire give too much away."""
        return "" if is_a_title(self.show.script.title) else self.show.script.title

    @property
    def ways(self) -> list[Control]:
        first = onward(scenes(self.show.script, real=False), 0)
        return [
            Control("next", _("Begin"), self.show.link(real=None, at=first), look="primary"),
            Control("real", _("I have real cards"), self.show.link(real=1, at=1)),
        ]


class CribLine(NamedTuple):
    label: str
    handling: str
    patter: Words


@dataclass
class Crib(View):
    template = "perform/crib.html"

    show: Show

    @property
    def title(self) -> Words:
        return self.show.words(self.show.script.title, self.show.script.worded().title)

    @property
    def stack(self) -> Game:
        return Game.of(self.show.script.trick.cards)

    @property
    def prepared(self) -> Game | None:
        """The packet as the friend first sees it, if a secret set-up has changed it."""
        script = self.show.script
        seen = next((index for index in range(len(script.patter)) if index not in script.secret), len(script.patter))
        game = Run(script.trick).before(seen)
        return game if game.done else None

    @property
    def lines(self) -> list[CribLine]:
        script, lines = self.show.script, []
        for index, (act, usual) in enumerate(zip(script.trick.acts, script.worded().patter, strict=True)):
            how, own = handling(self.show.routine, index), script.patter[index]
            if act == Do(()) and not own:
                continue
            if index in script.secret:
                lines.append(CribLine(_("In secret"), how, self.show.words(own, "")))
            else:
                lines.append(CribLine(act_words(act).label, how, self.show.words(own, "" if usual == how else usual)))
        return lines

    @property
    def ending(self) -> str:
        """What will be true, where the prediction's own words may not say so."""
        claim = self.show.script.trick.claim
        if not (self.show.sealed and claim.named):
            return ""
        return _("The chosen cards: {cards}.", cards=listed([the_card(card) for card in DECK if card in claim.named]))
