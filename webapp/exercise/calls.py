"""Calls of the exercise's five functions, and the calls that make any move.

A *call* is a function's name and what follows the packet among its arguments.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from webapp.packet import DECK, Packet, cut, is_valid_card, string_representation, turn_selection, turn_top
from webapp.tricks.moves import Cut, FlipAll, Move, Turn, after, parse

FUNCTIONS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (is_valid_card, string_representation, turn_selection, turn_top, cut)
}

# The exercise's worked example.
EXAMPLE_CARDS = ("AH", "3S", "KC", "4H", "3D", "10H", "8D", "5D", "7C", "QS")
EXAMPLE_MOVES = tuple(map(parse, ("all", "t2", "c4", "t2", "c5", "t2", "c3", "even")))


class Call(NamedTuple):
    name: str
    arguments: tuple[object, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}({', '.join(['packet', *map(repr, self.arguments)])})"

    def on(self, packet: Packet) -> object:
        return FUNCTIONS[self.name](packet, *self.arguments)


SHOW = Call("string_representation")


@lru_cache(maxsize=1024)
def calls_for(move: Move, size: int) -> list[Call]:
    """The calls that make a move on a whole packet. Most are worked out from what the move is seen to do."""
    if isinstance(move, Turn | Cut):
        return [Call("turn_top" if isinstance(move, Turn) else "cut", move.numbers)]
    if isinstance(move, FlipAll):
        return [Call("turn_selection")]
    packet = list(DECK[:size])
    wanted = after(packet, [move])
    top = packet.index(wanted[0].upper())
    if top and cut(packet[:], top) == wanted:
        return [Call("cut", (top,))]
    calls = [Call("turn_top", (count,)) for count in _turns_to_order(packet, wanted)]
    if positions := [place for place, card in enumerate(packet, 1) if card != wanted[place - 1]]:
        calls.append(Call("turn_selection", (positions,)))
    return calls


def _turns_to_order(packet: Packet, wanted: Packet) -> Iterator[int]:
    """Sort the packet like pancakes, from the bottom up, yielding each count turned. Runs in order stay together."""
    goal = {card.upper(): place for place, card in enumerate(wanted)}
    for bottom in range(len(packet) - 1, 0, -1):
        depth = [goal[card.upper()] for card in packet].index(bottom)
        if depth != bottom:
            for count in (depth + 1, bottom + 1):
                if count > 1:
                    turn_top(packet, count)
                    yield count
