"""The documented Python functions, beside their baselines."""

import random
from importlib.util import find_spec
from statistics import median
from timeit import timeit

from tests.bench.brute import brute_force
from tests.bench.client import ms, report, timed
from tests.bench.deals import cases, cp_sat
from webapp.packet import DECK, cut, string_representation, turn_selection, turn_top
from webapp.teaser.partition import Budget, Undecided, partition
from webapp.teaser.generator import puzzles
from webapp.teaser.solver import BUDGET, solve
from webapp.tricks.game import random_packet
from webapp.tricks.prover import prove
from webapp.tricks.trick import FIELDS, Trick


def five_functions():
    for size in (10, 52):
        packet = list(DECK[:size])
        calls = [(cut, 3), (turn_top, 2), (turn_selection,), (string_representation,)]
        took = [timeit(lambda c=call, p=packet: c[0](p, *c[1:]), number=20_000) * 50 for call in calls]
        report(f"Packet functions, {size} cards", f"{min(took):.1f} to {max(took):.1f} µs")


def prover():
    for size in (10, 18, 52):
        texts = (" ".join(random_packet(size)), "", "t2.cut", "even", f"up{size // 2}")
        took = median(timed(prove, *texts)[0] for _ in range(9))
        if size > 18:
            report(f"`prove`, {size} cards", ms(took))
        else:
            slow, _ = timed(brute_force, Trick.read(dict(zip(FIELDS, texts, strict=True))))
            report(f"`prove`, {size} cards", f"{ms(took)} ({slow / took:,.0f}×)", f"brute force: {ms(slow)}")


def decided(values, totals):
    try:
        return partition(values, totals, Budget(BUDGET)) is not None
    except Undecided:
        return None


def dealer():
    problems = [problem for _, *problem in cases(1000, random.random())]
    times, answers = zip(*(timed(decided, *problem) for problem in problems), strict=True)
    figure, baseline = f"{ms(median(times))}; worst {ms(max(times))}; {answers.count(None)} undecided", ""
    if find_spec("ortools"):
        slow, theirs = zip(*(timed(cp_sat, *problem) for problem in problems), strict=True)
        differ = sum(None not in pair and pair[0] != pair[1] for pair in zip(answers, theirs, strict=True))
        figure += f"; {differ} disagree ({median(slow) / median(times):.0f}×)"
        baseline = f"CP-SAT: {ms(median(slow))}; worst {ms(max(slow))}; {theirs.count(None)} undecided"
    report("Dealer, 1,000 cases", figure, baseline)


def run(_):
    five_functions()
    prover()
    report("`solve`, the published puzzle", ms(median(timed(solve)[0] for _ in range(99))))
    for count in (40, 400):
        report(
            f"`puzzles`, {count}",
            ms(max(timed(puzzles, level, count, random.randrange(999))[0] for level in (1, 2, 3))),
        )
    dealer()
