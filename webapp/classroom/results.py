"""What a class has done: the tally of answers, and the spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from webapp.classroom.names import pupil_names
from webapp.classroom.room import Pupil, Room
from webapp.content.lessons import Step
from webapp.content.questions import Choice, Number, OwnWords, Question
from webapp.language import _, pgettext

TALLY_ROWS = 6

_DATE_OR_TRUTH = re.compile(r"(?i)true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ,0-9]+")
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[-+=@])')  # In some countries Excel starts a new cell there.


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    right: bool = False


def tally(step: Step, pupils: Sequence[Pupil], revealed: bool) -> list[Bar]:
    """Count the answers. Pupils' own words are never tallied, so they never reach the projector."""
    question = step.screen.question
    if not question or isinstance(question, OwnWords):
        return []
    counts = Counter(answer for pupil in pupils if (answer := pupil.answer(step)) is not None)
    if isinstance(question, Choice):
        shown = list(question.choices)
    else:
        shown = [answer for answer, _count in counts.most_common(TALLY_ROWS - (len(counts) > TALLY_ROWS))]
    bars = [Bar(question.show(answer), counts[answer], revealed and answer in question.right) for answer in shown]
    others = counts.total() - sum(bar.count for bar in bars)
    return bars + [Bar(_("Others"), others)] * (others > 0)


def spreadsheet(room: Room, pupils: Sequence[Pupil]) -> bytes:
    """CSV with a byte-order mark, without which Excel misreads accents."""
    asked = [(step, step.screen.question) for step in room.lesson.steps if step.screen.question]
    walls = [step for step in room.lesson.steps if step.screen.is_wall][:1]
    out = io.StringIO()
    writer = csv.writer(out, delimiter=pgettext("between the cells of a CSV file, as Excel expects", ","))
    marked = _("Right (of {marks})", marks=sum(bool(question.right) for _step, question in asked))
    writer.writerow([_("Pupil"), marked, *(step.screen.title for step, _question in asked), *[_("Moves")] * len(walls)])
    for pupil in pupils:
        given = [(pupil.answer(step), question) for step, question in asked]
        right = sum(answer in question.right for answer, question in given)
        cells = [_cell(question, answer or "") for answer, question in given]
        writer.writerow([pupil_names()[pupil.name], right, *cells, *(room.game(pupil, step).count for step in walls)])
    return out.getvalue().encode("utf-8-sig")


def _cell(question: Question, answer: str) -> str:
    """Numbers go as plain digits, which a spreadsheet of any country can add up."""
    return _as_text(answer if not answer or isinstance(question, Number) else question.show(answer))


def _as_text(answer: str) -> str:
    """A leading apostrophe stops a spreadsheet from taking an answer for a formula, a date or a rounded number."""
    answer = _FORMULA_AFTER_SEMICOLON.sub(";'", answer)
    is_words = answer[:1].isalpha() and not _DATE_OR_TRUTH.fullmatch(answer)
    return answer if is_words or re.fullmatch(r"|0|-?[1-9][0-9]{0,9}", answer) else f"'{answer}"
