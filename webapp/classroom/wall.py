"""The wall: everyone's packets at once."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from webapp.cards import count_up
from webapp.chance import Chance
from webapp.classroom.hands import Hand
from webapp.content.performance import ending
from webapp.content.pictures import Wall, WallRow
from webapp.content.playing import Playing, trick_of
from webapp.content.screens import Cards, Screen
from webapp.language import _
from webapp.tricks.acts import Mix
from webapp.tricks.game import Game, random_packet, random_rounds
from webapp.tricks.moves import FINISH
from webapp.tricks.run import random_run

WALL_ROWS = 48  # The most that can be told apart on a projector. The count under the wall covers everyone.


def on_wall(hand: Hand, revealed: bool) -> Game:
    """A hand as the wall has it. A routine that was left part-way is played on with plain choices."""
    if isinstance(hand, Game):
        return hand.then([FINISH] * revealed)
    return ending(hand.completed, True) if revealed else hand.completed.before(hand.last_free + 1)


def is_squared(hand: Hand, revealed: bool) -> bool:
    """Whether only the top card may show, because the last choice has already made the ending."""
    return isinstance(hand, Playing) and not revealed and not isinstance(hand.run.trick.acts[hand.last_free], Mix)


def outcome(hand: Hand) -> int:
    """What a `Wall` counts."""
    return int(hand.completed.works) if isinstance(hand, Playing) else count_up(on_wall(hand, True).packet)


def wall(screen: Screen, hands: dict[str, Hand], revealed: bool) -> Screen:
    """Fill in the wall's picture."""
    assert isinstance(screen.picture, Wall)

    def row(name: str, hand: Hand) -> WallRow:
        packet = on_wall(hand, revealed).packet
        chosen = hand.completed.remembered if isinstance(hand, Playing) else None
        return WallRow(name, packet[:1] if is_squared(hand, revealed) else packet, chosen)

    rows = [row(*each) for each in list(hands.items())[:WALL_ROWS]]
    return replace(screen, picture=replace(screen.picture, rows=rows, counts=Counter(map(outcome, hands.values()))))


def computer_games(cards: Cards, count: int = 30) -> dict[str, Hand]:
    """Hands for the wall of a class that has no devices, or of a pupil who is alone."""
    return {_("Game {number}", number=number): hand for number, hand in enumerate(_played(cards, count), 1)}


@lru_cache(maxsize=32)
def _played(cards: Cards, count: int) -> list[Hand]:
    chance, size = Chance(count), cards.size
    if cards.trick:
        return [Playing(cards, seed, tuple(random_run(trick_of(cards, seed), chance).choices)) for seed in range(count)]
    return [Game.of(random_packet(size, chance), random_rounds(size, size, chance)) for _game in range(count)]
