"""The exercise's pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.content.exercise import HOW_TO_RUN, advice, descriptions
from webapp.content.wording import label
from webapp.exercise.calls import EXAMPLE_CARDS, FUNCTIONS, SHOW, Call
from webapp.exercise.checker import Report
from webapp.exercise.doctests import call_lines, marking_sections, move_lines, start_lines
from webapp.exercise.paste import MAX_PASTE, Raised
from webapp.language import _
from webapp.packet import DECK, Card, Packet, is_valid_card
from webapp.tricks.game import Game
from webapp.tricks.moves import Move, after
from webapp.tricks.notation import write
from webapp.web.links import url
from webapp.web.models.parts import BACK_KEYS, ONWARD_KEYS, Control
from webapp.web.pages import Form, View


def lying(packet: Sequence[Card]) -> Game:
    """A packet to draw. Any order of the same cards counts as the same deal, so that they are seen to move."""
    return Game(sorted(card.upper() for card in packet), list(packet), list(packet))


@dataclass
class Playground(View):
    template = "exercise/index.html"

    function: str
    form: Form
    packet: Packet
    session: Sequence[str]  # The last call, and what it returned.
    card: Card | None = None  # The value just tried, if it is a card.

    def __post_init__(self) -> None:
        self.game, self.description = lying(self.packet), descriptions()[self.function]
        self.fields = {"function": self.function, "cards": write(self.packet)}
        self.takes_packet = self.function != "is_valid_card"
        self.argument = {
            "is_valid_card": _("The value"),
            "turn_selection": _("The positions"),
            "string_representation": "",
        }.get(self.function, _("How many cards"))

    @property
    def tabs(self) -> list[Control]:
        return [
            Control(name, name, url("exercise.index", function=name, cards=self.packet), look="small", new=False)
            for name in FUNCTIONS
        ]


@dataclass
class Example(View):
    template = "exercise/example.html"

    cards: Packet
    moves: Sequence[Move]
    step: int
    own: bool  # Whether it is the reader's game, not the exercise's.

    def __post_init__(self) -> None:
        self.title = _("Your game in Python") if self.own else _("The worked example")
        self.whole = {"cards": self.cards, "moves": self.moves}
        made = self.moves[: self.step]
        packet = after(self.cards, made[:-1])
        self.session = [*(move_lines(packet, made[-1]) if made else start_lines(packet)), *call_lines(packet, SHOW)]
        self.game = lying(packet)
        self.caption = _("The packet, top card first.")
        if made:
            self.caption = _("Move {number}: {move}.", number=self.step, move=label(made[-1]))

    @property
    def transport(self) -> list[Control]:
        def to(name: str, text: str, step: int, look: str, keys: str) -> Control:
            inside = min(max(step, 0), len(self.moves))
            href = url("exercise.example", **(self.whole if self.own else {}), step=inside)
            return Control(name, text, href, look=look, keys=keys, off=inside != step, repeats=True, new=False)

        return [
            to("previous", _("Back"), self.step - 1, "", BACK_KEYS),
            to("next", _("Next"), self.step + 1, "primary", ONWARD_KEYS),
        ]


def _items(value: object) -> list[str]:
    """The cards in a returned list or a line of text. Something else has none."""
    items = value.split() if isinstance(value, str) else value if isinstance(value, list | tuple) else []
    known = any(item == "**" or is_valid_card(item) for item in items)
    return [str(item) for item in items[: len(DECK) + 1]] if known else []


@dataclass
class Checker(View):
    template = "exercise/check.html"
    most = MAX_PASTE
    is_card = staticmethod(is_valid_card)

    form: Form
    report: Report | None

    @property
    def sample(self) -> str:
        packet = list(EXAMPLE_CARDS[:3])
        return "\n".join(start_lines(packet) + call_lines(packet, Call("cut", (1,))))

    @property
    def advice(self) -> str:
        return advice(self.report.mistake) if self.report and self.report.mistake else ""

    @property
    def compared(self) -> list[tuple[str, str, list[tuple[str, bool]]]]:
        """For each result: its title, its text, and its cards, each with whether it differs from the other's."""
        assert self.report
        assert self.report.differs
        expected, got = self.report.differs.expected, self.report.differs.entry.result
        right, yours = _items(expected), _items(got)
        marked = [(item, bool(right) and [item] != right[place : place + 1]) for place, item in enumerate(yours)]
        return [
            (_("Yours"), _("Nothing") if got is None else repr(got), marked),
            (_("Expected"), _("Nothing") if expected is None else repr(expected), [(item, False) for item in right]),
        ]

    @property
    def about_errors(self) -> bool:
        return bool(self.report and self.report.differs and isinstance(self.report.differs.expected, Raised))


@dataclass
class Marking(View):
    template = "exercise/tests.html"
    command = HOW_TO_RUN.format(file="tests.txt").strip()

    form: Form
    seed: int | None

    @property
    def count(self) -> int:
        """How many lines of the file have a result to get right."""
        lines = [line for section in marking_sections(self.seed or 0).values() for line in section]
        return sum(line.startswith(">>>") and not line.startswith(">>> packet = ") for line in lines)
