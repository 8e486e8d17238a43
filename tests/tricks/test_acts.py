"""Acts and runs, against a table of real piles that shares no code with them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import tricks
from webapp.chance import Chance
from webapp.content.wording import act_words, choice_label, instruction, label, prediction
from webapp.errors import Illegal, Malformed
from webapp.packet import DECK
from webapp.tricks.acts import END, Deal, Fold, read_act
from webapp.tricks.game import Game
from webapp.tricks.moves import after, layout_after, parse
from webapp.tricks.notation import read_moves, write
from webapp.tricks.run import Run, random_run
from webapp.tricks.signs import dot
from webapp.tricks.trick import Trick

GRIDS = [(rows, columns) for rows in range(1, 7) for columns in range(1, 7) if 2 <= rows * columns <= 30]


def down(size):
    return [card.lower() for card in DECK[:size]]


def trick_of(size, *acts, claim="up0"):
    return Trick.read_acts(write(down(size)), acts, claim)


def over(pile):
    return [card.swapcase() for card in reversed(pile)]


def seen(layout, packet):
    return [[[packet[place - 1] for place in pile] for pile in row] for row in layout.piles]


def folded(table, side, count):
    """Reflect the piles on one side of the line. The table maps (row, column) to a pile."""
    axis, near = side in ("left", "right"), side in ("left", "top")
    places = [cell[axis] for cell in table]
    line = min(places) + count - 0.5 if near else max(places) - count + 0.5
    result = {cell: pile for cell, pile in table.items() if (cell[axis] > line) == near}
    for cell in table.keys() - result.keys():
        mirror = (cell[0], 2 * line - cell[1]) if axis else (2 * line - cell[0], cell[1])
        result[mirror] = over(table[cell]) + result.get(mirror, [])
    return result


@pytest.mark.parametrize(("rows", "columns"), GRIDS)
def test_folds_match_real_piles(rows, columns):
    for seed in range(5):
        chance, hand, table = Chance(seed), down(rows * columns), {}
        run = Run(trick_of(rows * columns, f"fold{columns}.any"))
        for row in range(rows):
            run = run.then(move := chance.pick(run.options))
            for column in range(columns)[:: -1 if move.endswith("r") else 1]:
                table[row, column] = [hand.pop(0)]
            assert [run.game.packet[place - 1] for place in run.layout.hand] == hand
            assert (run.layout.rows, run.layout.columns) == (rows, columns)
        while not run.over:
            ys, xs = (sorted(set(axis)) for axis in zip(*table, strict=True))
            assert seen(run.layout, run.game.packet) == [[table[y, x] for x in xs] for y in ys]
            assert len(run.options) == 2 * (len(ys) + len(xs) - 2)
            run = run.then(move := chance.pick(run.options))
            table = folded(table, *move.terms)
        assert [run.game.packet] == list(table.values())
        assert run.layout.kind == "packet"
        assert len(write(run.game.done)) <= len(write(Fold(columns, True).written(rows * columns)))


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_deals_match_a_real_pile(count):
    chance, hand, pile, run = Chance(count), down(7), [], Run(trick_of(7, f"deal{count}"))
    while hand:
        run = run.then(move := chance.pick(run.options))
        group, hand = hand[:count], hand[count:]
        pile = (over(group) if move.endswith("t") else group) + pile
        assert run.game.packet == hand + pile
        assert seen(run.layout, run.game.packet) == ([[pile]] if hand else [])
    assert run.over


def test_reversing_and_two_piles():
    assert after(down(5), [parse("r3")]) == ["3h", "2h", "ah", "4h", "5h"]
    assert seen(layout_after(5, [], coming=parse("piles")), down(5)) == [[["5h", "3h", "ah"], ["4h", "2h"]]]
    assert after(down(5), [parse("piles")]) == ["2H", "4H", "5h", "3h", "ah"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(tricks(), st.integers(0, 999))
def test_any_run_can_be_written_replayed_undone_and_put_in_words(trick, seed):
    assert tuple(read_act(str(act), trick.size) for act in trick.acts) == trick.acts
    run = random_run(trick, Chance(seed))
    assert run.over
    assert Run.read(trick, write(run.choices)).game == run.game
    assert Game.of(trick.cards, read_moves(write(run.game.done), trick.size)) == run.game
    game = Game.loads(run.game.dumps())
    while game.undo():
        layout = layout_after(trick.size, game.done)
        places = [*layout.hand, *(place for row in layout.piles for pile in row for place in pile)]
        assert sorted(places) == list(range(1, trick.size + 1))
    assert game.packet == trick.cards
    state = run.claim.state(run.game.packet)
    assert run.works != any(dot(equation, (*state, 1)) for equation in run.claim.equations(trick.size))
    texts = [prediction(trick.claim), prediction(run.claim), *map(choice_label, run.choices)]
    texts += [say(move) for move in run.game.done for say in (label, instruction)]
    texts += [text for act in trick.acts for text in vars(act_words(act)).values()]
    assert all(text and "{" not in text for text in texts)


def test_a_run_waits_at_each_choice():
    trick = trick_of(4, "do.c1", "mix.t2.cut", "look2", "one.t2.cut", "deal2", claim="apart.AH.yours")
    run = Run(trick)
    assert (run.point.act, run.options, run.can_end, run.remembered) == (1, ["t2", "c1", "c2", "c3"], True, None)
    run = run.then("c4", "c01", END)
    assert (run.choices, run.can_end, run.remembered) == (["c4", "c1", END], False, "4H")
    assert str(run.claim) == "apart.AH.4H"
    assert run.before(1).packet == ["2h", "3h", "4h", "ah"]
    assert run.completed(until=4).act == Deal(2)
    assert Run(trick, ["c2", END]).claim.cards == ()


def test_playing_on_is_the_same_as_playing_from_the_start_and_leaves_the_first_run_alone():
    trick = trick_of(8, "do.c1", "mix.t2.cut", "look2", "deal2", "fold4.any", "do.even")
    choices = random_run(trick, Chance(1)).choices
    for count in range(len(choices) + 1):
        first = Run(trick, choices[:count])
        assert vars(first.then(*choices[count:])) == vars(Run(trick, choices))
        assert vars(first) == vars(Run(trick, choices[:count]))


@pytest.mark.parametrize(
    ("choices", "error", "message"),
    [
        ("t3", Illegal, "Choice 1: “t3” is not one of the moves allowed"),
        ("end.c4", Illegal, "Choice 2: “c4” is not one"),
        ("end.end", Illegal, "Choice 2: “end” is not one"),
        ("end.c1.c1", Illegal, "after the end"),
        ("x", Malformed, "not a move"),
        ("t2." * 1100, Illegal, "too many"),
    ],
)
def test_refused_choices(choices, error, message):
    with pytest.raises(error, match=message):
        Run.read(trick_of(4, "mix.t2.cut", "one.cut"), choices)


def test_acts_as_people_type_them():
    typed = [" Do c1, F2-1", "mix t2 t2 cut", "look 3", "Fold 4 any", "do"]
    assert [str(read_act(text, 8)) for text in typed] == ["do.c1.f1-2", "mix.t2.cut", "look3", "fold4.any", "do"]


@pytest.mark.parametrize(
    ("size", "acts", "field", "message"),
    [
        (8, ["do", "dance"], "act2", "Act 2: “dance” is not an act"),
        (8, ["dot2"], "act1", "not an act"),
        (8, ["deal2.any"], "act1", "not an act"),
        (8, [" "], "act1", "Say what happens"),
        (8, ["one"], "act1", "at least one move"),
        (8, ["do.t2.cut"], "act1", "Act 1: Move 2: “cut” needs a number"),
        (8, ["mix.d2-8"], "act1", "one step of a deal"),
        (8, ["look0"], "act1", "start at 1"),
        (8, ["look9"], "act1", "needs 9 cards"),
        (8, ["look1", "look2"], "act2", "only one card"),
        (8, ["deal0"], "act1", "deals no cards"),
        (8, ["fold0"], "act1", "deals no cards"),
        (8, ["fold3"], "act1", "don't come out even"),
        (14, ["fold2"], "act1", "7 by 2"),
        (36, ["fold6"], "act1", "up to 30 cards"),
        (8, ["do"] * 21, "acts", "up to 20 acts"),
        (52, ["deal1"] * 20, "acts", "too long together"),
    ],
)
def test_refused_acts(size, acts, field, message):
    with pytest.raises((Illegal, Malformed), match=message) as caught:
        trick_of(size, *acts)
    assert caught.value.field == field


def test_yours_needs_a_look():
    with pytest.raises(Illegal, match="no act has them remember"):
        trick_of(4, "mix.t2", claim="apart.yours")


def test_a_bad_packet_is_not_blamed_on_a_fold():
    _, refusals = Trick.check_acts("ah zz", ["fold4", "dance"], "up0")
    assert [refusal.field for refusal in refusals] == ["cards", "act2"]


@pytest.mark.parametrize("move", ["d3-2", "d2-9", "row3-4", "row1-3", "left4-11-1111", "top1-2-1111", "left1-1-11"])
def test_a_part_that_does_not_fit_is_refused(move):
    with pytest.raises(Illegal):
        read_moves(move, 8)
