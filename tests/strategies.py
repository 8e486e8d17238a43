from hypothesis import strategies as st

from webapp.packet import DECK
from webapp.tricks.moves import flip, parse


@st.composite
def packets(draw, largest=52, even=False):
    size = 2 * draw(st.integers(1, largest // 2)) if even else draw(st.integers(2, largest))
    cards = draw(st.randoms(use_true_random=True)).sample(DECK, size)
    return [card if draw(st.booleans()) else card.lower() for card in cards]


def moves(size):
    return st.one_of(
        st.builds("{}{}".format, st.sampled_from("tc"), st.integers(0, size)).map(parse),
        st.sets(st.integers(1, size), min_size=1).map(lambda positions: flip(sorted(positions))[0]),
        st.sampled_from(["even", "all"]).map(parse),
    )


games = packets().flatmap(lambda cards: st.tuples(st.just(cards), st.lists(moves(len(cards)), max_size=30)))
