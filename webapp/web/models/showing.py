"""What a live class has on its projector."""

from collections import Counter
from dataclasses import dataclass

from webapp.classroom.names import pupil_names
from webapp.classroom.results import Bar, tally
from webapp.classroom.room import Pupil, Room
from webapp.classroom.wall import wall
from webapp.content.questions import Verdicts
from webapp.tricks.game import Game
from webapp.web.models.hands import board_of
from webapp.web.models.parts import Stage
from webapp.web.models.runs import GameBoard
from webapp.web.pages import View


@dataclass
class Showing(View):
    live = False  # Whether the cards can be moved here.

    room: Room
    pupils: list[Pupil]

    def __post_init__(self) -> None:
        room = self.room
        self.step, self.names = room.current, pupil_names()
        self.revealed = room.is_revealed(self.step)
        self.spaced_code = f"{room.code[:3]} {room.code[3:]}"
        self.tally = self._tally()
        self.star = next((pupil for pupil in self.pupils if pupil.seat == room.spotlight), None)
        self.run = room.run(self.star) if self.star else None
        self.frame = self.run and GameBoard(Game.of(self.run.start, self.run.done[: room.frame]))

    def _tally(self) -> list[Bar]:
        """Verdicts are counted move by move."""
        question = self.step.screen.question
        if not isinstance(question, Verdicts):
            return tally(self.step, self.pupils, self.revealed)
        given = Counter(part for pupil in self.pupils for part in (pupil.answer(self.step) or "").split("."))
        right = question.right[0].split(".") * self.revealed
        parts = [part for move in question.moves for part in question.options(move)]
        return [Bar(question.show(part), given[part], part in right) for part in parts]

    @property
    def stage(self) -> Stage:
        room, screen, hand = self.room, self.step.screen, self.room.board_hand
        if screen.is_wall:
            hands = {self.names[pupil.name]: room.hand(pupil, self.step) for pupil in self.pupils}
            screen = wall(screen, hands, self.revealed)
        board = board_of(screen, hand, self.revealed, self.live) if hand else None
        shown = self.tally if room.show_tally and not self.live else ()
        return Stage(screen, self.revealed, room.may_recap(self.step), board, shown)

    @property
    def newcomers(self) -> str:
        return " · ".join(self.names[pupil.name] for pupil in self.pupils[-12:])
