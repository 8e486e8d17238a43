"""Moves: what each one does, how to undo it, and what to call it.

A *move* is its notation: ``t2`` turns the top two as a block, ``c4`` cuts four, ``f2-5-9`` turns those cards
where they lie, and so do ``even`` and ``all``. Among mixing moves, ``cut`` stands for every cut.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from webapp.cards import in_words, listed
from webapp.errors import Illegal, Malformed, quoted
from webapp.packet import Packet, cut, turn_selection, turn_top

Move = str

TURN_TWO = "t2"
ANY_CUT = "cut"
FINISH = "even"

_MOVE = re.compile(r"[tc][0-9]{1,9}|f[0-9]{1,9}(?:-[0-9]{1,9}){0,51}|even|all")


def _numbers(move: Move) -> list[int]:
    return [int(number) for number in move[1:].split("-")]


@lru_cache(maxsize=4096)
def read_move(text: str, size: int) -> Move:
    """Check one move against a packet of `size` cards, and return its standard spelling."""
    if text == ANY_CUT:
        raise Illegal("“cut” needs a number here, such as c4.")
    if not _MOVE.fullmatch(text):
        raise Malformed(f"{quoted(text)} is not a move. Moves look like t2, c4, f2-5-9, even or all.")
    if text in ("even", "all"):
        return text
    kind, numbers = text[0], sorted(_numbers(text))
    if numbers[-1] > size:
        raise Illegal(f"{quoted(text)} needs {numbers[-1]} cards, but the packet has {size}.")
    if kind == "f" and numbers[0] == 0:
        raise Illegal(f"{quoted(text)} names position 0, but positions start at 1.")
    if len(set(numbers)) < len(numbers):
        raise Illegal(f"{quoted(text)} names a position twice.")
    return kind + "-".join(map(str, numbers))


@lru_cache(maxsize=4096)
def _action(move: Move, size: int) -> tuple[Callable[[Packet, Any], Packet], object]:
    if move == "all":
        return turn_selection, None
    if move == "even":
        return turn_selection, tuple(range(2, size + 1, 2))
    if move[0] == "f":
        return turn_selection, _numbers(move)
    return turn_top if move[0] == "t" else cut, int(move[1:])


def after(packet: Sequence[str], moves: Iterable[Move]) -> Packet:
    """Return the packet as the moves leave it. The packet given is not changed."""
    result, size = list(packet), len(packet)
    for move in moves:
        function, argument = _action(move, size)
        function(result, argument)
    return result


def inverse(move: Move, size: int) -> Move:
    """Every turn undoes itself. A cut is undone by cutting the rest."""
    return f"c{size - int(move[1:])}" if is_cut(move) else move


def is_cut(move: Move) -> bool:
    return move[0] == "c"


def choices(mix: Iterable[Move], size: int) -> list[Move]:
    """List each move that a mix allows once, with ``cut`` spelled out."""
    cuts = [f"c{count}" for count in range(1, size)]
    return list(dict.fromkeys(each for move in mix for each in (cuts if move == ANY_CUT else [move])))


def check_allowed(moves: Iterable[Move], mix: Sequence[Move]) -> None:
    for move in dict.fromkeys(moves):
        if move not in mix and not (is_cut(move) and ANY_CUT in mix):
            raise Illegal(f"{quoted(move)} is not one of the moves allowed here.")


def flip(positions: Iterable[int]) -> list[Move]:
    """The moves that turn these positions in place: one, or none if there are no positions."""
    joined = "-".join(map(str, positions))
    return [f"f{joined}"] if joined else []


@lru_cache(maxsize=1024)
def label(move: Move) -> str:
    """Name a move in a few words, for a button or a list."""
    named = {ANY_CUT: "Cut anywhere", "even": "Turn even cards", "all": "Turn all"}
    if move in named:
        return named[move]
    numbers = _numbers(move)
    if move[0] == "f":
        return f"Turn card{'s' * (len(numbers) > 1)} {listed(numbers)}"
    return f"Cut {numbers[0]}" if is_cut(move) else f"Turn top {in_words(numbers[0])}"


def recent(moves: Sequence[Move], count: int = 12) -> str:
    """Name the last few moves, oldest first."""
    return "… " * (len(moves) > count) + " · ".join(map(label, moves[-count:]))


def instruction(move: Move) -> str:
    """Tell someone who holds the cards how to make a move."""
    if move == ANY_CUT:
        return "Cut anywhere: move some cards from the top to the bottom."
    if move == "even":
        return "Deal the cards in a row and turn over every second one."
    if move == "all":
        return "Turn every card over where it lies."
    if move[0] == "f":
        return f"{label(move)} over in place, counting from the top."
    top = "card" if move[1:] == "1" else f"{in_words(int(move[1:]))} cards"
    if is_cut(move):
        return f"Move the top {top} to the bottom."
    return f"Turn the top {top} over{'' if top == 'card' else ' together'}."
