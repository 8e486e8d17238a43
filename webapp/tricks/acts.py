"""Acts: one class for each kind, which parses, writes and checks itself. content/wording.py has their words.

An act goes from *stage* to stage, from `START` to `DONE`, by *steps*. At a stage, each of the spectator's *choices*
leads to one step. A choice is a move, or `END` to stop mixing. Where there is nothing to choose, the only step
is listed under `FIXED`. The first choice listed is the *plain* one, and plain choices always reach `DONE`.
"""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from webapp.errors import Illegal, Malformed, Reason
from webapp.tricks.layout import MAX_GRID, MAX_SIDE, Grid
from webapp.tricks.moves import DealGroup, DealRow, FoldOver, Move, choices
from webapp.tricks.notation import read_moves, words, write

MAX_ACTS = 20

Choice = str
END, FIXED = "end", ""

Stage = int | Grid  # How many cards have been dealt, or the grid that is being folded.
START, DONE = 0, -1


class Step(NamedTuple):
    moves: tuple[Move, ...]
    stage: Stage  # The stage that it leads to.


class Act(ABC):
    name: ClassVar[str]  # How its notation starts.

    @classmethod
    @abstractmethod
    def read(cls, rest: str, size: int) -> Self | None:
        """Read and check what follows the name, or give None if that is not this act's notation."""

    @abstractmethod
    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]: ...

    @abstractmethod
    def written(self, size: int) -> list[Move]:
        """The moves that the act counts as, against the limits of a link."""


@dataclass(frozen=True)
class _OfMoves(Act):
    moves: tuple[Move, ...]

    offered: ClassVar[bool] = True  # Whether the spectator chooses among the moves.

    @classmethod
    def read(cls, rest: str, size: int) -> Self | None:
        return cls.of(rest, size) if rest[:1] in ("", ".") else None

    @classmethod
    def of(cls, text: str, size: int) -> Self:
        """Read the act from its list of moves alone."""
        moves = read_moves(text, size, mixing=cls.offered)
        for move in moves:
            if move.is_part:
                raise Illegal(Reason("part-in-act", text=move))
        if cls.offered and not moves:
            raise Malformed(Reason("no-mixing"))
        return cls(tuple(dict.fromkeys(moves) if cls.offered else moves))

    def written(self, size: int) -> list[Move]:
        return list(self.moves)

    def __str__(self) -> str:
        return write([self.name, *self.moves])


class Do(_OfMoves):
    """``do.c1.f1``: these moves, in order."""

    name = "do"
    offered = False

    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]:
        return {FIXED: Step(self.moves, DONE)}


class Mix(_OfMoves):
    """``mix.t2.cut``: any of these, any number of times, none included."""

    name = "mix"

    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]:
        return {END: Step((), DONE), **{move: Step((move,), START) for move in choices(self.moves, size)}}


class One(_OfMoves):
    """``one.t2.t4.cut``: exactly one of these."""

    name = "one"

    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]:
        return {move: Step((move,), DONE) for move in choices(self.moves, size)}


@dataclass(frozen=True)
class _Numbered(Act):
    number: int

    @classmethod
    def read(cls, rest: str, size: int) -> Self | None:
        if not (found := re.fullmatch(r"\.?([0-9]{1,9})", rest)):
            return None
        act = cls(int(found[1]))
        if act.number > size:
            raise Illegal(Reason("move-too-deep", text=str(act), needed=act.number, size=size))
        act.check(size)
        return act

    def check(self, size: int) -> None:
        if not self.number:
            raise Illegal(Reason("deal-nothing", text=str(self)))

    def __str__(self) -> str:
        return f"{self.name}{self.number}"


class Look(_Numbered):
    """``look3``: the spectator remembers the card now at position 3."""

    name = "look"

    def check(self, size: int) -> None:
        if not self.number:
            raise Illegal(Reason("position-zero", text=str(self)))

    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]:
        return {FIXED: Step((), DONE)}

    def written(self, size: int) -> list[Move]:
        return []


class Deal(_Numbered):
    """``deal2``: drop two at a time on a pile, as they are or turned over as a block. The last group may be short."""

    name = "deal"

    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]:
        assert isinstance(stage, int)
        held = size - stage
        groups = [DealGroup.of(min(self.number, held), held, turned) for turned in (False, True)]
        return {move: Step((move,), stage + self.number if held > self.number else DONE) for move in groups}

    def written(self, size: int) -> list[Move]:
        return [DealGroup.of(min(self.number, held), held, True) for held in range(size, 0, -self.number)]


@dataclass(frozen=True)
class Fold(_Numbered):
    """``fold4``: deal rows of four, and fold them into one pile. With ``.any``, each row is dealt from either end."""

    any_end: bool = False

    name = "fold"

    @classmethod
    def read(cls, rest: str, size: int) -> Self | None:
        act = super().read(rest.removesuffix(".any"), size)
        return act and cls(act.number, rest.endswith(".any"))

    def check(self, size: int) -> None:
        super().check(size)
        rows, spare = divmod(size, self.number)
        if size > MAX_GRID:
            raise Illegal(Reason("grid-too-many", most=MAX_GRID, size=size))
        if spare:
            raise Illegal(Reason("rows-uneven", size=size, columns=self.number))
        if max(rows, self.number) > MAX_SIDE:
            raise Illegal(Reason("grid-too-long", most=MAX_SIDE, rows=rows, columns=self.number))

    def steps(self, size: int, stage: Stage) -> dict[Choice, Step]:
        if isinstance(stage, Grid):
            folds = [(move, move.result) for move in FoldOver.every(stage)]
            return {move: Step((move,), DONE if grid.gathered else grid) for move, grid in folds}
        if not self.any_end:
            return {FIXED: Step(self._rows(size), self._grid(size))}
        dealt = stage + self.number
        rows = [DealRow.of(dealt // self.number, self.number, from_right) for from_right in (False, True)]
        return {move: Step((move,), dealt if dealt < size else self._grid(size)) for move in rows}

    def written(self, size: int) -> list[Move]:
        """The longest way to fold takes one row or column at a time."""
        moves, grid = [*self._rows(size, self.any_end)], self._grid(size)
        while not grid.gathered:
            moves.append(fold := max(FoldOver.every(grid), key=len))
            grid = fold.result
        return moves

    def _rows(self, size: int, from_right: bool = False) -> tuple[Move, ...]:
        return tuple(DealRow.of(row + 1, self.number, from_right) for row in range(size // self.number))

    def _grid(self, size: int) -> Grid:
        return Grid.dealt(size, self.number)

    def __str__(self) -> str:
        return super().__str__() + ".any" * self.any_end


KINDS: tuple[type[Act], ...] = (Do, Mix, One, Look, Deal, Fold)


def read_act(text: str, size: int) -> Act:
    """Read one act that can be played on `size` cards."""
    plain = write(words(text.lower()))
    for kind in KINDS:
        if plain.startswith(kind.name) and (act := kind.read(plain.removeprefix(kind.name), size)):
            return act
    raise Malformed(Reason("not-an-act", text=text) if plain else Reason("no-act"))
