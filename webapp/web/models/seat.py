"""A class, for a pupil: their seat."""

import json
from dataclasses import dataclass, field, replace

from webapp.cards import count_up
from webapp.classroom.names import pupil_names
from webapp.classroom.room import MAX_LABEL, Pupil, Room
from webapp.classroom.wall import computer_games, is_squared, on_wall, wall
from webapp.content.performance import stars_of_the_show
from webapp.content.pictures import Picture, Wall
from webapp.content.playing import Playing
from webapp.content.questions import MAX_ANSWER, Verdicts
from webapp.content.wording import in_words
from webapp.language import _
from webapp.tricks.moves import TURN_TWO
from webapp.web.links import url
from webapp.web.models.hands import RoutineBoard, board_of
from webapp.web.models.parts import Board, Control, verdict
from webapp.web.pages import Form, View

OTHER_GAMES = 8  # On the wall of a pupil who is alone.


@dataclass
class Feedback:
    mark: str  # "right", "wrong" or "none".
    verdict: str
    nudge: str = ""
    hint: str = ""


@dataclass
class Seat(View):
    template = "class/seat.html"
    most, longest_name = MAX_ANSWER, MAX_LABEL

    room: Room
    pupil: Pupil
    form: Form = field(default_factory=Form)
    refused: str = ""
    preview: bool = False

    def __post_init__(self) -> None:
        room, pupil = self.room, self.pupil
        self.step = step = room.step_of(pupil)
        self.screen, self.question = step.screen, step.screen.question
        if room.alone and step.screen.text_alone:
            self.screen = replace(step.screen, text=step.screen.text_alone)
        self.revealed, self.marked = room.is_revealed_to(pupil, step), room.is_marked(pupil, step)
        self.recap = room.homework or room.may_recap(step)
        self.asking, self.given = room.is_asking(pupil, step.slug), pupil.answer(step)
        self.paused = room.paused and not room.ended
        self.naming = room.needs_name(pupil) and not self.preview
        self.name = _("Pupil's view") if self.preview else pupil_names()[pupil.name]
        self.path = url("seat.seat", code=room.code)
        self.here = url("controls.preview", code=room.code) if self.preview else self.path
        self.screen_id = f"{step.slug} {self.revealed} {self.paused} {room.ended} {self.naming}"
        self.drafts = f"{room.code}/{pupil.seat}/"  # With a slug, this names a draft in the browser.
        self.board = self._board()

    def _board(self) -> Board | None:
        room, cards = self.room, self.screen.cards
        if not cards or (cards.packet == "board" and not room.alone):
            return None
        board = board_of(self.screen, room.hand(self.pupil, self.step), self.marked)
        if room.alone and not (self.recap or self.marked):
            board.stars = False  # A pupil who is ahead of the class could count an earlier answer from them.
        if (self.screen.done or cards.packet == "board") and not board.game.well_mixed:
            board.primary = TURN_TWO
        return board

    @property
    def own_wall(self) -> tuple[Board, str]:
        """The pupil's part of the wall, and what to say of it."""
        hand, picture = self.room.hand(self.pupil, self.step), self.screen.picture
        board = Board(on_wall(hand, self.revealed), look="squared" if is_squared(hand, self.revealed) else "row")
        if not self.revealed:
            return board, "" if self.room.alone else _("Wait for it…")
        if isinstance(hand, Playing) and isinstance(picture, Wall):
            board.marked = stars_of_the_show(hand.completed)
            return board, _("{ending}.", ending=picture.ending)
        return board, _("You have {many} face up.", many=in_words(count_up(board.game.packet)))

    @property
    def others(self) -> Picture | None:
        """Games that the computer played stand in for the class."""
        if not (self.screen.is_wall and self.room.alone and self.revealed):
            return None
        return wall(self.screen, computer_games(self.room.cards(self.step), OTHER_GAMES), True).picture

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
        if not self.pupil.has_answered(self.step):
            return _("Sent. Now the other moves.")
        if self.marked or (self.room.alone and not self.question):
            return _("Saved.")
        return _("Sent. You can still change it.") if self.question else _("Your teacher knows you're ready.")

    @property
    def can_be_done(self) -> bool:
        """A routine has to be played as far as it goes first."""
        board = self.board
        return bool(self.screen.done) and (board.playing.is_held if isinstance(board, RoutineBoard) else True)

    @property
    def done_look(self) -> str:
        board = self.board
        ready = board.is_ready if isinstance(board, RoutineBoard) else board and board.game.well_mixed
        return "chosen" if self.given else "primary" if ready else ""

    @property
    def feedback(self) -> Feedback | None:
        question, given = self.question, self.given
        if not (question and question.right and self.marked):
            return None
        if given is None or given in question.right:
            return Feedback("right" if given else "none", verdict(question, given))
        said = _("✗ Not yet.") if isinstance(question, Verdicts) else verdict(question, given)
        if self.revealed:
            if isinstance(question, Verdicts):
                return Feedback("wrong", f"✗ {question.nudge(given)}")
            return Feedback("wrong", said, question.nudges.get(given, ""))
        hint = question.hint or (
            _("Try it with the cards, and watch the stars.") if self.board and self.board.mats else ""
        )
        return Feedback("wrong", said, question.nudge(given), hint)

    @property
    def showing(self) -> Control | None:
        if not self.room.may_show(self.pupil, self.step):
            return None
        if self.screen.is_wall:
            return Control("show-me", _("Reveal"), name="show", value=1, look="primary")
        return Control("show-me", _("Show me"), name="show", value=1, look="quiet")

    @property
    def walks(self) -> list[Control]:
        """Next is the obvious thing to press once the step has nothing more to ask."""
        before, following = self.room.neighbours(self.step) if self.room.alone else (None, None)
        screen, board = self.screen, self.board
        if screen.has_secret and (self.room.homework or screen.is_wall):
            ready = self.revealed
        elif screen.question or screen.done:
            ready = self.revealed or self.pupil.has_answered(self.step)
        else:
            ready = not board or board.game.finished or (isinstance(board, RoutineBoard) and not board.act)
        ways = (("previous", _("Back"), before, "quiet"), ("next", _("Next"), following, "primary" * ready))
        return [Control(name, text, "", "go", step.slug, look) for name, text, step, look in ways if step]

    @property
    def progress(self) -> tuple[str, Control | None] | None:
        """On the last step of homework: how much is done, and the way to what isn't."""
        steps = self.room.lesson.steps
        asked = [step for step in steps if step.screen.question]
        if not (self.room.homework and asked and self.step is steps[-1]):
            return None
        left = [step for step in asked if not self.pupil.has_answered(step)]
        if not left:
            return _("All done. Your teacher has your answers."), None
        text = _("Questions answered: {done} of {total}.", done=len(asked) - len(left), total=len(asked))
        way = Control("left-out", _("Go to step {number}", number=left[0].number), name="go", value=left[0].slug)
        return text, None if left[0] is self.step else way
