"""Which card was swapped? Each clue is a filter over the 52 cards, so the solver's steps are the explanation."""

from dataclasses import dataclass, replace
from enum import IntEnum

from webapp.cards import JOKER, card_name, listed
from webapp.packet import DECK, Card
from webapp.teaser.dealer import Budget, Undecided, deal
from webapp.teaser.rules import CHILDREN, HAND, Rules

BUDGET = 30_000  # Steps of the dealer's search, for all the cards of one puzzle together.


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

    def why(self, card: Card, first_clue_only: bool = False) -> str:
        """Explain what becomes of one card."""
        rules, candidate = self.rules, self.candidates[card]
        total, multiple, lead = candidate.total, rules.multiple, sum(rules.leads)
        start = f"Without the {card_name(card)} ({rules.scores[card]}) the total is {total}"
        if candidate.reached == Reached.NOTHING:
            return f"{start}, which is not a multiple of {multiple}."
        if first_clue_only:
            return f"{start} = {multiple} × {total // multiple}. It stays in."
        lowest = f"{start}, so {CHILDREN[-1]} has ({total} − {lead}) ÷ 4 = {(total - lead) / 4:g}".replace("-", "−")
        if candidate.reached == Reached.TOTAL:
            if total < lead:
                return f"{lowest}, which is less than nothing."
            if (total - lead) % (len(CHILDREN) * multiple):
                return f"{lowest}, which is not a whole multiple of {multiple}."
            return f"{lowest}, but with these gaps the others can't all be multiples of {multiple}."
        ending = {
            Reached.SHARES: f"but no four hands of {HAND} cards score {listed(candidate.totals)}",
            Reached.UNDECIDED: "but whether it can be dealt is undecided",
            Reached.DEAL: "and it can be dealt",
        }[candidate.reached]
        return f"{lowest} = {multiple} × {candidate.totals[-1] // multiple}. The totals fit, {ending}."

    @property
    def why_none(self) -> str:
        """Name the clue that the last cards fall at."""
        multiple = self.rules.multiple
        if self.undecided:
            return "Undecided: the search for a deal ran out of time, so there may be an answer or there may not."
        if uneven := [gap for gap in self.rules.gaps if gap % multiple]:
            return f"Totals that are all multiples of {multiple} can't be {uneven[0]} apart."
        if not self.reaching(Reached.TOTAL):
            return f"No card leaves a total that is a multiple of {multiple}."
        if not self.undealable:
            return f"No card leaves {CHILDREN[-1]} with a whole multiple of {multiple} that is zero or more."
        return "The totals can be made to fit, but no deal of the cards gives them."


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


def dealt(rules: Rules, candidate: Candidate, budget: Budget, seed: int = 0) -> Candidate:
    """Apply the last clue: that the totals come from a real deal. If the budget runs out, nothing changes."""
    cards = pack_without(candidate.card)
    try:
        found = deal([rules.scores[card] for card in cards], candidate.totals, budget, seed)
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
        solution.candidates[candidate.card] = dealt(solution.rules, candidate, left)
    return solution
