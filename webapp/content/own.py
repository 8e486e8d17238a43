"""Steps that a teacher writes. Their text is only ever a value: it is never looked up or filled in."""

from typing import Annotated, Literal

import msgspec

from webapp.content.questions import Choice, Number, OwnWords, Question
from webapp.content.screens import Screen
from webapp.language import _, number, pgettext

# Characters.
MAX_TITLE, MAX_LINE, MAX_TEXT = 60, 200, 400
MAX_CHOICES = 6
MAX_NUMBER = 10**15

Title = Annotated[str, msgspec.Meta(max_length=MAX_TITLE)]
Line = Annotated[str, msgspec.Meta(max_length=MAX_LINE)]
Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT)]
Kind = Literal["words", "poll", "choice", "number", "written"]


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Links hold these for good, less their defaults. So no name and no default may change."""


def kinds() -> dict[Kind, tuple[str, str]]:
    """What each kind of step is called, and what it is for."""
    return {
        "choice": (_("Multiple choice"), _("One choice is right.")),
        "number": (pgettext("kind of question", "Number"), _("Pupils type a whole number.")),
        "poll": (_("Poll"), _("A vote with no right answer.")),
        "written": (_("Written answer"), _("Pupils use their own words.")),
        "words": (_("Words"), _("Something to read or do.")),
    }


class Negative(Number):
    control = "line"  # type: ignore[assignment]  # A phone's keypad for digits has no minus sign.


class Own(Data, frozen=True):
    kind: Kind
    title: Title = ""
    text: Text = ""
    prompt: Line = ""
    choices: Annotated[tuple[Title, ...], msgspec.Meta(max_length=MAX_CHOICES)] = ()
    right: Annotated[int, msgspec.Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)] | None = None  # A number, or a choice from 1.
    hint: Line = ""
    why: Line = ""

    def __post_init__(self) -> None:
        if not (self.text or self.title if self.kind == "words" else self.prompt):
            raise ValueError("A step has no words")
        if self.kind in ("poll", "choice") and (len(self.choices) < 2 or not all(self.choices)):
            raise ValueError("A question has too few choices")
        if self.kind == "choice" and self.right not in range(1, len(self.choices) + 1):
            raise ValueError("No choice is right")
        if self.kind == "number" and self.right is None:
            raise ValueError("No number is right")

    def screen(self, count: int) -> Screen:
        """`count` numbers it among the teacher's questions, in case it has no title."""
        untitled = _("Read this") if self.kind == "words" else _("Question {number}", number=count)
        return Screen(self.title or untitled, self.text, question=self._question())

    def _question(self) -> Question | None:
        choices = {f"choice-{place}": text for place, text in enumerate(self.choices, 1)}
        hint = self.hint or _("Read the question again, slowly.")
        match self.kind:
            case "poll":
                return Choice(self.prompt, choices=choices)
            case "choice":
                right = f"choice-{self.right}"
                return Choice(self.prompt, [right], self._working(choices[right]), hint, choices=choices)
            case "number":
                answer = self.right or 0
                asked = Negative if answer < 0 else Number
                return asked(self.prompt, [str(answer)], self._working(number(answer)), hint)
            case "written":
                return OwnWords(self.prompt)
        return None

    def _working(self, answer: str) -> str:
        return " ".join(filter(None, [_("The answer is “{answer}”.", answer=answer), self.why]))
