"""Karr's analysis of a trick. docs/mathematics.md has the argument.

Each point of the trick *keeps* the vectors that reach it, except those that can show nothing new: an affine
combination of vectors already kept there. An ``apart`` claim is searched forwards from the packet's state, and an
``up`` claim backwards from the final weighting, since that way few vectors are kept when the trick holds.
*Work* is counted, not timed, so a trick gets the same verdict on every machine.
"""

from collections import defaultdict
from heapq import heappop, heappush

from webapp.tricks.acts import FIXED, Choice, Do
from webapp.tricks.chart import Chart, chart
from webapp.tricks.claims import Up
from webapp.tricks.run import Point
from webapp.tricks.signs import Vector, acts_on_signs, dot, with_negatives
from webapp.tricks.span import Span
from webapp.tricks.trick import Trick

BUDGET = 250_000

# The work of each job, weighted by how long it takes.
CHART_EDGE, FOLLOW_EDGE, VISIT = 22, 2, 5

FEW = 3  # No three different vectors of signs lie on a line, so this many are kept without any algebra.

Place = tuple[int, int]  # An act, and a node of its chart.
Trail = tuple["Trail", Choice] | None  # The steps that led to a vector, the latest outermost.


class OutOfBudget(Exception):
    pass


class Search:
    def __init__(self, trick: Trick, budget: int = BUDGET) -> None:
        self.trick, self.left = trick, budget
        self.backwards = isinstance(trick.claim, Up)
        self._charts: list[Chart] = []
        self._kept: dict[Place, list[Vector]] = defaultdict(list)
        self._spans: dict[Place, Span] = {}

    def kept(self, point: Point) -> list[Vector]:
        """The states kept at a point, or the weightings if the search went backwards."""
        return self._kept[point.act, self._charts[point.act].stages.index(point.stage)]

    def counterexample(self) -> list[Choice] | None:
        """The choices of a shortest run that fails, or None if there is none. May raise `OutOfBudget`."""
        self._draw_charts()
        charts, size = self._charts, self.trick.size
        state, ones, totals = self.trick.claim.state(self.trick.cards), (1,) * size, self.trick.claim.totals(size)
        first, last, onwards = (len(charts) - 1, 0, -1) if self.backwards else (0, len(charts) - 1, 1)
        start, goal = (ones, state) if self.backwards else (state, ones)

        # The least detour comes first, and of those the furthest along.
        queue: list[tuple[int, int, int, Place, Vector, Trail]] = [(0, 0, 0, (first, charts[first].entry), start, None)]
        least: dict[tuple[Place, Vector], int] = {}
        count = 0
        while queue:
            detour, height, _, place, vector, trail = heappop(queue)
            self._spend(VISIT)
            if not self._keep(place, vector):
                continue
            act, node = place
            edges, both = charts[act].edges[node], with_negatives(vector)
            self._spend(FOLLOW_EDGE * len(edges))
            onward = [((act, target), carry(both), choice, detour + extra) for choice, carry, target, extra in edges]
            if node == charts[act].exit:
                if act != last:
                    onward.append(((act + onwards, charts[act + onwards].entry), vector, FIXED, detour))
                elif dot(vector, goal) not in totals:
                    return _unwound(trail)[:: 1 if self.backwards else -1]
            for target, carried, choice, further in onward:
                if further < least.get(key := (target, carried), further + 1):
                    least[key] = further
                    count += 1
                    heappush(queue, (further, height - 1, count, target, carried, (trail, choice)))
        return None

    def _draw_charts(self) -> None:
        """An act that does nothing stands for the end. Work is counted whether or not a chart was cached."""
        acts = [*acts_on_signs(self.trick), Do(())]
        drawn = {}
        for act in dict.fromkeys(acts):
            drawn[act] = chart(act, self.trick.size, self.backwards)
            self._spend(CHART_EDGE * sum(map(len, drawn[act].edges)))
        self._charts = [drawn[act] for act in acts]

    def _keep(self, place: Place, vector: Vector) -> bool:
        kept = self._kept[place]
        if vector in kept[:FEW]:
            return False
        # Any way to the end suits only two states of an `apart` claim, so one of any three shows every fault.
        if len(kept) >= FEW and not (self.backwards and self._widens(place, vector)):
            return False
        kept.append(vector)
        return True

    def _widens(self, place: Place, vector: Vector) -> bool:
        size = len(vector)
        if (span := self._spans.get(place)) is None:
            self._spend(size * size)
            span = self._spans[place] = Span(size)
            for earlier in self._kept[place]:
                span.add(earlier)
        self._spend(1 + size // 6 if len(span) else 0)
        if widened := span.add(vector):
            self._spend(size * size // 3)  # This also pays for reducing the equations to explain them.
        return widened

    def _spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfBudget


def _unwound(trail: Trail) -> list[Choice]:
    choices = []
    while trail:
        trail, choice = trail
        if choice != FIXED:
            choices.append(choice)
    return choices
