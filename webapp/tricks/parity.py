"""The invariant behind the trick, and how much mixing it leaves room for.

A card is *starred* if it would be face up were the trick finished now.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb, factorial

from webapp.cards import count_up
from webapp.chance import Chance
from webapp.packet import Card
from webapp.tricks.game import Game, random_packet, random_rounds
from webapp.tricks.moves import FINISH, Move, after


def starred(packet: Sequence[Card]) -> set[Card]:
    return {card for card in after(packet, [FINISH]) if card.isupper()}


def stars(game: Game) -> list[bool]:
    """Whether each position is starred. Once the game is finished, the starred cards are the face-up ones."""
    return [card.isupper() for card in (game.packet if game.finished else after(game.packet, [FINISH]))]


def stars_changed(packet: Sequence[Card], move: Move) -> int:
    """Count the cards that gain or lose their star in one move."""
    return len(starred(packet) ^ starred(after(packet, [move])))


def will_halve(game: Game) -> bool:
    """Whether the finish leaves half the cards face up, now and after any cuts and turns of two."""
    if game.finished:
        return 2 * count_up(game.packet) == game.size
    return game.size % 2 == 0 and count_up(game.packet[::2]) == count_up(game.packet[1::2])


def arrangements(size: int) -> int:
    """Every order of the cards, with each card either way up."""
    return factorial(size) << size


def reachable_arrangements(size: int) -> int:
    """How many of those cuts and turns of two can reach, in an even packet of four or more."""
    return 2 * factorial(size)


def reachable_patterns(size: int) -> int:
    """How many patterns of up and down they can reach."""
    return comb(size, size // 2)


@cache
def face_up_counts(size: int, games: int) -> tuple[Counter[int], Counter[int]]:
    """Play random games, and tally their face-up cards just before the finish and just after."""
    chance = Chance(seed=size)
    start = random_packet(size, chance)
    mixed = [after(start, random_rounds(size, size, chance)) for _ in range(games)]
    return Counter(map(count_up, mixed)), Counter(len(starred(packet)) for packet in mixed)
