"""New puzzles, each with exactly one answer and a real deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from webapp.chance import Chance
from webapp.teaser.rules import Rules
from webapp.teaser.solver import Solution, sift, solve

MAX_PUZZLES = 40


@dataclass(frozen=True)
class Level:
    multipliers: Sequence[int]  # Four of these go to the suits.
    multiples: Sequence[int]
    jokers: Sequence[int]


# Worksheet links hold only a level and a seed, so a change here changes sheets that are already printed.
LEVELS = {
    1: Level((1, 1, 1, 2, 2, 3), (5, 10), range(10, 65, 5)),
    2: Level((1, 2, 3, 4, 5), (6, 7, 8, 9), range(20, 100)),
    3: Level(range(2, 10), (11, 12, 13, 14, 17, 19), range(50, 250)),
}


def _fresh(level: Level, chance: Chance) -> Iterator[Solution]:
    seen = {Rules()}
    while True:
        hearts, clubs, diamonds, spades = chance.shuffled(level.multipliers)[:4]
        multiple = chance.pick(level.multiples)
        gaps = tuple(multiple * chance.pick(range(1, 7)) for _ in range(3))
        rules = Rules(hearts, clubs, diamonds, spades, chance.pick(level.jokers), multiple, gaps)
        # Arithmetic alone must leave one card: a pupil can't be asked to prove that a deal is impossible.
        if rules not in seen and len(sift(rules).undecided) == 1 and (solution := solve(rules)).answers:
            seen.add(rules)
            yield solution


def puzzles(level: int, count: int, seed: int) -> list[Solution]:
    """Make `count` different puzzles. The same level and seed always give the same ones."""
    return list(islice(_fresh(LEVELS[level], Chance(seed)), count))
