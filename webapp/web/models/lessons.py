"""The list of lessons, a lesson's plan, and its handout."""

from dataclasses import dataclass
from string import ascii_uppercase

from webapp.content.handout import Handout
from webapp.content.lessons import Lesson
from webapp.language import _
from webapp.teaser.rules import CHILDREN
from webapp.web.links import url
from webapp.web.pages import View
from webapp.web.plans import Linked, link_to
from webapp.web.teachers import Classes


@dataclass
class Lessons(View):
    template = "teach/index.html"

    lessons: list[Linked]
    chosen: Linked
    classes: Classes


@dataclass
class LessonPlan(View):
    template = "teach/plan.html"

    lesson: Lesson
    link: Linked | None = None  # A class's own copy comes without one.
    draft: str = ""  # The name under which this browser remembers it, if it was built here.

    def __post_init__(self) -> None:
        self.linked = self.link or link_to(self.lesson.plan)
        self.built = bool(self.link and self.link.sealed)
        self.edit = url("builder.show", draft=self.draft, **self.linked.link_fields)


@dataclass
class PupilHandout(View):
    template = "teach/handout.html"
    letters = ascii_uppercase  # For the instructions, since the steps have the numbers.

    linked: Linked

    def __post_init__(self) -> None:
        self.handout = Handout(self.linked.lesson)

    @property
    def records(self) -> list[str]:
        if self.handout.counts:
            return [_("Face up before the finish"), _("Face up after it")]
        if self.handout.remembers:
            return [_("My card"), _("The odd one out")]
        return [_("Cards face up at the end"), _("What they have in common")]

    @property
    def mats(self) -> list[tuple[str, bool]]:
        """Each one's name, and whether it is striped."""
        it = self.handout
        if it.instructions:
            return [(str(place), it.striped and place % 2 == 0) for place in range(1, it.size + 1)]
        return [(child, False) for child in CHILDREN if it.story]
