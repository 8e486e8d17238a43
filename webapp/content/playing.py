"""A lesson's trick in someone's hands.

A routine is played by *presses*: the spectator's choices, ``go2`` to carry out act 2 where there is nothing to choose,
and `RESTART`. Cards that can't be finished are *held*: they stop short of the ending, which is left to the wall.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE, Cue
from webapp.content.screens import HUMMER, Cards, Setting
from webapp.content.wording import prediction
from webapp.errors import Illegal
from webapp.language import _
from webapp.tricks.acts import END, Do, Look, Mix
from webapp.tricks.claims import Up
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import FINISH, Move
from webapp.tricks.notation import words, write
from webapp.tricks.run import Run
from webapp.tricks.trick import Trick

GO, UNDO, RESTART = "go", "undo", "restart"
MAX_PRESSES = 400

_GO = re.compile(GO + "[0-9]{1,2}")


def own_cards(setting: Setting) -> Cards:
    """The cards that each pupil plays the lesson's trick with."""
    if setting.trick == HUMMER:
        return Cards(setting.size)
    return Cards(REPERTOIRE[setting.trick].size, (), trick=setting.trick)


def trick_of(cards: Cards, seed: int = 0) -> Trick:
    offers = tuple(move for move in cards.offers if move != FINISH)
    if not cards.trick:
        return Trick.of_three(random_packet(cards.size, Chance(seed)), [], offers, [FINISH], Up(cards.size // 2))
    trick = REPERTOIRE[cards.trick].trick(Chance(seed))
    acts = (Mix(tuple(dict.fromkeys(act.moves + offers))) if isinstance(act, Mix) else act for act in trick.acts)
    return replace(trick, acts=tuple(acts))


def mixing(setting: Setting) -> set[Move]:
    """What the trick's free mixing offers, if it has any."""
    return {move for act in trick_of(own_cards(setting)).acts if isinstance(act, Mix) for move in act.moves}


def predicted(setting: Setting) -> str:
    """How the trick ends, with no full stop."""
    cards = own_cards(setting)
    written = cards.trick and REPERTOIRE[cards.trick].prediction
    return _(written) if written else prediction(trick_of(cards).claim)


def _too_long() -> Illegal:
    return Illegal(_("That is as much mixing as will fit. Undo some, or start over."))


@dataclass(frozen=True)
class Playing:
    cards: Cards
    seed: int
    presses: tuple[str, ...] = ()

    def dumps(self) -> str:
        return write([str(self.seed), *self.presses])

    @staticmethod
    @lru_cache(maxsize=512)
    def loads(cards: Cards, text: str) -> "Playing":
        """Read what `dumps` wrote. A wall reads everyone's at each change, so they are kept."""
        seed, *presses = text.split(".")
        return Playing(cards, int(seed), tuple(presses))

    @classmethod
    def read(cls, cards: Cards, seed: int, text: str) -> "Playing":
        """Read presses from a link. A choice that can't be made is refused when the run is first needed."""
        presses = words(text.lower())
        if len(presses) > 3 * MAX_PRESSES:  # This game and the one before, each with its ending.
            raise _too_long()
        return cls(cards, seed, tuple(presses))

    @cached_property
    def since_start(self) -> tuple[str, ...]:
        restarts = [place for place, press in enumerate(self.presses, 1) if press == RESTART]
        return self.presses[max(restarts, default=0) :]

    @cached_property
    def run(self) -> Run:
        return Run(trick_of(self.cards, self.seed), [press for press in self.since_start if not _GO.fullmatch(press)])

    @cached_property
    def waiting(self) -> int | None:
        """The act with nothing to choose that the run has made, but the player has yet to see."""
        run, cues = self.run, REPERTOIRE[self.cards.trick].acts
        seen = [int(press.removeprefix(GO)) for press in self.since_start if _GO.fullmatch(press)]
        first = 1 + max([-1, *seen, *(made.point.act for made in run.made[-1:])])
        fixed = (index for index in range(first, run.point.act) if isinstance(run.trick.acts[index], Do | Look))
        return next((index for index in fixed if not cues[index].unseen), None)

    @property
    def act(self) -> int:
        return self.run.point.act if self.waiting is None else self.waiting

    @property
    def cue(self) -> Cue | None:
        return next(iter(REPERTOIRE[self.cards.trick].acts[self.act :]), None)

    @property
    def game(self) -> Game:
        """The cards as the player sees them."""
        return self.run.game if self.waiting is None else self.run.before(self.waiting)

    @cached_property
    def last_free(self) -> int:
        """The last act in which the spectator has a say."""
        return max(index for index, act in enumerate(self.run.trick.acts) if not isinstance(act, Do | Look))

    @property
    def is_held(self) -> bool:
        """Whether the player has come as far as held cards go: to the last mixing, or past the last choice."""
        mixes = isinstance(self.run.trick.acts[self.last_free], Mix)
        return not self.cards.can_finish and self.act >= self.last_free + (not mixes)

    @cached_property
    def completed(self) -> Run:
        return self.run.completed()

    def pressed(self, text: str) -> "Playing":
        if text == UNDO:
            return replace(self, presses=self.presses[:-1])
        if text == RESTART:  # Only the game before this one is kept, for Undo.
            return replace(self, presses=(*self.since_start, RESTART)) if self.since_start else self
        if _GO.fullmatch(text):  # It names its act, so a second copy does nothing.
            made = [text] * (text == f"{GO}{self.waiting}" and not self.is_held)
        elif text == END and not self.cards.can_finish and self.run.point.act == self.last_free:
            raise Illegal(_("The ending comes later, on the wall."))
        else:
            made = self.run.pressed(text).choices[len(self.run.choices) :]
        if len(self.since_start) >= MAX_PRESSES and isinstance(self.run.act, Mix) and made and made != [END]:
            raise _too_long()
        return replace(self, presses=(*self.presses, *made))
