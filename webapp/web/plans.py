"""Which lesson an address or a form names."""

from dataclasses import dataclass

from flask import abort, request

from webapp.content.lessons import Lesson, Plan, lessons
from webapp.web.links import url


@dataclass
class Linked:
    """A lesson, and how addresses and forms name it."""

    name: str
    lesson: Lesson

    @property
    def form_fields(self) -> dict[str, str]:
        """What a form must send for `posted_plan`."""
        return {"lesson": self.name}

    @property
    def link_fields(self) -> dict[str, str]:
        """What a GET form on one of this lesson's pages must carry along."""
        return {}

    def url(self, endpoint: str, **values: object) -> str:
        return url(endpoint, name=self.name, **self.link_fields, **values)


def ready() -> list[Linked]:
    return [Linked(name, lesson) for name, lesson in lessons().items()]


def linked(name: str) -> Linked:
    return Linked(name, lessons().get(name) or abort(404))


def posted_plan() -> Plan:
    return linked(request.form.get("lesson") or next(iter(lessons()))).lesson.plan
