"""The exercise and new worksheets, in process: usual inputs, and the dearest that the limits allow."""

import random
import time
from statistics import median

from tests.bench.client import ms, report
from tests.visitor import address
from webapp.content.exercise import game_doctest
from webapp.exercise.calls import EXAMPLE_CARDS, EXAMPLE_MOVES
from webapp.exercise.paste import MAX_PASTE
from webapp.packet import DECK
from webapp.teaser.generator import sheet_seed
from webapp.web.app import create_app
from webapp.web.settings import Settings

WRONG_END = ">>> cut(['AH', '2H', '3H'], 1)\n['3H', 'AH', '2H']\n"
IDLING = ">>> turn_selection(s, [])\n['AH']\n"  # Few mistakes show in it, so each is followed to the end.


def run(data):
    client = create_app(Settings.load({"TURNTWO_DATA": data})).test_client()

    def paste(text):
        return lambda: client.post("/exercise/check", data={"pasted": text}, content_type="multipart/form-data")

    def game(cards, moves):
        return lambda: client.get(address("/replay/doctest.txt", cards=cards, moves=moves))

    def sheet(count):
        return lambda: client.get(
            f"/teaser/key?seed={sheet_seed(random.randint(1, 3), count, random.randrange(10**7))}"
        )

    longest = ">>> s = ['AH']\n" + IDLING * (MAX_PASTE // len(IDLING) - 3) + WRONG_END
    for name, ask in {
        "Run a function": lambda: client.get("/exercise?run=1"),
        "Check the worked example, with a mistake": paste(game_doctest(EXAMPLE_CARDS, EXAMPLE_MOVES) + WRONG_END),
        "Check the longest paste, with a mistake": paste(longest),
        "Doctest of the worked example": game(EXAMPLE_CARDS, EXAMPLE_MOVES),
        "Doctest of 52 cards dealt into piles 666 times": game(DECK, ["piles"] * 666),
        "A lecturer's tests": lambda: client.get(f"/exercise/tests.txt?seed={random.randrange(10**9)}"),
        "Key of a new sheet of 6": sheet(6),
        "Key of a new sheet of 40": sheet(40),
    }.items():
        took = []
        for _ in range(20):
            start = time.process_time()
            assert ask().status_code == 200
            took.append(time.process_time() - start)
        report(name, f"{ms(median(took))}; worst {ms(max(took))}")
