from itertools import combinations, product

import pytest

from tests.teaser.test_solver import check_answer
from webapp.teaser.generator import LEVELS, puzzles, sheet_seed
from webapp.teaser.rules import Rules
from webapp.teaser.solver import sift


def answers(sheet):
    return [puzzle.answers[0].card for puzzle in sheet]


@pytest.mark.parametrize(
    ("level", "seed", "cards", "last"),
    [
        (1, 0, "9D QH KH JH QD QS 10S 10C", Rules(1, 2, 1, 1, 35, 5, (30, 5, 10))),
        (1, 1, "9C JH JD 10C 9H KS QC KD", Rules(3, 2, 1, 2, 35, 10, (20, 10, 50))),
        (2, 486, "KH AC 6C 7D 3C 6C 7D 7H", Rules(5, 4, 3, 2, 66, 9, (54, 54, 9))),
        (2, 999999999, "AD JH 5D KD KS KS KD AC", Rules(2, 1, 5, 3, 71, 7, (35, 21, 42))),
        (3, 123456789, "KS KH 9S 5H AC 8D 10C 2S", Rules(9, 3, 7, 2, 107, 19, (95, 19, 95))),
    ],
)
def test_printed_sheets_keep_their_puzzles(level, seed, cards, last):
    sheet = puzzles(level, 8, seed)
    assert (answers(sheet), sheet[-1].rules) == (cards.split(), last)


@pytest.mark.parametrize(("level", "chance"), list(product(LEVELS, range(3))))
def test_a_new_sheet_repeats_no_answer_until_it_must(level, chance):
    sheet, most = puzzles(level, 40, sheet_seed(level, 40, chance)), LEVELS[level].answers
    for run in (answers(sheet)[:most], answers(sheet)[most:]):
        assert len(set(run)) == len(run)
    assert len({puzzle.rules for puzzle in sheet}) == 40
    assert answers(puzzles(level, 6, sheet_seed(level, 6, chance))) == answers(sheet)[:6]
    for puzzle in sheet:
        (answer,) = puzzle.answers
        check_answer(puzzle.rules, answer.card, answer.hands)


def test_gentle_puzzles_have_only_so_many_answers():
    """Any rank that comes up does so in all four suits, and the gaps count only through their sum's remainder."""
    level, ranks = LEVELS[1], set()
    for suits, joker, multiple, gap in product(
        set(combinations(level.multipliers, 4)), level.jokers, level.multiples, range(1, 5)
    ):
        left = sift(Rules(*suits, joker, multiple, (gap * multiple, multiple, multiple))).undecided
        ranks |= {left[0].card[:-1]} if len(left) == 1 else set()
    assert 4 * len(ranks) == level.answers
