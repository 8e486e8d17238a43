"""Lessons: data, in lessons.toml, that arranges screens and gives each one notes for the teacher."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from webapp.errors import Illegal, Malformed
from webapp.screens import Cards, Question, Screen
from webapp.teaser import walkthrough as teaser
from webapp.teaser.rules import Rules
from webapp.tricks import why

MAX_ANSWER = 280


@dataclass(frozen=True)
class Step:
    slug: str
    screen: Screen
    minutes: int
    ask: str
    mistakes: str
    packet: Literal["own", "spare", "board"] = "own"  # Which cards a pupil plays on: "board" is none.
    done: str = ""  # The button with which a pupil says that they have finished.
    written: bool = False  # Answers are in the pupil's own words, so only the teacher sees them.

    @property
    def is_wall(self) -> bool:
        return self.screen.picture == "wall"

    @property
    def has_secret(self) -> bool:
        """Whether there is something for the teacher to reveal."""
        return self.is_wall or bool(self.screen.question and self.screen.question.right)


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    blurb: str
    aim: str
    emblem: Sequence[str]  # Cards to show beside the title.
    steps: Sequence[Step]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    def number(self, slug: str) -> int:
        """A step's place, counting from 0."""
        for number, step in enumerate(self.steps):
            if step.slug == slug:
                return number
        raise Illegal("This lesson has no such step.")

    def step(self, slug: str) -> Step:
        return self.steps[self.number(slug)]

    def beside(self, step: Step, offset: int) -> Step | None:
        number = self.number(step.slug) + offset
        return self.steps[number] if 0 <= number < len(self.steps) else None


def _own_words(text: str) -> str:
    words = " ".join(text.replace("\0", " ").split())
    if not words:
        raise Malformed("Write your answer first.")
    if len(words) > MAX_ANSWER:
        raise Illegal(f"That is {len(words):,} characters. Please keep to {MAX_ANSWER}.")
    return words


def _step(slug: str, data: dict[str, Any]) -> Step:
    if "screen" in data:
        family, name = data.pop("screen").split("/")
        return Step(slug, (why.walkthrough() if family == "why" else teaser.walkthrough(Rules()))[name], **data)
    link = data.pop("link", None)
    screen = Screen(
        data.pop("title"),
        data.pop("text", ""),
        "link" if link else data.pop("picture", ""),
        {"link": link},
        Question(data.pop("prompt"), choices=data.pop("choices", ()), parse=_own_words) if "prompt" in data else None,
        cards=Cards(offers=data.pop("offers")) if "offers" in data else None,
    )
    return Step(slug, screen, **data)


@cache
def lessons() -> dict[str, Lesson]:
    """Every lesson by name. The first is the default."""
    found = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        name: Lesson(name, **data | {"steps": [_step(*each) for each in data["steps"].items()]})
        for name, data in found.items()
    }
