"""A reader going through screens with everything in the address: their answer, and the live cards."""

from dataclasses import dataclass

from flask import abort, request

from webapp.chance import Chance
from webapp.content.gallery import walkthrough
from webapp.content.questions import Choice, Question
from webapp.content.screens import Cards, Screen, Setting
from webapp.errors import Illegal
from webapp.language import _
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import FINISH
from webapp.web.links import link_moves, link_switch
from webapp.web.models.parts import Attempt, verdict
from webapp.web.pages import Form


def attempt(question: Question | None) -> Attempt:
    if question is None:
        return Attempt(revealed=True)
    tried = Attempt(Form(request.args), revealed=link_switch("show"), hint=link_switch("hint"))
    if "answer" in request.args and not (tried.revealed or tried.hint):
        tried.given = tried.form.read("answer", question.read)
        tried.status = tried.form.status
        if tried.given is not None:
            tried.right, tried.verdict = tried.given in question.right, verdict(question, tried.given)
            tried.revealed = tried.right or isinstance(question, Choice)
            if not tried.revealed:
                tried.form.errors["answer"] = question.nudge(tried.given)
    return tried


def link_game(cards: Cards | None) -> Game | None:
    """The live cards of a screen. Each size always has the same packet, so the address needs only the moves."""
    if cards is None:
        return None
    moves = link_moves(cards.size, cards.offers) if "moves" in request.args else list(cards.opening)
    if "move" in request.args and FINISH in moves[-2:-1]:
        raise Illegal(_("These cards are finished. Start over to try again."))
    return Game.of(random_packet(cards.size, Chance(cards.size)), moves)


@dataclass
class Place:
    """One screen of a walkthrough, and the slugs of those on either side."""

    screen: Screen
    slug: str
    number: int  # From 0.
    count: int
    previous: str | None
    following: str | None


def place(family: str, setting: Setting, slug: str) -> Place:
    entries = walkthrough(family, setting)
    if slug not in entries:
        abort(404)
    slugs, number = [None, *entries, None], list(entries).index(slug)
    return Place(entries[slug].make(setting), slug, number, len(entries), slugs[number], slugs[number + 2])
