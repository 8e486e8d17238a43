"""A reader going through screens with everything in the address: their answer, and the live cards.

The field `past` holds how they left the other screens, so that Back and Next find each one as it was. It lists
``slug,answer,hinted,moves``, with dashes between the moves.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flask import abort, request

from webapp.chance import Chance
from webapp.content.gallery import walkthrough
from webapp.content.questions import Choice, Question
from webapp.content.screens import Cards, Maker, Screen, Setting
from webapp.errors import Illegal
from webapp.language import _
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import FINISH, Move
from webapp.tricks.notation import write
from webapp.web.links import link_field, link_moves, link_switch
from webapp.web.models.parts import Attempt, verdict
from webapp.web.pages import Form

MAX_PAST = 2000  # Characters. With a screen's own moves, the address still fits nginx's 8 KB.
SHOWN = "show"  # In place of the answer of a reader who asked to be shown.
_LEFT = re.compile(r"([a-z-]{1,24}),([A-Za-z0-9-]{0,24}),?(1?),?([a-z0-9-]*)")

State = Mapping[str, object]  # The fields that open a screen as it was left.


def attempt(question: Question | None) -> Attempt:
    if question is None:
        return Attempt(revealed=True)
    asks_for_hint = link_switch("hint")
    tried = Attempt(Form(request.args), revealed=link_switch("show"), hint=asks_for_hint or link_switch("hinted"))
    if "answer" in request.args and not (tried.revealed or asks_for_hint):
        tried.given = tried.form.read("answer", question.read)
        tried.status = tried.form.status
        if tried.given is not None:
            tried.right, tried.verdict = tried.given in question.right, verdict(question, tried.given)
            tried.revealed = tried.right or isinstance(question, Choice)
            if not tried.revealed:
                tried.form.errors["answer"] = question.nudge(tried.given)
    return tried


def hinted(tried: Attempt) -> dict[str, object]:
    """What keeps a hint on the screen through further tries."""
    return {"hinted": 1} if tried.hint and not tried.revealed else {}


def kept(tried: Attempt) -> dict[str, object]:
    """What keeps the attempt in an address, if the screen has a question."""
    return hinted(tried) | (tried.fields if tried.given is None else {"answer": tried.given})


def game_of(cards: Cards, moves: Sequence[Move]) -> Game:
    """Each size always has the same packet, so an address needs only the moves."""
    return Game.of(random_packet(cards.size, Chance(cards.size)), moves)


def link_game(cards: Cards | None) -> Game | None:
    """The live cards of a screen."""
    if cards is None:
        return None
    moves = link_moves(cards.size, cards.offers) if "moves" in request.args else list(cards.opening)
    if "move" in request.args and FINISH in moves[-2:-1]:
        raise Illegal(_("These cards are finished. Start over to try again."))
    return game_of(cards, moves)


@dataclass
class Place:
    """One screen of a walkthrough, and the slugs of those on either side."""

    screen: Screen
    slug: str
    number: int  # From 0.
    count: int
    previous: str | None
    following: str | None
    past: dict[str, State]  # By slug, the screen left longest ago first.

    @property
    def fields(self) -> dict[str, object]:
        """What this screen's forms send along."""
        return {"past": write(_written(self.past)) or None}

    def to(self, slug: str, state: State) -> dict[str, object]:
        """The fields of a link to another screen, leaving this one in that state."""
        past = self.past | {self.slug: state if self.screen.question else {"moves": state.get("moves")}}
        return {"slug": slug, **past.pop(slug, {}), "past": _written(past) or None}


def _written(past: Mapping[str, State]) -> list[str]:
    """The screens left most recently get the room."""
    entries: list[str] = []
    for slug, state in reversed(list(past.items())):
        answer, moves = SHOWN if state.get("show") else state.get("answer", ""), state.get("moves")
        entry = f"{slug},{answer},{state.get('hinted', '')},"
        if isinstance(moves, list) and len(write([*entries, entry, *moves])) <= MAX_PAST:
            entry += "-".join(moves)
        if (entry := entry.rstrip(",")) != slug:
            entries.append(entry)
    return entries[::-1]


def _read(text: str) -> dict[str, State]:
    past: dict[str, State] = {}
    for match in filter(None, map(_LEFT.fullmatch, text.split("."))):
        slug, answer, hint, moves = match.groups()
        fields = {"show" if answer == SHOWN else "answer": 1 if answer == SHOWN else answer, "hinted": hint}
        past[slug] = {name: value for name, value in (fields | {"moves": moves and moves.split("-")}).items() if value}
    return past


def place(family: str, setting: Setting, slug: str, openers: Mapping[str, Maker] | None = None) -> Place:
    """The `openers` are screens that come first, and that no lesson has."""
    makers = {**(openers or {}), **{name: entry.make for name, entry in walkthrough(family, setting).items()}}
    if slug not in makers:
        abort(404)
    slugs, number = [None, *makers, None], list(makers).index(slug)
    past = {name: state for name, state in _read(link_field("past")).items() if name in makers and name != slug}
    return Place(makers[slug](setting), slug, number, len(makers), slugs[number], slugs[number + 2], past)
