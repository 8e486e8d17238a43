"""Why it works: a guess, then the answer, then live cards to test it on."""

from flask import Blueprint, Response

from webapp.tricks.why import walkthrough
from webapp.web.pages import page
from webapp.web.reading import attempt, link_game, place

blueprint = Blueprint("why", __name__, url_prefix="/why")


@blueprint.get("")
@blueprint.get("/<slug>")
def step(slug: str = "mats") -> Response:
    screens = walkthrough()
    context = place(screens, slug)
    screen, following = screens[slug], screens.get(context["following"])
    tried = attempt(screen.question)
    # The reader's own mixing goes on to the next screen, if that one opens on mixed cards.
    carries = bool(following and following.cards and following.cards.opening)
    return page("why/step.html", tried.status, tried=tried, game=link_game(screen.cards), carries=carries, **context)
