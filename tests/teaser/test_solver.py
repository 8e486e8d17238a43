import random
from itertools import combinations

import pytest

from tests.bench.deals import cases
from webapp.errors import Refusal
from webapp.packet import DECK
from webapp.teaser.generator import LEVELS, puzzles
from webapp.teaser.partition import Budget, partition
from webapp.teaser.rules import Rules, read_gaps
from webapp.teaser.solver import BUDGET, Reached, solve

PUBLISHED_DEAL = {
    245: "5S 6H 6C 6D 7H 7C 7D 7S 8H 8C 8S 10D JD",
    287: "8D 9H 9C 10H 10C 10S JH JS QH QC QD KH KC",
    196: "AH AC AD AS 2H 2C 2D 2S 3H 6S QS KD KS",
    210: "3C 3D 3S 4H 4C 4D 4S 5H 5C 5D 9D 9S JK",
}


def check_answer(rules, card, hands):
    """Check an answer against the words of the puzzle, with none of the solver's code."""
    times = {"H": rules.hearts, "C": rules.clubs, "D": rules.diamonds, "S": rules.spades}
    faces = {"A": 1, "J": 11, "Q": 12, "K": 13}
    totals = [
        sum(rules.joker if each == "JK" else int(faces.get(each[:-1], each[:-1])) * times[each[-1]] for each in hand)
        for hand in hands
    ]
    assert [len(hand) for hand in hands] == [13] * 4
    assert {each for hand in hands for each in hand} == {*DECK, "JK"} - {card}
    assert all(total % rules.multiple == 0 for total in totals)
    assert tuple(totals[place] - totals[place + 1] for place in range(3)) == rules.gaps


def exists(values, totals):
    """Exhaustive search."""
    if len(totals) == 1:
        return sum(values) == totals[0]
    return any(
        exists([value for index, value in enumerate(values) if index not in hand], totals[1:])
        for hand in combinations(range(len(values)), len(values) // len(totals))
        if sum(values[index] for index in hand) == totals[0]
    )


def test_the_published_deal_scores_as_published():
    assert {Rules().score(hand.split()): hand for hand in PUBLISHED_DEAL.values()} == PUBLISHED_DEAL


def test_the_published_puzzle():
    solution = solve()
    (answer,) = solution.answers
    assert (answer.card, answer.totals) == ("JC", (287, 245, 210, 196))
    assert len(solution.reaching(Reached.TOTAL)) == 8
    check_answer(Rules(), answer.card, answer.hands)


def test_the_dealer_agrees_with_exhaustive_search_on_small_packs():
    rng, outcomes = random.Random(1), []
    for _ in range(1500):
        size, factor = rng.choice([1, 2, 3]), rng.choice([1, 1, 2, 3])
        values = [rng.randint(0, 9) * rng.choice([1, factor, factor]) for _ in range(4 * size)]
        totals = [sum(values[seat::4]) for seat in range(4)]
        for giver, taker in (rng.sample(range(4), 2) for _ in range(rng.randint(0, 6))):
            totals[giver] -= 1
            totals[taker] += 1
        hands = partition(values, totals, Budget(BUDGET), rng.randint(0, 1))
        outcomes.append(exists(values, totals))
        assert (hands is not None) == outcomes[-1]
    assert 300 < sum(outcomes) < 1200


def test_full_size_cases_are_decided_and_their_deals_are_real():
    for _, values, totals in cases(300, seed=5):
        if hands := partition(values, totals, Budget(BUDGET)):
            assert sorted(index for hand in hands for index in hand) == list(range(52))
            assert [(len(hand), sum(values[index] for index in hand)) for hand in hands] == [(13, t) for t in totals]


def test_totals_that_fit_are_no_answer_without_a_deal():
    solution = solve(Rules(gaps=(490, 0, 0)))
    assert solution.undealable
    assert not solution.answers
    assert "no deal" in solution.why_none


def test_an_empty_budget_gives_undecided_and_never_impossible():
    solution = solve(budget=10)
    assert ([each.card for each in solution.undecided], solution.undealable) == (["JC"], [])
    assert solution.why_none.startswith("Undecided")


@pytest.mark.parametrize("rules", [{"hearts": 0}, {"joker": 501}, {"multiple": 1.5}, {"gaps": (1, 2)}])
def test_rules_out_of_range_are_refused(rules):
    with pytest.raises(Refusal) as refused:
        Rules(**rules)
    assert refused.value.field in rules


@pytest.mark.parametrize("typed", ["1050,35,14", "1,050 35 14", "1,050, 35 and 14", "(1050; 35; 14)", "1050.35.14"])
def test_gaps_as_people_type_them(typed):
    assert read_gaps(typed) == (1050, 35, 14)


@pytest.mark.parametrize("level", LEVELS)
def test_new_puzzles_differ_and_each_has_one_real_answer(level):
    made = puzzles(level, 40, seed=3)
    assert len({puzzle.rules for puzzle in made}) == 40
    assert len({puzzle.answers[0].card for puzzle in made}) > 10
    for puzzle in made:
        (answer,) = solve(puzzle.rules).reaching(Reached.SHARES)
        check_answer(puzzle.rules, answer.card, answer.hands)
