"""A reader going through screens with everything in the address: their answer, and the live cards."""

from dataclasses import dataclass, field
from typing import Any

from flask import abort, request

from webapp.chance import Chance
from webapp.screens import Cards, Question, Screen
from webapp.tricks.game import Game, deal
from webapp.web.links import link_moves, link_switch
from webapp.web.pages import Form


@dataclass
class Attempt:
    """A try at a question. Any guess among choices shows the answer; a typed answer must be right."""

    form: Form = field(default_factory=Form)
    given: str | None = None
    right: bool = False
    revealed: bool = False
    hint: bool = False
    status: int = 200

    @property
    def fields(self) -> dict[str, object]:
        """What keeps this attempt in the address."""
        if not self.revealed:
            return {}
        return {"show": 1} if self.given is None else {"answer": self.given}


def attempt(question: Question | None) -> Attempt:
    if question is None:
        return Attempt(revealed=True)
    tried = Attempt(Form(request.args), revealed=link_switch("show"), hint=link_switch("hint"))
    if "answer" in request.args and not (tried.revealed or tried.hint):
        tried.given = tried.form.read("answer", question.read)
        tried.status = tried.form.status
        if tried.given is not None:
            tried.right = tried.given in question.right
            tried.revealed = tried.right or bool(question.choices)
            if not tried.revealed:
                tried.form.errors["answer"] = question.nudge(tried.given)
    return tried


def link_game(cards: Cards | None) -> Game | None:
    """The live cards of a screen. Each size always has the same deal, so the address needs only the moves."""
    if cards is None:
        return None
    moves = link_moves(cards.size, cards.offers) if "moves" in request.args else list(cards.opening)
    return Game.of(deal(cards.size, Chance(cards.size)), moves)


def place(screens: dict[str, Screen], slug: str) -> dict[str, Any]:
    """What a template needs to show one screen of a walkthrough and lead on from it."""
    if slug not in screens:
        abort(404)
    slugs = list(screens)
    number = slugs.index(slug)
    return {
        "screen": screens[slug],
        "slug": slug,
        "number": number,
        "count": len(slugs),
        "previous": slugs[number - 1] if number else None,
        "following": slugs[number + 1] if number + 1 < len(slugs) else None,
    }
