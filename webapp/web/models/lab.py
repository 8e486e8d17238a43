"""The lab's page: a verdict, the parts of the draft, and the table."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from webapp.cards import count_up
from webapp.content.draft import Draft, Entry
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import MAX_LINE, MAX_LINK, MAX_PREDICTION, MAX_SEALED, MAX_TITLE, default_line, seal
from webapp.content.wording import card_name, prediction, suit_name
from webapp.errors import Refusal
from webapp.language import N_, _, capital
from webapp.packet import DECK, SUITS, Card, Packet
from webapp.tricks.acts import MAX_ACTS
from webapp.tricks.claims import read_claim
from webapp.tricks.notation import MAX_CARDS, MIN_CARDS, write
from webapp.tricks.trick import Trick, act_field
from webapp.web.links import url
from webapp.web.models.lab_parts import NEW_ACTS, ActEditor, Line, Option, Part, numbered, plainly
from webapp.web.models.lab_table import Table
from webapp.web.models.lab_verdict import Findings
from webapp.web.pages import Form, View
from webapp.web.workbench import ADD, CLAIM, NOTATION, PACKET, WORDS, Workbench, usual_draft

NEARLY_FULL = 0.8  # Of a link.

# Hummer's ten, changed: how many cards, and the mixing.
WHAT_IFS = {
    N_("Nine cards"): (9, "mix.t2.cut"),
    N_("Turn three"): (10, "mix.t3.cut"),
    N_("Turn four"): (10, "mix.t4.cut"),
    N_("Turn two without swapping"): (10, "mix.f1-2.cut"),
}


@dataclass
class Lab(View):
    template = "lab/index.html"

    bench: Workbench
    form: Form = field(default_factory=Form)  # Only text that was refused is shown from here.
    focus: str = ""  # The id of the part that a press has led to.

    def __post_init__(self) -> None:
        self.draft = self.bench.draft
        self.packet: Packet = self.draft.packet
        trick, refusals = self.bench.check()
        if "acts" in self.form.errors:  # The draft is not what the boxes show.
            trick = None
        self.errors = {refusal.field: plainly(refusal) for refusal in refusals}
        self.findings = Findings(trick, self.draft, self.bench.solving) if trick else None
        self.table = Table(trick, self.bench, self.findings.verdict) if trick and self.findings else None
        self.sealed, self.link_warning = self._seal(trick) if trick else ("", "")

    def _seal(self, trick: Trick) -> tuple[str, str]:
        try:
            sealed = seal(self.draft.script(trick))
        except Refusal as refusal:
            return "", str(refusal)
        used = len(sealed.replace("_", "%5F")) + MAX_LINK - MAX_SEALED
        warning = _("The link is nearly full: about {used} of its {most} characters.", used=used, most=MAX_LINK)
        return sealed, warning if used > NEARLY_FULL * MAX_LINK else ""

    @property
    def can_send(self) -> bool:
        return bool(self.sealed and self.findings and self.findings.verdict.holds)

    @property
    def parts(self) -> list[Part]:
        draft, size = self.draft, len(self.packet)
        if up := count_up(self.packet):
            about = _("{up} of {size} face up.", up=up, size=size)
        else:
            about = _("{size} cards, all face down", size=size)
        editors = enumerate((ActEditor(entry, draft.size) for entry in draft.entries), 1)
        parts = [
            Part(PACKET, _("The packet"), about * bool(size)),
            *(
                Part(act_field(number), it.name, it.summary, it.entry.say, number=number, secret=it.entry.secret)
                for number, it in editors
            ),
            *[Part(ADD, _("Add an act"))] * (len(draft.entries) < MAX_ACTS),
            Part(CLAIM, _("The claim"), self.claim, draft.prediction),
            Part(WORDS, _("Your own words"), quote=draft.title),
            Part(NOTATION, _("Type it in the notation"), error=self.errors.get("acts", "")),
        ]
        return [replace(part, error=self.errors.get(part.id, part.error)) for part in parts]

    @property
    def unfinished(self) -> str:
        """What stands in the way of a verdict."""
        for part in self.parts:
            if part.error and part.number:
                return _("Act {number}: {reason}", number=part.number, reason=part.error)
        return next(iter((self.form.errors | self.errors).values()))

    @cached_property
    def claim(self) -> str:
        try:
            return prediction(read_claim(self.draft.claim, self.packet or DECK))
        except Refusal:
            return ""

    # The editors

    @property
    def sizes(self) -> list[Option]:
        return numbered(MIN_CARDS, MAX_CARDS, str(self.draft.size))

    @property
    def picked(self) -> Card:
        return self.packet[self.bench.picked].upper()

    @property
    def exchanges(self) -> dict[str, list[Option]]:
        """Each value also names the card that it replaces, so it can't replace another."""
        old = self.picked
        return {
            capital(suit_name(suit)): [(write([old, card]), card_name(card)) for card in DECK if card[-1] == suit]
            for suit in SUITS
        }

    @property
    def new_acts(self) -> list[tuple[str, str, str]]:
        return [(kind, _(new.name), _(new.about)) for kind, new in NEW_ACTS.items()]

    @cached_property
    def editor(self) -> ActEditor:
        return ActEditor(self.draft.entries[self.bench.open_act or 0], self.draft.size)

    @property
    def count(self) -> str:
        """Half the packet, until a count is claimed."""
        digits = "".join(filter(str.isdecimal, self.draft.claim))
        return digits if digits and not self.draft.is_apart else str(self.draft.size // 2)

    @property
    def counts(self) -> list[Option]:
        return numbered(0, self.draft.size, self.count)

    @property
    def nameable(self) -> list[Card]:
        """The packet's cards, and any others that the claim names."""
        return [card for card in dict.fromkeys([*map(str.upper, self.packet), *self.draft.named]) if card in DECK]

    @property
    def patter(self) -> Line:
        act = self.editor.entry.read(self.draft.size)
        return Line(
            self.bench.patter_box, _("What you say"), self.editor.entry.say, default_line(act) if act else "", MAX_LINE
        )

    @property
    def title(self) -> Line:
        return Line("heading", _("Title"), self.draft.title, _("A card trick"), MAX_TITLE)

    @property
    def prediction(self) -> Line:
        return Line("prediction", _("Your prediction"), self.draft.prediction, self.claim, MAX_PREDICTION)

    @property
    def typed(self) -> Form:
        """The notation's boxes. A fault is named in its part's row, since a box with a message takes the focus."""
        draft = self.draft
        texts = {"cards": " ".join(self.packet) or draft.cards, "acts": "\n".join(draft.acts), "claim": draft.claim}
        return self.form if self.form.errors else Form(texts)

    @property
    def starting_points(self) -> dict[str, dict[str, str]]:
        usual = usual_draft()

        def what_if(size: int, mix: str) -> str:
            return Workbench(Draft(write(usual.packet[:size]), (Entry(mix), Entry("do.even")), f"up{size // 2}")).link()

        return {
            _("What if…"): {_(name): what_if(*change) for name, change in WHAT_IFS.items()},
            _("Start from"): {_(recipe.title): url("lab.index", trick=name) for name, recipe in REPERTOIRE.items()},
        }
