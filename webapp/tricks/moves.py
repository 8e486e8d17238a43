"""Moves: one class for each kind, which parses, checks and applies itself. content/wording.py has their words.

A move is also the text of its notation, so it writes itself, and lists of moves join and compare like text.
A *part* is one group, row or fold of a spectator's deal. Its notation says all that it needs about the table, so
it too is a move on the flat packet, and the last move alone gives the layout.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar

from webapp.errors import Illegal, Malformed, Reason
from webapp.packet import Card, Packet, cut, turn_selection, turn_top
from webapp.tricks.layout import SIDES, Grid, Layout, dealing, in_hand, rows_dealt, two_piles

KINDS: list[type["Move"]] = []


class Move(str):
    pattern: ClassVar[str]  # The notation of this kind.
    is_part: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        KINDS.append(cls)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The counts or positions in the notation."""
        return tuple(map(int, re.findall("[0-9]+", self)))

    @property
    def terms(self) -> tuple[object, ...]:
        """What the move's words depend on."""
        return self.numbers

    def standard(self) -> str:
        """The one spelling of this move."""
        return re.sub("[0-9]+", lambda digits: str(int(digits[0])), self)

    def check(self, size: int) -> None:
        """Refuse the move unless it can be made on so many cards."""
        if (needed := max(self.numbers, default=0)) > size:
            raise Illegal(Reason("move-too-deep", text=self, needed=needed, size=size))

    def apply(self, packet: Packet) -> None:
        """Make the move in place, through the packet functions."""
        raise NotImplementedError

    def options(self, size: int) -> list["Move"]:
        """The moves that this allows when it is offered to a spectator."""
        return [self]

    def layout(self, size: int) -> Layout:
        """Where the cards lie after the move."""
        return in_hand(size)


class Turn(Move):
    """``t2`` turns the top two over as a block."""

    pattern = "t[0-9]{1,9}"

    def apply(self, packet: Packet) -> None:
        turn_top(packet, self.numbers[0])


class Cut(Move):
    """``c4`` moves the top four to the bottom."""

    pattern = "c[0-9]{1,9}"

    def apply(self, packet: Packet) -> None:
        cut(packet, self.numbers[0])


class AnyCut(Move):
    """``cut`` can only be offered: it stands for every cut."""

    pattern = "cut"

    def check(self, size: int) -> None:
        raise Illegal(Reason("cut-needs-number"))

    def options(self, size: int) -> list[Move]:
        return [parse(f"c{count}") for count in range(1, size)]


class Flip(Move):
    """``f2-5-9`` turns those cards over where they lie."""

    pattern = "f[0-9]{1,9}(?:-[0-9]{1,9}){0,51}"

    def standard(self) -> str:
        return "f" + "-".join(map(str, sorted(self.numbers)))

    def check(self, size: int) -> None:
        super().check(size)
        if 0 in self.numbers:
            raise Illegal(Reason("position-zero", text=self))
        if len(set(self.numbers)) < len(self.numbers):
            raise Illegal(Reason("position-twice", text=self))

    def apply(self, packet: Packet) -> None:
        turn_selection(packet, self.numbers)


class FlipEven(Move):
    """``even`` turns every second card over where it lies."""

    pattern = "even"

    def apply(self, packet: Packet) -> None:
        turn_selection(packet, range(2, len(packet) + 1, 2))


class FlipAll(Move):
    """``all`` turns every card over where it lies."""

    pattern = "all"

    def apply(self, packet: Packet) -> None:
        turn_selection(packet)


class Reverse(Move):
    """``r5`` reverses the top five without turning them."""

    pattern = "r[0-9]{1,9}"

    def apply(self, packet: Packet) -> None:
        _reverse(packet, 0, self.numbers[0])


class Piles(Move):
    """``piles`` deals left and right, then turns the right pile over onto the left."""

    pattern = "piles"

    def apply(self, packet: Packet) -> None:
        [(left, right)] = two_piles(len(packet)).piles
        _stack(packet, [(right, left)])


class DealGroup(Move):
    """``d2-20`` drops two of the twenty cards in hand on the pile. ``d2-20t`` turns them over as a block first."""

    pattern = "d[1-9][0-9]?-[1-9][0-9]?t?"
    is_part = True

    @classmethod
    def of(cls, count: int, held: int, turned: bool) -> "DealGroup":
        return cls(f"d{count}-{held}" + "t" * turned)

    @property
    def turned(self) -> bool:
        return self.endswith("t")

    @property
    def terms(self) -> tuple[int, bool]:
        return self.numbers[0], self.turned

    def check(self, size: int) -> None:
        super().check(size)
        count, held = self.numbers
        if count > held:
            raise Illegal(Reason("group-too-big", text=self, held=held))

    def apply(self, packet: Packet) -> None:
        count, held = self.numbers
        if self.turned:
            turn_top(packet, count)
        packet[:held] = cut(packet[:held], count)

    def layout(self, size: int) -> Layout:
        count, held = self.numbers
        return dealing(size, held - count)


