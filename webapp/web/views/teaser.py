"""The teaser: its walkthrough, the solver, new puzzles and worksheets, and the children's game."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, abort, request

from webapp.chance import new_seed
from webapp.teaser.counting import deal_round
from webapp.teaser.dealer import Budget
from webapp.teaser.generator import LEVELS, MAX_PUZZLES, puzzles
from webapp.teaser.rules import LIMITS, Rules, read_gaps
from webapp.teaser.solver import BUDGET, dealt, solve
from webapp.teaser.walkthrough import algebra, walkthrough
from webapp.typed import read_card, read_within
from webapp.web.links import address, link_field, link_number, link_switch
from webapp.web.pages import Form, page, see_other
from webapp.web.reading import attempt, place

blueprint = Blueprint("teaser", __name__, url_prefix="/teaser")

PUBLISHED = Rules()


class BadRules(Exception):
    def __init__(self, form: Form) -> None:
        self.form = form


@blueprint.errorhandler(BadRules)
def _show_bad_rules(error: BadRules) -> Response:
    """Whichever page was given them, bad rules go to the solver's form, where they can be mended."""
    return page("teaser/solve.html", 400, form=error.form, limits=LIMITS, solution=None)


def _rules() -> Rules:
    """Read the rules in the address. A field that is left out or blank has its published value."""
    form = Form({name: link_field(name) or usual for name, usual in PUBLISHED.fields().items()})
    values: dict[str, Any] = {name: form.read(name, read_within, *limits) for name, limits in LIMITS.items()}
    values["gaps"] = form.read("gaps", read_gaps)
    if form.errors:
        raise BadRules(form)
    return Rules(**values)


def _variant(rules: Rules) -> Mapping[str, str]:
    return {} if rules == PUBLISHED else rules.fields()


@blueprint.get("")
@blueprint.get("/<slug>")
def step(slug: str = "puzzle") -> Response:
    rules = _rules()
    screens = walkthrough(rules)
    if slug not in screens and slug in walkthrough(PUBLISHED):  # These rules have no answer to go on with.
        return see_other(address("/teaser/card", **_variant(rules), show=1))
    context = place(screens, slug)
    screen, seed = context["screen"], link_number("deal")
    if slug == "deal" and seed:
        answer = dealt(rules, screen.facts["answer"], Budget(BUDGET), seed)
        context["screen"] = replace(screen, facts={"rules": rules, "answer": answer})
    tried = attempt(screen.question)
    tapped = read_card(link_field("card")) if link_field("card") else None
    return page(
        "teaser/step.html", tried.status, tried=tried, variant=_variant(rules), tapped=tapped, levels=LEVELS,
        next_deal=(seed or 0) + 1, **context,
    )  # fmt: skip


@blueprint.get("/solve")
def solver() -> Response:
    rules = _rules()
    # The bare address is only the form: it must not spoil the published puzzle.
    solution = solve(rules) if any(name in request.args for name in rules.fields()) else None
    return page("teaser/solve.html", form=Form(rules.fields()), limits=LIMITS, solution=solution)


@blueprint.get("/new")
def new() -> Response:
    (puzzle,) = puzzles(link_number("level", 1, len(LEVELS)) or 2, 1, new_seed())
    return see_other(address("/teaser", **puzzle.rules.fields()))


@blueprint.get("/worksheet", defaults={"part": "worksheet"})
@blueprint.get("/key", defaults={"part": "key"})
def sheet(part: str) -> Response:
    form = Form({"level": link_field("level") or "2", "count": link_field("count") or "6"})
    level, count = (
        form.read("level", read_within, 1, len(LEVELS)),
        form.read("count", read_within, 1, MAX_PUZZLES),
    )
    seed = link_number("seed")
    if level and count and seed is None:
        if part == "key":
            abort(404)  # A key without its sheet's seed would be the key to some other sheet.
        return see_other(address(request.path, level=level, count=count, seed=new_seed()))
    return page(
        f"teaser/{'worksheet' if form.errors else part}.html", form.status, form=form, levels=LEVELS, level=level,
        most=MAX_PUZZLES, algebra=algebra, seed=seed, which={"level": level, "count": count, "seed": seed},
        puzzles=puzzles(level, count, seed or 0) if level and count else [],
    )  # fmt: skip


@blueprint.get("/game")
def game() -> Response:
    rules, seed, now = _rules(), link_number("deal"), int(time.time())
    if seed is None:
        since = now if link_switch("clock") else None
        return see_other(address(request.path, **_variant(rules), deal=new_seed(), since=since))
    played = deal_round(rules, seed)
    question, since = played.question, link_number("since", 0, 10**11)
    tried, state = attempt(question), {**_variant(rules), "deal": seed}
    if tried.right and since is not None:  # Stop the clock, so that a reload shows the same time.
        return see_other(address(request.path, **state, answer=tried.given, seconds=max(0, now - since)))
    return page(
        "teaser/game.html", tried.status, played=played, question=question, tried=tried, variant=_variant(rules),
        state=state | {"since": since}, running=None if since is None else max(0, now - since),
        seconds=link_number("seconds", 0, 10**11),
    )  # fmt: skip
