"""Replays of deals and folds, in CPU time for one step's fragment."""

from statistics import median
from time import process_time

from tests.bench.client import ms, report
from tests.visitor import HTMX, address
from webapp.chance import Chance
from webapp.packet import DECK
from webapp.tricks.run import random_run
from webapp.tricks.trick import Trick
from webapp.web.app import create_app
from webapp.web.settings import Settings

RUNS = {
    "A step of a fold of 16 cards": (16, ["fold4"]),
    "A step of 20 cards, dealt twice and folded": (20, ["deal2", "deal4", "fold5.any"]),
    "A step of 30 cards, folded 20 times": (30, ["fold6.any"] * 20),
    "A step of 52 cards, dealt singly 10 times": (52, ["deal1"] * 10),
}


def run(data):
    client = create_app(Settings.load({"TURNTWO_DATA": str(data)})).test_client()
    for name, (size, acts) in RUNS.items():
        game, took = random_run(Trick.read_acts(".".join(DECK[:size]), acts, "up0"), Chance(1)).game, []
        for count in range(60):
            link = address("/replay", cards=game.start, moves=game.done, step=game.count - 1 - count % 5)
            start = process_time()
            assert client.get(link, headers=HTMX).status_code == 200
            took.append(process_time() - start)
        report(name, ms(median(took)))
