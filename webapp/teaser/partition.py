"""Part cards into equal hands with given totals, or prove that it can't be done.

The search gives out the cards one at a time. It backs up as soon as some hand, or some pair of hands, can't
make up what it still *needs* (so many cards, so many points) from the cards left, which a table of reachable
sums tells at a glance. How long that takes depends hugely on the order of the cards, so the search is run
for a short while in each of several orders, then for longer, until one run ends by itself. A run that ends
without a deal has tried everything, and that is the proof.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from webapp.chance import Chance

Hands = list[list[int]]  # For each hand, the indexes of its cards.


class Undecided(Exception):
    """The budget ran out before the search did."""


@dataclass
class Budget:
    """Work is counted in cards placed rather than in seconds, so that every machine gives the same answers."""

    steps: int


def partition(values: Sequence[int], totals: Sequence[int], budget: Budget, seed: int = 0) -> Hands | None:
    """Return equal hands that add up to `totals`, or None if there are none.

    Values must not be negative. Where there are many deals, each `seed` tends to find a different one.
    """
    if sum(values) != sum(totals) or min(totals) < 0:
        return None
    for attempt, order in enumerate(_orders(values, seed)):
        if budget.steps <= 0:
            break
        allowed = min(budget.steps, len(values) * (3 + attempt * attempt // 4))
        run = Budget(allowed)
        try:
            hands = _search([values[index] for index in order], totals, run)
        except Undecided:
            continue
        finally:
            budget.steps -= allowed - run.steps + len(values)  # Building the table counts a step a card.
        return hands and [[order[place] for place in hand] for hand in hands]
    raise Undecided


def _orders(values: Sequence[int], seed: int) -> Iterator[list[int]]:
    """Orders in which to give out the cards, without end."""
    chance = Chance(seed)
    falling = sorted(range(len(values)), key=lambda index: -values[index])
    middle = values[falling[len(falling) // 2]]
    extremes = sorted(falling, key=lambda index: -abs(values[index] - middle))
    if seed:
        yield from (chance.shuffled(falling) for _ in range(3))
    while True:
        yield extremes
        yield falling
        # If most values share a factor, the few others settle every hand's remainder, so they go first.
        for factor in _common_factors(values):
            yield sorted(extremes, key=lambda index: values[index] % factor == 0)
        yield falling[::-1]
        yield chance.shuffled(falling)


def _common_factors(values: Sequence[int]) -> list[int]:
    sharing = {factor: sum(value % factor == 0 for value in values) for factor in range(2, 21)}
    most = [factor for factor, count in sharing.items() if len(values) // 2 <= count < len(values)]
    return sorted(most, key=lambda factor: (-sharing[factor], -factor))[:3]


def _reachable(values: list[int], stride: int, most_cards: int) -> list[bytes]:
    """Bit ``k * stride + p`` of table i says whether some k of the cards after card i score p points."""
    bits = (most_cards + 1) * stride
    sums, mask, tables = 1, (1 << bits) - 1, []
    for value in reversed(values):
        tables.append(sums.to_bytes(bits // 8 + 1, "little"))
        sums |= (sums << stride + value) & mask
    return tables[::-1]


def _search(values: list[int], totals: Sequence[int], budget: Budget) -> Hands | None:
    """One depth-first search, with the cards in one order.

    A need of k cards and p points is the one number ``k * stride + p``, so the needs of two hands simply add.
    """
    size, stride = len(values) // len(totals), sum(values) + 1
    reachable = _reachable(values, stride, 2 * size)
    needs = [size * stride + total for total in totals]
    hands: Hands = [[] for _ in totals]
    numbers = range(len(totals))
    dead_ends: set[tuple[int, ...]] = set()

    def place(index: int, points_left: int) -> bool:
        if index == len(values):
            return True
        state = tuple(sorted(needs))
        if state in dead_ends:
            return False
        budget.steps -= 1
        if budget.steps < 0:
            raise Undecided
        value, table = values[index], reachable[index]
        mean = points_left / (len(values) - index)

        def possible(need: int) -> int:
            return table[need >> 3] >> (need & 7) & 1

        def misfit(hand: int) -> float:
            """A high card goes first to the hand that needs the highest cards, a low card to the lowest."""
            cards, points = divmod(needs[hand], stride)
            return (points / (cards or 1) - mean) * (mean - value)

        # A hand that can't be made up without this card must take it, and two such hands are a dead end.
        forced = [hand for hand in numbers if not possible(needs[hand])]
        for hand in () if len(forced) > 1 else forced or sorted(numbers, key=misfit):
            if needs[hand] < stride or needs[hand] % stride < value:
                continue
            needs[hand] -= stride + value
            hands[hand].append(index)
            if (
                possible(needs[hand])
                and all(possible(needs[0] + other) for other in needs[1:])
                and place(index + 1, points_left - value)
            ):
                return True
            needs[hand] += stride + value
            hands[hand].pop()
        dead_ends.add(state)
        return False

    return hands if place(0, stride - 1) else None
