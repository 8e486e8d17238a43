"""What cards, small numbers, moves and claims are called."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from webapp.cards import JOKER
from webapp.language import _, cached, capital, listed, ngettext, number, pgettext
from webapp.packet import RANKS, SUITS, Card
from webapp.tricks import moves
from webapp.tricks.claims import Apart, Claim, Up
from webapp.tricks.moves import Move


def quoted(text: str) -> str:
    """Quote someone's input in a message, shortened if it is long."""
    return _("“{text}”", text=text if len(text) <= 24 else text[:23] + "…")


def in_words(count: int) -> str:
    words = pgettext(
        "the numbers from 0",
        "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen",
    ).split(", ")
    return words[count] if 0 <= count < len(words) else number(count)


def suit_name(suit: str) -> str:
    return pgettext("the suits, within a sentence", "hearts, clubs, diamonds, spades").split(", ")[SUITS.index(suit)]


def _named(ranks: str, card: Card) -> str:
    suits = pgettext("the suits, within a card's name", "Hearts, Clubs, Diamonds, Spades").split(", ")
    rank, suit = ranks.split(", ")[RANKS.index(card[:-1])], suits[SUITS.index(card[-1])]
    return pgettext("a card's name", "{rank} of {suit}", rank=rank, suit=suit)


@cached()
def card_name(card: Card) -> str:
    """``"jc"`` and ``"JC"`` are both the ``"Jack of Clubs"``."""
    if card.upper() == JOKER:
        return _("Joker")
    ranks = pgettext("the ranks", "Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King")
    return capital(_named(ranks, card.upper()))


def the_card(card: Card) -> str:
    """A card within a sentence, where its article may depend on its rank."""
    if card.upper() == JOKER:
        return _("the Joker")
    ranks = pgettext(
        "the ranks, for a card within a sentence",
        "the Ace, the Two, the Three, the Four, the Five, the Six, the Seven, the Eight, the Nine, the Ten, "
        "the Jack, the Queen, the King",
    )
    return _named(ranks, card.upper())


@dataclass(frozen=True)
class Words:
    label: str  # For a button or a list.
    instruction: str  # For someone who holds the cards.


def _turn(count: int) -> Words:
    many = in_words(count)
    return Words(
        _("Turn top {many}", many=many),
        ngettext("Turn the top card over.", "Turn the top {many} cards over together.", count, many=many),
    )


def _cut(count: int) -> Words:
    many = in_words(count)
    return Words(
        _("Cut {count}", count=count),
        ngettext("Move the top card to the bottom.", "Move the top {many} cards to the bottom.", count, many=many),
    )


def _flip(*positions: int) -> Words:
    return Words(
        ngettext("Turn card {places}", "Turn cards {places}", len(positions), places=listed(positions)),
        ngettext(
            "Turn card {places} over in place, counting from the top.",
            "Turn cards {places} over in place, counting from the top.",
            len(positions),
            places=listed(positions),
        ),
    )


# The words of each kind of move, given its numbers.
MOVE_WORDS: dict[type[Move], Callable[..., Words]] = {
    moves.Turn: _turn,
    moves.Cut: _cut,
    moves.Flip: _flip,
    moves.AnyCut: lambda: Words(_("Cut anywhere"), _("Cut anywhere: move some cards from the top to the bottom.")),
    moves.FlipEven: lambda: Words(_("Turn even cards"), _("Deal the cards in a row and turn over every second one.")),
    moves.FlipAll: lambda: Words(_("Turn all"), _("Turn every card over where it lies.")),
}


@cached(2048)
def label(move: Move) -> str:
    return MOVE_WORDS[type(move)](*move.numbers).label


def instruction(move: Move) -> str:
    return MOVE_WORDS[type(move)](*move.numbers).instruction


def recent(made: Sequence[Move], count: int = 12) -> str:
    """Name the last few moves, oldest first."""
    return "… " * (len(made) > count) + " · ".join(map(label, made[-count:]))


def prediction(claim: Claim) -> str:
    """A claim as it would be written on a slip of paper, with no full stop."""
    if isinstance(claim, Up):
        many = in_words(claim.count)
        return ngettext("Exactly one card is face up", "Exactly {many} cards are face up", claim.count, many=many)
    assert isinstance(claim, Apart)
    if len(claim.cards) > 3:
        return _("The {many} chosen cards face one way, and the rest the other", many=in_words(len(claim.cards)))
    return capital(
        ngettext(
            "{cards} faces one way, and the rest the other",
            "{cards} face one way, and the rest the other",
            len(claim.cards),
            cards=listed([the_card(card) for card in claim.cards]),
        )
    )
