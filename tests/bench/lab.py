"""The lab's dearest requests, in CPU time with nothing cached: proof, explanation, set-up, table and page together."""

import random
from collections import Counter
from statistics import median
from time import process_time

from tests.bench.client import ms, report
from tests.bench.pages import dearest_lab
from tests.bench.python import random_trick, twenty
from tests.visitor import HTMX
from webapp.content.draft import Draft, Entry
from webapp.packet import DECK
from webapp.tricks.chart import chart
from webapp.tricks.signs import map_of
from webapp.web.app import create_app
from webapp.web.settings import Settings


def edit(cards, acts, claim):
    """Ask for a set-up and play to the end, with the first act open."""
    draft = Draft(cards, tuple(map(Entry, acts)), claim).pack()
    return f"/lab/edit?draft={draft}&open=act1&solving=1&at={len(acts) - 1}&do=go.{len(acts)}"


def at_the_limits():
    folds = ["fold5.any", "fold6.any", "fold5", "fold6", "mix.cut.t3.r5"]
    mixes = [f"mix.cut.t{count}.r{count}.f{count}" for count in range(2, 22)]
    deals = [f"deal{count}" for count in range(1, 21)]
    grids = [folds * 4, folds[:2] * 10, folds[:2], ["fold5.any", "do.even"] * 10, ["fold6"] * 20]
    decks = [mixes, deals, ["deal1"] * 10, [*["mix.f1-2.c2"] * 19, "do.even"]]
    for size, acts in [*((30, acts) for acts in grids), *((52, acts) for acts in decks)]:
        for claim in ("up0", f"up{size // 2}", "apart.AH"):
            yield ".".join(DECK[:size]).lower(), acts, claim


def run(data):
    client = create_app(Settings.load({"TURNTWO_DATA": str(data)})).test_client()

    def cost(path):
        chart.cache_clear()
        map_of.cache_clear()
        started = process_time()
        page = client.get(path, headers=HTMX).text
        return process_time() - started, page.partition('data-verdict="')[2].partition('"')[0] or "refused"

    cost("/lab?open=act1")  # The templates are compiled once.
    random.seed(1)
    for name, paths in {
        "the usual trick": ["/lab"] * 9,
        "Benjamin's twenty": [edit(*twenty()) for _ in range(9)],
        "the most mixing moves": [dearest_lab()] * 3,
        "at the limits": [edit(*trick) for trick in at_the_limits()],
        "300 random tricks": [edit(*random_trick()) for _ in range(300)],
    }.items():
        times, verdicts = zip(*map(cost, paths), strict=True)
        tally = ", ".join(f"{count} {verdict}" for verdict, count in Counter(verdicts).most_common())
        report(f"Lab, {name}", f"{ms(median(times))}; worst {ms(max(times))}; {tally}")
