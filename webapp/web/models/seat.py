"""A live class, for a pupil: the ways in, and their seat."""

import json
from dataclasses import dataclass, field

from webapp.cards import count_up
from webapp.classroom.names import new_token, pupil_names
from webapp.classroom.room import Pupil, Room
from webapp.content.questions import MAX_ANSWER
from webapp.content.wording import in_words
from webapp.language import _
from webapp.tricks.game import Game
from webapp.tricks.moves import FINISH, TURN_TWO
from webapp.web.links import url
from webapp.web.models.parts import Board, Control, stored_board, verdict
from webapp.web.pages import Form, View


@dataclass
class AskCode(View):
    template = "class/code.html"

    form: Form = field(default_factory=Form)
    ticket: str = field(default_factory=new_token)


@dataclass
class Door(View):
    template = "class/join.html"

    room: Room
    removed: bool
    ticket: str = field(default_factory=new_token)


@dataclass
class Seat(View):
    template = "class/seat.html"
    most = MAX_ANSWER

    room: Room
    pupil: Pupil
    form: Form = field(default_factory=Form)
    refused: str = ""
    preview: bool = False

    def __post_init__(self) -> None:
        room, pupil = self.room, self.pupil
        self.step = step = room.step_of(pupil)
        self.screen, self.question = step.screen, step.screen.question
        self.revealed, self.recap = room.is_revealed(step), room.may_recap(step)
        self.asking, self.given = room.is_asking(pupil, step.slug), pupil.answer(step)
        self.paused = room.paused and not room.ended
        self.name = _("Pupil's view") if self.preview else pupil_names()[pupil.name]
        self.path = url("seat.seat", code=room.code)
        self.here = url("controls.preview", code=room.code) if self.preview else self.path
        self.screen_id = f"{step.slug} {self.revealed} {self.paused} {room.ended}"
        self.drafts = f"{room.code}/{pupil.seat}/"  # With a slug, this names a draft in the browser.
        self.board = self._board()

    def _board(self) -> Board | None:
        if not self.screen.cards or self.screen.cards.packet == "board":
            return None
        board = stored_board(self.screen, self.room.game(self.pupil, self.step), self.revealed)
        board.primary = TURN_TWO if self.screen.done and not board.game.well_mixed else None
        return board

    @property
    def on_wall(self) -> tuple[Game, str]:
        game = self.room.game(self.pupil, self.step).then([FINISH] * self.revealed)
        up = in_words(count_up(game.packet))
        return game, _("You have {many} face up.", many=up) if self.revealed else _("Wait for it…")

    @property
    def receipts(self) -> str:
        """What has arrived for each step, so that the page can let go of those drafts."""
        return json.dumps({slug: reply["typed"] for slug, reply in self.pupil.replies.items()})

    @property
    def typed(self) -> str:
        return self.pupil.replies[self.step.slug]["typed"] if self.given is not None else ""

    @property
    def saved(self) -> str:
        if self.given is None:
            return ""
        if not self.question:
            return _("Your teacher knows you're ready.")
        return _("Sent. You can still change it.")

    @property
    def done_look(self) -> str:
        return "chosen" if self.given else "primary" if self.board and self.board.game.well_mixed else ""

    @property
    def feedback(self) -> tuple[str, str] | None:
        """The verdict and any nudge, once the answer is out."""
        question = self.question
        if not (question and question.right and self.revealed):
            return None
        wrong = self.given if self.given not in question.right else None
        return verdict(question, self.given), question.nudges.get(wrong or "", "")

    @property
    def walks(self) -> list[Control]:
        steps = self.room.neighbours(self.step) if self.room.own_pace else ()
        ways = zip(("previous", "next"), (_("Back"), _("Next")), steps, strict=False)
        return [Control(name, text, name="go", value=step.slug) for name, text, step in ways if step]
