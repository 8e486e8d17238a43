"""Every other page over HTTP: usual inputs, and the dearest that the limits allow."""

import asyncio
import random
from itertools import combinations
from statistics import median

from tests.bench.client import Client, ms, report
from tests.bench.table import half_up, usual_moves
from tests.servers import Server
from tests.visitor import address
from webapp.tricks.notation import MAX_MOVE_TEXT
from webapp.web.links import MAX_QR


def lab(size):
    return f"/lab?cards={half_up(size).lower()}&mix=t2.cut&finish=even&claim=up{size // 2}"


def dearest_lab():
    """As many different mixing moves as a link holds, under a claim that none can break, so that the search
    runs to its end. Cards 1 and 2 end facing opposite ways, as do 3 and 4, and every move keeps such pairs."""
    pairs = [f"{place}-{place + 1}" for place in range(1, 52, 2)]
    mix = [f"{kind}{count}" for kind in "tc" for count in range(2, 53, 2)]
    mix += [f"f{'-'.join(chosen)}" for count in (1, 2) for chosen in combinations(pairs, count)]
    moves = ".".join(mix)[: MAX_MOVE_TEXT - 5].rpartition(".")[0]
    return f"/lab?cards={half_up(52).lower()}&mix={moves}&finish=even&claim=up26"


def rules(path, multiple=None):
    multiple = multiple or random.randint(1, 20)
    suits = {suit: random.randint(1, 20) for suit in ("hearts", "clubs", "diamonds", "spades")}
    gaps = ",".join(str(multiple * random.randint(0, 200 // multiple)) for _ in range(3))
    return address(path, **suits, joker=random.randint(0, 500), multiple=multiple, gaps=gaps)


def every_card_fits():
    suits = {suit: 4 * random.randint(1, 5) for suit in ("hearts", "clubs", "diamonds", "spades")}
    gaps = ",".join(str(4 * random.randint(0, 100)) for _ in range(3))
    return address("/teaser/solve", **suits, joker=4 * random.randint(0, 125), multiple=1, gaps=gaps)


def seed():
    return random.randrange(10**9)


PAGES = {
    "The table": lambda: "/",
    "Perform, 20 moves": lambda: f"/perform/hummer?deal={seed()}&at=1&moves={'.'.join(usual_moves(10, 20))}",
    "Perform, 990 moves": lambda: f"/perform/royal?deal={seed()}&at=2&moves={'.'.join(usual_moves(20, 990))}",
    "QR code, usual link": lambda: f"/qr.svg?to=/perform/hummer%3Fnote={seed()}",
    "QR code, longest link": lambda: f"/qr.svg?to=/{seed()}{'x' * (MAX_QR - 30)}",
    "Why it works": lambda: f"/why/turn?answer=0&moves={'.'.join(usual_moves(10, 20))}",
    "Lab, 10 cards": lambda: lab(10),
    "Lab, 52 cards": lambda: lab(52),
    "Lab, the dearest request": dearest_lab,
    "Challenge, shortest solution of 6": lambda: address(
        "/lab/challenge", target=random.choice(["3h.2h.ah.6h.5h.4h", "6h.5h.4h.3h.2h.ah"]), show=1
    ),
    "Teaser walkthrough, random rules": lambda: rules("/teaser/card"),
    "Solver, random rules": lambda: rules("/teaser/solve"),
    "Solver, all 52 cards fit the totals": every_card_fits,
    "Worksheet of 40": lambda: f"/teaser/worksheet?level={random.randint(1, 3)}&count=40&seed={seed()}",
    "Answer key of 40": lambda: f"/teaser/key?level={random.randint(1, 3)}&count=40&seed={seed()}",
    "Counting game": lambda: f"/teaser/game?deal={seed()}&show=1",
    "Projector, the wall": lambda: "/teach/trick/wall?show=1",
}


async def measure(server, pages):
    client = Client(server.port)
    for name, make in pages.items():
        took = [await client.ok(make(), htmx=False) for _ in range(60)]
        report(name, f"{ms(median(took))}; worst {ms(max(took))}")


def run(data, pages=PAGES):
    with Server(data) as server:
        asyncio.run(measure(server, pages))
