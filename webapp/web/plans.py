"""Which lesson an address or a form names: a ready one by its name, or a teacher's by the whole of its plan."""

import re
from dataclasses import dataclass

import msgspec
from flask import abort, request

from webapp.content.lessons import Lesson, Plan, lessons, load
from webapp.errors import Illegal, Malformed
from webapp.language import _
from webapp.sealing import seal_text, unseal_text
from webapp.web.links import absolute, link_field, url

OWN = "own"  # In an address, the name of any lesson that a teacher built.
MAX_LINK = 6000
SPARE = 100  # Characters kept back for the rest of an address, and for a longer host's name.
MAX_JSON = 100_000


@dataclass
class Linked:
    """A lesson, and how addresses and forms name it."""

    name: str
    lesson: Lesson
    sealed: str = ""  # The plan, unless it is a ready one.

    @property
    def form_fields(self) -> dict[str, str]:
        """What a form must send for `posted_plan`."""
        return {"lesson": self.name, **self.link_fields}

    @property
    def link_fields(self) -> dict[str, str]:
        """What a GET form on one of this lesson's pages must carry along."""
        return {"plan": self.sealed} if self.sealed else {}

    def url(self, endpoint: str, **values: object) -> str:
        return url(endpoint, name=self.name, **self.link_fields, **values)

    @property
    def copy(self) -> str:
        """Where to edit a copy of it."""
        return url("builder.show", **(self.link_fields or {"from": self.name}))

    @property
    def fullness(self) -> float:
        """How much of the longest link it takes."""
        return len(absolute(self.url("lessons.plan"))) / (MAX_LINK - SPARE)


def ready() -> list[Linked]:
    return [Linked(name, lesson) for name, lesson in lessons().items()]


def link_to(plan: Plan) -> Linked:
    for each in [] if plan.own else ready():
        if each.lesson.plan == plan:
            return each
    return own(plan)


def own(plan: Plan) -> Linked:
    text = plan.copied().dumps()
    return Linked(OWN, load(text), seal_text(text))


def unsealed(sealed: str) -> Plan:
    if len(sealed) > MAX_LINK:
        raise Illegal(_("A lesson's link holds up to {most} characters.", most=MAX_LINK))
    if not (text := unseal_text(sealed, MAX_JSON)):
        raise Malformed(_("This lesson's link is cut short or changed. Ask for the whole of it."))
    try:
        plan = msgspec.json.decode(text, type=Plan)
    except (msgspec.DecodeError, RecursionError):
        raise Illegal(_("This lesson can't be read here. It may come from a newer Turn Two.")) from None
    return msgspec.structs.replace(plan, own=True)


def _named(name: str, sealed: str) -> Linked:
    if name != OWN:
        return Linked(name, lessons().get(name) or abort(404))
    found = Linked(OWN, load(unsealed(sealed).dumps()), sealed) if sealed else abort(404)
    if not found.lesson.steps:
        raise Illegal(_("This lesson has no steps yet."))
    return found


def linked(name: str) -> Linked:
    return _named(name, link_field("plan"))


def posted_plan() -> Plan:
    sealed = request.form.get("plan", "")
    return _named(request.form.get("lesson") or (OWN if sealed else next(iter(lessons()))), sealed).lesson.plan


def draft_name() -> str:
    """The name under which the browser remembers a lesson, if the address has one."""
    return name if re.fullmatch("[0-9a-f]{12}", name := link_field("draft")) else ""
