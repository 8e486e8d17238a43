"""Dealing problems for the dealer and for OR-Tools CP-SAT, its baseline."""

import random

from webapp.cards import JOKER
from webapp.packet import DECK
from webapp.teaser.rules import HAND, Rules

KINDS = ("random", "borderline", "parity")


def cases(count, seed):
    """Yield (kind, values, totals): totals near an even share, near the most that hands can hold, or against
    a factor that most of the values share."""
    rng = random.Random(seed)
    for number in range(count):
        kind = KINDS[number % len(KINDS)]
        multipliers = [rng.randint(1, rng.choice([4, 9, 20])) for _ in range(4)]
        if kind == "parity":
            factor = rng.choice([2, 2, 3, 4, 5, 6, 10, 20])
            multipliers = [factor * rng.randint(1, 20 // factor) for _ in range(4)]
            if rng.random() < 0.5:
                multipliers[0] = rng.randint(1, 20)
        scores = Rules(*multipliers, joker=rng.randint(0, rng.choice([60, 500]))).scores
        out = rng.choice(DECK)
        values = [scores[JOKER if card == out else card] for card in DECK]
        noise = max(values) * rng.choice([0, 0.02, 0.1] if kind == "borderline" else [0.3, 1, 10])
        ranked = sorted(values, key=lambda value: -value + rng.gauss(0, noise))
        if kind == "borderline":  # Only some of the hands are at an extreme.
            start = rng.randint(0, 2) * HAND
            span = slice(start, start + rng.choice([1, 2, 3]) * HAND)
            ranked[span] = rng.sample(ranked[span], len(ranked[span]))
        totals = [sum(ranked[start : start + HAND]) for start in range(0, len(ranked), HAND)]
        for _ in range(3):
            giver, taker = rng.sample(range(4), 2)
            shift = rng.randint(0, 3 if kind == "borderline" else 20)
            totals[giver] -= shift
            totals[taker] += shift
        yield kind, values, totals


def cp_sat(values, totals):
    """Whether a deal exists, or None if CP-SAT can't tell in 20 seconds."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    held = [[model.new_bool_var("") for _ in values] for _ in totals]
    for owners in zip(*held, strict=True):
        model.add_exactly_one(owners)
    for hand, total in zip(held, totals, strict=True):
        model.add(sum(hand) == HAND)
        model.add(cp_model.LinearExpr.weighted_sum(hand, values) == total)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = 20
    return {cp_model.OPTIMAL: True, cp_model.INFEASIBLE: False}.get(solver.solve(model))
