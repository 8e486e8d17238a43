"""A class's own state, and what it lets each person see. room.py changes it.

It keeps a copy of its lesson's plan, so it outlives any change to the lessons. Pupils are *alone* when they go at
their own pace, as they always do in homework.
"""

from dataclasses import dataclass, replace
from zlib import crc32

from webapp.classroom import hands
from webapp.classroom.hands import Hand
from webapp.classroom.pupil import Pupil
from webapp.classroom.wall import on_wall
from webapp.content import lessons
from webapp.content.lessons import Lesson, Step
from webapp.content.pictures import TakeHome
from webapp.content.playing import own_cards
from webapp.content.screens import Cards
from webapp.language import ENGLISH
from webapp.tricks.game import Game


@dataclass
class RoomState:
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

    @property
    def lesson(self) -> Lesson:
        return lessons.load(self.plan)

    @property
    def current(self) -> Step:
        return self.lesson.step(self.step)

    @property
    def alone(self) -> bool:
        return self.homework or self.own_pace

    @property
    def take_home(self) -> TakeHome | None:
        pictures = (step.screen.picture for step in reversed(self.lesson.steps))
        return next((picture for picture in pictures if isinstance(picture, TakeHome)), None)

    @property
    def _revealed_number(self) -> int:
        return self.lesson.step(self.revealed).number if self.revealed else 0

    def is_revealed(self, step: Step) -> bool:
        return step.number <= self._revealed_number

    def may_recap(self, step: Step) -> bool:
        return self.lesson.may_recap(step, self._revealed_number)

    def is_revealed_to(self, pupil: Pupil, step: Step) -> bool:
        """In homework each pupil earns or asks for their own answers, whatever the projector shows."""
        opened = self.alone and step.slug in pupil.opened
        return opened or (pupil.is_right(step) if self.homework else self.is_revealed(step))

    def is_marked(self, pupil: Pupil, step: Step) -> bool:
        """Whether the pupil is told if they are right."""
        return self.is_revealed_to(pupil, step) or (self.homework and pupil.has_answered(step))

    def may_show(self, pupil: Pupil, step: Step) -> bool:
        """Whether the pupil can reveal the step for themselves: their part of the wall, or homework after a try."""
        allowed = self.alone if step.screen.is_wall else step.screen.has_secret and self.is_marked(pupil, step)
        return allowed and not self.is_revealed_to(pupil, step)

    def may_move(self, pupil: Pupil, step: Step) -> bool:
        cards = step.screen.cards
        holds = cards is not None and (self.alone or cards.packet != "board")
        return holds and (not step.screen.guess_first or self.is_marked(pupil, step))

    def step_of(self, pupil: Pupil) -> Step:
        if not self.alone:
            return self.current
        return self.lesson.step(pupil.step if self.homework or pupil.pace == self.pace else self.set_off)

    def is_asking(self, pupil: Pupil, slug: str) -> bool:
        """Whether this step's question is on the pupil's screen, waiting for an answer."""
        step = self.step_of(pupil)
        closed = self.ended or (step.screen.has_secret and self.is_revealed_to(pupil, step))
        return step.slug == slug and step.screen.question is not None and not closed

    def needs_name(self, pupil: Pupil) -> bool:
        return self.ask_names and not pupil.label and not self.ended

    def neighbours(self, step: Step) -> tuple[Step | None, Step | None]:
        return self.lesson.beside(step, -1), self.lesson.beside(step, 1)

    def cards(self, step: Step) -> Cards:
        """A step's cards, or the pupils' own if it has none. Their own are theirs to mix, so those start unmixed."""
        own, cards = own_cards(self.lesson.plan.setting), step.screen.cards
        if cards and hands.packet_key(cards) == hands.packet_key(own):
            return replace(cards, opening=())
        return cards or own

    def hand(self, pupil: Pupil, step: Step) -> Hand:
        """Cards that haven't been moved aren't kept: the seat decides the deal."""
        key = hands.packet_key(cards := self.cards(step))
        if key in pupil.games:
            return hands.loads(cards, pupil.games[key])
        return hands.dealt(cards, crc32(f"{self.code} {pupil.seat} {key}".encode()))

    def game(self, pupil: Pupil, step: Step) -> Game:
        return hands.game_of(self.hand(pupil, step))

    def run(self, pupil: Pupil) -> Game:
        """A pupil's game as the room may see it: their own cards are finished only once the wall is revealed."""
        hand = self.hand(pupil, self.current)
        walled = any(self.is_revealed(step) for step in self.lesson.steps if step.screen.is_wall)
        return on_wall(hand, True) if walled and self.cards(self.current).packet == "own" else hands.game_of(hand)

    @property
    def board_hand(self) -> Hand | None:
        cards = self.current.screen.cards
        return hands.loads(cards, self.board) if cards and self.board else None
