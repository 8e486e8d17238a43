"""Where the cards of a packet lie while they are dealt out.

A game holds one flat packet whatever is on the table. A *layout* says where each of its positions lies: in the
*hand*, or in a *pile*. A *grid* is rows of piles, which the packet lists row by row, each pile top card first.
A row's or a column's *thickness* is how many dealt rows or columns have been folded into it, so the height of a
pile is its row's thickness times its column's.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

Pile = Sequence[int]  # Positions in the packet, top card first.
Thicknesses = tuple[int, ...]

SIDES = LEFT, RIGHT, TOP, BOTTOM = ("left", "right", "top", "bottom")
MAX_GRID, MAX_SIDE = 30, 6


@dataclass(frozen=True)
class Layout:
    kind: Literal["packet", "dealing", "piles", "grid"]
    hand: Pile
    piles: Sequence[Sequence[Pile]] = ()  # Row by row, left to right. A pile still to be dealt is empty.

    @property
    def rows(self) -> int:
        return len(self.piles)

    @property
    def columns(self) -> int:
        return len(self.piles[0]) if self.piles else 0


def in_hand(size: int) -> Layout:
    return Layout("packet", range(1, size + 1))


def dealing(size: int, held: int) -> Layout:
    """The packet lists the `held` cards, and then the pile of those dealt."""
    return Layout("dealing", range(1, held + 1), [[range(held + 1, size + 1)]]) if held else in_hand(size)


def two_piles(size: int) -> Layout:
    """The packet dealt singly, left then right."""
    return Layout("piles", (), [[range(first, size + 1, 2)[::-1] for first in (1, 2)]])


def rows_dealt(size: int, columns: int, rows: int) -> Layout:
    """The packet lists the rows on the table, and then the cards still held."""
    dealt = rows * columns
    cells = [(place,) if place <= dealt else () for place in range(1, size + 1)]
    piles = [cells[start : start + columns] for start in range(0, size, columns)]
    return Layout("grid", range(dealt + 1, size + 1), piles)


class Grid(NamedTuple):
    rows: Thicknesses
    columns: Thicknesses

    @classmethod
    def dealt(cls, size: int, columns: int) -> "Grid":
        return cls((1,) * (size // columns), (1,) * columns)

    @property
    def size(self) -> int:
        return sum(self.rows) * sum(self.columns)

    @property
    def fits(self) -> bool:
        """Whether it was dealt within the limits of a grid."""
        return self.size <= MAX_GRID and max(sum(self.rows), sum(self.columns)) <= MAX_SIDE

    @property
    def gathered(self) -> bool:
        """Whether only one pile is left."""
        return len(self.rows) == len(self.columns) == 1

    def layout(self) -> Layout:
        return in_hand(self.size) if self.gathered else Layout("grid", (), _piles(self))

    def lines(self, side: str) -> int:
        """How many lines that side can be folded along."""
        return len(self.columns if side in (LEFT, RIGHT) else self.rows) - 1

    def folded(self, side: str, count: int) -> "Grid":
        """The grid after `count` rows or columns at that side go over."""
        if side in (LEFT, RIGHT):
            return Grid(self.rows, _thickened(self.columns, count, side == LEFT))
        return Grid(_thickened(self.rows, count, side == TOP), self.columns)

    def landings(self, side: str, count: int) -> list[tuple[Pile, Pile]]:
        """For each pile after that fold, the pile that goes over and the pile it lands on. Either may be empty."""
        piles = _piles(self)
        if side in (LEFT, RIGHT):
            pairs = _mirrored(len(self.columns), count, side == LEFT)
            return [(row[over], row[under]) for row in [(*row, ()) for row in piles] for over, under in pairs]
        rows = (*piles, ((),) * len(self.columns))
        pairs = _mirrored(len(self.rows), count, side == TOP)
        return [pair for over, under in pairs for pair in zip(rows[over], rows[under], strict=True)]


@lru_cache(maxsize=1024)
def _piles(grid: Grid) -> tuple[tuple[Pile, ...], ...]:
    places = iter(range(1, grid.size + 1))
    return tuple(tuple([tuple(islice(places, row * column)) for column in grid.columns]) for row in grid.rows)


@lru_cache(maxsize=256)
def _mirrored(length: int, count: int, from_start: bool) -> list[tuple[int, int]]:
    """Fold a strip: for each new place, the old place that goes over and the one beneath. `length` means neither."""
    outwards = [
        (count - 1 - step if step < count else None, count + step if count + step < length else None)
        for step in range(max(count, length - count))
    ]

    def place(index: int | None) -> int:
        return length if index is None else index if from_start else length - 1 - index

    return [(place(over), place(under)) for over, under in outwards][:: 1 if from_start else -1]


@lru_cache(maxsize=1024)
def _thickened(strip: Thicknesses, count: int, from_start: bool) -> Thicknesses:
    padded = (*strip, 0)
    return tuple(padded[over] + padded[under] for over, under in _mirrored(len(strip), count, from_start))
