"""Changes to a plan. Each gives a new plan."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from webapp.content.lessons import MAX_STEPS, Plan, StepPlan, lessons
from webapp.errors import Illegal
from webapp.language import _

GOING_HOME = ("class/perform", "class/new-puzzle")


def find(plan: Plan, slug: str) -> StepPlan:
    for step in plan.steps:
        if step.slug == slug:
            return step
    raise Illegal(_("This lesson has no such step."))


def _with(plan: Plan, steps: Iterable[StepPlan]) -> Plan:
    return replace(plan, steps=tuple(steps))


def dropped(plan: Plan, slug: str) -> Plan:
    return _with(plan, (step for step in plan.steps if step.slug != slug))


def placed(plan: Plan, step: StepPlan, place: int) -> Plan:
    """Put a step at a place, from 0. It takes over from any step with its slug."""
    others, place = dropped(plan, step.slug).steps, max(place, 0)
    if len(others) >= MAX_STEPS:
        raise Illegal(_("A lesson holds up to {most} steps. Drop one first.", most=MAX_STEPS))
    return _with(plan, [*others[:place], step, *others[place:]])


def moved(plan: Plan, slug: str, by: int) -> Plan:
    step = find(plan, slug)
    return placed(plan, step, plan.steps.index(step) + by)


def last_place(plan: Plan) -> int:
    """The end of the lesson, but before the class goes home."""
    return len(plan.steps) - bool(plan.steps and plan.steps[-1].screen in GOING_HOME)


def free_slug(plan: Plan, stem: str) -> str:
    taken = {step.slug for step in plan.steps}
    return next(slug for each in count(1) if (slug := stem if each == 1 else f"{stem}-{each}") not in taken)


def newcomer(plan: Plan, screen: str) -> tuple[StepPlan, int]:
    """A step for one of the gallery's screens, and its place.

    It goes before whatever would give it away or follows it in a ready lesson, and otherwise last.
    """
    step = StepPlan(free_slug(plan, screen.partition("/")[2][:20]), screen)
    orders = [[each.screen for each in lesson.plan.steps] for lesson in lessons().values()]
    following = {name for order in orders if screen in order for name in order[order.index(screen) :]}
    places = (place for place, other in enumerate(plan.steps) if other.spoils(step) or other.screen in following)
    return step, next(places, len(plan.steps) if screen in GOING_HOME else last_place(plan))
