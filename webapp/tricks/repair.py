"""What went wrong in a run that fails, and which set-up would make a trick hold.

The *plain weighting* at a point gives the total that a state there ends with if only plain choices follow.
The *culprit* of a failed run is its last move that had a *rescue*: another choice, after which plain choices would
have met the claim.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from webapp.errors import Illegal, Reason
from webapp.packet import Card, turn_selection
from webapp.tricks.acts import END, FIXED, Choice, Step
from webapp.tricks.claims import Apart
from webapp.tricks.prover import decide
from webapp.tricks.run import Point, Run, following
from webapp.tricks.search import BUDGET
from webapp.tricks.signs import Vector, acts_on_signs, dot, map_of, with_negatives
from webapp.tricks.trick import Trick


@dataclass(frozen=True)
class Fault:
    run: Run  # Played to the end.
    cards: list[Card]  # The cards concerned, in capitals.
    culprit: int | None = None  # An index into `run.choices` and `run.made`. None if no one move is to blame.
    rescue: Choice | None = None

    @property
    def step(self) -> int | None:
        """The step of a replay that shows the culprit just made."""
        return None if self.culprit is None else self.run.made[self.culprit].moves + 1


@dataclass(frozen=True)
class Setup:
    works: bool | None  # False if no turning will do, and None if the budget ran out.
    positions: tuple[int, ...] = ()  # The cards to turn over in place before the first act.


def fault(trick: Trick, choices: Sequence[Choice]) -> Fault:
    """Explain a counterexample.

    For ``apart``, the cards concerned are the fewest that face the wrong way at the end. For ``up``, they are those
    that the rescue would have left facing the other way, or with no rescue those that are face up.
    """
    run = Run(trick, choices).completed()
    end = run.game.packet
    culprit, rescue = _culprit(run) or (None, None)
    if isinstance(run.claim, Apart):
        cards = [end[place - 1] for place in _minority(run.claim.state(end))]
    elif rescue:
        rescued = Run(trick, [*run.choices[:culprit], rescue]).completed().game.packet
        cards = [card for card in end if card not in rescued]
    else:
        cards = [card for card in end if card.isupper()]
    return Fault(run, [card.upper() for card in cards], culprit, rescue)


def find_setup(trick: Trick, budget: int = BUDGET) -> Setup:
    """Solve for the fewest cards to turn first.

    The claim's equations for the plain run alone have just two solutions, the plain weighting and its negative.
    The other runs suit both of them or neither, and the prover says which.
    """
    if not isinstance(trick.claim, Apart):
        raise Illegal(Reason("setup-needs-apart"), "claim")
    wanted, state = _Plain(trick).weighting(Point(0)), trick.claim.state(trick.cards)
    positions = _minority([sign * weight for sign, weight in zip(state, wanted, strict=True)])
    holds = decide(replace(trick, cards=turn_selection(list(trick.cards), positions)), budget).holds
    return Setup(holds, positions if holds else ())


class _Plain:
    """A trick's steps as the claim sees them, and its plain weightings."""

    def __init__(self, trick: Trick) -> None:
        self._acts, self._size = acts_on_signs(trick), trick.size
        self._steps: dict[Point, dict[Choice, Step]] = {}
        self._weightings = {Point(len(trick.acts)): (1,) * trick.size}

    def steps(self, point: Point) -> dict[Choice, Step]:
        if point not in self._steps:
            self._steps[point] = self._acts[point.act].steps(self._size, point.stage)
        return self._steps[point]

    def weighting(self, point: Point) -> Vector:
        path = []
        while point not in self._weightings:
            step = next(iter(self.steps(point).values()))
            path.append((point, step))
            point = following(point, step)
        vector = self._weightings[point]
        for earlier, step in reversed(path):
            vector = self._weightings[earlier] = map_of(step.moves, self._size, True)(with_negatives(vector))
        return vector


def _culprit(run: Run) -> tuple[int, Choice] | None:
    trick, plain = run.trick, _Plain(run.trick)
    totals, state, point = trick.claim.totals(trick.size), trick.claim.state(trick.cards), Point(0)
    states = []  # Before each choice, with negatives.
    for choice, made in zip(run.choices, run.made, strict=True):
        while point != made.point:
            step = plain.steps(point)[FIXED]
            state, point = map_of(step.moves, trick.size)(with_negatives(state)), following(point, step)
        states.append(with_negatives(state))
        if choice in plain.steps(point):  # A cut of the whole packet is not listed, and changes nothing.
            step = plain.steps(point)[choice]
            state, point = map_of(step.moves, trick.size)(states[-1]), following(point, step)
    for index in reversed(range(len(states))):
        point = run.made[index].point
        for other, step in plain.steps(point).items() if run.choices[index] != END else ():
            carried = map_of(step.moves, trick.size)(states[index])
            if other != run.choices[index] and dot(carried, plain.weighting(following(point, step))) in totals:
                return index, other
    return None


def _minority(signs: Sequence[int]) -> tuple[int, ...]:
    """The positions of the rarer sign."""
    rarer = 1 if sum(signs) < 0 else -1
    return tuple(place for place, sign in enumerate(signs, 1) if sign == rarer)
