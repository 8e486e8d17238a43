"""The lab: build a trick and have it proved or refuted. The address always holds the trick in the notation."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from flask import Blueprint, Response, request

from webapp.chance import Chance
from webapp.content.performance import seal
from webapp.content.repertoire import REPERTOIRE
from webapp.content.wording import label, prediction, recent
from webapp.errors import Refusal
from webapp.tricks.claims import Up
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import ANY_CUT, Move, parse, read_move
from webapp.tricks.notation import MAX_CARDS, MAX_MOVE_TEXT, MIN_CARDS, read_packet, words, write
from webapp.tricks.prover import decide, true_count
from webapp.tricks.trick import FIELDS, Trick
from webapp.typed import read_number, read_within
from webapp.web.links import link_field, url
from webapp.web.pages import Form, page, see_other

blueprint = Blueprint("lab", __name__, url_prefix="/lab")

LISTS = ("setup", "mix", "finish")
SHOWN_MOVES = 30  # A longer list is edited as text.


@cache
def _starting_points() -> dict[str, dict[str, Trick]]:
    tricks = {recipe.title: recipe.routine(Chance(1)).trick for recipe in REPERTOIRE.values()}
    usual = next(iter(tricks.values()))
    what_ifs = {
        "Nine cards": replace(usual, cards=usual.cards[:9], claim=Up(9 // 2)),
        "Turn three": Trick.of_three(usual.cards, [], [parse("t3"), ANY_CUT], usual.finish, usual.claim),
        "Turn four": Trick.of_three(usual.cards, [], [parse("t4"), ANY_CUT], usual.finish, usual.claim),
        "Turn two without swapping": Trick.of_three(
            usual.cards, [], [parse("f1-2"), ANY_CUT], usual.finish, usual.claim
        ),
    }
    return {"What if…": what_ifs, "Start from": tricks}


@blueprint.get("")
def index() -> Response:
    typed = {name: link_field(name) for name in FIELDS}
    if not any(name in request.args for name in FIELDS):
        typed = next(iter(_starting_points()["Start from"].values())).fields()
    return _show(Form(typed))


@blueprint.get("/edit")
def edit() -> Response:
    """Fold what was chosen in the form's controls into the notation, and go to the trick's own address."""
    args = request.args
    form = Form({name: args.get(name, "") for name in (*FIELDS, "size", "count")})
    typed = form.typed
    resized = typed["size"] != args.get("size-was", typed["size"])
    if ("deal" in args or resized) and (size := form.read("size", read_within, MIN_CARDS, MAX_CARDS)):
        typed["cards"] = write(random_packet(size))
    for name in LISTS:
        kept = [move for place, move in enumerate(words(typed[name])) if args.get("drop") != f"{name}-{place}"]
        typed[name] = write(kept + words(args.get(f"add-{name}", "")))
    if args.get("kind") == "apart":
        typed["claim"] = write(["apart", *args.getlist("named")])
    else:
        count = form.read("count", read_number)
        typed["claim"] = f"up{count or 0}"
    trick, _ = Trick.check(typed)
    return see_other(url("lab.index", **trick.fields())) if trick and not form.errors else _show(form)


def _show(form: Form) -> Response:
    trick, refusals = Trick.check(form.typed)
    form.errors |= {refusal.field: str(refusal) for refusal in refusals}
    cards = Form(form.typed).read("cards", read_packet) or []
    kind, *named = words(form.typed["claim"].upper())[: MAX_CARDS + 1] or ["UP"]
    form.typed.setdefault("count", "" if kind == "APART" else kind.removeprefix("UP"))
    form.typed.setdefault("size", str(len(cards) or ""))
    if trick:  # Show cards the way people would type them.
        form.typed["cards"], named = " ".join(trick.cards), list(trick.claim.named)
        if isinstance(trick.claim, Up) and "count" not in form.errors:
            form.typed["count"] = str(trick.claim.count)
    return page(
        "lab/index.html",
        form.status,
        form=form,
        prediction=prediction,
        recent=recent,
        any_cut=ANY_CUT,
        cards=cards,
        apart=kind == "APART",
        named=named,
        lists={name: _labelled(words(form.typed[name])) for name in LISTS},
        menu={name: list(moves) for name, moves in _menu(len(cards) or MAX_CARDS).items()},
        starting_points=_starting_points(),
        trick=None if form.errors else trick,
        **(_verdict(trick) if trick and not form.errors else {}),
    )


def _verdict(trick: Trick) -> dict[str, Any]:
    verdict = decide(trick)
    mixing = list(map(parse, verdict.counterexample or []))
    if verdict.holds:
        return {"holds": True, "sealed": seal(trick)}
    run = Game.of(trick.cards, trick.moves(mixing))
    run.trim(MAX_MOVE_TEXT)
    instead = true_count(trick)
    return {
        "holds": False,
        "mixing": mixing,
        "run": run,
        "instead": instead and replace(trick, claim=instead),
    }


def _labelled(moves: list[str]) -> list[str] | None:
    """Name each move of a list, even one that is wrong, so that it can be taken out."""

    def name(move: str) -> str:
        try:
            return label(ANY_CUT if move == ANY_CUT else read_move(move, MAX_CARDS))
        except Refusal:
            return move

    return [name(move.lower()) for move in moves] if len(moves) <= SHOWN_MOVES else None


def _menu(size: int) -> dict[str, Iterable[Move]]:
    return {
        "Turn as a block": [parse(f"t{count}") for count in range(2, size + 1)],
        "Cut": [parse(f"c{count}") for count in range(1, size)],
        "Turn in place": map(parse, ["even", "all", "f1-2", *(f"f{place}" for place in range(1, size + 1))]),
    }
