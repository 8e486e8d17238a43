"""Lessons: screens in an order.

A *plan* is a lesson as data, in no language: lessons.toml holds the ready ones, a link holds a teacher's, and each
class keeps a copy. A *lesson* is a plan with its screens made, in the reader's language.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace as changed

from webapp.content.gallery import entries, suits
from webapp.content.own import MAX_TITLE, Data, Own, Text, Title
from webapp.content.playing import own_cards
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import Screen, Setting
from webapp.errors import Illegal
from webapp.language import _, cached
from webapp.teaser.rules import Rules

MAX_STEPS = 30
MAX_MINUTES = 120  # For one step.
MAX_AGES = 20  # Characters.
SIZES = range(4, 21, 2)
WALL = "class/wall"
MAX_NOTE = 800
Note = Annotated[str, msgspec.Meta(max_length=MAX_NOTE)]
NOTES = ("minutes", "ask", "mistakes")


class StepPlan(Data, frozen=True):
    """One of the gallery's screens, or else the teacher's `own`. None leaves a note as the screen has it."""

    slug: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9-]{1,24}\Z")]
    screen: str = ""
    minutes: Annotated[int, msgspec.Meta(ge=0, le=MAX_MINUTES)] | None = None
    ask: Note | None = None
    mistakes: Note | None = None
    own: Own | None = None

    def __post_init__(self) -> None:
        if self.own and self.screen:
            raise ValueError("A step is a screen or a teacher's own, not both")
        if not self.own and self.screen not in entries():
            raise ValueError(f"There is no screen named {self.screen!r}")

    def suits(self, setting: Setting) -> bool:
        return bool(self.own) or suits(self.screen, setting)

    def gives_away(self, other: "StepPlan") -> bool:
        return not self.own and other.screen in entries()[self.screen].gives_away

    def spoils(self, later: "StepPlan") -> bool:
        """A prediction has no right answer to give away, but whatever shows the wall's result settles it."""
        shows_wall = self.screen == WALL or self.gives_away(StepPlan("wall", WALL))
        return self.gives_away(later) or (shows_wall and later.screen == "class/predict")


class Plan(Data, frozen=True, tag_field="version", tag=1):
    """JSON without a version, which early classes hold, is version 1 too."""

    title: Title
    steps: Annotated[tuple[StepPlan, ...], msgspec.Meta(max_length=MAX_STEPS)]
    blurb: Text = ""
    aim: Text = ""
    emblem: tuple[Annotated[str, msgspec.Meta(pattern=r"^((10|[2-9AJQK])[HCDS]|(10|[2-9ajqk])[hcds]|JK)\Z")], ...] = ()
    size: Annotated[int, msgspec.Meta(ge=SIZES[0], le=SIZES[-1], multiple_of=SIZES.step)] = 10
    rules: Rules = Rules()
    trick: str = "hummer"
    ages: Annotated[str, msgspec.Meta(max_length=MAX_AGES)] = ""
    materials: Text = ""
    own: bool = False  # The words here are a teacher's, not messages.

    def __post_init__(self) -> None:
        if len({step.slug for step in self.steps}) < len(self.steps):
            raise ValueError("Two steps have the same slug")
        if self.trick not in REPERTOIRE:
            raise ValueError(f"There is no trick named {self.trick!r}")

    @property
    def setting(self) -> Setting:
        return Setting(self.size, self.rules, self.trick)

    @property
    def shown(self) -> list[StepPlan]:
        """The steps that suit the setting. The others wait in the plan, in case the setting changes back."""
        setting = self.setting
        return [step for step in self.steps if step.suits(setting)]

    def spoilers(self) -> list[tuple[StepPlan, StepPlan]]:
        """Each step that gives away the answer to a later one, with that one."""
        return [(step, later) for step, later in combinations(self.shown, 2) if step.spoils(later)]

    def words(self, text: str) -> str:
        return text if self.own else _(text)

    def copied(self) -> "Plan":
        """A teacher's copy. It leaves out the ready materials, whose numbers would not follow the edits."""
        if self.own:
            return self
        return changed(
            self, title=_(self.title)[:MAX_TITLE], aim=_(self.aim), blurb="", emblem=(), materials="", own=True
        )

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

    @property
    def has_packet(self) -> bool:
        return any(step.screen.cards or step.screen.is_wall for step in self.steps)

    @property
    def materials(self) -> str:
        if self.plan.materials:
            return self.plan.words(self.plan.materials)
        if self.has_packet:
            most = max((step.screen.cards or own_cards(self.plan.setting)).size for step in self.steps)
            return _("A projector. For each pupil, a device, or the handout and {size} cards.", size=most)
        return _("A projector. For each pupil, a device or the handout.")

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

    shown, steps, asked = plan.shown, [], 0
    for number, planned in enumerate(shown, 1):
        asked += bool(planned.own and planned.own.prompt)
        screen = planned.own.screen(asked) if planned.own else entries()[planned.screen].make(plan.setting)
        edits = {name: value for name in NOTES if (value := getattr(planned, name)) is not None}
        screen = replace(screen, notes=replace(screen.notes, **edits))
        steps.append(Step(planned.slug, number, screen, [each.slug for each in shown if planned.gives_away(each)]))
    return Lesson(plan, plan.words(plan.title), plan.words(plan.blurb), plan.words(plan.aim), steps)


def read_plans(text: str) -> dict[str, Plan]:
    plans = msgspec.toml.decode(text, type=dict[str, Plan])
    for name, plan in plans.items():
        if not plan.steps or len(plan.shown) < len(plan.steps):
            raise ValueError(f"The lesson {name!r} needs steps, and each must suit its trick, size and rules")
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
