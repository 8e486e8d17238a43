"""The children's game that the teaser describes: deal, add up your hand, and see who won."""

from dataclasses import dataclass
from functools import cached_property

from webapp.chance import Chance
from webapp.packet import DECK, Card
from webapp.teaser.rules import CHILDREN, HAND, Rules
from webapp.teaser.solver import pack_without

READER = CHILDREN[0]  # The child whose place the reader takes.


@dataclass(frozen=True)
class Round:
    rules: Rules
    swapped: Card
    hands: dict[str, list[Card]]

    @property
    def own(self) -> list[Card]:
        return self.hands[READER]

    @cached_property
    def totals(self) -> dict[str, int]:
        return {player: self.rules.score(hand) for player, hand in self.hands.items()}

    @property
    def winners(self) -> list[str]:
        return [player for player, total in self.totals.items() if total == max(self.totals.values())]


def new_round(rules: Rules, seed: int) -> Round:
    chance = Chance(seed)
    swapped = chance.pick(DECK)
    cards = pack_without(swapped)
    shuffled = chance.shuffled(cards)
    hands = {
        player: sorted(shuffled[seat * HAND : (seat + 1) * HAND], key=cards.index)
        for seat, player in enumerate(CHILDREN)
    }
    return Round(rules, swapped, hands)
