"""What a class has done: the tally of answers, how each question went, and the spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from webapp.classroom.names import pupil_names
from webapp.classroom.room import Pupil, Room
from webapp.content.lessons import Step
from webapp.content.questions import Choice, Number, OwnWords, Question, Verdicts
from webapp.language import _, pgettext

TALLY_ROWS = 6
MISTAKES = 3

Mark = Literal["right", "wrong", "none"]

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
        # Once it is out, the right answer has a row however few gave it. Before that, such a row would give it away.
        right = ([answer for answer in question.right if answer in counts] or question.right[:1]) if revealed else []
        ranked = list(dict.fromkeys([*right, *(answer for answer, _count in counts.most_common())]))
        shown = sorted(ranked[: TALLY_ROWS - (len(ranked) > TALLY_ROWS)], key=lambda answer: -counts[answer])
    bars = [Bar(question.show(answer), counts[answer], revealed and answer in question.right) for answer in shown]
    others = counts.total() - sum(bar.count for bar in bars)
    return bars + [Bar(_("Others"), others)] * (others > 0)


def mark(question: Question, answer: str | None) -> Mark:
    if answer is None or not question.is_whole(answer):
        return "none"
    return "right" if answer in question.right else "wrong"


def mistakes(question: Question, answer: str) -> list[str]:
    """What is wrong in an answer: all of it, or some of its verdicts."""
    if isinstance(question, Verdicts):
        return [part for part in answer.split(".") if part not in question.right[0].split(".")]
    return [] if answer in question.right else [answer]


@dataclass(frozen=True)
class Summary:
    """How one step went."""

    step: Step
    answered: int
    right: int = 0
    right_first: int = 0
    solution: str = ""
    bars: Sequence[Bar] = ()  # The commonest mistakes, in first tries and last, or else a poll's tally.

    @classmethod
    def of(cls, step: Step, pupils: Sequence[Pupil]) -> Self:
        question = step.screen.question
        replies = [pupil.replies[step.slug] for pupil in pupils if pupil.has_answered(step)]
        if not (question and question.right):
            return cls(step, len(replies), bars=tally(step, pupils, False))
        tries = [(mistakes(question, reply["first"]), mistakes(question, reply["answer"])) for reply in replies]
        wrong = Counter(each for first, last in tries for each in dict.fromkeys(last + first))
        return cls(
            step,
            len(replies),
            sum(not last for _first, last in tries),
            sum(not first for first, _last in tries),
            question.show(question.right[0]),
            [Bar(question.show(answer), count) for answer, count in wrong.most_common(MISTAKES)],
        )

    @property
    def is_marked(self) -> bool:
        return bool(self.step.screen.question and self.step.screen.question.right)

    @property
    def is_written(self) -> bool:
        return isinstance(self.step.screen.question, OwnWords)

    @property
    def rate(self) -> str:
        """Of those who answered. It is never rounded to all or to none."""
        percent = round(100 * self.right / self.answered)
        return _("{percent}%", percent=min(max(percent, 1), 99) if 0 < self.right < self.answered else percent)


def spreadsheet(room: Room, pupils: Sequence[Pupil]) -> bytes:
    """CSV with a byte-order mark, without which Excel misreads accents."""
    asked = [(step, step.screen.question) for step in room.lesson.steps if step.screen.question]
    marked = [(step, question) for step, question in asked if question.right]
    retried = marked if room.homework else []
    walls = [step for step in room.lesson.steps if step.screen.is_wall][:1]
    named = room.ask_names or any(pupil.label for pupil in pupils)
    out = io.StringIO()
    writer = csv.writer(out, delimiter=pgettext("between the cells of a CSV file, as Excel expects", ","))
    titles = [step.screen.title for step, _question in asked] + [_("Moves")] * len(walls)
    titles += [_("First try: {title}", title=step.screen.title) for step, _question in retried]
    score = _("Right (of {marks})", marks=len(marked))
    writer.writerow([_("Pupil"), *[_("Name")] * named, score, *map(_as_text, titles)])
    for pupil in pupils:
        firsts = {slug: reply["first"] for slug, reply in pupil.replies.items()}
        writer.writerow(
            [
                pupil_names()[pupil.name],
                *[_as_text(pupil.label)] * named,
                sum(pupil.answer(step) in question.right for step, question in marked),
                *(_cell(question, pupil.answer(step) or "") for step, question in asked),
                *(room.game(pupil, step).count for step in walls),
                *(_cell(question, firsts.get(step.slug, "")) for step, question in retried),
            ]
        )
    return out.getvalue().encode("utf-8-sig")


def _cell(question: Question, answer: str) -> str:
    """Numbers go as plain digits, which a spreadsheet of any country can add up."""
    return _as_text(answer if not answer or isinstance(question, Number) else question.show(answer))


def _as_text(answer: str) -> str:
    """A leading apostrophe stops a spreadsheet from taking an answer for a formula, a date or a rounded number."""
    answer = _FORMULA_AFTER_SEMICOLON.sub(";'", answer)
    is_words = answer[:1].isalpha() and not _DATE_OR_TRUTH.fullmatch(answer)
    return answer if is_words or re.fullmatch(r"|0|-?[1-9][0-9]{0,9}", answer) else f"'{answer}"
