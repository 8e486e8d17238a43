"""A lesson on a projector, with no live class."""

from dataclasses import dataclass

from webapp.classroom.wall import computer_games, wall
from webapp.content.lessons import Step
from webapp.language import _
from webapp.tricks.game import Game
from webapp.tricks.moves import FINISH
from webapp.tricks.notation import write
from webapp.web.models.parts import BACK_KEYS, ONWARD_KEYS, Board, Control, Stage
from webapp.web.pages import View
from webapp.web.plans import Linked


@dataclass
class Slide(View):
    template = "teach/present.html"

    linked: Linked
    step: Step
    revealed: bool
    game: Game | None

    def link(self, step: Step, revealed: bool = False) -> str:
        return self.linked.url("present.slide", slug=step.slug, show=1 if revealed else None)

    @property
    def fields(self) -> dict[str, object]:
        moves = write(self.game.done if self.game else [])
        return {**self.linked.link_fields, "moves": moves, "show": 1 if self.revealed else None}

    @property
    def stage(self) -> Stage:
        screen, board = self.step.screen, None
        if screen.is_wall:
            screen = wall(screen, computer_games(self.linked.lesson.plan.size), self.revealed)
        if self.game:
            board = Board.on(screen, self.game, self.revealed)
            if FINISH in board.offers:
                board.extra = [Control("restart", _("Start over"), self.link(self.step))]
        return Stage(screen, self.revealed, self.linked.lesson.may_recap(self.step, self.step.number), board)

    @property
    def back(self) -> Control:
        before = None if self.revealed else self.linked.lesson.beside(self.step, -1)
        href = self.link(before, before.screen.has_secret) if before else self.link(self.step)
        return Control("previous", _("Back"), href, look="quiet", keys=BACK_KEYS, off=not (before or self.revealed))

    @property
    def onward(self) -> Control:
        if self.step.screen.has_secret and not self.revealed:
            return Control("next", _("Reveal"), self.link(self.step, True), look="primary", keys=ONWARD_KEYS)
        following = self.linked.lesson.beside(self.step, 1)
        href = self.link(following or self.step)
        return Control("next", _("Next"), href, look="primary", keys=ONWARD_KEYS, off=not following)
