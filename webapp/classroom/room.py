"""The rules of a class, or *room*: what its teacher can change, and what a pupil may do."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, Self, get_args

from webapp.chance import new_seed
from webapp.classroom import hands
from webapp.classroom.barriers import Barrier, Crossed, Shut, Unavailable
from webapp.classroom.names import new_name
from webapp.classroom.pupil import MAX_LABEL, Pupil, Reply, read_label
from webapp.classroom.state import RoomState
from webapp.errors import Malformed
from webapp.language import _

__all__ = ["MAX_LABEL", "Barrier", "Crossed", "Pupil", "Reply", "Room", "Shut", "Unavailable", "read_label"]

MAX_PUPILS = 300
KEEP_DAYS = 30

Switch = Literal["paused", "own_pace", "locked", "ended", "show_tally", "show_code", "ask_names", "hide_names"]
SWITCHES: tuple[Switch, ...] = get_args(Switch)


@dataclass
class Room(RoomState):
    @classmethod
    def opened(cls, code: str, teacher: str, plan: str, language: str) -> Self:
        room = cls(code, teacher, json.dumps(json.loads(plan)), language)  # ASCII, which any database can keep.
        room.go(room.lesson.steps[0].slug)
        room.show_code = True
        return room

    # The teacher

    def go(self, slug: str) -> None:
        cards = self.lesson.step(slug).screen.cards
        self.step, self.spotlight, self.show_tally, self.show_code = slug, 0, False, False
        self.board = hands.dealt(cards, new_seed()).dumps() if cards else ""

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
        screen, hand = self.current.screen, self.board_hand
        if slug != self.step or not (hand and screen.cards):
            raise Crossed(_("The class moved on just before your move, so it wasn't made."))
        if screen.guess_first and not self.is_revealed(self.current):
            raise Crossed(_("The cards can't be moved just now."))
        self.board = hands.moved(hand, screen.cards, move).dumps()

    # A pupil

    def new_pupil(self, seat: int, name: str) -> Pupil:
        return Pupil(seat, name, self.lesson.steps[0].slug if self.homework else self.step, self.pace, {})

    def admit(self, taken: Collection[str]) -> Pupil:
        """Seat a pupil beside those with the names `taken`."""
        if self.ended:
            raise Shut(Barrier.ENDED)
        if self.locked:
            raise Shut(Barrier.LOCKED)
        if len(taken) >= MAX_PUPILS:
            raise Shut(Barrier.FULL)
        return self.new_pupil(self.activity, new_name(taken))

    def give_name(self, pupil: Pupil, text: str) -> None:
        """It never replaces a label, which may be the teacher's."""
        if not (name := read_label(text)):
            raise Malformed(_("Type your first name."))
        if self.needs_name(pupil):
            pupil.label = name

    def move(self, pupil: Pupil, slug: str, move: str) -> None:
        self._check_open()
        step = self.step_of(pupil)
        if step.slug != slug:
            raise Crossed(_("The class moved on just before your move, so it wasn't made."))
        if not self.may_move(pupil, step):
            waits = step.screen.guess_first
            raise Crossed(
                _("The cards can't be moved just now.") if waits else _("These cards are your teacher's to move.")
            )
        cards = self.cards(step)
        pupil.games[hands.packet_key(cards)] = hands.moved(self.hand(pupil, step), cards, move).dumps()

    def answer(self, pupil: Pupil, slug: str, text: str) -> None:
        """An answer that crosses with the teacher's next step still counts, unless the answer is out."""
        self._check_open()
        step = self.lesson.step(slug)
        if step.screen.has_secret and self.is_revealed_to(pupil, step):
            raise Crossed(_("The answer was revealed before yours arrived, so yours wasn't saved."))
        if not (step.screen.done or step.screen.question):
            raise Crossed(_("That step has no question."))
        pupil.reply(step, text, keep_first=self.homework)

    def show(self, pupil: Pupil, slug: str) -> None:
        self._check_open()
        step = self.lesson.step(slug)
        if self.may_show(pupil, step):
            pupil.opened.append(slug)
        elif not self.is_revealed_to(pupil, step):
            raise Crossed(_("That can't be revealed just now."))

    def walk(self, pupil: Pupil, slug: str) -> None:
        """Homework can be done in any order. In a live class a pupil goes a step at a time."""
        self._check_open()
        if not self.alone:
            raise Crossed(_("Your teacher is setting the pace again."))
        near = self.lesson.steps if self.homework else self.neighbours(self.step_of(pupil))
        if slug in [step.slug for step in near if step]:
            pupil.step, pupil.pace = slug, self.pace

    def _check_open(self) -> None:
        if self.ended:
            raise Crossed(_("The class has ended, so that wasn't saved."))
        if self.paused:
            raise Crossed(_("The class is paused, so that wasn't saved."))
