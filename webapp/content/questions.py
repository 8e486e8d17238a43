"""Questions: one class for each kind.

An *answer* is an id that means the same in every language: a choice's id, a number's digits or a card's code. Only
a pupil's own words are their own answer.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from webapp.content.wording import card_name, quoted
from webapp.errors import Illegal, Malformed
from webapp.language import _, ngettext, number, pgettext
from webapp.typed import bare, read_card, read_number, tidy

MAX_ANSWER = 280
NO_CARD = "none"


@dataclass(frozen=True)
class Question(ABC):
    control: ClassVar[Literal["buttons", "digits", "line", "lines", "verdicts"]]

    prompt: str
    right: Sequence[str] = ()  # Every right answer. A poll has none.
    working: str = ""
    hint: str = ""
    nudges: Mapping[str, str] = field(default_factory=dict)  # What to say to each likely mistake.

    @abstractmethod
    def read(self, text: str) -> str:
        """The answer that this text gives, or a refusal if it can't be read."""

    def show(self, answer: str) -> str:
        return answer

    def nudge(self, answer: str) -> str:
        """Say what is wrong with a wrong answer."""
        return self.nudges.get(answer) or _("That isn't it. Try again.")

    def joined(self, earlier: str, answer: str) -> str:
        """What stands when an answer follows an earlier one. Some questions are answered a part at a time."""
        return answer

    def is_whole(self, answer: str) -> bool:
        return True


@dataclass(frozen=True)
class Choice(Question):
    control = "buttons"

    choices: Mapping[str, str] = field(default_factory=dict)  # The label of each answer.

    def read(self, text: str) -> str:
        for spellings in (self.choices.keys(), self.choices.values()):
            for same in (str, bare):
                for answer, spelling in zip(self.choices, spellings, strict=True):
                    if same(spelling) == same(text):
                        return answer
        raise Illegal(_("{text} is not one of the choices.", text=quoted(text)) if text else _("Choose an answer."))

    def show(self, answer: str) -> str:
        return self.choices[answer]


def counts(*numbers: int, depends: bool = False) -> dict[str, str]:
    """Choices that are numbers, and perhaps "It depends"."""
    return {str(each): number(each) for each in sorted(numbers)} | ({DEPENDS: _("It depends")} if depends else {})


DEPENDS = "it-depends"


@dataclass(frozen=True)
class Number(Question):
    control = "digits"

    frame: str = ""  # A pattern for the rest of the formula, which people type along with the number.

    def read(self, text: str) -> str:
        return str(read_number(re.sub(self.frame, "", text, flags=re.IGNORECASE)))

    def show(self, answer: str) -> str:
        return number(int(answer))

    def nudge(self, answer: str) -> str:
        if answer in self.nudges:
            return self.nudges[answer]
        too_low = int(answer) < int(self.right[0])
        return _("That is too low. Try again.") if too_low else _("That is too high. Try again.")


def sum_question(
    prompt: str, answer: int, working: str, hint: str, nudges: Mapping[int, str], frame: str = ""
) -> Number:
    return Number(prompt, [str(answer)], working, hint, {str(wrong): say for wrong, say in nudges.items()}, frame)


SAFE, SPOILS = "safe", "spoils"


@dataclass(frozen=True)
class Verdicts(Question):
    """Is each move safe? An answer lists its *parts*, as in ``t3-spoils.t4-safe``, and may leave some out."""

    control = "verdicts"

    moves: Mapping[str, str] = field(default_factory=dict)  # The label of each.

    def options(self, move: str) -> dict[str, str]:
        """The parts that can be given for a move, with their labels."""
        return {f"{move}-{SAFE}": pgettext("a move", "Safe"), f"{move}-{SPOILS}": pgettext("a move", "Spoils it")}

    def read(self, text: str) -> str:
        """Of two verdicts on one move, the later stands."""
        given = {part.rpartition("-")[0]: part for part in text.strip().split(".")}
        if not all(move in self.moves and part in self.options(move) for move, part in given.items()):
            raise Illegal(_("Choose “Safe” or “Spoils it” for each move."))
        return ".".join(given[move] for move in self.moves if move in given)

    def show(self, answer: str) -> str:
        shown = (
            pgettext("a verdict on a move", "{move}: {verdict}", move=name, verdict=verdict)
            for move, name in self.moves.items()
            for part, verdict in self.options(move).items()
            if part in answer.split(".")
        )
        return " · ".join(shown)

    def nudge(self, answer: str) -> str:
        right = len(set(answer.split(".")) & set(self.right[0].split(".")))
        return ngettext("{count} of {total} is right.", "{count} of {total} are right.", right, total=len(self.moves))

    def joined(self, earlier: str, answer: str) -> str:
        return self.read(f"{earlier}.{answer}")

    def is_whole(self, answer: str) -> bool:
        return len(answer.split(".")) == len(self.moves)


class WhichCard(Question):
    control = "line"

    def read(self, text: str) -> str:
        nothing = [NO_CARD, _("No card"), *pgettext("other ways to type “No card”", "no card, none").split(",")]
        return NO_CARD if bare(text) in map(bare, nothing) else read_card(tidy(text))

    def show(self, answer: str) -> str:
        return _("No card") if answer == NO_CARD else card_name(answer)


class OwnWords(Question):
    """Only the teacher sees these answers."""

    control = "lines"

    def read(self, text: str) -> str:
        words = " ".join(text.replace("\0", " ").split())
        if not words:
            raise Malformed(_("Write your answer first."))
        if len(words) > MAX_ANSWER:
            raise Illegal(_("That is {length} characters. Please keep to {most}.", length=len(words), most=MAX_ANSWER))
        return words
