"""Draws packets with the macros in templates/cards/, rendering each distinct piece only once in each language.

A packet has one of three *looks*: a numbered ``row``, ``held`` in a fan, or ``squared`` with only its top card shown.
"""

from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from itertools import repeat
from operator import call
from typing import Any, Literal
from zlib import crc32

from jinja2 import Environment
from markupsafe import Markup

from webapp.language import cached
from webapp.packet import Card
from webapp.tricks import parity
from webapp.tricks.game import Game
from webapp.tricks.moves import Cut, Piles, Reverse, Turn

Look = Literal["row", "held", "squared"]

_IN_THE_OPEN = (Cut, Turn, Reverse, Piles)  # Moves that a spectator sees made, even on a squared packet.


@lru_cache(maxsize=4096)
def _keys(dealt: tuple[Card, ...]) -> tuple[int, dict[Card, str]]:
    """Number the packet and its cards, so that the animation can follow a card without learning its name."""
    numbers = {side: str(key) for key, card in enumerate(dealt) for side in (card, card.swapcase())}
    return crc32("".join(dealt).encode()), numbers


def _for_motion(game: Game, look: Look) -> str:
    """What static/js/motion.js needs to play the cards in. A squared packet gives it no card to follow."""
    last = f' data-count="{game.count}" data-move="{game.last if isinstance(game.last, _IN_THE_OPEN) else ""}"'
    if look == "squared":
        return last
    identity, key = _keys(tuple(game.dealt))
    return f'{last} data-packet="{identity}" data-order="{" ".join([key[card] for card in game.packet])}"'


def install(jinja: Environment) -> None:
    """Give templates `draw_card`, `draw_packet`, and `once`, which keeps what a macro draws from plain values."""
    jinja.globals["once"] = cached(4096)(call)
    # An import tag compares all the globals each time that it runs, which is a tenth of the cost of a move.
    macros_of = jinja.globals["macros_of"] = cache(lambda name: jinja.get_template(name).module)
    macros: Any = macros_of("cards/packet.html")
    jinja.globals["draw_card"] = cached()(macros.card)
    opening = cached(1024)(macros.opening)

    @cached()
    def slot_drawer() -> Callable[..., str]:
        return lru_cache(maxsize=16384)(lambda *slot: str(macros.slot(*slot)))

    def draw_packet(
        game: Game,
        cuts: bool = False,
        peek: bool = False,
        mats: bool = False,
        stars: bool = True,
        name: str = "packet",
        look: Look = "row",
        marked: Collection[Card] = (),
    ) -> Markup:
        """Mats lie only under a row. The `marked` cards are outlined, whichever way up they are written or lie."""
        size, faces, mats = game.size, game.packet, mats and look == "row"
        cuttable: Iterable[bool] = repeat(cuts)
        if look == "squared":
            faces, marked, cuttable = [faces[0], *[""] * (size - 1)], (), [*[cuts] * (size - 1), False]
        starred = parity.stars(game) if mats and stars else repeat(False)
        chosen = set(map(str.upper, marked))
        ringed = [card.upper() in chosen for card in faces] if chosen else repeat(False)
        slots = map(
            slot_drawer(), range(1, size + 1), faces, starred, ringed, cuttable, repeat(peek), repeat(look != "row")
        )
        start = opening(name, size, look, mats, game.finished)
        return Markup(f"{start}{_for_motion(game, look)}>{''.join(slots)}</ol>")

    jinja.globals["draw_packet"] = draw_packet
