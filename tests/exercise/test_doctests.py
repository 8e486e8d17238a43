import doctest

import pytest

from tests.exercise.solutions import SLIPS, solution
from tests.visitor import address
from webapp.chance import Chance
from webapp.content.exercise import game_doctest, marking_doctest
from webapp.exercise.calls import FUNCTIONS, calls_for
from webapp.packet import DECK
from webapp.tricks.layout import Grid
from webapp.tricks.moves import KINDS, AnyCut, FoldOver, after, parse

EVERY_KIND = "t2 t0 c4 c12 f2-5 even all r5 r1 piles d2-12 d2-10t d3-8 row1-4 row2-4r left1-111-1111 bottom1-111-211"


def failures(text, **solution):
    test = doctest.DocTestParser().get_doctest(text, FUNCTIONS | solution, "file", None, 0)
    assert test.examples
    assert not [each.source for each in test.examples if "import" in each.source]
    return doctest.DocTestRunner(verbose=False).run(test, out=lambda text: None).failed


def test_every_kind_of_move_comes_out_as_calls_that_make_it(visitor):
    moves = list(map(parse, EVERY_KIND.split()))
    assert {type(move) for move in moves} == set(KINDS) - {AnyCut}
    response = visitor.client.get(address("/replay/doctest.txt", cards=DECK[:12], moves=moves))
    assert response.mimetype == "text/plain"
    assert failures(response.text) == 0
    assert repr(after(DECK[:12], moves)) in response.text
    assert failures(response.text, cut=lambda packet, count: packet)


@pytest.mark.parametrize("size", [2, 3, 9, 30, 52])
def test_the_calls_hold_for_any_size_and_faces(size):
    cards = Chance(size).shuffled(card.lower() if place % 3 else card for place, card in enumerate(DECK))[:size]
    moves = [parse(text) for text in ("piles", f"r{size}", f"d1-{size}", f"d2-{size}t", "even")]
    moves += FoldOver.every(Grid((1,) * 5, (1,) * 6)) if size == 30 else []
    assert failures(game_doctest(cards, moves)) == 0


def test_simple_moves_take_few_calls():
    assert list(map(str, calls_for(parse("r3"), 9))) == ["turn_top(packet, 3)", "turn_selection(packet, [1, 2, 3])"]
    assert [call.arguments for call in calls_for(parse("d2-18"), 20)] == [(2,), (18,), (16,)]


def test_a_seed_gives_one_set_which_the_right_solution_passes(visitor):
    assert all(failures(marking_doctest(seed)) == 0 for seed in range(30))
    page = visitor.get("/exercise/tests.txt")
    assert visitor.get(page.url).html == page.html != marking_doctest(0)


@pytest.mark.parametrize("message", ["invalid packet", "invalid stack"])
def test_a_students_own_right_solution_passes(message):
    assert failures(marking_doctest(1), **solution("invalid stack", message)) == 0


@pytest.mark.parametrize(("right", "wrong"), [slip[1:] for slip in SLIPS])
def test_every_set_catches_each_slip(right, wrong):
    assert all(failures(marking_doctest(seed), **solution(right, wrong)) for seed in range(5))
