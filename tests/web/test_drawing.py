"""The three looks of a packet."""

import pytest
from bs4 import BeautifulSoup

from webapp.tricks.game import Game
from webapp.tricks.moves import ANY_CUT, TURN_TWO, parse
from webapp.web.models.parts import Board


@pytest.fixture
def draw(app):
    def drawn(cards, moves="", **options):
        board = Board(Game.of(cards.split(), list(map(parse, moves.split()))), [TURN_TWO, ANY_CUT], **options)
        return BeautifulSoup(app.jinja_env.get_template("macros/game.html").module.board(board), "html.parser")

    with app.test_request_context():
        yield drawn


def test_a_squared_packet_tells_nothing_but_its_top_card(draw):
    options = {"look": "squared", "quiet": True, "peek": True, "mats": True, "marked": ["KS"]}
    one = draw("2c AH ks QD", "f3 c1", **options)
    assert str(one) == str(draw("9D AH 3c 4h", "f1-4 c1", **options))
    assert [card["aria-label"] for card in one.select("svg")] == ["Ace of Hearts"]
    assert [button["value"] for button in one.select("button")] == ["c1", "c2", "c3", "t2"]


def test_a_quiet_board_speaks_each_move_but_shows_no_count_and_no_set_up(draw):
    spoken = [draw("ah ks", moves, quiet=True).select_one(".unseen#status").text for moves in ("f1", "t2", "t2 t2")]
    assert [text.strip() for text in spoken] == ["", "Done: Turn top two.", "Done: Turn top two."]
    assert spoken[1] != spoken[2]


@pytest.mark.parametrize("look", ["row", "held"])
def test_a_mark_follows_its_card(draw, look):
    slots = draw("ah ks qd", "t2 c1", look=look, marked=["ks", "QD"]).select("li")
    assert [bool(slot.select("[aria-label=marked]")) for slot in slots] == [False, True, True]
