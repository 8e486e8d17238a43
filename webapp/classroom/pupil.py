"""What a class keeps of one pupil.

A *ticket* proves whose seat it is. A *seat code* is the class's code and then the ticket, to type on another device.
"""

import re
import secrets
import unicodedata
from dataclasses import dataclass, field
from typing import TypedDict

from webapp.classroom.names import CODE_LENGTH, CODE_LETTERS, is_token, read_code
from webapp.content.lessons import Step
from webapp.errors import Illegal
from webapp.language import _
from webapp.typed import tidy

MAX_LABEL = 30
TICKET_LENGTH = 12
DONE = "done"  # The answer to a step that only asks whether a pupil has finished.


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
    games: dict[str, str]  # The hands that they have moved, by `packet_key`.
    replies: dict[str, Reply] = field(default_factory=dict)  # By step.
    label: str = ""  # A first name, or the teacher's label for the seat. Only the teacher sees it.
    press: str = ""  # The id of their last press, which a browser may send twice.
    opened: list[str] = field(default_factory=list)  # The steps whose answers they have revealed for themselves.

    def answer(self, step: Step) -> str | None:
        return self.replies[step.slug]["answer"] if step.slug in self.replies else None

    def has_answered(self, step: Step) -> bool:
        """Whether they have given every part of an answer."""
        answer, question = self.answer(step), step.screen.question
        return answer is not None and (question is None or question.is_whole(answer))

    def is_right(self, step: Step) -> bool:
        return bool(step.screen.question and self.answer(step) in step.screen.question.right)

    def reply(self, step: Step, text: str, keep_first: bool) -> None:
        question, earlier = step.screen.question, self.replies.get(step.slug)
        if not question:
            self.replies[step.slug] = Reply(first=DONE, answer=DONE, typed="")
            return
        answer = question.joined(earlier["answer"], question.read(text)) if earlier else question.read(text)
        first = earlier["first"] if earlier and keep_first and self.has_answered(step) else answer
        self.replies[step.slug] = Reply(first=first, answer=answer, typed=" ".join(text.replace("\0", " ").split()))


def read_label(text: str) -> str:
    """A first name or a seat's label, on one line and without control characters. It may be empty."""
    label = " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text).split())
    if len(label) > MAX_LABEL:
        raise Illegal(_("That is {length} characters. Please keep to {most}.", length=len(label), most=MAX_LABEL))
    return label


def new_ticket() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _place in range(TICKET_LENGTH))


def is_ticket(text: str) -> bool:
    """Older seats have a token for a ticket."""
    return is_token(text) or re.fullmatch(f"[{CODE_LETTERS}]{{{TICKET_LENGTH}}}", text) is not None


def seat_code(code: str, ticket: str) -> str:
    return "-".join([code, *re.findall(".{4}", ticket)])


def read_seat_code(text: str) -> tuple[str, str] | None:
    """The class's code and the ticket, typed in any case with any spacing, or pasted as a link."""
    letters = re.sub(r"[\W_]", "", tidy(text).rpartition("/")[2])
    code, rest = read_code(letters[:CODE_LENGTH]), letters[CODE_LENGTH:]
    ticket = next(filter(is_ticket, (rest.upper(), rest.lower())), None)
    return (code, ticket) if code and ticket else None
