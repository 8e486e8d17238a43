"""The documented Python functions, beside their baselines."""

import random
from collections import Counter
from importlib.util import find_spec
from statistics import median
from time import process_time
from timeit import timeit

from tests.bench.brute import brute_force
from tests.bench.client import ms, report, timed
from tests.bench.deals import cases, cp_sat
from webapp.cards import count_up
from webapp.errors import Refusal
from webapp.packet import DECK, cut, string_representation, turn_selection, turn_top
from webapp.teaser.generator import puzzles
from webapp.teaser.partition import Budget, Undecided, partition
from webapp.teaser.solver import BUDGET, solve
from webapp.tricks.chart import chart
from webapp.tricks.claims import Apart, Up
from webapp.tricks.game import random_packet
from webapp.tricks.patterns import patterns
from webapp.tricks.prover import decide, prove
from webapp.tricks.repair import fault
from webapp.tricks.run import Run
from webapp.tricks.signs import map_of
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


def explained(cards, acts, claim):
    """CPU time to read, decide and explain a trick whose charts are not cached, and the verdict."""
    chart.cache_clear()
    map_of.cache_clear()
    started = process_time()
    trick = Trick.read_acts(cards, acts, claim)
    verdict = decide(trick)
    if verdict.holds is False:
        fault(trick, verdict.counterexample)
    patterns(verdict)
    return process_time() - started, verdict.name


def twenty():
    flush = ["10S", "JS", "QS", "KS", "AS"]
    cards = random.sample([*DECK[:15], *flush], 20)
    sort = "-".join(str(place) for place, card in enumerate(cards, 1) if (card in flush) == place % 2)
    return " ".join(cards).lower(), [f"do.f{sort}", "deal2", "deal4", "fold5.any"], ".".join(["apart", *flush])


def random_trick():
    """Up to 20 acts, with a claim that plain choices meet. Half use only acts that keep the parity pattern."""
    size, tame = random.choice([12, 16, 20, 24, 30, 30, 51, 52, 52]), random.random() < 0.5

    def move():
        count = random.randint(1, size)
        wild = [f"t{count}", f"r{count}", f"f{count}", "even", "piles"]
        return random.choice([f"c{count}", f"t{count - count % 2}", *([] if tame else wild)])

    def act():
        moves = ".".join(move() for _ in range(random.choice([1, 2, 3, 30])))
        free = [f"mix.{moves}", f"mix.{moves}.cut", f"one.{moves}.cut", f"do.{moves}"]
        deal = f"deal{random.choice([2, 4] if tame else [1, 2, 3])}"
        widths = [width for width in range(2, 7) if size <= 30 and size % width == 0 and size // width <= 6]
        folds = [f"fold{width}.any" + "|do.even" * tame for width in widths if width % 2 or not tame]
        return random.choice([*free, deal, *folds])

    acts = "|".join([*(act() for _ in range(random.choice([1, 2, 4, 8, 19]))), "do.even"]).split("|")[-20:]
    cards = " ".join(random_packet(size))
    try:
        end = Run(Trick.read_acts(cards, acts, "up0")).completed().game.packet
    except Refusal:
        return random_trick()
    apart = Apart(tuple(card for card in end if card.isupper()) or (end[0],))
    return cards, acts, str(random.choice([Up(count_up(end)), apart]))


def prover_in_acts():
    deck = (" ".join(random_packet(52)), ["mix.t2.cut", "do.even"], "up26")
    for name, tricks in [("Benjamin's twenty", [twenty() for _ in range(9)]), ("52 cards", [deck] * 9)]:
        report(f"Prove and explain, {name}", ms(median(explained(*trick)[0] for trick in tricks)))
    times, verdicts = zip(*(explained(*random_trick()) for _ in range(300)), strict=True)
    tally = ", ".join(f"{count} {name}" for name, count in Counter(verdicts).most_common())
    report("Prove and explain, 300 random tricks", f"{ms(median(times))}; worst {ms(max(times))}; {tally}")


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
    prover_in_acts()
    report("`solve`, the published puzzle", ms(median(timed(solve)[0] for _ in range(99))))
    for count in (40, 400):
        report(
            f"`puzzles`, {count}",
            ms(max(timed(puzzles, level, count, random.randrange(999))[0] for level in (1, 2, 3))),
        )
    dealer()
