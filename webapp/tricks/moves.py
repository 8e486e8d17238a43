"""Moves: one class for each kind, which parses, checks and applies itself. content/wording.py has their words.

A move is also the text of its notation, so it writes itself, and lists of moves join and compare like text.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar

from webapp.errors import Illegal, Malformed, Reason
from webapp.packet import Card, Packet, cut, turn_selection, turn_top

KINDS: list[type["Move"]] = []


class Move(str):
    pattern: ClassVar[str]  # The notation of this kind.

    def __init_subclass__(cls) -> None:
        KINDS.append(cls)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The counts or positions in the notation."""
        return tuple(map(int, re.findall("[0-9]+", self)))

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
