from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from tests.bench.brute import brute_force, reached
from tests.strategies import tricks
from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE
from webapp.errors import Illegal, Malformed
from webapp.packet import DECK, turn_selection
from webapp.tricks.acts import END
from webapp.tricks.claims import Apart
from webapp.tricks.patterns import Classes, Equations, Stars, pattern_at, patterns
from webapp.tricks.prover import Verdict, decide, prove
from webapp.tricks.repair import Setup, fault, find_setup
from webapp.tricks.run import Run, random_run
from webapp.tricks.signs import dot
from webapp.tricks.trick import Trick

SIX = "ah 2h 3h 4h 5h 6h"
ACES = "ah 2h 3h 4h 5h ac 6h 7h 8h 9h ad 10h jh qh kh as"
REDS, BLACKS = DECK[:9], DECK[13:22]
EIGHTEEN = " ".join(card for pair in zip(REDS, BLACKS, strict=True) for card in pair).lower()


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def twenty(seed):
    flush = ["10S", "JS", "QS", "KS", "AS"]
    cards = Chance(seed).shuffled([*DECK[:15], *flush])
    sort = "-".join(str(place) for place, card in enumerate(cards, 1) if (card in flush) == place % 2)
    acts = [f"do.f{sort}", "deal2", "deal4", "fold5.any"]
    return Trick.read_acts(" ".join(cards).lower(), acts, ".".join(["apart", *flush]))


@seeded(1000)
@given(tricks())
def test_the_prover_agrees_with_brute_force(trick):
    verdict, shortest = decide(trick), brute_force(trick)
    assert verdict.holds == (shortest is None)
    if not verdict.holds:
        run = Run(trick, verdict.counterexample).completed()
        assert len(run.choices) - run.choices.count(END) == shortest
        assert not run.works


@seeded(400)
@given(tricks(largest=8))
def test_a_pattern_is_true_of_every_packet_that_reaches_its_point(trick):
    verdict = decide(trick)
    assert len(patterns(verdict)) == (len(trick.acts) + 1 if verdict.holds else 0)
    for _, point, packet, claim in reached(trick) if verdict.holds else ():
        state = claim.state(packet)
        match pattern := pattern_at(verdict, point):
            case Classes(first, second):
                assert state == tuple(state[0] if place in first else -state[0] for place in sorted(first + second))
            case Stars():
                assert sum(pattern.starred(packet)) == pattern.count
            case Equations(equations):
                assert not any(dot(equation, (*state, 1)) for equation in equations)


@seeded(400)
@given(tricks(largest=6))
def test_the_culprit_is_the_last_move_that_had_a_rescue(trick):
    if (choices := decide(trick).counterexample) is None:
        return
    found = fault(trick, choices)
    made = found.run.choices

    def rescues(index):
        run = Run(trick, made[:index])
        return [other for other in [*run.options, *[END] * run.can_end] if run.then(other).completed().works]

    blamed = [index for index, choice in enumerate(made) if choice != END and rescues(index)]
    assert found.culprit == max(blamed, default=None)
    if blamed:
        assert found.rescue in rescues(found.culprit)
        assert found.run.game.done[found.step - 1] == made[found.culprit]
        assert found.cards
    if isinstance(trick.claim, Apart):
        mended = [card.swapcase() if card.upper() in found.cards else card for card in found.run.game.packet]
        assert found.run.claim.holds(mended)


@seeded(80)
@given(tricks(largest=6))
def test_the_set_up_agrees_with_trying_every_turning(trick):
    trick = replace(trick, claim=Apart((trick.cards[0].upper(),), trick.claim.yours))
    working = []
    for turns in product([False, True], repeat=trick.size):
        positions = tuple(place for place, turn in enumerate(turns, 1) if turn)
        if brute_force(replace(trick, cards=turn_selection(list(trick.cards), positions))) is None:
            working.append(positions)
    setup = find_setup(trick)
    assert setup.works == bool(working)
    if working:
        assert setup.positions in working
        assert len(setup.positions) == min(map(len, working))


@pytest.mark.parametrize(
    "trick",
    [
        Trick.read_acts(ACES, ["do.f3-8-9-14", "fold4"], "apart.AH.AC.AD.AS"),
        Trick.read_acts(
            EIGHTEEN, ["mix.t2.cut", "do.f1", "look1", "mix.t2.cut", "do.piles"], ".".join(["apart", *REDS, "yours"])
        ),
        *map(twenty, range(5)),
    ],
)
def test_the_great_routines_hold(trick):
    assert decide(trick).holds
    assert all(random_run(trick, Chance(seed)).works for seed in range(20))


def test_the_set_up_of_the_four_aces_is_found():
    trick = Trick.read_acts(ACES, ["fold4"], "apart.AH.AC.AD.AS")
    assert find_setup(trick) == Setup(True, (3, 8, 9, 14))
    assert find_setup(trick, budget=10) == Setup(None)
    with pytest.raises(Illegal, match="only when some cards"):
        find_setup(Trick.read_acts(ACES, ["fold4"], "up8"))


def test_hummers_pattern_is_the_count_of_stars():
    assert patterns(prove(SIX, "", "t2.cut", "even", "up3"))[1] == Stars((1, 3, 5), 3)


def test_a_pattern_that_is_no_single_count_is_given_as_reduced_equations():
    pattern = patterns(prove("ah 2h 3h", acts=["mix.cut", "do.f1"], claim="up1"))[0]
    assert pattern == Equations(((1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)))


def test_past_its_budget_the_prover_does_not_guess():
    assert prove(SIX, "", "t3.cut", "even", "up3", budget=10) == Verdict(None)


def test_acts_and_fields_do_not_go_together():
    with pytest.raises(Malformed, match="not both"):
        prove(SIX, mix="t2", acts=["deal2"], claim="up0")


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
