from hypothesis import strategies as st

from webapp.packet import DECK
from webapp.tricks.acts import MAX_SIDE, Deal, Do, Fold, Look, Mix, One
from webapp.tricks.claims import Apart, Up
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, flip, parse
from webapp.tricks.run import Run
from webapp.tricks.trick import Trick


@st.composite
def packets(draw, largest=52, even=False):
    size = 2 * draw(st.integers(1, largest // 2)) if even else draw(st.integers(2, largest))
    cards = draw(st.randoms(use_true_random=True)).sample(DECK, size)
    return [card if draw(st.booleans()) else card.lower() for card in cards]


def moves(size):
    return st.one_of(
        st.builds("{}{}".format, st.sampled_from("tcr"), st.integers(0, size)).map(parse),
        st.sets(st.integers(1, size), min_size=1).map(lambda positions: flip(sorted(positions))[0]),
        st.sampled_from(["even", "all", "piles"]).map(parse),
    )


games = packets().flatmap(lambda cards: st.tuples(st.just(cards), st.lists(moves(len(cards)), max_size=30)))


def acts(size):
    """Any act but a look. Moves that keep a pattern come often, so that many tricks hold."""
    kind = st.sampled_from([ANY_CUT, TURN_TWO, parse("c2")])
    offers = st.lists(kind | moves(size), min_size=1, max_size=3, unique=True).map(tuple)
    widths = [width for width in range(1, MAX_SIDE + 1) if size % width == 0 and size // width <= MAX_SIDE]
    return st.one_of(
        st.lists(moves(size) | st.just(FINISH), max_size=3).map(tuple).map(Do),
        offers.map(Mix),
        offers.map(One),
        (st.just(2) | st.integers(1, size)).map(Deal),
        *([st.builds(Fold, st.sampled_from(widths), st.booleans())] if widths else []),
    )


@st.composite
def tricks(draw, largest=9):
    """Small tricks whose claim is mostly true after plain choices, so that the search has work to do."""
    cards = draw(packets(largest) | packets(largest, even=True))
    some = draw(st.lists(acts(len(cards)), max_size=4))
    if looks := draw(st.booleans()):
        some.insert(draw(st.integers(0, len(some))), Look(draw(st.integers(1, len(cards)))))
    run = Run(Trick(cards, tuple(some), Up(0))).completed()
    up = Apart(tuple(card for card in run.game.packet if card.isupper()))
    claims = [Up(len(up.cards)), up, Up(1)]
    if looks:
        claims.append(Apart(Apart(up.cards, yours=True).resolved(run.remembered).cards, yours=True))
    return Trick(cards, tuple(some), draw(st.sampled_from(claims)))
