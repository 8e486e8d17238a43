import pytest
from hypothesis import given

from tests.strategies import games
from webapp.errors import Illegal, Malformed
from webapp.packet import DECK
from webapp.tricks.notation import read_moves, read_packet, write


@given(games)
def test_notation_round_trips(game):
    cards, moves = game
    assert read_packet(write(cards)) == cards
    assert read_moves(write(moves), len(cards)) == moves


@pytest.mark.parametrize(
    "typed",
    [
        "AH ks 10D 7C", "AH,ks,10D,7C", " AH; ks;; 10D ;7C; ", "AH.ks.10D.7C.", "AH\r\nks\r\n\r\n10D\t7C\n",
        "['AH', 'ks', '10D', '7C']", "[‘AH’, “ks”, ‘10D’, ‘7C’,]", ">>> stack = ['AH', 'ks', '10D', '7C']",
        "A♥ k♠ 10♦ 7♣", "A♥️ k♠️ 10♦️ 7♣️", "A❤️ k♤ T♢ 7♧", "A ♥, k ♠, 10 ♦, 7 ♣", "A♥k♠10♦7♣",
        "AH ks TD 7C", "AH ks XD 7C", "\ufeffAH\u00a0ks\u200b 10D 7C", "ＡＨ，ｋｓ，１０Ｄ，７Ｃ",
    ],
)  # fmt: skip
def test_packets_as_people_type_them(typed):
    assert read_packet(typed) == ["AH", "ks", "10D", "7C"]


def test_a_small_t_is_a_face_down_ten():
    assert read_packet("th x♠") == ["10h", "10s"]


@pytest.mark.parametrize(
    ("typed", "error", "message"),
    [
        ("KS Ah", Malformed, "Card 2, “Ah”.*AH for face up or ah for face down"),
        ("KS tH", Malformed, "10H for face up or 10h"),
        ("KS 11H", Malformed, "Card 2, “11H”, is not a card"),
        ("KS ** AH", Malformed, "hides which card"),
        ("KS JK", Malformed, "Joker"),
        ("AS KS as", Illegal, "Card 3, “as”, is the Ace of Spades twice"),
        ("AS", Illegal, "at least 2"),
        (" ", Illegal, "has none"),
        (" ".join([*DECK, "AS"]), Illegal, "the limit is 52"),
    ],
)
def test_refused_packets(typed, error, message):
    with pytest.raises(error, match=message):
        read_packet(typed)


def test_moves_as_people_type_them():
    assert read_moves(" T2, c04;f5-2 EVEN.", 10) == ["t2", "c4", "f2-5", "even"]


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("t2.c", Malformed, "Move 2: “c” is not a move"),
        ("c-1", Malformed, "not a move"),
        ("c11", Illegal, "“c11” needs 11 cards, but the packet has 10"),
        ("f0", Illegal, "start at 1"),
        ("f2-2", Illegal, "twice"),
        ("cut", Illegal, "needs a number"),
        ("t2." * 1001, Illegal, "Move 1,001 is too many"),
        ("f1-2-3." * 600, Illegal, "4,000 characters"),
    ],
)
def test_refused_moves(text, error, message):
    with pytest.raises(error, match=message):
        read_moves(text, 10)


@pytest.mark.parametrize(
    ("typed", "packet"),
    [
        ("AH, KD, and QS", "AH KD QS"),
        ("♥A ♦K ♣10", "AH KD 10C"),
        ("ace of hearts, king of clubs", "AH KC"),
        ("The Ace of Hearts and the 10 of spades & qd", "AH 10S qd"),
    ],
)
def test_packets_in_words_and_with_the_suit_first(typed, packet):
    assert read_packet(typed) == packet.split()
