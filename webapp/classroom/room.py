"""The rules of a live class: what the teacher can change, what a pupil may do, and what each may see.

A *room* is the class's own state. It keeps a copy of its lesson's plan, so it outlives any change to the lessons.
"""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, Self, TypedDict, get_args

from webapp.classroom.names import new_name
from webapp.content import lessons
from webapp.content.lessons import Lesson, Step
from webapp.content.questions import Choice
from webapp.content.screens import Cards
from webapp.errors import Illegal, Refusal
from webapp.language import ENGLISH, _
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import FINISH, check_allowed
from webapp.tricks.notation import read_one_move

MAX_PUPILS = 300
MAX_LABEL = 30
KEEP_DAYS = 30
DONE = "done"  # The answer to a step that only asks whether a pupil has finished.

Switch = Literal["paused", "own_pace", "locked", "ended", "show_tally", "show_code", "ask_names", "hide_names"]
SWITCHES: tuple[Switch, ...] = get_args(Switch)


class Barrier(Enum):
    UNKNOWN = auto()
    FULL = auto()
    LOCKED = auto()
    ENDED = auto()
    NOT_TEACHER = auto()
    NO_SEAT = auto()
    TOO_MANY_CLASSES = auto()


class Shut(Exception):
    """A class can't be entered."""

    def __init__(self, barrier: Barrier) -> None:
        self.barrier = barrier


class Unavailable(Exception):
    """The store can't be used for now. The message names the cause."""


class Crossed(Refusal):
    """A press was meant for a screen that the class has left, and was not taken."""


class Reply(TypedDict):
    first: str  # The id of the first answer that counted,
    answer: str  # and of the last.
    typed: str  # What the pupil sent for it, by which their page knows that a draft has arrived.


@dataclass
class Pupil:
    seat: int
    name: str  # Its id.
    step: str  # Where they have walked to,
    pace: int  # in this spell of going at their own pace.
    games: dict[str, str]  # As `Game.dumps` writes them, by `_packet_key`.
    replies: dict[str, Reply] = field(default_factory=dict)  # By step.
    label: str = ""  # A first name, or the teacher's label for the seat. Only the teacher sees it.
    press: str = ""  # The id of their last press, which a browser may send twice.

    def answer(self, step: Step) -> str | None:
        return self.replies[step.slug]["answer"] if step.slug in self.replies else None


def read_label(text: str) -> str:
    """A first name or a seat's label, on one line and without control characters. It may be empty."""
    label = " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text).split())
    if len(label) > MAX_LABEL:
        raise Illegal(_("That is {length} characters. Please keep to {most}.", length=len(label), most=MAX_LABEL))
    return label


def _packet_key(cards: Cards) -> str:
    return f"{'spare' if cards.packet == 'spare' else 'own'}{cards.size}"


def _new_game(cards: Cards) -> str:
    return Game.of(random_packet(cards.size), cards.opening).dumps()


