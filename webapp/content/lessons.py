"""Lessons: screens in an order.

A *plan* is a lesson as data, in no language: lessons.toml holds the ready ones, and each class keeps a copy of its
own. A *lesson* is a plan with its screens made, in the reader's language.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from webapp.content.gallery import entries
from webapp.content.screens import Screen, Setting
from webapp.errors import Illegal
from webapp.language import _, cached
from webapp.teaser.rules import Rules
from webapp.tricks.game import USUAL_SIZE

MAX_STEPS = 30


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class StepPlan(Data, frozen=True):
    slug: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9-]{1,24}\Z")]
    screen: str
    minutes: Annotated[int, msgspec.Meta(ge=0, le=120)] | None = None  # None leaves the screen's own.

    def __post_init__(self) -> None:
        if self.screen not in entries():
            raise ValueError(f"There is no screen named {self.screen!r}")


class Plan(Data, frozen=True):
    title: str
    steps: Annotated[tuple[StepPlan, ...], msgspec.Meta(min_length=1, max_length=MAX_STEPS)]
    blurb: str = ""
    aim: str = ""
    emblem: tuple[Annotated[str, msgspec.Meta(pattern=r"^((10|[2-9AJQK])[HCDS]|(10|[2-9ajqk])[hcds]|JK)\Z")], ...] = ()
    size: Annotated[int, msgspec.Meta(ge=4, le=20, multiple_of=2)] = USUAL_SIZE
    rules: Rules = Rules()
    trick: str = "hummer"
    ages: str = ""
    materials: str = ""

    def __post_init__(self) -> None:
        if len({step.slug for step in self.steps}) < len(self.steps):
            raise ValueError("Two steps have the same slug")
        for step in self.steps:
            if not entries()[step.screen].needs(self.setting):
                raise ValueError(f"The screen {step.screen!r} can't be made with this size and these rules")

    @property
    def setting(self) -> Setting:
        return Setting(self.size, self.rules, self.trick)

    def spoilers(self) -> list[tuple[StepPlan, StepPlan]]:
        """Each step that gives away the answer to a later one, with that one."""
        return [
            (step, later)
            for place, step in enumerate(self.steps)
            for later in self.steps[place + 1 :]
            if later.screen in entries()[step.screen].gives_away
        ]

    def dumps(self) -> str:
        return msgspec.json.encode(self).decode()


@dataclass(frozen=True)
class Step:
    slug: str
    number: int  # From 1.
    screen: Screen
    gives_away: Sequence[str]  # The slugs of the steps whose answers it shows.


@dataclass(frozen=True)
class Lesson:
    plan: Plan
    title: str
    blurb: str
    aim: str
    steps: Sequence[Step]

    @property
    def minutes(self) -> int:
        return sum(step.screen.notes.minutes for step in self.steps)

    def step(self, slug: str) -> Step:
        for step in self.steps:
            if step.slug == slug:
                return step
        raise Illegal(_("This lesson has no such step."))

    def beside(self, step: Step, offset: int) -> Step | None:
        number = step.number + offset
        return self.steps[number - 1] if 1 <= number <= len(self.steps) else None

    def may_recap(self, step: Step, revealed: int) -> bool:
        """Whether the step can show what others found, once the answers are out up to step number `revealed`."""
        return all(self.step(slug).number <= revealed for slug in step.gives_away)


@cached(256)
def load(text: str) -> Lesson:
    """Make the lesson of a plan that `dumps` wrote."""
    plan = msgspec.json.decode(text, type=Plan)

    def step(number: int, planned: StepPlan) -> Step:
        entry = entries()[planned.screen]
        screen = entry.make(plan.setting)
        if planned.minutes is not None:
            screen = replace(screen, notes=replace(screen.notes, minutes=planned.minutes))
        return Step(planned.slug, number, screen, [each.slug for each in plan.steps if each.screen in entry.gives_away])

    steps = [step(*each) for each in enumerate(plan.steps, 1)]
    return Lesson(plan, _(plan.title), _(plan.blurb), _(plan.aim), steps)


def read_plans(text: str) -> dict[str, Plan]:
    plans = msgspec.toml.decode(text, type=dict[str, Plan])
    for name, plan in plans.items():
        for step, later in plan.spoilers():
            raise ValueError(f"In the lesson {name!r}, {step.slug!r} gives away the answer to {later.slug!r}")
    return plans


@cache
def _ready() -> dict[str, str]:
    plans = read_plans(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: plan.dumps() for name, plan in plans.items()}


def lessons() -> dict[str, Lesson]:
    """The ready lessons by name. The first is the default."""
    return {name: load(text) for name, text in _ready().items()}
