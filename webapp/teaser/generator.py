"""New puzzles, each with exactly one answer and a real deal.

A sheet's *seed* is the number printed on it. One above `MAX_SEED` spells its level, its count and seven digits of
chance, and its answers don't repeat until they must. One up to `MAX_SEED` says nothing more, and they may.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from webapp.chance import MAX_SEED, Chance
from webapp.packet import SUITS, Card
from webapp.teaser.rules import SUIT_FIELDS, Rules
from webapp.teaser.solver import Solution, sift, solve

MAX_PUZZLES = 40
MAX_SHEET = 10**10 - 1
_CHANCES = 10**7


@dataclass(frozen=True)
class Level:
    multipliers: Sequence[int]  # Four of these go to the suits.
    multiples: Sequence[int]
    jokers: Sequence[int]
    answers: int  # How many different cards its puzzles can have as their answer.


# Worksheet links hold only a level and a seed, so a change here changes sheets that are already printed.
LEVELS = {
    1: Level((1, 1, 1, 2, 2, 3), (5, 10), range(10, 65, 5), 24),
    2: Level((1, 2, 3, 4, 5), (6, 7, 8, 9), range(20, 100), 48),
    3: Level(range(2, 10), (11, 12, 13, 14, 17, 19), range(50, 250), 52),
}


def _drawn(level: Level, chance: Chance) -> Iterator[tuple[Rules, Card]]:
    """Random rules, each with the one card that they leave."""
    while True:
        hearts, clubs, diamonds, spades = chance.shuffled(level.multipliers)[:4]
        multiple = chance.pick(level.multiples)
        gaps = tuple(multiple * chance.pick(range(1, 7)) for _ in range(3))
        rules = Rules(hearts, clubs, diamonds, spades, chance.pick(level.jokers), multiple, gaps)
        # Arithmetic alone must leave one card: a pupil can't be asked to prove that a deal is impossible.
        if len(left := sift(rules).undecided) == 1:
            yield rules, left[0].card


def _fresh(level: Level, chance: Chance, varied: bool) -> Iterator[Solution]:
    seen, used = {Rules()}, set[Card]()
    for rules, card in _drawn(level, chance):
        if card in used:
            # Two suits that trade multipliers trade answers, which is far quicker than drawing again.
            if not (free := [suit for suit in SUITS if card[:-1] + suit not in used]):
                continue
            old, new = card[-1], chance.pick(free)
            traded: dict[str, Any] = {SUIT_FIELDS[old]: rules.multiplier(new), SUIT_FIELDS[new]: rules.multiplier(old)}
            rules, card = replace(rules, **traded), card[:-1] + new
        if rules not in seen and (solution := solve(rules)).answers:
            seen.add(rules)
            if varied:
                used = {card} if len(used) + 1 == level.answers else used | {card}
            yield solution


def puzzles(level: int, count: int, seed: int) -> list[Solution]:
    """Make `count` different puzzles. The same level and seed always give the same ones."""
    varied = seed > MAX_SEED
    return list(islice(_fresh(LEVELS[level], Chance(seed % _CHANCES if varied else seed), varied), count))


def sheet_seed(level: int, count: int, chance: int) -> int:
    return (level * 100 + count) * _CHANCES + chance % _CHANCES


def spelled_by(seed: int) -> tuple[int, int] | None:
    """The level and the count that a seed spells, if it does."""
    level, count = divmod(seed // _CHANCES, 100)
    return (level, count) if level in LEVELS and 1 <= count <= MAX_PUZZLES else None
