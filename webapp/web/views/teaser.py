"""The teaser: its walkthrough, the solver, new puzzles and worksheets, and the children's game."""

import time
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, request

from webapp.chance import MAX_SEED, new_seed
from webapp.content.gallery import walkthrough
from webapp.content.puzzles import hand_question, read_sheet_number
from webapp.content.screens import Setting
from webapp.content.teaser import deal_for, solved, totals_for, which_card
from webapp.teaser.counting import new_round
from webapp.teaser.generator import LEVELS, MAX_PUZZLES, MAX_SHEET, puzzles, sheet_seed, spelled_by
from webapp.teaser.partition import Budget
from webapp.teaser.rules import LIMITS, Rules, read_gaps
from webapp.teaser.solver import BUDGET, Candidate, solve, with_hands
from webapp.typed import read_card, read_within
from webapp.web.links import link_field, link_number, link_switch, link_value, url
from webapp.web.models.teaser import CountingGame, FindSheet, Key, Solver, TeaserStep, Worksheet, variant
from webapp.web.pages import Form, render, see_other
from webapp.web.walks import Place, attempt, hinted, place

blueprint = Blueprint("teaser", __name__, url_prefix="/teaser")


class BadRules(Exception):
    def __init__(self, form: Form) -> None:
        self.form = form


@blueprint.errorhandler(BadRules)
def _show_bad_rules(error: BadRules) -> Response:
    """Whichever page was given them, bad rules go to the solver's form, where they can be mended."""
    return render(Solver(error.form), 400)


def _rules() -> Rules:
    """Read the rules in the address. A field that is left out or blank has its published value."""
    form = Form({name: link_value(name) or usual for name, usual in Rules().fields().items()})
    values: dict[str, Any] = {name: form.read(name, read_within, *limits) for name, limits in LIMITS.items()}
    values["gaps"] = form.read("gaps", read_gaps)
    if form.errors:
        raise BadRules(form)
    return Rules(**values)


@blueprint.get("")
def index() -> Response:
    return step("puzzle")


@blueprint.get("/<slug>")
def step(slug: str) -> Response:
    rules = _rules()
    setting = Setting(rules=rules)
    if slug not in walkthrough("teaser", setting) and slug in walkthrough("teaser", Setting()):
        return see_other(url("teaser.step", slug="card", **variant(rules), show=1))  # No answer to go on with.
    here, seed = place("teaser", setting, slug), link_number("deal")
    if slug == "puzzle":
        here.screen = replace(here.screen, question=which_card(rules))
    elif slug == "totals":
        here.screen = totals_for(rules, _found(rules, here))
    elif slug == "deal":
        answer = _found(rules, here)
        here.screen = deal_for(rules, with_hands(rules, answer, Budget(BUDGET), seed) if seed else answer)
    tried = attempt(here.screen.question)
    tapped = read_card(link_field("card")) if link_field("card") else None
    return render(TeaserStep(here, rules, tried, tapped, seed or 0), tried.status)


def _found(rules: Rules, here: Place) -> Candidate:
    """Of several answers, go on with the one that the reader gave."""
    given = [here.past.get(slug, {}).get("answer") for slug in ("card", "puzzle")]
    answers = solved(rules).answers
    return next((answer for card in given for answer in answers if answer.card == card), answers[0])


@blueprint.get("/solve")
def solver() -> Response:
    rules = _rules()
    # The bare address is only the form: it must not spoil the published puzzle.
    solution = solve(rules) if any(name in request.args for name in rules.fields()) else None
    return render(Solver(Form(rules.fields()), solution))


@blueprint.get("/new")
def new() -> Response:
    (puzzle,) = puzzles(link_number("level", 1, len(LEVELS)) or 2, 1, new_seed())
    return see_other(url("teaser.index", **puzzle.rules.fields()))


@blueprint.get("/worksheet")
def worksheet() -> Response:
    return _sheet(Worksheet)


@blueprint.get("/key")
def key() -> Response:
    if not link_value("seed"):
        return see_other(url("teaser.find"))  # A key without its sheet's seed would be the key to some other sheet.
    return _sheet(Key)


def _sheet(view: type[Worksheet]) -> Response:
    seed = None if link_switch("new") else link_number("seed", 0, MAX_SHEET)
    usual_level, usual_count = spelled_by(seed or 0) or (2, 6)
    form = Form({"level": link_value("level") or str(usual_level), "count": link_value("count") or str(usual_count)})
    level, count = form.read("level", read_within, 1, len(LEVELS)), form.read("count", read_within, 1, MAX_PUZZLES)
    if not (level and count):
        return render(Worksheet(form, level or 2, seed, []), form.status)
    if seed is None:
        return see_other(url("teaser.worksheet", level=level, count=count, seed=sheet_seed(level, count, new_seed())))
    if seed > MAX_SEED:
        seed = sheet_seed(level, count, seed)
    return render(view(form, level, seed, puzzles(level, count, seed)))


@blueprint.get("/find")
def find() -> Response:
    form = Form(request.args)
    seed = form.read("sheet", read_sheet_number) if "sheet" in request.args else None
    if seed is not None and spelled_by(seed):
        return see_other(url("teaser.key", seed=seed))
    return render(FindSheet(form, seed), form.status)


@blueprint.get("/game")
def game() -> Response:
    rules, seed, now = _rules(), link_number("deal"), int(time.time())
    if seed is None:
        return see_other(
            url("teaser.game", **variant(rules), deal=new_seed(), since=now if link_switch("clock") else None)
        )
    played = new_round(rules, seed)
    question, since = hand_question(played), link_number("since", 0, 10**11)
    tried, fields = attempt(question), {**variant(rules), "deal": seed}
    running = None if since is None else max(0, now - since)
    if tried.right and running is not None:  # Stop the clock, so that a reload shows the same time.
        return see_other(url("teaser.game", **fields, answer=tried.given, seconds=running))
    seconds = link_number("seconds", 0, 10**11)
    fields |= {"since": since, **hinted(tried)}
    return render(CountingGame(played, question, tried, fields, running, seconds), tried.status)
