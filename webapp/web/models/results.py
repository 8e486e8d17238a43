"""Who understood: the grid of pupils against steps. And the page on which a teacher names them."""

from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from webapp.classroom.names import MAX_CLASS_NAME, pupil_names
from webapp.classroom.results import Mark, Summary, mark, mistakes
from webapp.classroom.room import KEEP_DAYS, MAX_LABEL, Pupil, Room
from webapp.content.lessons import Step
from webapp.content.questions import OwnWords
from webapp.language import _, pgettext
from webapp.web import polls
from webapp.web.links import url
from webapp.web.pages import Form, View


class ForTeacher:
    """What the teacher's own pages share. The projector's is not one, so it has no way to a label."""

    keep_days = KEEP_DAYS

    room: Room
    pupils: list[Pupil]

    @property
    def has_labels(self) -> bool:
        return self.room.ask_names or self.room.hide_names or any(pupil.label for pupil in self.pupils)

    def label(self, pupil: Pupil) -> str:
        return "" if self.room.hide_names else pupil.label


class Try(NamedTuple):
    mark: Mark | None  # None where no answer is right or wrong.
    text: str


class Cell(NamedTuple):
    first: Try | None  # If the pupil has changed their answer since.
    last: Try


class Line(NamedTuple):
    """One pupil's row."""

    seat: int
    name: str
    label: str
    place: int
    right: int
    cells: list[int]  # Places in the grid's list of different cells.


def _try(step: Step, answer: str | None) -> Try:
    question = step.screen.question
    marked = mark(question, answer) if question and question.right else None
    if answer is None:
        return Try(marked, "")
    if question and marked == "none":
        return Try(marked, pgettext("an answer", "Begun"))
    if question and marked:
        return Try(marked, " · ".join(map(question.show, mistakes(question, answer))))
    if isinstance(question, OwnWords):
        return Try(None, pgettext("an answer", "Written"))
    return Try(marked, question.show(answer) if question else pgettext("a step", "Done"))


@dataclass
class Results(ForTeacher, View):
    template = "class/results.html"

    room: Room
    pupils: list[Pupil]
    in_charge: bool = False  # It stands in for the controls, as it does for homework and once a class has ended.

    def __post_init__(self) -> None:
        room, steps = self.room, self.room.lesson.steps
        self.path = url("controls.controls" if self.in_charge else "controls.results", code=room.code)
        self.seen = polls.seen(room)
        self.columns = [Summary.of(step, self.pupils) for step in steps if step.screen.question or step.screen.done]
        self.questions = [column for column in self.columns if column.step.screen.question]
        self.marks = sum(column.is_marked for column in self.columns)
        self.shows_places = room.alone
        self.invites = self.in_charge and not room.ended
        self.cells: list[Cell] = []  # Most cells are like many others, so each different one is drawn once.
        by_column = [self._column(column.step) for column in self.columns]
        right = {place for place, cell in enumerate(self.cells) if cell.last.mark == "right"}
        self.lines, names = [], pupil_names()
        for row, pupil in enumerate(self.pupils):
            cells = [column[row] for column in by_column]
            place, score = room.step_of(pupil).number, sum(map(right.__contains__, cells))
            self.lines.append(Line(pupil.seat, names[pupil.name], self.label(pupil), place, score, cells))

    def _column(self, step: Step) -> list[int]:
        replies = [pupil.replies.get(step.slug) for pupil in self.pupils]
        if isinstance(step.screen.question, OwnWords):
            tries = [("", "") if reply else (None, None) for reply in replies]
        else:
            tries = [(reply["first"], reply["answer"]) if reply else (None, None) for reply in replies]
        places = {pair: place for place, pair in enumerate(set(tries), len(self.cells))}
        self.cells += [Cell(None if first == last else _try(step, first), _try(step, last)) for first, last in places]
        return [places[pair] for pair in tries]

    def written(self, step: Step) -> list[tuple[Line, str]]:
        answers = zip(self.lines, (pupil.answer(step) for pupil in self.pupils), strict=True)
        return [(line, text) for line, text in answers if text]

    @property
    def about(self) -> str:
        if self.room.ended:
            return _("This class has ended")
        return _("Homework") if self.room.homework else _("Live class")


def label_field(seat: int, label: str) -> str:
    """A box is named after what it held, so one that the teacher left alone can't undo a name typed meanwhile."""
    return f"seat-{seat}-{crc32(label.encode()):x}"


@dataclass
class Names(ForTeacher, View):
    template = "class/names.html"
    longest_name, longest_label = MAX_CLASS_NAME, MAX_LABEL

    room: Room
    pupils: list[Pupil]
    form: Form = field(default_factory=Form)

    @property
    def asks(self) -> bool:
        return "ask_names" in self.form.typed if self.form.typed else self.room.ask_names

    @property
    def seats(self) -> list[tuple[int, str, str, str]]:
        """Each seat, the name of its box, its given name and its label. A refused form keeps its own boxes."""
        sent, names = {name.rpartition("-")[0]: name for name in self.form.typed}, pupil_names()
        return [
            (
                each.seat,
                sent.get(f"seat-{each.seat}") or label_field(each.seat, self.label(each)),
                names[each.name],
                self.label(each),
            )
            for each in self.pupils
        ]
