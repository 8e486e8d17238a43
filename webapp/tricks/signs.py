"""What steps do to states.

A *vector* has a sign for each position. Carried forwards it is a state. Carried backwards from the end, where it is
all +1, it is a *weighting*: the state's signs, each times its weight, add up to the total that the state ends with.
A *map* carries a vector over one step. It only permutes the signs and negates some.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter, mul, neg

from webapp.packet import DECK, Card
from webapp.tricks.acts import Act, Do, Look
from webapp.tricks.moves import Move, after, flip
from webapp.tricks.trick import Trick

Vector = tuple[int, ...]
Map = Callable[[Vector], Vector]  # Picks the new vector from `with_negatives` of the old.


def acts_on_signs(trick: Trick) -> list[Act]:
    """The acts as the claim sees them: to move the remembered card to the other group is to negate its sign."""
    return [Do(tuple(flip([act.number]))) if isinstance(act, Look) and trick.claim.yours else act for act in trick.acts]


def with_negatives(vector: Vector) -> Vector:
    return (*vector, *map(neg, vector))


def dot(left: Sequence[int], right: Sequence[int]) -> int:
    total: int = sum(map(mul, left, right))
    return total


@lru_cache(maxsize=4096)
def map_of(moves: tuple[Move, ...], size: int, backwards: bool = False) -> Map:
    """Watch what the real moves do to a face-up packet."""
    probe, source = _probe(size)
    picks = [source[card] for card in after(probe, moves)]
    if backwards:
        for place, pick in enumerate(picks[:]):
            picks[pick % size] = place if pick < size else place + size
    return itemgetter(*picks)


@cache
def _probe(size: int) -> tuple[Sequence[Card], dict[Card, int]]:
    probe = DECK[:size]
    return probe, {card: place for place, card in enumerate([*probe, *map(str.lower, probe)])}
