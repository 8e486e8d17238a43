"""The builder's forms: what each box holds for a plan, and the plan that the typed boxes make."""

import re
from typing import Any

from msgspec.structs import asdict, replace

from webapp.content.gallery import entries
from webapp.content.lessons import MAX_AGES, MAX_MINUTES, MAX_NOTE, MAX_STEPS, NOTES, SIZES, Plan, StepPlan
from webapp.content.own import MAX_CHOICES, MAX_LINE, MAX_TEXT, MAX_TITLE, Kind, Own
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import Notes
from webapp.errors import Illegal, Malformed
from webapp.language import _
from webapp.teaser.rules import LIMITS, Rules, read_gaps
from webapp.typed import read_number, read_within
from webapp.web.pages import Form

ABOUT = {"title": MAX_TITLE, "ages": MAX_AGES, "aim": MAX_TEXT, "materials": MAX_TEXT}
WORDS = {"title": MAX_TITLE, "text": MAX_TEXT, "prompt": MAX_LINE, "hint": MAX_LINE, "why": MAX_LINE}
CHOICES = [f"choice-{place}" for place in range(1, MAX_CHOICES + 1)]


def read_text(text: str, most: int) -> str:
    words = " ".join(re.sub(r"[\0-\x1f\x7f]", " ", text).split())
    if len(words) > most:
        raise Illegal(_("That is {length} characters. Please keep to {most}.", length=len(words), most=most))
    return words


def _read_minutes(text: str) -> int | None:
    text = re.sub(r"(?i)(?<=\d) ?(min\w*|m)\.?$", "", text.strip())
    return read_within(text, 0, MAX_MINUTES) if text else None


def _read_size(text: str) -> int:
    if (size := read_within(text, SIZES[0], SIZES[-1])) not in SIZES:
        raise Illegal(_("The trick needs an even number of cards."))
    return size


def _read_trick(text: str) -> str:
    if text not in REPERTOIRE:
        raise Malformed(_("Choose a trick from the list."))
    return text


def usual_notes(plan: Plan, step: StepPlan) -> Notes:
    return Notes() if step.own else entries()[step.screen].make(plan.setting).notes


def _notes(plan: Plan, step: StepPlan) -> dict[str, str]:
    usual = usual_notes(plan, step)
    return {name: str(getattr(usual if getattr(step, name) is None else step, name)) for name in NOTES}


def _noted(plan: Plan, step: StepPlan, **notes: Any) -> StepPlan:
    """A note that is left as the screen has it is not kept, so it goes on following the setting and the language."""
    usual = usual_notes(plan, step)
    return replace(step, **{name: None if value == getattr(usual, name) else value for name, value in notes.items()})


def outline_boxes(plan: Plan) -> dict[str, str]:
    minutes = {f"minutes-{step.slug}": _notes(plan, step)["minutes"] for step in plan.shown}
    return {name: str(getattr(plan, name)) for name in (*ABOUT, "trick", "size")} | plan.rules.fields() | minutes


def read_outline(plan: Plan, form: Form) -> Plan:
    """If any box is refused, the plan stays as it was."""
    about: dict[str, Any] = {name: form.read(name, read_text, most) for name, most in ABOUT.items()}
    about |= {"trick": form.read("trick", _read_trick), "size": form.read("size", _read_size)}
    rules: dict[str, Any] = {name: form.read(name, read_within, *limits) for name, limits in LIMITS.items()}
    rules["gaps"] = form.read("gaps", read_gaps)
    shown = plan.shown
    steps = tuple(
        _noted(plan, step, minutes=form.read(f"minutes-{step.slug}", _read_minutes)) if step in shown else step
        for step in plan.steps
    )
    if form.errors:
        return plan
    about |= {"title": about["title"] or _("My lesson"), "rules": Rules(**rules), "steps": steps}
    # An equal copy of a default would be written out, and lengthen the link.
    return replace(plan, **{name: value for name, value in about.items() if value != getattr(plan, name)})


def step_boxes(plan: Plan, step: StepPlan) -> dict[str, str]:
    boxes = _notes(plan, step) | {"place": str(plan.steps.index(step) + 1)}
    if step.own:
        boxes |= {name: "" if value is None else str(value) for name, value in asdict(step.own).items()}
        boxes |= dict(zip(CHOICES, step.own.choices, strict=False))
    return boxes


def _read_choices(form: Form, marked: bool) -> dict[str, Any]:
    """Blank boxes drop out, and the right answer keeps to its own choice."""
    filled: dict[str, str] = {}
    for name in CHOICES:
        if text := form.read(name, read_text, MAX_TITLE):
            if text in filled.values():
                form.errors[name] = _("This choice is there twice.")
            filled[name] = text
    ticked = "choice-" + form.typed.get("right", "")
    if len(filled) < 2 and not form.errors.keys() & set(CHOICES):
        form.errors[next(name for name in CHOICES if name not in filled)] = _("Give at least two choices.")
    elif marked and ticked not in filled and ticked not in form.errors:
        form.errors["right"] = _("Tick the choice that is right.")
    return {"choices": tuple(filled.values()), "right": [*filled, ticked].index(ticked) + 1 if marked else None}


def _read_own(kind: Kind, form: Form) -> Own | None:
    values: dict[str, Any] = {name: form.read(name, read_text, most) for name, most in WORDS.items()}
    if kind == "words" and values["text"] == values["title"] == "":
        form.errors["text"] = _("Write something for the class to read.")
    if kind != "words" and values["prompt"] == "":
        form.errors["prompt"] = _("Write the question.")
    if kind in ("poll", "choice"):
        values |= _read_choices(form, kind == "choice")
    if kind == "number":
        values["right"] = form.read("right", read_number)
    return None if form.errors else Own(kind, **values)


def read_step(plan: Plan, slug: str, screen: str, kind: Kind | None, form: Form) -> tuple[StepPlan, int] | None:
    """A step and its place from 0, or None if any box is refused."""
    notes: dict[str, Any] = {name: form.read(name, read_text, MAX_NOTE) for name in ("ask", "mistakes")}
    notes["minutes"] = form.read("minutes", _read_minutes)
    place = form.read("place", read_within, 1, MAX_STEPS + 1)
    own = _read_own(kind, form) if kind else None
    if form.errors or not place:
        return None
    return _noted(plan, StepPlan(slug, screen, own=own), **notes), place - 1
