"""The children's game that the teaser describes: deal, add up your hand, and see who won."""

from dataclasses import dataclass
from functools import cached_property

from webapp.cards import JOKER, card_name
from webapp.chance import Chance
from webapp.packet import DECK, Card
from webapp.screens import Question, sum_question
from webapp.teaser.rules import CHILDREN, HAND, NOT_TENS, Rules, rank_value
from webapp.teaser.solver import pack_without

PLAYERS = ("You", *CHILDREN[1:])


@dataclass(frozen=True)
class Round:
    rules: Rules
    swapped: Card
    hands: dict[str, list[Card]]

    @property
    def own(self) -> list[Card]:
        return self.hands[PLAYERS[0]]

    @cached_property
    def totals(self) -> dict[str, int]:
        return {player: self.rules.score(hand) for player, hand in self.hands.items()}

    @property
    def winners(self) -> list[str]:
        return [player for player, total in self.totals.items() if total == max(self.totals.values())]

    @property
    def question(self) -> Question:
        scores, total = self.rules.scores, self.rules.score(self.own)
        suited = [card for card in self.own if card != JOKER]
        joker = total - self.rules.score(suited)
        nudges = {total + slip: "Close: check what you carried." for slip in (-100, -10, 10, 100)}
        for card in self.own:
            nudges[total + scores[card]] = f"Did you count the {card_name(card)} twice?"
            nudges[total - scores[card]] = f"Did you miss the {card_name(card)}?"
        as_tens = sum(min(rank_value(card), 10) * self.rules.multiplier(card[-1]) for card in suited)
        nudges[as_tens + joker] = NOT_TENS
        nudges[sum(map(rank_value, suited)) + joker] = "Multiply each rank by its suit's number."
        hint = "Add the ranks in each suit first, and multiply once for each suit."
        return sum_question("What does your hand score?", total, f"Your hand scores {total}.", hint, nudges)


def deal_round(rules: Rules, seed: int) -> Round:
    chance = Chance(seed)
    swapped = chance.pick(DECK)
    cards = pack_without(swapped)
    shuffled = chance.shuffled(cards)
    hands = {
        player: sorted(shuffled[seat * HAND : (seat + 1) * HAND], key=cards.index)
        for seat, player in enumerate(PLAYERS)
    }
    return Round(rules, swapped, hands)
