"""Random choices that a link can repeat.

Python promises the same numbers from a seed in every version only for ``random()``, not for ``shuffle`` or
``choice``. Links carry seeds, so everything here is built on ``random()`` alone.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 999_999_999


def new_seed() -> int:
    return random.randint(1, MAX_SEED)


class Chance:
    """A source of choices: repeatable when given a seed, fresh when not."""

    def __init__(self, seed: int | None = None) -> None:
        self._next = random.random if seed is None else random.Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._next() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
