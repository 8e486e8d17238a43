"""A class, for a pupil: the ways in."""

from dataclasses import dataclass, field

from webapp.classroom.names import pupil_names
from webapp.classroom.pupil import new_ticket, seat_code
from webapp.classroom.room import Pupil, Room
from webapp.web.pages import Form, View


@dataclass
class AskCode(View):
    template = "class/code.html"

    form: Form = field(default_factory=Form)
    ticket: str = field(default_factory=new_ticket)


@dataclass
class Door(View):
    template = "class/join.html"

    room: Room
    ticket: str = field(default_factory=new_ticket)
    returning: Pupil | None = None  # The ticket is theirs, from another device.
    removed: bool = False
    is_teacher: bool = False

    def __post_init__(self) -> None:
        self.name = pupil_names()[self.returning.name] if self.returning else ""
        self.seat_code = seat_code(self.room.code, self.ticket)


@dataclass
class Ended(View):
    template = "class/ended.html"

    room: Room


@dataclass
class Elsewhere(View):
    template = "class/elsewhere.html"

    room: Room
    ticket: str

    @property
    def seat_code(self) -> str:
        return seat_code(self.room.code, self.ticket)
