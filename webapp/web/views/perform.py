"""Performances: choosing a trick to send, and the screens that the friend goes through.

The whole state is in the address, so nothing that merely fetches a link can advance it for anyone else.
"""

from flask import Blueprint, Response, abort, request

from webapp.chance import Chance, new_seed
from webapp.content.performance import scenes, unseal
from webapp.content.three_acts import REPERTOIRE, plain_routine
from webapp.errors import Illegal, Refusal
from webapp.tricks.moves import FLIP_ALL
from webapp.web.links import link_field, link_moves, link_number, link_switch, url
from webapp.web.models.parts import Board, Control
from webapp.web.pages import Form, page, problem

blueprint = Blueprint("perform", __name__)

MAX_NOTE = 280
OWN = "own"  # The name in the address of a trick from the lab.


def _read_note(text: str) -> str:
    note = text.replace("\r\n", "\n").strip()
    if len(note) > MAX_NOTE:
        raise Illegal(f"The note has {len(note):,} characters, and the limit is {MAX_NOTE}.")
    return note


def _link(name: str, sealed: str | None, note: str = "") -> str:
    # The note is never last, where a sentence's full stop would join it.
    return url("perform.perform", name=name, sealed=sealed, note=note or None, v=1 if note else None)


@blueprint.get("/perform")
def send() -> Response:
    form, name, sealed = Form(request.args), link_field("trick"), link_field("sealed") or None
    if sealed:
        unseal(sealed)
    elif name and name not in REPERTOIRE:
        abort(404)
    note, name = form.read("note", _read_note), name or next(iter(REPERTOIRE))
    link = _link(OWN if sealed else name, sealed, note) if request.args and note is not None else ""
    return page(
        "perform/send.html", form.status, form=form, tricks=REPERTOIRE, name=name, sealed=sealed, link=link,
        max_note=MAX_NOTE,
    )  # fmt: skip


@blueprint.get("/perform/<name>")
def perform(name: str) -> Response:
    if name != OWN and name not in REPERTOIRE:
        offers = [("Open the trick it begins", _link(each, None)) for each in REPERTOIRE if each.startswith(name)]
        return problem(404, "There's no such trick", "The link may have been cut short.", offers=offers)
    sealed = link_field("sealed") if name == OWN else None
    own = None if sealed is None else plain_routine(unseal(sealed))
    try:
        note = _read_note(request.args.get("note", ""))
        seed, real = link_number("deal") or new_seed(), link_switch("real")
        routine = own or REPERTOIRE[name].routine(Chance(seed))
        # Whatever the spectator does, a link to the whole run, with the reveal's last turn, must still open.
        mixing = link_moves(len(routine.trick.cards), routine.trick.mix, reserved=routine.trick.moves([FLIP_ALL]))
        script = scenes(routine, mixing, real)
        at = link_number("at", 0, len(script)) or 0
    except Refusal as refusal:
        offers = [("Start the trick from the beginning", _link(name, sealed))]
        return problem(400, "That can't be performed", str(refusal), offers=offers)
    state = {"sealed": sealed, "deal": seed}
    if not at:
        return page(
            "perform/cover.html",
            note=note,
            begin=Control("next", "Begin", url("perform.perform", name=name, **state, at=1), look="primary"),
            real=Control("real", "I have real cards", url("perform.perform", name=name, **state, at=1, real=1)),
        )
    return page(
        "perform/scene.html",
        routine=routine,
        scene=script[at - 1],
        real=real,
        mixing=mixing,
        path=url("perform.perform", name=name),
        name=name,
        Board=Board,
        Control=Control,
        state=state | {"real": 1 if real else None},
        at=at,
        resend=url("perform.send", trick=None if sealed else name, sealed=sealed),
    )


@blueprint.get("/perform/crib")
def crib() -> Response:
    abort(404)
