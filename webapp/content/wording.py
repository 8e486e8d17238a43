"""What cards, small numbers, moves, acts and claims are called."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from webapp.cards import JOKER
from webapp.language import _, cached, capital, listed, ngettext, number, pgettext
from webapp.packet import RANKS, SUITS, Card
from webapp.tricks import acts, moves
from webapp.tricks.acts import Act
from webapp.tricks.claims import Apart, Claim, Up
from webapp.tricks.layout import BOTTOM, LEFT, RIGHT, TOP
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


def _reverse(count: int) -> Words:
    many = in_words(count)
    return Words(
        _("Reverse top {many}", many=many),
        ngettext(
            "Count off the top card without turning it, and put it back on top.",
            "Count off the top {many} cards one at a time, without turning them, and put them back on top.",
            count,
            many=many,
        ),
    )


def _piles() -> Words:
    return Words(
        _("Deal two piles"),
        _("Deal the cards singly into two piles, left then right. Turn the right pile over and put it on the left."),
    )


def _group(count: int, turned: bool) -> Words:
    many = in_words(count)
    if turned:
        return Words(
            _("Turn and deal {many}", many=many),
            ngettext(
                "Turn the top card over and drop it on the pile.",
                "Turn the top {many} cards over together and drop them on the pile.",
                count,
                many=many,
            ),
        )
    return Words(
        _("Deal {many}", many=many),
        ngettext(
            "Drop the top card on the pile as it is.",
            "Drop the top {many} cards on the pile as they are.",
            count,
            many=many,
        ),
    )


def _row(row: int, columns: int, from_right: bool) -> Words:
    many = in_words(columns)
    if from_right:
        return Words(_("Row {row} from the right", row=row), _("Deal a row of {many}, from right to left.", many=many))
    return Words(_("Row {row} from the left", row=row), _("Deal a row of {many}, from left to right.", many=many))


def _fold_over(side: str, count: int) -> Words:
    many = in_words(count)
    labels = {
        LEFT: ngettext("Fold the left column", "Fold the left {many} columns", count, many=many),
        RIGHT: ngettext("Fold the right column", "Fold the right {many} columns", count, many=many),
        TOP: ngettext("Fold the top row", "Fold the top {many} rows", count, many=many),
        BOTTOM: ngettext("Fold the bottom row", "Fold the bottom {many} rows", count, many=many),
    }
    instructions = {
        LEFT: ngettext(
            "Fold the left column over to the right, like a page.",
            "Fold the left {many} columns over to the right, like a page.",
            count,
            many=many,
        ),
        RIGHT: ngettext(
            "Fold the right column over to the left, like a page.",
            "Fold the right {many} columns over to the left, like a page.",
            count,
            many=many,
        ),
        TOP: ngettext(
            "Fold the top row over towards you, like a page.",
            "Fold the top {many} rows over towards you, like a page.",
            count,
            many=many,
        ),
        BOTTOM: ngettext(
            "Fold the bottom row over away from you, like a page.",
            "Fold the bottom {many} rows over away from you, like a page.",
            count,
            many=many,
        ),
    }
    return Words(labels[side], instructions[side])


# The words of each kind of move, given its terms.
MOVE_WORDS: dict[type[Move], Callable[..., Words]] = {
    moves.Turn: _turn,
    moves.Cut: _cut,
    moves.Flip: _flip,
    moves.AnyCut: lambda: Words(_("Cut anywhere"), _("Cut anywhere: move some cards from the top to the bottom.")),
    moves.FlipEven: lambda: Words(_("Turn even cards"), _("Deal the cards in a row and turn over every second one.")),
    moves.FlipAll: lambda: Words(_("Turn all"), _("Turn every card over where it lies.")),
    moves.Reverse: _reverse,
    moves.Piles: _piles,
    moves.DealGroup: _group,
    moves.DealRow: _row,
    moves.FoldOver: _fold_over,
}


@cached(2048)
def label(move: Move) -> str:
    return MOVE_WORDS[type(move)](*move.terms).label


def instruction(move: Move) -> str:
    return MOVE_WORDS[type(move)](*move.terms).instruction


def recent(made: Sequence[Move], count: int = 12) -> str:
    """Name the last few moves, oldest first."""
    return "… " * (len(made) > count) + " · ".join(map(label, made[-count:]))


def choice_label(choice: str) -> str:
    return _("Stop mixing") if choice == acts.END else label(moves.parse(choice))


def _do(act: acts.Do) -> Words:
    return Words(_("Fixed moves"), " ".join(map(instruction, act.moves)) or _("Leave the cards as they are."))


def _mix(act: acts.Mix) -> Words:
    offers = " · ".join(map(label, act.moves))
    return Words(_("Free mixing"), _("Make these moves in any order, as often as you like: {offers}.", offers=offers))


def _one(act: acts.One) -> Words:
    offers = " · ".join(map(label, act.moves))
    return Words(_("One choice"), _("Make just one move, whichever you like of these: {offers}.", offers=offers))


def _look(act: acts.Look) -> Words:
    return Words(
        _("Remember card {place}", place=act.number),
        _("Look at the top card, remember it, and leave it as it was.")
        if act.number == 1
        else _("Look at card {place} from the top, remember it, and leave it as it was.", place=act.number),
    )


def _deal(act: acts.Deal) -> Words:
    many = in_words(act.number)
    return Words(
        ngettext("Deal one at a time", "Deal {many} at a time", act.number, many=many),
        ngettext(
            "Deal the cards into a pile one at a time, turning over any that you like.",
            "Deal the cards into a pile {many} at a time. Drop each group as it is, or turn it over first.",
            act.number,
            many=many,
        ),
    )


def _fold(act: acts.Fold) -> Words:
    many = in_words(act.number)
    if act.any_end:
        name = _("Fold rows of {many}, dealt from either end", many=many)
        deal = _("Deal the cards in rows of {many}, each row from whichever end you like.", many=many)
    else:
        name = _("Fold rows of {many}", many=many)
        deal = _("Deal the cards in rows of {many}, from left to right.", many=many)
    return Words(name, deal + " " + _("Fold along any line, either side over, until one pile is left."))


# The words of each kind of act, given the act.
ACT_WORDS: dict[type[Act], Callable[..., Words]] = {
    acts.Do: _do,
    acts.Mix: _mix,
    acts.One: _one,
    acts.Look: _look,
    acts.Deal: _deal,
    acts.Fold: _fold,
}


def act_words(act: Act) -> Words:
    return ACT_WORDS[type(act)](act)


def _prediction_of_yours(cards: Sequence[Card]) -> str:
    if not cards:
        return _("Your card faces one way, and the rest the other")
    if len(cards) > 3:
        return _(
            "The {many} chosen cards face one way and the rest the other, but your card has changed sides",
            many=in_words(len(cards)),
        )
    return capital(
        ngettext(
            "{cards} faces one way and the rest the other, but your card has changed sides",
            "{cards} face one way and the rest the other, but your card has changed sides",
            len(cards),
            cards=listed([the_card(card) for card in cards]),
        )
    )


def prediction(claim: Claim) -> str:
    """A claim as it would be written on a slip of paper, with no full stop."""
    if isinstance(claim, Up):
        many = in_words(claim.count)
        return ngettext("Exactly one card is face up", "Exactly {many} cards are face up", claim.count, many=many)
    assert isinstance(claim, Apart)
    if claim.yours:
        return _prediction_of_yours(claim.cards)
    if not claim.cards:
        return _("All the cards face the same way")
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