class DealRow(Move):
    """``row2-5`` deals the second row of five from the left, and ``row2-5r`` from the right."""

    pattern = "row[1-6]-[1-6]r?"
    is_part = True

    @classmethod
    def of(cls, row: int, columns: int, from_right: bool) -> "DealRow":
        return cls(f"row{row}-{columns}" + "r" * from_right)

    @property
    def from_right(self) -> bool:
        return self.endswith("r")

    @property
    def terms(self) -> tuple[int, int, bool]:
        return self.numbers[0], self.numbers[1], self.from_right

    def check(self, size: int) -> None:
        row, columns = self.numbers
        if size % columns or row * columns > size or not Grid.dealt(size, columns).fits:
            raise Illegal(Reason("not-this-grid", text=self, size=size))

    def apply(self, packet: Packet) -> None:
        row, columns = self.numbers
        if self.from_right:
            _reverse(packet, (row - 1) * columns, columns)

    def layout(self, size: int) -> Layout:
        row, columns = self.numbers
        return rows_dealt(size, columns, row)


class FoldOver(Move):
    """``left2-13-1111`` folds two columns over from the left. The digits are the rows' and columns' thicknesses."""

    pattern = f"(?:{'|'.join(SIDES)})[1-5]-[1-6]{{1,6}}-[1-6]{{1,6}}"
    is_part = True

    @classmethod
    def every(cls, grid: Grid) -> list["FoldOver"]:
        """Each fold that the grid allows."""
        shape = "-".join("".join(map(str, strip)) for strip in grid)
        return [cls(f"{side}{count}-{shape}") for side in SIDES for count in range(1, grid.lines(side) + 1)]

    @property
    def terms(self) -> tuple[str, int]:
        """The side that goes over, and how many rows or columns it has."""
        head = self[: self.index("-")]
        return head[:-1], int(head[-1])

    @property
    def before(self) -> Grid:
        return _read_grid(self.partition("-")[2])

    @property
    def result(self) -> Grid:
        return self.before.folded(*self.terms)

    def check(self, size: int) -> None:
        side, count = self.terms
        if (grid := self.before).size != size or not grid.fits or count > grid.lines(side):
            raise Illegal(Reason("not-this-grid", text=self, size=size))

    def apply(self, packet: Packet) -> None:
        _stack(packet, self.before.landings(*self.terms))

    def layout(self, size: int) -> Layout:
        return self.result.layout()


@lru_cache(maxsize=1024)
def _read_grid(shape: str) -> Grid:
    return Grid(*(tuple(map(int, strip)) for strip in shape.split("-")))


def _reverse(packet: Packet, start: int, count: int) -> None:
    """Turning a block over, and then each of its cards back, only reverses it."""
    packet[start : start + count] = turn_selection(turn_top(packet[start : start + count], count))


def _stack(packet: Packet, landings: Iterable[tuple[Sequence[int], Sequence[int]]]) -> None:
    """Turn the first pile of each pair over onto the second, and list the piles that this makes."""
    turned: list[int] = []
    order: list[int] = []
    for over, under in landings:
        turned += over
        order += over[::-1]
        order += under
    turn_selection(packet, turned)
    packet[:] = [packet[place - 1] for place in order]


@lru_cache(maxsize=4096)
def parse(text: str) -> Move:
    """Read one move, whatever the packet."""
    for kind in KINDS:
        if re.fullmatch(kind.pattern, text):
            return kind(kind(text).standard())
    raise Malformed(Reason("not-a-move", text=text))


TURN_TWO, ANY_CUT, FINISH, FLIP_ALL = map(parse, ("t2", "cut", "even", "all"))


@lru_cache(maxsize=4096)
def read_move(text: str, size: int) -> Move:
    """Read one move that can be made on `size` cards."""
    move = parse(text)
    move.check(size)
    return move


def after(packet: Sequence[Card], moves: Iterable[Move]) -> Packet:
    """Return the packet as the moves leave it. The packet given is not changed."""
    result = list(packet)
    for move in moves:
        move.apply(result)
    return result


def layout_after(size: int, moves: Sequence[Move], coming: Move | None = None) -> Layout:
    """Where the cards lie after the moves. If the `coming` move is ``piles``, they lie in its two piles."""
    if isinstance(coming, Piles):
        return two_piles(size)
    return moves[-1].layout(size) if moves else in_hand(size)


def choices(offers: Iterable[Move], size: int) -> list[Move]:
    """List once each move that the offers allow."""
    return list(dict.fromkeys(move for offer in offers for move in offer.options(size)))


def check_allowed(moves: Iterable[Move], offers: Sequence[Move]) -> None:
    """An offer of any cut takes a cut of the whole packet too: that is a tap on its last card."""
    for move in dict.fromkeys(moves):
        if move not in offers and not (isinstance(move, Cut) and ANY_CUT in offers):
            raise Illegal(Reason("move-not-allowed", text=move))


def flip(positions: Iterable[int]) -> list[Move]:
    """The moves that turn these positions in place: one, or none if there are no positions."""
    joined = "-".join(map(str, positions))
    return [parse(f"f{joined}")] if joined else []
