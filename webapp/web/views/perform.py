"""Performances: choosing a trick to send, the screens that the friend goes through, and the crib sheet.

The whole state is in the address, so nothing that merely fetches a link can advance it for anyone else.
"""

from collections.abc import Callable

from flask import Blueprint, Response, abort, request

from webapp.chance import new_seed
from webapp.content.performance import example, reach, scenes
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import MAX_LINK, too_long
from webapp.errors import Illegal, Refusal
from webapp.language import _
from webapp.tricks.acts import Mix
from webapp.tricks.moves import FLIP_ALL
from webapp.tricks.notation import fits_link, write
from webapp.tricks.run import Run
from webapp.web.links import absolute, link_field, link_number, link_switch, url
from webapp.web.models.endings import Explanation, Reveal, SendBack, Spread
from webapp.web.models.routines import MAX_NOTE, OWN, Cover, Crib, Send, Show, invitation
from webapp.web.models.runs import link_run
from webapp.web.models.scenes import OnScreen, WithRealCards
from webapp.web.pages import Form, View, problem, render

blueprint = Blueprint("perform", __name__, url_prefix="/perform")

MAX_STATE = 7600  # Characters of seal and choices in one address. nginx stops at 8 KB.


def _read_note(text: str) -> str:
    note = text.replace("\r\n", "\n").strip()
    if len(note) > MAX_NOTE:
        raise Illegal(_("The note has {count} characters, and the limit is {most}.", count=len(note), most=MAX_NOTE))
    return note


def _chosen(seed: int) -> Show:
    """The routine that ``sealed`` or ``trick`` names, or else the first."""
    if sealed := link_field("sealed"):
        return Show(OWN, sealed, seed)
    if (name := link_field("trick") or next(iter(REPERTOIRE))) not in REPERTOIRE:
        abort(404)
    return Show(name, None, seed)


@blueprint.get("")
def send() -> Response:
    form, show = Form(request.args), _chosen(seed=1)

    def read_link(text: str) -> str:
        link = invitation(show.name, show.sealed, _read_note(text))
        if len(absolute(link)) > MAX_LINK:
            raise too_long()
        return link

    link = form.read("note", read_link) or ""
    # The form sends itself as it is edited, but is a draft until its button has been pressed.
    named = any(field in request.args for field in ("trick", "sealed", "note"))
    made = named and (link_switch("make") or not link_switch("draft"))
    return render(Send(form, show, made, link if made else ""), form.status)


@blueprint.get("/crib")
def crib() -> Response:
    return render(Crib(_chosen(link_number("deal") or 1)))


@blueprint.get("/<name>")
def perform(name: str) -> Response:
    return _performing(name, _scene)


@blueprint.get("/<name>/why")
def why(name: str) -> Response:
    def explain(show: Show) -> View:
        run = example(show.script) if show.real else _run(show).completed()
        view = Explanation(show, run)
        view.step = link_number("step", 0, len(view.moments) - 1) or 0
        return view

    return _performing(name, explain)


def _performing(name: str, make: Callable[[Show], View]) -> Response:
    if name != OWN and name not in REPERTOIRE:
        offers = [(_("Open the trick it begins"), invitation(each)) for each in REPERTOIRE if each.startswith(name)]
        return problem(404, _("There's no such trick"), _("The link may have been cut short."), offers)
    sealed = link_field("sealed") if name == OWN else None
    try:
        return render(make(Show(name, sealed, link_number("deal") or new_seed(), link_switch("real"))))
    except Refusal as refusal:
        offers = [(_("Start the trick from the beginning"), invitation(name, sealed))]
        if refusal.field == "sealed":
            offers = [(_("Try another trick"), url("perform.perform", name=next(iter(REPERTOIRE))))]
        return problem(400, _("That can't be performed"), str(refusal), offers)


def _scene(show: Show) -> View:
    found, run = scenes(show.script, show.real), _run(show)
    if not (at := link_number("at", 0, len(found))):
        return Cover(show, _read_note(request.args.get("note", "")))
    run, at = (example(show.script), at) if show.real else reach(run, found, at)
    if found[at - 1].kind == "reveal":
        return SendBack(show, run, found, at) if link_switch("share") else Reveal(show, run, found, at)
    if found[at - 1].kind == "spread":
        return Spread(show, run, found, at, spread=show.real or link_switch("spread"))
    return (WithRealCards if show.real else OnScreen)(show, run, found, at)


def _run(show: Show) -> Run:
    """Whatever the friend does, the rest of the trick and a replay of it all must still fit in a link."""
    trick = show.script.trick
    run = link_run(trick)
    if isinstance(run.act, Mix) and run.choices:
        later = [move for act in trick.acts[run.point.act + 1 :] for move in act.written(trick.size)]
        state = len(show.sealed or "") + len(write([*run.choices, *later]))
        if state > MAX_STATE or not fits_link([*run.game.done, *later, FLIP_ALL]):
            raise Illegal(_("That is as much mixing as will fit in a link."))
    return run
