"""What screens draw. Each class holds the facts for the file of its `name` in templates/pictures/."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import ClassVar, NamedTuple

from webapp.packet import Card, Packet
from webapp.teaser.rules import Rules
from webapp.teaser.solver import Candidate, Reached, Solution

_SUIT_SIGNS = str.maketrans("HCDS", "♥♣♦♠")


class Picture:
    name: ClassVar[str]
    tall: ClassVar[bool] = False  # It runs off a phone's screen, so its question goes above it.


@dataclass(frozen=True)
class Counts(Picture):
    name = "counts"
    hand: Packet
    rows: Sequence[Sequence[int]]


@dataclass(frozen=True)
class Chart(Picture):
    name = "chart"
    size: int
    games: int
    before: Counter[int]
    finished: Counter[int]


class WallRow(NamedTuple):
    name: str
    packet: Packet
    chosen: Card | None = None  # The card that this player remembers.

    @property
    def corner(self) -> str:
        """The chosen card as its corner shows it."""
        return self.chosen.translate(_SUIT_SIGNS) if self.chosen else ""


@dataclass(frozen=True)
class Wall(Picture):
    """Everyone's packets. Whoever shows it fills in the rows."""

    name = "wall"
    ending: str = ""  # The prediction, unless it is a count of face-up cards.
    rows: Sequence[WallRow] = ()
    counts: Counter[int] = field(default_factory=Counter)  # Of face-up cards; with an `ending`, of 1 if met, else 0.

    @property
    def across(self) -> int:
        """The fewest columns with which the rows fit a projector. The measures are in its rem."""
        cards = max([4, *(len(row.packet) for row in self.rows)])  # A squared pile is drawn as one card of four.
        width, height, caption = 48.4, 18.5 if self.ending else 20.2, 0.88

        def fits(columns: int) -> bool:
            return ceil(len(self.rows) / columns) * (caption + 88 / 62 * (width / columns - 0.7) / cards) <= height

        return next(filter(fits, range(2, 8)), 8)


@dataclass(frozen=True)
class Link(Picture):
    name = "link"
    takes_home: ClassVar[bool] = False
    page: str  # The name of one of the app's pages,
    fields: dict[str, object] = field(default_factory=dict)  # and the fields of its address.


class TakeHome(Link):
    """A link that is still offered once the class has ended."""

    takes_home = True


@dataclass(frozen=True)
class Target(Picture):
    name = "target"
    packet: Packet


@dataclass(frozen=True)
class Puzzle(Picture):
    name = "puzzle"
    paragraphs: Sequence[str]


@dataclass(frozen=True)
class Scores(Picture):
    name, tall = "scores", True
    rules: Rules


@dataclass(frozen=True)
class Pack(Picture):
    name = "pack"
    rules: Rules
    suit_total: int


@dataclass(frozen=True)
class Swap(Picture):
    name = "swap"
    rules: Rules


@dataclass(frozen=True)
class Bars(Picture):
    name = "bars"
    rules: Rules
    totals: Sequence[int] = ()


@dataclass(frozen=True)
class Sieve(Picture):
    """The cards that are left `before` a clue, and `after` it."""

    name, tall = "sieve", True
    solution: Solution
    before: Reached
    after: Reached

    @property
    def is_last_clue(self) -> bool:
        return self.before > Reached.NOTHING

    def is_out(self, card: Card, revealed: bool, recap: bool) -> bool:
        needed = self.after if revealed else self.before if recap else Reached.NOTHING
        return self.solution.candidates[card].reached < needed


@dataclass(frozen=True)
class Deal(Picture):
    name = "deal"
    rules: Rules
    answer: Candidate
