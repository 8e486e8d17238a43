"""Words for the exercise: what each function does, and the prose of its doctests."""

from collections.abc import Iterable, Sequence

from webapp.content.wording import label
from webapp.exercise.doctests import Lines, game_sections, marking_sections
from webapp.language import _
from webapp.packet import Card
from webapp.tricks.moves import Move

HOW_TO_RUN = (
    """    python -c "import doctest, solution; print(doctest.testfile('{file}', False, globs=vars(solution)))\""""
)


def descriptions() -> dict[str, str]:
    return {
        "is_valid_card": _("Says whether a value is a card: a rank, then a suit, all in capitals or all small."),
        "string_representation": _("Writes the packet on one line, with ** for a face-down card. Nothing moves."),
        "turn_selection": _("Turns the cards at these positions where they lie. With no list, it turns them all."),
        "turn_top": _("Turns the top cards over as one block, so their order is reversed too."),
        "cut": _("Moves the top cards to the bottom. No card turns over."),
    }


def advice(mistake: str) -> str:
    """What to say of a mistake that exercise/checker.py names."""
    return {
        "mixed-case": _("It accepts mixed case. A card is all capitals or all small letters."),
        "no-ten": _("It takes the rank to be one character, but 10 has two."),
        "only-up": _("It refuses face-down cards. Small letters are valid too."),
        "any-rank": _("It accepts a rank that doesn't exist. The numbers go from 2 to 10."),
        "not-text": _("It treats the value as a card before checking that it is a string with something in it."),
        "hides-up": _("It hides the wrong cards. Capitals are face up."),
        "hides-none": _("It shows the face-down cards. Each should be **."),
        "first-character": _("It tells the face from the first character, which may be a digit. Use the suit."),
        "spacing": _("The spacing is off. One space goes between cards, and none at the ends."),
        "overwrites": _("It writes ** into the list. This function must leave the list alone."),
        "from-zero": _("It counts positions from 0. The top card is position 1, at index 0."),
        "empty-is-all": _("It takes an empty list for no list. An empty list turns nothing."),
        "one-way": _("It turns cards one way only. Face up must become face down, and face down face up."),
        "all-reversed": _("It turns the packet as one block. Each card should stay in its place."),
        "not-reversed": _("It turns the block without reversing it. Turned as one, the top card ends lowest."),
        "not-turned": _("It reverses the block without turning its cards over."),
        "top-is-first": _("It works at the wrong end. The top card is the first in the list."),
        "wrong-end": _("It cuts from the wrong end. The first cards in the list go to the back."),
        "one-too-many": _("It takes one card too many."),
        "one-too-few": _("It takes one card too few."),
        "copy": _("It works on a copy, so the list that it was given never changes."),
        "returns-copy": _("It returns a copy. It must return the very list that it was given."),
        "no-return": _("It returns nothing. End it by returning the packet."),
        "no-result": _("No result follows the call. Either a return is missing, or the paste lacks that line."),
        "prints": _("It prints the text. It should return it."),
        "undefined": _("Python doesn't know one of the names. Check the spelling, and load your file first."),
        "message": _("The error is right, but its message is not."),
        "other-error": _("It raises another kind of error. Check the packet before anything else."),
        "duplicates": _("It accepts a packet with one card twice. Face up or down, it is the same card."),
        "unchecked": _("It accepts an invalid packet. Check that it is a list, and check every card."),
        "too-strict": _("It refuses a valid call."),
        "crash": _("It stops with an error. The end of your traceback says where."),
    }[mistake]


def _file(name: str, title: str, sections: Iterable[tuple[str, Lines]]) -> str:
    advice = _("With your five functions in {file}, run:", file="solution.py")
    parts = [title, advice, HOW_TO_RUN.format(file=name)]
    for heading, lines in sections:
        parts += [heading, "\n".join(lines)]
    return "\n\n".join(parts) + "\n"


def game_doctest(cards: Sequence[Card], moves: Sequence[Move]) -> str:
    headings = [_("Move {number}: {move}.", number=count, move=label(move)) for count, move in enumerate(moves, 1)]
    sections = zip([_("The packet, top card first."), *headings], game_sections(cards, moves), strict=True)
    return _file("doctest.txt", _("A game of Turn Two, as a doctest."), sections)


def marking_doctest(seed: int) -> str:
    headings = {"invalid": _("Invalid packets. Any message passes."), "trick": _("The whole trick.")}
    sections = [(headings.get(name, name), lines) for name, lines in marking_sections(seed).items()]
    return _file("tests.txt", _("Tests for the five card functions, set {seed}.", seed=str(seed)), sections)
