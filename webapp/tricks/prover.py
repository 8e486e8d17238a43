"""Prove that a trick always works, or find a shortest way to break it. docs/mathematics.md has the argument.

A *verdict* holds, fails or is undecided. A *counterexample* is a list of the spectator's choices. It leaves out any
``end`` after its last move, so play it with ``Run(trick, counterexample).completed()``.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from webapp.cards import count_up
from webapp.errors import Malformed, Reason
from webapp.tricks.acts import END, Choice
from webapp.tricks.claims import Up
from webapp.tricks.run import Run
from webapp.tricks.search import BUDGET, OutOfBudget, Search
from webapp.tricks.trick import Trick


@dataclass(frozen=True)
class Verdict:
    holds: bool | None  # None if the budget ran out.
    counterexample: list[Choice] | None = None
    proof: Search | None = field(default=None, repr=False, compare=False)  # If it holds: patterns.py reads this.
    work: int = field(default=0, repr=False, compare=False)  # How much of the budget it took.

    @property
    def name(self) -> str:
        return {True: "holds", False: "fails", None: "undecided"}[self.holds]


def prove(
    cards: str,
    setup: str = "",
    mix: str = "",
    finish: str = "",
    claim: str = "",
    *,
    acts: Sequence[str] | None = None,
    budget: int = BUDGET,
) -> Verdict:
    """Decide a trick that is written in the notation, for every choice and any length of mixing."""
    if acts is None:
        trick = Trick.read({"cards": cards, "setup": setup, "mix": mix, "finish": finish, "claim": claim})
    elif setup or mix or finish:
        raise Malformed(Reason("acts-and-fields"), "acts")
    else:
        trick = Trick.read_acts(cards, acts, claim)
    return decide(trick, budget)


def decide(trick: Trick, budget: int = BUDGET) -> Verdict:
    search = Search(trick, budget)
    try:
        choices = search.counterexample()
    except OutOfBudget:
        return Verdict(None, work=budget)
    if choices is None:
        return Verdict(True, proof=search, work=budget - search.left)
    while choices and choices[-1] == END:
        choices.pop()
    return Verdict(False, choices, work=budget - search.left)


def true_count(trick: Trick, budget: int = BUDGET) -> Up | None:
    """The count that the trick is proved always to end on, if any. Only the count after plain choices can be it."""
    claim = Up(count_up(Run(trick).completed().game.packet))
    return claim if decide(replace(trick, claim=claim), budget).holds else None
