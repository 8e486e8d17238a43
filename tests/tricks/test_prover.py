from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bench.brute import brute_force
from tests.strategies import moves, packets
from webapp.cards import count_up
from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE
from webapp.packet import DECK
from webapp.tricks.claims import Apart, Up
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, after
from webapp.tricks.prover import decide, prove
from webapp.tricks.trick import Trick


@st.composite
def tricks(draw):
    """Small tricks whose claim is true with no mixing, so that the search has work to do."""
    cards = draw(packets(largest=9))
    some = st.lists(moves(len(cards)), max_size=3)
    mix = draw(st.lists(moves(len(cards)) | st.sampled_from([ANY_CUT, TURN_TWO]), min_size=1, max_size=3))
    trick = Trick(cards, draw(some), mix, draw(some | st.just([FINISH])), Up(0))
    end = after(cards, trick.moves([]))
    claims = [Up(count_up(end)), Apart(tuple(card for card in end if card.isupper())), Up(1)]
    return replace(trick, claim=draw(st.sampled_from(claims)))


@settings(max_examples=1000)
@given(tricks())
def test_the_prover_agrees_with_brute_force(trick):
    verdict, shortest = decide(trick), brute_force(trick)
    assert verdict.holds == (shortest is None)
    if not verdict.holds:
        assert len(verdict.counterexample) == shortest
        assert not trick.claim.holds(after(trick.cards, trick.moves(verdict.counterexample)))


@pytest.mark.parametrize("name", REPERTOIRE)
def test_every_trick_of_the_repertoire_is_proved(name):
    assert all(decide(REPERTOIRE[name].routine(Chance(seed)).trick).holds for seed in range(10))


def test_a_whole_deck():
    deck = " ".join(DECK).lower()
    assert prove(deck, "", "t2.cut", "even", "up26").holds
    assert not prove(deck, "", "t3.cut", "even", "up26").holds


def test_a_fault_that_takes_fifty_moves_to_show():
    """One face-up card creeps to the top, a place a move, and only there does the finish turn it."""
    cards = " ".join(card if place == 51 else card.lower() for place, card in enumerate(DECK, 1))
    assert prove(cards, "", "c1", "f1", "up2").counterexample == ["c1"] * 50
