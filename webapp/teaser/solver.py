"""Which card was swapped? Each clue is a filter over the 52 cards, so the solver's steps are the explanation."""

from dataclasses import dataclass, replace
from enum import IntEnum

from webapp.cards import JOKER
from webapp.errors import Reason
from webapp.packet import DECK, Card
from webapp.teaser.partition import Budget, Undecided, partition
from webapp.teaser.rules import CHILDREN, HAND, Rules

BUDGET = 30_000  # Steps of the search for a deal, for all the cards of one puzzle together.


class Reached(IntEnum):
    """How far a card gets through the clues."""

    NOTHING = 0
    TOTAL = 1  # The four totals together are a multiple.
    SHARES = 2  # So is each of them, with the right gaps. No deal gives them.
    UNDECIDED = 3  # The same, but the search for a deal ran out of budget.
    DEAL = 4  # An answer.


@dataclass(frozen=True)
class Candidate:
    card: Card
    total: int  # Of all four hands, with this card swapped for the Joker.
    reached: Reached
    totals: tuple[int, ...] = ()  # From the winner down,
    hands: tuple[tuple[Card, ...], ...] = ()  # and a deal that gives them.


@dataclass(frozen=True)
class Solution:
    rules: Rules
    candidates: dict[Card, Candidate]

    def reaching(self, stage: Reached) -> list[Candidate]:
        return [candidate for candidate in self.candidates.values() if candidate.reached >= stage]

    def stopped_at(self, stage: Reached) -> list[Candidate]:
        return [candidate for candidate in self.candidates.values() if candidate.reached == stage]

    @property
    def answers(self) -> list[Candidate]:
        return self.stopped_at(Reached.DEAL)

    @property
    def undealable(self) -> list[Candidate]:
        """Cards whose totals fit every clue, though no deal can give those totals."""
        return self.stopped_at(Reached.SHARES)

    @property
    def undecided(self) -> list[Candidate]:
        return self.stopped_at(Reached.UNDECIDED)

    def why(self, card: Card, first_clue_only: bool = False) -> Reason:
        """What becomes of one card."""
        rules, candidate = self.rules, self.candidates[card]
        total, multiple, lead = candidate.total, rules.multiple, sum(rules.leads)
        lowest = (total - lead) / len(CHILDREN)
        if candidate.reached == Reached.NOTHING:
            name = "total-not-multiple"
        elif first_clue_only:
            name = "total-multiple"
        elif candidate.reached == Reached.TOTAL:
            name = (
                "lowest-negative" if lowest < 0 else "lowest-not-multiple" if lowest % multiple else "gaps-not-multiple"
            )
        else:
            name = {Reached.SHARES: "no-deal", Reached.UNDECIDED: "deal-undecided"}.get(candidate.reached, "dealt")
        return Reason(
            name, card=card, score=rules.scores[card], total=total, multiple=multiple, lead=lead, lowest=lowest,
            times=(total if first_clue_only else lowest) // multiple, child=CHILDREN[-1], hand=HAND,
            every=candidate.totals,
        )  # fmt: skip

    @property
    def obstacle(self) -> Reason:
        """The clue that the last cards fall at."""
        multiple = self.rules.multiple
        if self.undecided:
            return Reason("none-undecided")
        if uneven := [gap for gap in self.rules.gaps if gap % multiple]:
            return Reason("none-gap", multiple=multiple, gap=uneven[0])
        if not self.reaching(Reached.TOTAL):
            return Reason("none-total", multiple=multiple)
        if not self.undealable:
            return Reason("none-lowest", multiple=multiple, child=CHILDREN[-1])
        return Reason("none-dealt")

    @property
    def why_none(self) -> str:
        return str(self.obstacle)


def sift(rules: Rules) -> Solution:
    """Apply the clues that are plain arithmetic. Any card that passes them is still undecided."""

    def candidate(card: Card) -> Candidate:
        total = rules.with_joker - rules.scores[card]
        if total % rules.multiple:
            return Candidate(card, total, Reached.NOTHING)
        lowest, over = divmod(total - sum(rules.leads), len(CHILDREN))
        totals = tuple(lowest + lead for lead in rules.leads)
        if over or lowest < 0 or any(each % rules.multiple for each in totals):
            return Candidate(card, total, Reached.TOTAL)
        return Candidate(card, total, Reached.UNDECIDED, totals)

    return Solution(rules, {card: candidate(card) for card in DECK})


def pack_without(card: Card) -> list[Card]:
    return [each for each in (*DECK, JOKER) if each != card]


def with_hands(rules: Rules, candidate: Candidate, budget: Budget, seed: int = 0) -> Candidate:
    """Apply the last clue: that the totals come from a real deal. If the budget runs out, nothing changes."""
    cards = pack_without(candidate.card)
    try:
        found = partition([rules.scores[card] for card in cards], candidate.totals, budget, seed)
    except Undecided:
        return candidate
    if found is None:
        return replace(candidate, reached=Reached.SHARES)
    hands = tuple(tuple(cards[index] for index in sorted(hand)) for hand in found)
    return replace(candidate, reached=Reached.DEAL, hands=hands)


def solve(rules: Rules | None = None, budget: int = BUDGET) -> Solution:
    """Find every card that could have been swapped, each with a deal. No rules means the published ones."""
    solution, left = sift(rules or Rules()), Budget(budget)
    for candidate in solution.undecided:
        solution.candidates[candidate.card] = with_hands(solution.rules, candidate, left)
    return solution
