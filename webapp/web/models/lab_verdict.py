"""What the lab finds out about a trick. A page makes at most two proofs."""

from dataclasses import dataclass, replace
from functools import cached_property

from webapp.content.draft import Draft
from webapp.content.wording import choice_label, prediction
from webapp.language import _, listed, ngettext
from webapp.tricks.acts import END
from webapp.tricks.claims import Apart
from webapp.tricks.moves import flip
from webapp.tricks.notation import MAX_MOVE_TEXT, write
from webapp.tricks.prover import Verdict, decide, true_count
from webapp.tricks.repair import Fault, Setup, fault, find_setup
from webapp.tricks.trick import Trick
from webapp.web.links import url
from webapp.web.models.parts import Control

BUDGET = 140_000  # Less than the prover's own, to leave time for the explanation and the page.
SHOWN_CHOICES = 12


@dataclass
class Findings:
    trick: Trick
    draft: Draft
    solving: bool

    @cached_property
    def verdict(self) -> Verdict:
        return decide(self.trick, BUDGET)

    @property
    def headline(self) -> str:
        return {True: _("✓ It always works"), False: _("✗ It can fail"), None: _("? Undecided")}[self.verdict.holds]

    @cached_property
    def fault(self) -> Fault:
        return fault(self.trick, self.verdict.counterexample or [])

    @property
    def shortest(self) -> str:
        moves = [choice for choice in self.fault.run.choices if choice != END]
        if not moves:
            return _("It fails even if your friend makes no move.")
        if len(moves) == 1 and self.culprit:
            return ""
        named = " · ".join(map(choice_label, moves[:SHOWN_CHOICES])) + " …" * (len(moves) > SHOWN_CHOICES)
        return _("The shortest way to break it: {moves}.", moves=named)

    @property
    def culprit(self) -> str:
        found = self.fault
        if found.culprit is None:
            return ""
        choice, act = choice_label(found.run.choices[found.culprit]), found.run.made[found.culprit].point.act
        return _("The choice that breaks it is “{choice}”, in act {number}.", choice=choice, number=act + 1)

    @property
    def replay(self) -> str:
        """A run that is too long for a link loses its first moves."""
        found, game = self.fault, self.fault.run.game.then([])
        game.trim(MAX_MOVE_TEXT)
        blame = max((found.step or 0) - game.forgotten, 0) or None
        fields = {"claim": str(found.run.claim), "marked": found.cards or None, "blame": blame}
        return url("replay.replay", cards=game.start, moves=game.done, **fields)

    @cached_property
    def instead(self) -> Control | None:
        """A count that is always true, as a button that claims it."""
        claim = None if self.solving and self.solvable else true_count(self.trick, BUDGET - self.verdict.work)
        return Control("instead", prediction(claim), name="do", value=f"claim.{claim}", look="small") if claim else None

    @property
    def solvable(self) -> bool:
        return isinstance(self.trick.claim, Apart)

    @cached_property
    def setup(self) -> Setup:
        """In place of any turning that the trick already starts with. The verdict has drawn its charts."""
        rest = replace(self.trick, acts=self.trick.acts[self.draft.turns_first :])
        return find_setup(rest, BUDGET)

    @property
    def solution(self) -> str:
        works, places = self.setup.works, self.setup.positions
        if works is None:
            return _("Undecided: finding the set-up takes more work than the lab allows.")
        if not works:
            return _("No turning will do. Whichever cards you turn first, some choice breaks it.")
        if not places:
            return _("Turn no cards first, and it always works.")
        return ngettext(
            "Turn card {places} over first, and it always works.",
            "Turn cards {places} over first, and it always works.",
            len(places),
            places=listed(places),
        )

    @property
    def solver(self) -> Control | None:
        """The button that asks for a set-up, and then the one that takes it."""
        if not self.solving:
            return Control("solve", _("Find the set-up for me"), name="do", value="solve")
        moves = write(flip(self.setup.positions))
        return Control("solve", _("Use this set-up"), name="do", value=f"setup.{moves}") if self.setup.works else None
