"""Performances in acts over HTTP: a scene, its explanation and the crib sheet, usual and at the limits."""

from tests.bench import pages
from tests.bench.pages import seed
from tests.bench.table import half_up, usual_moves
from tests.visitor import address
from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import MAX_LINE, Script, seal
from webapp.tricks.run import random_run
from webapp.tricks.trick import Trick


def finished(name, page="", **fields):
    deal = seed()
    run = random_run(REPERTOIRE[name].trick(Chance(deal)), Chance(deal))
    return address(f"/perform/{name}{page}", deal=deal, moves=run.choices, **fields)


def longest(path, **fields):
    """A whole deck, twenty acts and the longest line for each."""
    trick = Trick.read_acts(half_up(52).lower(), ["deal2"] * 18 + ["mix.t2.cut", "do.even"], "up26")
    patter = [(f"Line {seed()} of the patter. " * 9)[:MAX_LINE] for _ in trick.acts]
    return address(path, sealed=seal(Script(trick, patter=patter)), **fields)


PAGES = {
    "Four aces, the grid": lambda: f"/perform/four-aces?deal={seed()}&at=2",
    "Twenty, the ending": lambda: finished("twenty", at=6),
    "Twenty, a step of its explanation": lambda: finished("twenty", "/why", step=20),
    "Explanation of 990 moves": lambda: address("/perform/royal/why", deal=seed(), moves=usual_moves(20, 990)),
    "Crib sheet": lambda: f"/perform/crib?trick=twenty&deal={seed()}",
    "52 cards in 20 acts, with real cards": lambda: longest("/perform/own", real=1, at=19),
    "52 cards in 20 acts, the explanation": lambda: longest("/perform/own/why"),
    "52 cards in 20 acts, the crib sheet": lambda: longest("/perform/crib"),
}


def run(data):
    pages.run(data, PAGES)