@dataclass
class Room:
    code: str
    teacher: str  # The hash of the teacher's token.
    plan: str
    language: str = ENGLISH
    name: str = ""  # What the teacher calls the class.
    homework: bool = False  # Nobody waits for the teacher.
    step: str = ""
    revealed: str = ""  # Answers are out for this step and every one before it.
    paused: bool = False
    own_pace: bool = False
    locked: bool = False
    ended: bool = False
    show_tally: bool = False
    show_code: bool = True
    ask_names: bool = False  # Pupils are asked for a first name,
    hide_names: bool = False  # and labels are kept off even the teacher's pages.
    pace: int = 0  # Counts the spells of own pace,
    set_off: str = ""  # and this is the step where the latest began.
    board: str = ""  # The game on the projector.
    spotlight: int = 0  # The seat whose run is on the projector instead,
    frame: int = 0  # and how many of its moves are showing.
    press: str = ""  # The id of the teacher's last press.
    version: int = 0  # Counts the teacher's changes, which pupils watch.
    activity: int = 0  # Counts every change, which the teacher and the projector watch.
    opened_at: int = 0
    used_at: int = 0

    @classmethod
    def opened(cls, code: str, teacher: str, plan: str, language: str) -> Self:
        room = cls(code, teacher, plan, language)
        room.go(room.lesson.steps[0].slug)
        room.show_code = True
        return room

    @property
    def lesson(self) -> Lesson:
        return lessons.load(self.plan)

    @property
    def current(self) -> Step:
        return self.lesson.step(self.step)

    # What may be seen

    @property
    def _revealed_number(self) -> int:
        return self.lesson.step(self.revealed).number if self.revealed else 0

    def is_revealed(self, step: Step) -> bool:
        return step.number <= self._revealed_number

    def may_recap(self, step: Step) -> bool:
        return self.lesson.may_recap(step, self._revealed_number)

    def step_of(self, pupil: Pupil) -> Step:
        if not self.own_pace:
            return self.current
        return self.lesson.step(pupil.step if pupil.pace == self.pace else self.set_off)

    def is_asking(self, pupil: Pupil, slug: str) -> bool:
        """Whether this step's question is on the pupil's screen, waiting for an answer."""
        step = self.step_of(pupil)
        closed = self.ended or (step.screen.has_secret and self.is_revealed(step))
        return step.slug == slug and step.screen.question is not None and not closed

    def shown(self, slug: str, text: str) -> str:
        """What a pupil sent for a step, as they saw it: a button's label, or their own typing."""
        question = next((step.screen.question for step in self.lesson.steps if step.slug == slug), None)
        return question.choices.get(text, text) if isinstance(question, Choice) else text if question else ""

    def neighbours(self, step: Step) -> tuple[Step | None, Step | None]:
        """Where a pupil at their own pace may go. Every step after the wall would give the wall away."""
        held = step.screen.is_wall and not self.is_revealed(step)
        return self.lesson.beside(step, -1), None if held else self.lesson.beside(step, 1)

    def game(self, pupil: Pupil, step: Step) -> Game:
        """The pupil's cards on a step, or their own packet if it has none."""
        return Game.loads(pupil.games[_packet_key(step.screen.cards or Cards(self.lesson.plan.size))])

    def run(self, pupil: Pupil) -> Game:
        """A pupil's game as the room may see it: finished only once the wall is revealed."""
        cards = self.current.screen.cards
        walled = any(self.is_revealed(step) for step in self.lesson.steps if step.screen.is_wall)
        return self.game(pupil, self.current).then([FINISH] * (walled and not (cards and cards.can_finish)))

    # The teacher

    def go(self, slug: str) -> None:
        cards = self.lesson.step(slug).screen.cards
        self.step, self.spotlight, self.show_tally, self.show_code = slug, 0, False, False
        self.board = _new_game(cards) if cards else ""

    def reveal(self, slug: str) -> None:
        if not self.is_revealed(self.lesson.step(slug)):
            self.revealed = slug

    def hide(self, slug: str) -> None:
        step = self.lesson.step(slug)
        if self.is_revealed(step):
            self.revealed = before.slug if (before := self.lesson.beside(step, -1)) else ""

    def switch(self, name: Switch, on: bool) -> None:
        if name == "own_pace" and on and not self.own_pace:  # Everyone sets off from where the class is.
            self.pace, self.set_off = self.pace + 1, self.step
        setattr(self, name, on)

    def project(self, seat: int) -> None:
        """Put one pupil's run on the projector, or with 0 go back to the lesson."""
        self.spotlight, self.frame, self.show_code = seat, 0, False

    def move_board(self, slug: str, move: str) -> None:
        if slug != self.step or not self.board:
            raise Crossed(_("The class moved on just before your move, so it wasn't made."))
        self.board = self._moved(Game.loads(self.board), self.current, move).dumps()

    # A pupil

    def new_pupil(self, seat: int, name: str) -> Pupil:
        """A pupil with each packet that the lesson needs. Their own is the one that they mix, so it starts unmixed."""
        wanted = [*(step.screen.cards for step in self.lesson.steps if step.screen.cards), Cards(self.lesson.plan.size)]
        return Pupil(seat, name, self.step, self.pace, {_packet_key(cards): _new_game(cards) for cards in wanted})

    def admit(self, taken: Collection[str]) -> Pupil:
        """Seat a pupil beside those with the names `taken`."""
        if self.ended:
            raise Shut(Barrier.ENDED)
        if self.locked:
            raise Shut(Barrier.LOCKED)
        if len(taken) >= MAX_PUPILS:
            raise Shut(Barrier.FULL)
        return self.new_pupil(self.activity, new_name(taken))

    def move(self, pupil: Pupil, slug: str, move: str) -> None:
        self._check_open()
        step = self.step_of(pupil)
        if step.slug != slug:
            raise Crossed(_("The class moved on just before your move, so it wasn't made."))
        if not step.screen.cards or step.screen.cards.packet == "board":
            raise Crossed(_("These cards are your teacher's to move."))
        pupil.games[_packet_key(step.screen.cards)] = self._moved(self.game(pupil, step), step, move).dumps()

    def answer(self, pupil: Pupil, slug: str, text: str) -> None:
        """An answer that crosses with the teacher's next step still counts, unless the answer is out."""
        self._check_open()
        step = self.lesson.step(slug)
        question = step.screen.question
        if step.screen.has_secret and self.is_revealed(step):
            raise Crossed(_("The answer was revealed before yours arrived, so yours wasn't saved."))
        if not (step.screen.done or question):
            raise Crossed(_("That step has no question."))
        typed = " ".join(text.replace("\0", " ").split())
        answer = question.read(text) if question else DONE
        pupil.replies[slug] = Reply(first=answer, answer=answer, typed=typed if question else "")

    def walk(self, pupil: Pupil, slug: str) -> None:
        self._check_open()
        if not self.own_pace:
            raise Crossed(_("Your teacher is setting the pace again."))
        if slug in [step.slug for step in self.neighbours(self.step_of(pupil)) if step]:
            pupil.step, pupil.pace = slug, self.pace

    def _check_open(self) -> None:
        if self.ended:
            raise Crossed(_("The class has ended, so that wasn't saved."))
        if self.paused:
            raise Crossed(_("The class is paused, so that wasn't saved."))

    def _moved(self, game: Game, step: Step, text: str) -> Game:
        cards = step.screen.cards
        if not cards or (step.screen.has_secret and not self.is_revealed(step)):
            raise Crossed(_("The cards can't be moved just now."))
        if cards.can_finish and text == "restart":
            return game.restarted()
        if cards.can_finish and text == "undo":
            game.undo()
            return game
        move = read_one_move(text, game.size)
        check_allowed([move], cards.offers)
        if game.finished:
            raise Crossed(_("These cards are finished. Start over to try again."))
        return game.then([move])
