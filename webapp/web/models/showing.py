"""What a live class has on its projector."""

from dataclasses import dataclass

from webapp.classroom.names import pupil_names
from webapp.classroom.results import tally
from webapp.classroom.room import Pupil, Room
from webapp.classroom.wall import wall
from webapp.tricks.game import Game
from webapp.web.models.parts import Board, Stage, stored_board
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
        self.tally = tally(self.step, self.pupils, self.revealed)
        self.star = next((pupil for pupil in self.pupils if pupil.seat == room.spotlight), None)
        self.run = room.run(self.star) if self.star else None
        self.frame = self.run and Board(Game.of(self.run.start, self.run.done[: room.frame]))

    @property
    def stage(self) -> Stage:
        room, screen, board = self.room, self.step.screen, None
        if screen.is_wall:
            packets = {self.names[pupil.name]: room.game(pupil, self.step).packet for pupil in self.pupils}
            screen = wall(screen, packets, self.revealed)
        if room.board:
            game = Game.loads(room.board)
            board = (
                stored_board(screen, game, self.revealed) if self.live else Board.on(screen, game, self.revealed, False)
            )
        shown = self.tally if room.show_tally and not self.live else ()
        return Stage(screen, self.revealed, room.may_recap(self.step), board, shown)

    @property
    def newcomers(self) -> str:
        return " · ".join(self.names[pupil.name] for pupil in self.pupils[-12:])
