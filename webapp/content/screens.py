"""Screens: one idea each, with a picture, live cards or a question. One serves a reader, a projector and a pupil.

A screen is made for a *setting* by an *entry*: a function under the `@screen` decorator, which declares what the
screen needs of its setting and whose answers it gives away. content/gallery.py lists the entries.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from webapp.content.pictures import Picture, Wall
from webapp.content.questions import Question
from webapp.language import cached
from webapp.teaser.rules import Rules
from webapp.tricks.game import USUAL_SIZE
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, Move

HUMMER = "hummer"  # The one trick that is played on a packet of any even size. The others bring their own.


@dataclass(frozen=True)
class Setting:
    """What a lesson or a reader has chosen. Every number on a screen follows from it."""

    size: int = USUAL_SIZE
    rules: Rules = field(default_factory=Rules)
    trick: str = HUMMER  # A name in the repertoire.


@dataclass(frozen=True)
class Cards:
    """Live cards on a screen."""

    size: int
    offers: Sequence[Move] = (TURN_TWO, ANY_CUT)
    opening: Sequence[Move] = ()  # Moves already made when the screen opens.
    mats: bool = False
    starred_at_once: bool = True  # False where the stars would answer the question.
    packet: str = "own"  # Steps that name the same packet share a pupil's cards. The "board" is the teacher's.
    wait: bool = True  # False where the cards are the way to the answer, so they can be moved before any guess.
    trick: str = ""  # A routine that the cards go through, act by act. `offers` then add to its mixing.

    @property
    def can_finish(self) -> bool:
        return FINISH in self.offers


@dataclass(frozen=True)
class Notes:
    """For the teacher."""

    minutes: int = 2
    ask: str = ""
    mistakes: str = ""


@dataclass(frozen=True)
class Screen:
    title: str
    text: str = ""
    picture: Picture | None = None
    question: Question | None = None
    recap: str = ""  # What other screens found. A class sees it only once those answers are revealed.
    cards: Cards | None = None
    done: str = ""  # The button with which a pupil says that they have finished.
    notes: Notes = field(default_factory=Notes)
    text_alone: str = ""  # In place of `text`, for a pupil who isn't keeping step with a class.

    @property
    def is_wall(self) -> bool:
        return isinstance(self.picture, Wall)

    @property
    def has_secret(self) -> bool:
        """Whether there is something to reveal."""
        return self.is_wall or bool(self.question and self.question.right)

    @property
    def guess_first(self) -> bool:
        """Whether the cards stay still until the answer is out."""
        return self.has_secret and bool(self.cards and self.cards.wait)


Maker = Callable[[Setting], Screen]


@dataclass(frozen=True)
class Entry:
    name: str
    make: Maker
    needs: Callable[[Setting], bool]  # Whether the screen can be made for a setting.
    gives_away: Sequence[str]  # The entries whose answers it shows.


ENTRIES: dict[str, Entry] = {}


def screen(
    name: str, needs: Callable[[Setting], bool] = lambda setting: True, gives_away: Sequence[str] = ()
) -> Callable[[Maker], Maker]:
    """Enter a screen as ``family/slug``. A family's walkthrough is its entries, in the order written."""

    def enter(make: Maker) -> Maker:
        ENTRIES[name] = Entry(name, cached(64)(make), needs, gives_away)
        return make

    return enter
