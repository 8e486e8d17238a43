"""A run: a trick being played, rebuilt from the trick and the spectator's choices, which is all that a link holds.

A run makes fixed moves as soon as it comes to them, so it always waits at a choice or is *over*. Acts are counted
from 0. To undo a choice, build the run again without it.
"""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from webapp.chance import Chance
from webapp.errors import Illegal, Reason, Refusal
from webapp.packet import Card
from webapp.tricks.acts import DONE, END, FIXED, START, Act, Choice, Look, Mix, One, Stage, Step
from webapp.tricks.claims import Claim
from webapp.tricks.game import Game
from webapp.tricks.layout import Layout
from webapp.tricks.moves import ANY_CUT, Cut, DealGroup, DealRow, Move, layout_after, parse
from webapp.tricks.notation import LINK_LIMITS, MAX_MOVES, words
from webapp.tricks.trick import Trick


class Point(NamedTuple):
    """A place in a trick. The end of the trick is the start of the act after its last."""

    act: int
    stage: Stage = START


class Made(NamedTuple):
    """When a choice was made."""

    point: Point
    moves: int  # How many moves came before it.


class Run:
    def __init__(self, trick: Trick, choices: Iterable[Choice] = ()) -> None:
        self.trick = trick
        self.game = Game.of(trick.cards)
        self.choices: list[Choice] = []
        self.made: list[Made] = []  # One for each choice.
        self.starts = [0]  # How many moves came before each act reached so far, and before the end once it is.
        self.remembered: Card | None = None  # In capitals.
        self.point = Point(0)
        self._steps = self._steps_here()
        self._take_fixed_steps()
        for choice in choices:
            self._choose(choice)

    @classmethod
    def read(cls, trick: Trick, text: str) -> "Run":
        """Play the choices in a link, which are written as any other list is."""
        choices = words(text.lower())
        if len(choices) > MAX_MOVES + len(trick.acts):
            raise Illegal(Reason("too-many-moves", number=MAX_MOVES + 1, **LINK_LIMITS))
        return cls(trick, choices)

    @property
    def over(self) -> bool:
        return self.point.act == len(self.trick.acts)

    @property
    def act(self) -> Act | None:
        """The act that waits for a choice."""
        return None if self.over else self.trick.acts[self.point.act]

    @property
    def options(self) -> list[Move]:
        """The moves that may be chosen now."""
        return [step.moves[0] for step in self._steps.values() if step.moves]

    @property
    def can_end(self) -> bool:
        """Whether `END` may be chosen now."""
        return END in self._steps

    @property
    def claim(self) -> Claim:
        """The trick's claim, with ``yours`` resolved once a card has been remembered."""
        return self.trick.claim.resolved(self.remembered) if self.remembered else self.trick.claim

    @property
    def works(self) -> bool:
        """Whether the run is over and has ended as claimed."""
        return self.over and self.claim.holds(self.game.packet)

    @property
    def layout(self) -> Layout:
        return layout_after(self.trick.size, self.game.done)

    def before(self, act: int) -> Game:
        """The game as an act that has been reached began."""
        return Game.of(self.trick.cards, self.game.done[: self.starts[act]])

    def then(self, *choices: Choice) -> "Run":
        """A copy with more choices made."""
        run = copy(self)
        run.game, run.choices, run.made, run.starts = self.game.then(()), [*self.choices], [*self.made], [*self.starts]
        for choice in choices:
            run._choose(choice)
        return run

    def pressed(self, choice: Choice) -> "Run":
        """`then`, for a button. A quick press may name a group or a row that the press before it has dealt: it
        deals the next in the same way, or nothing once that deal is over. A tap on the last card cuts nothing, and
        so doesn't use up a single choice."""
        if isinstance(act := self.act, One) and ANY_CUT in act.moves and choice == f"c{self.trick.size}":
            return self.then(*[choice] * (choice in self._steps))
        dealt = (move for move in self.game.done[::-1] if isinstance(move, DealGroup | DealRow))
        if choice in self._steps or not any(move.rstrip("tr") == choice.rstrip("tr") for move in dealt):
            return self.then(choice)
        move = parse(choice)
        under_way = self.point.stage != START
        return self.then(*[each for each in self.options if under_way and _alike(each, move)])

    def completed(self, chance: Chance | None = None, until: int | None = None) -> "Run":
        """A copy played on to the end, or `until` an act is reached, with plain choices or else by `chance`."""
        run, stop = self.then(), len(self.trick.acts) if until is None else until
        while not run.over and run.point.act < stop:
            for choice in run._by_chance(chance) if chance else [next(iter(run._steps))]:
                run._choose(choice)
        return run

    def _by_chance(self, chance: Chance) -> list[Choice]:
        """A mix picks among what is offered, so that the many cuts don't crowd out the one turn."""
        if not isinstance(act := self.act, Mix):
            return [chance.pick(self.options)]
        offers = [chance.pick(act.moves) for _ in range(chance.pick(range(4, 9)))]
        return [*(chance.pick(offer.options(self.trick.size)) for offer in offers), END]

    def _choose(self, choice: Choice) -> None:
        try:
            step = self._steps.get(choice) or self._unlisted_step(choice)
        except Refusal as refusal:
            raise type(refusal)(Reason("in-choice", number=len(self.choices) + 1, reason=refusal.why)) from None
        self.choices.append(step.moves[0] if step.moves else END)
        self.made.append(Made(self.point, self.game.count))
        self._take(step)
        self._take_fixed_steps()

    def _unlisted_step(self, choice: Choice) -> Step:
        """Take another spelling of a move, or a mixing cut of the whole packet: that is a tap on its last card."""
        if self.over:
            raise Illegal(Reason("choice-after-end", text=choice))
        move = None if choice == END else parse(choice)
        if move in self._steps:
            return self._steps[move]
        any_cut = isinstance(act := self.act, Mix) and ANY_CUT in act.moves
        if any_cut and isinstance(move, Cut) and move.numbers == (self.trick.size,):
            return Step((move,), START)
        raise Illegal(Reason("move-not-allowed", text=choice))

    def _take_fixed_steps(self) -> None:
        while FIXED in self._steps:
            if isinstance(act := self.act, Look):
                self.remembered = self.game.packet[act.number - 1].upper()
            self._take(self._steps[FIXED])

    def _take(self, step: Step) -> None:
        self.game.play(*step.moves)
        if step.stage == DONE:
            self.starts.append(self.game.count)
        if (point := following(self.point, step)) != self.point:
            self.point = point
            self._steps = self._steps_here()

    def _steps_here(self) -> dict[Choice, Step]:
        return self.act.steps(self.trick.size, self.point.stage) if self.act else {}


def _alike(one: Move, other: Move) -> bool:
    """Whether two groups or two rows are dealt in the same way."""
    return type(one) is type(other) and one[-1].isdigit() == other[-1].isdigit()


def following(point: Point, step: Step) -> Point:
    return Point(point.act + 1) if step.stage == DONE else Point(point.act, step.stage)


def random_run(trick: Trick, chance: Chance) -> Run:
    return Run(trick).completed(chance)
