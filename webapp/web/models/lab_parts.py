"""The parts of a draft as the lab lists them, and the controls that edit the open one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from webapp.content.draft import Entry
from webapp.content.wording import act_words, label
from webapp.errors import Reason, Refusal
from webapp.language import N_, _, cached
from webapp.tricks.acts import Deal, Do, Fold, Look, Mix, One
from webapp.tricks.layout import MAX_SIDE
from webapp.tricks.moves import ANY_CUT, Flip, parse

FLIP = "f"  # In a menu of moves: turn the cards that are ticked.
SHOWN_MOVES = 16  # A longer list is edited in the notation.

Option = tuple[str, str]  # A value and its words.


class NewAct(NamedTuple):
    act: str
    name: str
    about: str


NEW_ACTS = {
    Do.name: NewAct("do", N_("Fixed moves"), N_("The same moves every time.")),
    Mix.name: NewAct("mix.t2.cut", N_("Free mixing"), N_("Your friend repeats some moves at will.")),
    One.name: NewAct("one.cut", N_("One choice"), N_("Your friend makes just one move.")),
    Look.name: NewAct("look1", N_("Remember a card"), N_("Your friend looks at one card.")),
    Deal.name: NewAct("deal2", N_("Deal in groups"), N_("Your friend may turn each group over.")),
    Fold.name: NewAct("fold4", N_("Fold a grid"), N_("Your friend folds rows of cards into one pile.")),
}


@dataclass
class Part:
    """A row of the list."""

    id: str
    name: str
    summary: str = ""
    quote: str = ""  # The maker's own words.
    error: str = ""
    number: int = 0  # An act's.
    secret: bool = False


def fingerprint(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))


class Line(NamedTuple):
    """A box for the maker's own words, which starts with the usual ones."""

    name: str
    label: str
    own: str
    usual: str
    most: int

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.usual)


@dataclass
class Step:
    """One move of an act, as a menu. A turn in place also has a tick for each position."""

    value: str
    name: str
    ticked: Sequence[int] = ()
    places: Sequence[int] = ()


def move_name(text: str) -> str:
    """Name any move, even one that is wrong, so that it can be changed or taken out."""
    try:
        return _("Turn chosen cards…") if text == FLIP else label(parse(text))
    except Refusal:
        return text


def plainly(refusal: Refusal) -> str:
    """A refusal for someone who doesn't know the notation. It stands beside its act, so that needs no number."""
    why = refusal.why
    while isinstance(why, Reason) and isinstance(inner := why.facts.get("reason"), Reason):
        why = inner
    if isinstance(why, Reason) and why.facts.get("text") == FLIP:
        return _("Tick the cards to turn.")
    if isinstance(why, Reason) and why.name == "move-too-deep":
        needed, size = why.facts["needed"], why.facts["size"]
        text = str(why.facts["text"])
        name = _(NEW_ACTS[kind].name) if (kind := Entry(text).kind) else move_name(text)
        return _("“{name}” needs {needed} cards, but the packet has {size}.", name=name, needed=needed, size=size)
    return str(why)


@dataclass
class ActEditor:
    entry: Entry
    size: int

    @property
    def has_moves(self) -> bool:
        return self.entry.kind in (Do.name, Mix.name, One.name)

    @property
    def can_be_secret(self) -> bool:
        return self.entry.kind == Do.name

    @property
    def name(self) -> str:
        if act := self.entry.read(self.size):
            return act_words(act).label
        return _(NEW_ACTS[self.entry.kind].name) if self.entry.kind else _("Not an act")

    @property
    def about(self) -> str:
        return _(NEW_ACTS[self.entry.kind].about) if self.entry.kind else ""

    @property
    def summary(self) -> str:
        if not self.has_moves:
            return self.about
        moves = self.entry.terms
        return " · ".join(map(move_name, moves[:4])) + " …" * (len(moves) > 4) or _("No moves yet.")

    @property
    def steps(self) -> list[Step] | None:
        """None if they can't be edited as menus."""
        moves = self.entry.terms
        return list(map(self._step, moves)) if self.has_moves and len(moves) <= SHOWN_MOVES else None

    def _step(self, text: str) -> Step:
        try:
            ticked = move.numbers if text != FLIP and isinstance(move := parse(text), Flip) else ()
        except Refusal:
            ticked = ()
        if not ticked and text != FLIP:
            return Step(text, move_name(text))
        return Step(FLIP, move_name(text), ticked, sorted({*range(1, self.size + 1), *ticked}))

    def menu(self, step: Step | None) -> dict[str, list[Option]]:
        """Groups of options. A move that isn't on offer is listed where it already stands."""
        groups = _menu(self.size, self.entry.kind != Do.name)
        if step and not any(step.value == value for options in groups.values() for value, _name in options):
            return {_("As it stands"): [(step.value, step.name)], **groups}
        return groups

    @property
    def number(self) -> str:
        return "".join(self.entry.terms[:1])

    @property
    def number_label(self) -> str:
        labels = {
            Look.name: _("Which card from the top"),
            Deal.name: _("Cards at a time"),
            Fold.name: _("Cards in a row"),
        }
        return labels.get(self.entry.kind, "")

    @property
    def numbers(self) -> list[Option]:
        return numbered(1, MAX_SIDE if self.is_fold else self.size, self.number)

    @property
    def is_fold(self) -> bool:
        return self.entry.kind == Fold.name

    @property
    def any_end(self) -> bool:
        return "any" in self.entry.terms


def numbered(low: int, high: int, chosen: str) -> list[Option]:
    """A menu of numbers, which has the chosen one even if that is wrong."""
    return [(text, text) for text in dict.fromkeys([*map(str, range(low, high + 1)), chosen])]


@cached(128)
def _menu(size: int, offered: bool) -> dict[str, list[Option]]:
    groups = {
        _("Usual moves"): [*[ANY_CUT] * offered, "t2", FLIP, "even", "all", "piles"],
        _("Turn as a block"): [f"t{count}" for count in range(3, size + 1)],
        _("Cut to the bottom"): [f"c{count}" for count in range(1, size)],
        _("Reverse without turning"): [f"r{count}" for count in range(2, size + 1)],
    }
    return {name: [(move, move_name(move)) for move in moves] for name, moves in groups.items() if moves}
