import subprocess
import sys
from collections import UserString

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import packets
from webapp.packet import cut, is_valid_card, string_representation, turn_selection, turn_top

CALLS = [string_representation, turn_selection, lambda p: turn_top(p, 0), lambda p: cut(p, 0)]


def test_the_exercise_example():
    assert [is_valid_card(card) for card in ("AS", "10h", "KC")] == [True] * 3
    assert [is_valid_card(card) for card in (42, "11d", "7X", "qC")] == [False] * 4
    stack = ["AH", "3S", "KC", "4H", "3D", "10H", "8D", "5D", "7C", "QS"]
    assert string_representation(stack) == "AH 3S KC 4H 3D 10H 8D 5D 7C QS"
    for function, arguments, cards, shown in [
        (turn_selection, (), "ah 3s kc 4h 3d 10h 8d 5d 7c qs", "** ** ** ** ** ** ** ** ** **"),
        (turn_top, (2,), "3S AH kc 4h 3d 10h 8d 5d 7c qs", "3S AH ** ** ** ** ** ** ** **"),
        (cut, (4,), "3d 10h 8d 5d 7c qs 3S AH kc 4h", "** ** ** ** ** ** 3S AH ** **"),
        (turn_top, (2,), "10H 3D 8d 5d 7c qs 3S AH kc 4h", "10H 3D ** ** ** ** 3S AH ** **"),
        (cut, (5,), "qs 3S AH kc 4h 10H 3D 8d 5d 7c", "** 3S AH ** ** 10H 3D ** ** **"),
        (turn_top, (2,), "3s QS AH kc 4h 10H 3D 8d 5d 7c", "** QS AH ** ** 10H 3D ** ** **"),
        (cut, (3,), "kc 4h 10H 3D 8d 5d 7c 3s QS AH", "** ** 10H 3D ** ** ** ** QS AH"),
        (
            turn_selection,
            ([2, 4, 6, 8, 10],),
            "kc 4H 10H 3d 8d 5D 7c 3S QS ah",
            "** 4H 10H ** ** 5D ** 3S QS **",
        ),
    ]:
        assert function(stack, *arguments) is stack
        assert string_representation(stack) == shown
        assert stack == cards.split()


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    "packet",
    [
        ["AH", "3S", "KC", "4H", "3D", "11H", "8D", "5D", "7C", "QS"],
        ["AS", "as"], ["AS", "AS"], ["JK"], [["AS"], "KS"], [None], [UserString("AS"), "KS"],
        ("AS", "KS"), "AS", None, {"AS"},
    ],
)  # fmt: skip
def test_invalid_packets(call, packet):
    with pytest.raises(AssertionError, match=r"^invalid packet$"):
        call(packet)


def test_the_check_survives_optimisation():
    code = "from webapp.packet import cut; cut(['AS', 'as'], 1)"
    run = subprocess.run([sys.executable, "-O", "-c", code], capture_output=True, text=True)
    assert "AssertionError: invalid packet" in run.stderr


def test_no_object_makes_is_valid_card_raise():
    class Awkward(str):
        __hash__ = None

    class Impostor:
        __class__ = property(lambda _: 1 / 0)

    for thing in (None, [], {}, b"AS", "", "AS ", "１０H", "ſ", Awkward("no"), Impostor(), UserString("AS")):
        assert is_valid_card(thing) is False


def test_empty_packets_and_selections():
    assert string_representation([]) == ""
    assert cut([], 0) == turn_top([], 0) == turn_selection([]) == []
    assert turn_selection(["AS"], []) == turn_selection(["AS"], ()) == ["AS"]


@pytest.mark.parametrize(
    ("function", "argument"),
    [
        (cut, 3),
        (cut, -1),
        (cut, 1.0),
        (turn_top, 3),
        (turn_top, -1),
        (turn_selection, [1, 3]),
        (turn_selection, [0]),
    ],
)
def test_out_of_range_leaves_the_packet_alone(function, argument):
    packet = ["AS", "kh"]
    with pytest.raises(ValueError, match="is not from"):
        function(packet, argument)
    assert packet == ["AS", "kh"]


@given(packets(even=True), st.lists(st.integers(0, 52)))
def test_half_end_face_up(packet, cuts):
    packet = [card.lower() for card in packet]
    for count in cuts:
        cut(turn_top(packet, 2), count % len(packet))
    turn_selection(packet, range(2, len(packet) + 1, 2))
    assert string_representation(packet).count("**") == len(packet) // 2
