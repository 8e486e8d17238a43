"""The lab's table, where a draft's cards are played from any act."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from webapp.chance import Chance
from webapp.content.wording import act_words
from webapp.errors import Illegal, Reason, Refusal
from webapp.language import _
from webapp.tricks.acts import Look
from webapp.tricks.notation import LINK_LIMITS, fits_link, write
from webapp.tricks.patterns import pattern_at
from webapp.tricks.prover import Verdict
from webapp.tricks.run import Point, Run
from webapp.tricks.trick import Trick
from webapp.web.models.parts import Control
from webapp.web.models.runs import GameBoard, RunBoard
from webapp.web.workbench import Workbench


@dataclass
class Table:
    trick: Trick
    bench: Workbench
    verdict: Verdict | None = None

    @cached_property
    def act(self) -> int:
        return min(self.bench.at or 0, len(self.trick.acts))

    @cached_property
    def run(self) -> Run:
        """Whatever the maker has skipped is chosen for them, always in the same way."""
        run = Run.read(self.trick, self.bench.choices)
        return run.completed(Chance(1), until=self.act) if run.point.act < self.act else run

    @property
    def ended(self) -> bool:
        return self.act == len(self.trick.acts)

    @property
    def waits(self) -> bool:
        """Whether the act on the table has a choice to make."""
        return self.run.point.act == self.act and not self.ended

    def at(self, act: int) -> Workbench:
        """The workbench with the table at the start of an act."""
        run = self.run
        earlier = [choice for choice, made in zip(run.choices, run.made, strict=True) if made.point.act < act]
        return replace(self.bench, at=act, choices=write(earlier))

    def after(self, choice: str) -> Workbench:
        """The workbench after a choice. A quick press that comes after its act is over does nothing."""
        run = self.run
        with suppress(Refusal):
            run = run.pressed(choice) if self.waits else run
        if not fits_link(run.game.done):
            raise Illegal(Reason("too-many-moves", number=run.game.count, **LINK_LIMITS))
        return replace(self.bench, at=min(run.point.act, self.act + self.waits), choices=write(run.choices))

    @property
    def board(self) -> GameBoard:
        run, acts = self.run, self.trick.acts
        point = run.point if self.waits else Point(self.act)
        pattern = pattern_at(self.verdict, point) if self.verdict and self.verdict.holds else None
        look = next((index for index, act in enumerate(acts) if isinstance(act, Look)), len(acts))
        marked = [run.remembered] if run.remembered and look <= self.act else []
        if self.waits:
            return RunBoard(run, peek=True, pattern=pattern, marked=marked, live=self.bench.at is not None)
        named = (run.claim if look < self.act else self.trick.claim).named
        return GameBoard(run.before(self.act), peek=True, pattern=pattern, marked=marked, named=named)

    @property
    def caption(self) -> str:
        if self.ended:
            return _("The end. This run met the claim.") if self.run.works else _("The end. This run broke the claim.")
        name = act_words(self.trick.acts[self.act]).label
        if self.waits and self.bench.at is not None:
            return _("Act {number}: {name}. You choose.", number=self.act + 1, name=name)
        return _("Before act {number}: {name}.", number=self.act + 1, name=name)

    @property
    def steps(self) -> list[Control]:
        if self.bench.at is None:
            return [Control("table-on", _("Play the cards"), name="do", value="go.0")]
        act = self.act
        back = act if self.waits and any(made.point.act == act for made in self.run.made) else max(act - 1, 0)
        onward = _("Start over") if self.ended else _("Choose for me") if self.waits else _("Play this act")
        at_start = not act and not self.run.choices
        return [
            Control("table-back", _("Back"), name="do", value=f"go.{back}", look="small", off=at_start),
            Control("table-on", onward, name="do", value=f"go.{0 if self.ended else act + 1}", look="small"),
        ]
