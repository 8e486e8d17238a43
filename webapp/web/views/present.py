"""Presenting a lesson with a projector alone."""

from flask import Blueprint, Response, abort, request

from webapp.classroom.hands import Hand
from webapp.classroom.room import MAX_PUPILS
from webapp.content.playing import Playing
from webapp.content.screens import Cards, Setting
from webapp.language import _
from webapp.typed import read_within
from webapp.web.links import link_field, link_switch
from webapp.web.models.present import HandsUp, Slide
from webapp.web.pages import Form, render
from webapp.web.plans import linked
from webapp.web.walks import link_game

blueprint = Blueprint("present", __name__)


@blueprint.get("/teach/<name>/<slug>")
def slide(name: str, slug: str) -> Response:
    found, revealed = linked(name), link_switch("show")
    step = next((step for step in found.lesson.steps if step.slug == slug), None) or abort(404)
    hands_up = _hands_up(found.lesson.plan.setting, revealed) if step.screen.is_wall and link_switch("ours") else None
    view = Slide(found, step, revealed, _hand(step.screen.cards), hands_up)
    return render(view, hands_up.form.status if hands_up else 200)


def _hand(cards: Cards | None) -> Hand | None:
    """Each routine always has the same deal here, so the address needs only the presses."""
    if not (cards and cards.trick):
        return link_game(cards)
    playing = Playing.read(cards, cards.size, link_field("moves"))
    return playing.pressed(move.lower()) if (move := link_field("move")) else playing


def _hands_up(setting: Setting, revealed: bool) -> HandsUp:
    asking = HandsUp(setting, form := Form(request.args))
    if not revealed:
        return asking
    given = [name for name in asking.outcomes if request.args.get(name, "").strip()]
    counts = {name: count for name in given if (count := form.read(name, read_within, 0, MAX_PUPILS))}
    if not (counts or form.errors):
        form.errors[next(iter(asking.outcomes))] = _("Type at least one count.")
    return asking if form.errors else HandsUp(setting, form, counts)
