"""Building a lesson. The address holds the whole plan, and each change leads to the address of the changed one."""

import secrets

from flask import Blueprint, Response, request

from webapp.content import editing
from webapp.content.gallery import entries, suits
from webapp.content.lessons import Plan
from webapp.content.own import kinds
from webapp.errors import Illegal, Refusal
from webapp.language import _
from webapp.web import editor
from webapp.web.links import link_field
from webapp.web.models.builder import Draft, Dropped, Gallery, Outline, StepEditor
from webapp.web.models.lessons import LessonPlan
from webapp.web.pages import Form, View, from_htmx, render, see_other
from webapp.web.plans import MAX_LINK, draft_name, linked, own, unsealed
from webapp.web.session import probed

blueprint = Blueprint("builder", __name__, url_prefix="/teach/build")


def _draft(plan: Plan) -> Draft:
    return Draft(own(plan), draft_name() or secrets.token_hex(6))


def _changed(draft: Draft, plan: Plan) -> Draft:
    changed = Draft(own(plan), draft.name)
    # A link from a host with a shorter name may be over already. It can still be cut down.
    if changed.linked.fullness > 1 and len(changed.plan.dumps()) > len(draft.plan.dumps()):
        raise Illegal(
            _("That won't fit: a lesson's link holds {most} characters. Shorten it, or drop a step.", most=MAX_LINK)
        )
    return changed


def _editor(draft: Draft) -> StepEditor | None:
    """The step that the address names, or the kind of a new one. Back may lead to a step that has since gone."""
    plan, slug = draft.plan, link_field("step")
    for step in plan.shown:
        if step.slug == slug:
            return StepEditor.of(draft, step)
    return next((StepEditor.new(draft, kind) for kind in kinds() if kind == link_field("new")), None)


@blueprint.get("")
def show() -> Response:
    if sealed := link_field("plan"):
        plan = unsealed(sealed)
    else:
        plan = linked(name).lesson.plan if (name := link_field("from")) else Plan(_("My lesson"), (), own=True)
    draft = _draft(plan)
    if link_field("add"):
        return probed(render(Gallery(draft)))
    return probed(render(_editor(draft) or Outline(draft, at=link_field("at"))))


def _arrive(view: View, address: str, new: bool = True) -> Response:
    if not from_htmx():
        return see_other(address)
    response = render(view)
    response.headers["HX-Push-Url" if new else "HX-Replace-Url"] = address
    return response


def _outline(draft: Draft, at: str = "", new: bool = True) -> Response:
    return _arrive(Outline(draft, at=at), draft.address(at=at or None), new)


def _posted() -> Draft:
    return _draft(unsealed(request.form.get("plan", "")))


@blueprint.post("")
def change() -> Response:
    draft, pressed = _posted(), request.form
    if "undo" in pressed:
        return _outline(_changed(draft, unsealed(pressed["undo"])), new=False)
    form = Form(editor.outline_boxes(draft.plan) | pressed.to_dict())
    try:
        draft = _changed(draft, editor.read_outline(draft.plan, form))
        if not form.errors:
            return _obey(draft)
    except Refusal as refusal:
        form.errors["lesson"] = str(refusal)
    return render(Outline(draft, form), 400)


def _obey(draft: Draft) -> Response:
    """Do what the pressed button of the outline asks."""
    plan, pressed = draft.plan, request.form
    for name, by in {"earlier": -1, "later": 1}.items():
        if name in pressed:
            return _outline(Draft(own(editing.moved(plan, pressed[name], by)), draft.name), new=False)
    if "drop" in pressed:
        step = editing.find(plan, pressed["drop"])
        after = Draft(own(editing.dropped(plan, step.slug)), draft.name)
        dropped = Dropped(draft.title(step), plan.steps.index(step), draft.linked.sealed)
        return _arrive(Outline(after, dropped=dropped), after.address(), new=False)
    if "edit" in pressed and (step := editing.find(plan, pressed["edit"])) in plan.shown:
        return _arrive(StepEditor.of(draft, step), draft.address(step=step.slug))
    if "add" in pressed:
        return _arrive(Gallery(draft), draft.address(add=1))
    if "done" in pressed:
        if not plan.shown:
            raise Illegal(_("This lesson has no steps yet."))
        return _arrive(LessonPlan(draft.linked.lesson, draft.linked, draft.name), draft.finished)
    return _outline(draft, new=False)


@blueprint.post("/screen")
def add_screen() -> Response:
    draft, name = _posted(), request.form.get("screen", "")
    try:
        if name not in entries() or not suits(name, draft.plan.setting):
            raise Illegal(_("This lesson has no such step."))
        step, place = editing.newcomer(draft.plan, name)
        return _outline(_changed(draft, editing.placed(draft.plan, step, place)), step.slug)
    except Refusal as refusal:
        return render(Gallery(draft, str(refusal)), 400)


@blueprint.post("/step")
def save_step() -> Response:
    draft = _posted()
    if not (view := _editor(draft)) or "cancel" in request.form:
        return _outline(draft)
    view.form = Form(request.form)
    try:
        if found := editor.read_step(draft.plan, view.slug, view.screen, view.kind, view.form):
            return _outline(_changed(draft, editing.placed(draft.plan, *found)), view.slug)
    except Refusal as refusal:
        view.form.errors["lesson"] = str(refusal)
    return render(view, 400)
