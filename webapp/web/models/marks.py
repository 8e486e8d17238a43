"""A proved pattern as it is drawn: plain and striped mats and stars on the cards, or else equations."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from webapp.language import _, ngettext, number
from webapp.packet import Card
from webapp.tricks.claims import Equation
from webapp.tricks.layout import Layout
from webapp.tricks.patterns import Classes, Pattern, Stars

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Marks:
    key: str = ""  # How to read them.
    mats: bool = False
    striped: Collection[int] = ()  # Positions, as are the starred.
    starred: Collection[int] = ()
    equations: Sequence[str] = ()


def marks_of(pattern: Pattern | None, packet: Sequence[Card], layout: Layout, named: Collection[Card]) -> Marks:
    if pattern is None:
        return Marks()
    if isinstance(pattern, Classes):
        return _classes(pattern, packet, layout, named)
    if isinstance(pattern, Stars):
        key = ngettext(
            "A star marks a card face up on a plain mat or face down on a striped one. There is always exactly one.",
            "A star marks a card face up on a plain mat or face down on a striped one. There are always {count}.",
            pattern.count,
        )
        starred = {place for place, star in enumerate(pattern.starred(packet), 1) if star}
        return Marks(key, True, set(range(1, len(packet) + 1)) - set(pattern.up), starred)
    key = _("Let xₙ be 1 if card n is face up, and −1 if it is face down. Whatever is chosen, this is true here:")
    return Marks(key, equations=[_written(each) for each in pattern.equations])


def _classes(pattern: Classes, packet: Sequence[Card], layout: Layout, named: Collection[Card]) -> Marks:
    starred = {place for place, card in enumerate(packet, 1) if card.upper() in named}
    striped = pattern.second
    # On the table the stripes go by facing, so that a pile which a fold leaves alone keeps its mat.
    if layout.kind != "packet" and packet[0].isupper() == (1 in starred):
        striped = pattern.first
    if _is_chessboard(layout, set(striped)):
        key = _("The mats form a chessboard: cards face one way on plain mats, and the other way on striped ones.")
    elif pattern.second:
        key = _("Cards face one way on plain mats, and the other way on striped ones.")
    elif starred:
        return Marks(_("A star marks each card that faces against the rest."), True, set(striped), starred)
    else:
        key = _("The cards all face the same way.")
    if starred:
        key += " " + ngettext("The starred card does the opposite.", "Starred cards do the opposite.", len(starred))
    return Marks(key, True, set(striped), starred)


def _is_chessboard(layout: Layout, striped: set[int]) -> bool:
    squares = {
        (place in striped) == (down + across) % 2
        for down, row in enumerate(layout.piles)
        for across, pile in enumerate(row)
        for place in pile
    }
    return layout.kind == "grid" and len(squares) == 1


def _written(equation: Equation) -> str:
    *weights, constant = equation
    terms = [
        f"{'−' if weight < 0 else '+'} {abs(weight) if abs(weight) > 1 else ''}x{str(place).translate(_SUBSCRIPTS)}"
        for place, weight in enumerate(weights, 1)
        if weight
    ]
    return f"{' '.join(terms).removeprefix('+ ')} = {number(-constant)}"
