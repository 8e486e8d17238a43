"""Why a trick holds.

The *pattern* at a point is true of the cards there whatever was chosen, and every choice carries it into the
pattern at the next point. At the end it is the claim. Positions are those of the flat packet.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from webapp.packet import Card
from webapp.tricks.claims import Equation, Up
from webapp.tricks.prover import Verdict
from webapp.tricks.run import Point
from webapp.tricks.signs import Vector
from webapp.tricks.span import reduced


@dataclass(frozen=True)
class Classes:
    """Cards at the `first` positions face one way and those at the `second` the other, but named cards go against
    their class. From the ``look`` on, the named cards are those of the resolved claim."""

    first: tuple[int, ...]  # Has position 1.
    second: tuple[int, ...]


@dataclass(frozen=True)
class Stars:
    """Exactly `count` cards are *starred*: face up at one of the `up` positions, or face down at any other."""

    up: tuple[int, ...]
    count: int

    def starred(self, packet: Sequence[Card]) -> list[bool]:
        return [card.isupper() == (place in self.up) for place, card in enumerate(packet, 1)]


@dataclass(frozen=True)
class Equations:
    """With +1 for face up and -1 for face down, each equation's weighted signs and its constant sum to zero."""

    equations: tuple[Equation, ...]


Pattern = Classes | Stars | Equations


def pattern_at(verdict: Verdict, point: Point) -> Pattern:
    """The pattern at any point of a trick that holds, even in the middle of a fold."""
    if verdict.proof is None:
        raise ValueError("only a trick that holds has patterns")
    kept, claim = verdict.proof.kept(point), verdict.proof.trick.claim
    first = max(kept)
    if not isinstance(claim, Up):
        return Classes(_where(first, first[0]), _where(first, -first[0]))
    if set(kept) <= {first, tuple(-sign for sign in first)}:
        return Stars(_where(first, 1), claim.count)
    return _equations(frozenset(kept), -claim.totals(len(first))[0])


def patterns(verdict: Verdict) -> list[Pattern]:
    """The pattern before each act and at the end, or none unless the trick holds. A mix has one throughout."""
    if verdict.proof is None:
        return []
    return [pattern_at(verdict, Point(act)) for act in range(len(verdict.proof.trick.acts) + 1)]


@lru_cache(maxsize=32)
def _equations(weightings: frozenset[Vector], constant: int) -> Equations:
    return Equations(tuple(reduced((*weighting, constant) for weighting in weightings)))


def _where(vector: Vector, sign: int) -> tuple[int, ...]:
    return tuple(place for place, each in enumerate(vector, 1) if each == sign)
