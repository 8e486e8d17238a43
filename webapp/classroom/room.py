"""The rules of a live class: what the teacher can change, what a pupil may do, and what each may see."""

from dataclasses import dataclass, field
from enum import Enum, auto

from webapp.classroom.lessons import Lesson, Step, lessons
from webapp.errors import Refusal
from webapp.tricks.game import Game, deal
from webapp.tricks.moves import FINISH, check_allowed
from webapp.tricks.notation import read_one_move

MAX_PUPILS = 300
KEEP_DAYS = 30
SWITCHES = ("paused", "own_pace", "locked", "ended", "show_tally", "show_code")


class Why(Enum):
    UNKNOWN = auto()
    FULL = auto()
    LOCKED = auto()
    ENDED = auto()
    NOT_TEACHER = auto()
    NO_SEAT = auto()
    TOO_MANY_CLASSES = auto()


class Shut(Exception):
    """A class can't be entered."""

    def __init__(self, why: Why) -> None:
        self.why = why


class Unavailable(Exception):
    """The store can't be used for now. The message names the cause."""


class Crossed(Refusal):
    """A pupil's action came just after a change by the teacher, and was not taken."""


def _fresh_game() -> str:
    return Game.of(deal()).dumps()


@dataclass
class Pupil:
    seat: int
    name: str
    step: str  # Where they are, while the class goes at its own pace.
    own: str = field(default_factory=_fresh_game)  # Their game, in game format 1,
    spare: str = field(default_factory=_fresh_game)  # and another for breaking the rules on.
    answers: dict[str, str] = field(default_factory=dict)  # By step.

    def game(self, step: Step) -> Game:
        return Game.loads(self.spare if step.packet == "spare" else self.own)

    def keep(self, step: Step, game: Game) -> None:
        setattr(self, "spare" if step.packet == "spare" else "own", game.dumps())


@dataclass
class Room:
    code: str
    teacher: str  # The hash of the teacher's token.
    lesson_name: str
    step: str = ""
    revealed: str = ""  # Answers are out for this step and every one before it.
    paused: bool = False
    own_pace: bool = False
    locked: bool = False
    ended: bool = False
    show_tally: bool = False
    show_code: bool = True
    board: str = ""  # The game on the projector.
    spotlight: int = 0  # The seat whose run is on the projector instead,
    frame: int = 0  # and how many of its moves are showing.
    version: int = 0  # Counts the teacher's changes, which pupils watch.
    activity: int = 0  # Counts every change, which the teacher and the projector watch.
    used_at: int = 0

    @property
    def lesson(self) -> Lesson:
        return lessons()[self.lesson_name]

    @property
    def current(self) -> Step:
        return self.lesson.step(self.step)

    # What may be seen

    def is_revealed(self, step: Step) -> bool:
        return bool(self.revealed) and self.lesson.number(step.slug) <= self.lesson.number(self.revealed)

    def may_recap(self, step: Step) -> bool:
        """Whether every earlier answer is out, so that this screen can build on them."""
        earlier = self.lesson.steps[: self.lesson.number(step.slug)]
        return all(self.is_revealed(each) for each in earlier if each.has_secret)

    def step_of(self, pupil: Pupil) -> Step:
        return self.lesson.step(pupil.step) if self.own_pace else self.current

    def is_asking(self, pupil: Pupil, slug: str) -> bool:
        """Whether this step's question is on the pupil's screen, waiting for an answer."""
        step = self.step_of(pupil)
        closed = self.ended or (step.has_secret and self.is_revealed(step))
        return step.slug == slug and step.screen.question is not None and not closed

    def neighbours(self, step: Step) -> tuple[Step | None, Step | None]:
        """Where a pupil at their own pace may go. Every step after the wall would give the wall away."""
        held = step.is_wall and not self.is_revealed(step)
        return self.lesson.beside(step, -1), None if held else self.lesson.beside(step, 1)

    def run(self, pupil: Pupil) -> Game:
        """A pupil's game as the room may see it: finished only once the wall is revealed."""
        game = pupil.game(self.current)
        finish = self.current.packet != "spare" and any(
            self.is_revealed(step) for step in self.lesson.steps if step.is_wall
        )
        return game.then([FINISH] * finish)

    # The teacher

    def go(self, slug: str) -> None:
        cards = self.lesson.step(slug).screen.cards
        self.step, self.spotlight, self.show_tally, self.show_code = slug, 0, False, False
        self.board = Game.of(deal(cards.size), cards.opening).dumps() if cards else ""

    def reveal(self, slug: str) -> None:
        if not self.is_revealed(self.lesson.step(slug)):
            self.revealed = slug

    def hide(self, slug: str) -> None:
        step = self.lesson.step(slug)
        if self.is_revealed(step):
            self.revealed = before.slug if (before := self.lesson.beside(step, -1)) else ""

    def move_board(self, move: str) -> None:
        if not self.board:
            raise Crossed("The class has moved to a step with no cards, so that move wasn't made.")
        self.board = self._moved(Game.loads(self.board), self.current, move).dumps()

    # A pupil

    def admit(self, seated: int) -> None:
        if self.ended:
            raise Shut(Why.ENDED)
        if self.locked:
            raise Shut(Why.LOCKED)
        if seated >= MAX_PUPILS:
            raise Shut(Why.FULL)

    def move(self, pupil: Pupil, slug: str, move: str) -> None:
        self._check_open("that move wasn't made")
        step = self.step_of(pupil)
        if step.slug != slug:
            raise Crossed("The class moved on just before your move, so it wasn't made.")
        if step.packet == "board":
            raise Crossed("These cards are your teacher's to move.")
        pupil.keep(step, self._moved(pupil.game(step), step, move))

    def answer(self, pupil: Pupil, slug: str, text: str) -> None:
        """An answer that crosses with the teacher's next step still counts, unless the answer is out."""
        self._check_open("your answer wasn't saved")
        step = self.lesson.step(slug)
        if step.has_secret and self.is_revealed(step):
            raise Crossed("The answer was revealed just before yours arrived, so yours wasn't saved.")
        if not (step.done or step.screen.question):
            raise Crossed("That step has no question.")
        pupil.answers[slug] = step.screen.question.read(text) if step.screen.question else "done"

    def walk(self, pupil: Pupil, slug: str) -> None:
        self._check_open("you stay on this step")
        if not self.own_pace:
            raise Crossed("Your teacher is setting the pace again.")
        if slug in [step.slug for step in self.neighbours(self.step_of(pupil)) if step]:
            pupil.step = slug

    def _check_open(self, outcome: str) -> None:
        if self.ended or self.paused:
            raise Crossed(f"The class {'has ended' if self.ended else 'is paused'}, so {outcome}.")

    def _moved(self, game: Game, step: Step, text: str) -> Game:
        cards = step.screen.cards
        if not cards or (step.has_secret and not self.is_revealed(step)):
            raise Crossed("The cards can't be moved just now.")
        if text == "restart" and FINISH in cards.offers:
            return Game.of(game.dealt)
        move = read_one_move(text, game.size)
        check_allowed([move], cards.offers)
        return game.then([move])
