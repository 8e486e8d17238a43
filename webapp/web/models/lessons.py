"""The list of lessons, and a lesson's plan."""

from dataclasses import dataclass

from webapp.content.lessons import Lesson
from webapp.web.pages import View
from webapp.web.plans import Linked
from webapp.web.teachers import Classes


@dataclass
class Lessons(View):
    template = "teach/index.html"

    lessons: list[Linked]
    classes: Classes


@dataclass
class LessonPlan(View):
    template = "teach/plan.html"

    lesson: Lesson
    linked: Linked | None = None  # A class's own copy has no link.
