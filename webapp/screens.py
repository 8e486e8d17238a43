"""Screens: one idea each, with a picture and perhaps a question.

A walkthrough is a dictionary of screens. The same screen serves a reader alone, a projector and a pupil.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from webapp.errors import Illegal, quoted
from webapp.typed import read_number, tidy


def _as_number(text: str) -> str:
    return str(read_number(text))


@dataclass(frozen=True)
class Question:
    prompt: str
    right: Sequence[str] = ()  # Every right answer, as `read` writes it. A poll has none.
    working: str = ""
    choices: Sequence[str] = ()  # If there are none, the answer is typed.
    hint: str = ""
    nudges: Mapping[str, str] = field(default_factory=dict)  # What to say to each likely mistake.
    parse: Callable[[str], str] = _as_number

    @property
    def wants_number(self) -> bool:
        return self.parse is _as_number

    def read(self, text: str) -> str:
        """Put an answer in its one standard form, or refuse it as unreadable."""
        if not self.choices:
            return self.parse(text)
        for choice in self.choices:
            if choice.lower() == tidy(text).lower():
                return choice
        raise Illegal(f"{quoted(text)} is not one of the choices." if text else "Choose an answer.")

    def nudge(self, answer: str) -> str:
        """Say what is wrong with a wrong answer."""
        if answer in self.nudges:
            return self.nudges[answer]
        if not self.wants_number:
            return "That isn't it. Try again."
        return f"That is too {'low' if int(answer) < int(self.right[0]) else 'high'}. Try again."


def sum_question(prompt: str, answer: int, working: str, hint: str, nudges: Mapping[int, str]) -> Question:
    return Question(prompt, [str(answer)], working, (), hint, {str(wrong): say for wrong, say in nudges.items()})


@dataclass(frozen=True)
class Cards:
    """Live cards on a screen."""

    size: int = 10
    offers: Sequence[str] = ("t2", "cut")
    opening: Sequence[str] = ()  # Moves already made when the screen opens.
    mats: bool = False
    starred_at_once: bool = True  # False where the stars would answer the question.


@dataclass(frozen=True)
class Screen:
    title: str
    text: str = ""
    picture: str = ""  # A file in templates/pictures/,
    facts: Mapping[str, Any] = field(default_factory=dict)  # and what it draws.
    question: Question | None = None
    recap: str = ""  # What earlier screens found. A class sees it only once those answers are revealed.
    cards: Cards | None = None

    @property
    def tall(self) -> bool:
        """On a phone the grid of 52 cards runs off the screen, so its question goes above it."""
        return self.picture in ("scores", "sieve")
