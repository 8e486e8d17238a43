"""Prove that a trick always works, or find a shortest way to break it. docs/mathematics.md has the argument.

A *state* has a sign for each position: +1 face up and -1 face down, the other way round for the cards that an
``apart`` claim names. A move permutes the signs and negates some, and both claims are linear equations in them.
So if a state is an affine combination of states already kept, it can show nothing new, now or after more
moves, and is dropped. At most n + 1 states of n cards are ever kept.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import gcd
from operator import itemgetter, mul

from webapp.cards import count_up
from webapp.packet import DECK, Packet
from webapp.tricks.claims import State, Up
from webapp.tricks.moves import Move, after
from webapp.tricks.trick import Trick


@dataclass(frozen=True)
class Verdict:
    holds: bool
    counterexample: list[Move] | None = None  # A shortest mixing that breaks the claim.


def prove(cards: str, setup: str, mix: str, finish: str, claim: str) -> Verdict:
    """Decide a trick that is written in the notation, for every sequence of mixing moves of any length."""
    return decide(Trick.read({"cards": cards, "setup": setup, "mix": mix, "finish": finish, "claim": claim}))


def decide(trick: Trick) -> Verdict:
    size = len(trick.cards)
    start = after(trick.cards, trick.setup)
    moves = {move: _signed_permutation((move,), size) for move in trick.choices()}
    finish = _signed_permutation(tuple(trick.finish), size)
    first = trick.claim.state(start)

    span, seen = _AffineSpan(size), {first}
    queue: deque[tuple[State, list[Move]]] = deque([(first, [])])
    while queue:
        state, mixing = queue.popleft()
        if not span.add(state):
            continue
        if not trick.claim.met_by(finish(_with_negatives(state))):
            return Verdict(False, mixing)
        both = _with_negatives(state)
        for move, permute in moves.items():
            if (following := permute(both)) not in seen:
                seen.add(following)
                queue.append((following, [*mixing, move]))
    return Verdict(True)


def true_count(trick: Trick) -> Up | None:
    """The count that the trick always ends on, if there is one. Only the count with no mixing can be it."""
    claim = Up(count_up(after(trick.cards, trick.moves([]))))
    return claim if decide(replace(trick, claim=claim)).holds else None


def _with_negatives(state: State) -> State:
    return (*state, *[-sign for sign in state])


@lru_cache(maxsize=256)
def _signed_permutation(moves: tuple[Move, ...], size: int) -> Callable[[State], State]:
    """Watch what the real moves do to a face-up packet. The result picks a new state from `_with_negatives`."""
    probe: Packet = list(DECK[:size])
    source = {card: place for place, card in enumerate([*probe, *map(str.lower, probe)])}
    return itemgetter(*[source[card] for card in after(probe, moves)])


class _AffineSpan:
    """The affine span of the states added so far, held as the equations that all of them satisfy.

    An equation is a list of whole numbers, the last of them its constant, whose sum against a state is zero.
    """

    def __init__(self, size: int) -> None:
        self._equations = [[int(row == column) for column in range(size + 1)] for row in range(size + 1)]
        self._combined = self._combine()

    def add(self, state: State) -> bool:
        """Widen the span to take in a state, and say whether it had to."""
        point = (*state, 1)
        if not _dot(self._combined, point):
            return False
        errors = [_dot(equation, point) for equation in self._equations]
        broken = next(index for index, error in enumerate(errors) if error)
        pivot, pivot_error = self._equations.pop(broken), errors.pop(broken)
        for index, error in enumerate(errors):
            if error:
                mended = [a * pivot_error - b * error for a, b in zip(self._equations[index], pivot, strict=True)]
                divisor = gcd(*mended)
                self._equations[index] = [number // divisor for number in mended]
        self._combined = self._combine()
        return True

    def _combine(self) -> list[int]:
        """One equation that holds exactly when all do: each gets its own digit, in a base too large to carry."""
        width = max((sum(map(abs, equation)) for equation in self._equations), default=0).bit_length()
        weights = [1 << width * index for index in range(len(self._equations))]
        return [_dot(column, weights) for column in zip(*self._equations, strict=True)]


def _dot(left: Sequence[int], right: Sequence[int]) -> int:
    total: int = sum(map(mul, left, right))
    return total
