"""A screen of "Why it works"."""

from dataclasses import dataclass

from webapp.content.screens import Screen
from webapp.language import _
from webapp.tricks.notation import write
from webapp.web.links import url
from webapp.web.models.parts import Attempt, Board, Control
from webapp.web.pages import View
from webapp.web.walks import Place


@dataclass
class WhyStep(View):
    template = "why/step.html"

    place: Place
    tried: Attempt
    board: Board | None
    following: Screen | None

    @property
    def fields(self) -> dict[str, str]:
        return {"moves": write(self.board.game.done)} if self.board else {}

    @property
    def onward(self) -> list[Control]:
        place, cards = self.place, self.following and self.following.cards
        back = [Control("previous", _("Back"), url("why.step", slug=place.previous))] if place.previous else []
        if not (self.tried.revealed and place.following):
            return back
        # The reader's own mixing goes on to the next screen, if that one opens on the same cards, mixed.
        game = self.board and self.board.game
        moves = game.done if game and game.done and cards and cards.opening and cards.size == game.size else None
        return [*back, Control("next", _("Next"), url("why.step", slug=place.following, moves=moves), look="primary")]
