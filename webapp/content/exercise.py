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
