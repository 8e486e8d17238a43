"""What screens draw. Each class holds the facts for the file of its `name` in templates/pictures/."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from webapp.packet import Card, Packet
from webapp.teaser.rules import Rules
from webapp.teaser.solver import Candidate, Reached, Solution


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


@dataclass(frozen=True)
class Wall(Picture):
    """Everyone's packets. Whoever shows it fills in the rows."""

    name = "wall"
    rows: Sequence[tuple[str, Packet]] = ()
    counts: Counter[int] = field(default_factory=Counter)  # Of face-up cards, over every packet.

    @property
    def across(self) -> int:
        return 2 + sum(len(self.rows) > most for most in (8, 18, 32, 45))


@dataclass(frozen=True)
class TakeHome(Picture):
    name = "link"
    page: str  # The name of one of the app's pages,
    fields: dict[str, object] = field(default_factory=dict)  # and the fields of its address.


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
