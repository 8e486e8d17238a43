"""Draws packets with the macros in templates/cards/, rendering each distinct piece only once in each language."""

from collections.abc import Callable
from functools import lru_cache
from itertools import repeat
from typing import Any
from zlib import crc32

from jinja2 import Environment
from markupsafe import Markup

from webapp.language import cached
from webapp.tricks import parity
from webapp.tricks.game import Game


def install(jinja: Environment) -> None:
    """Give templates `draw_card` and `draw_packet`."""
    macros: Any = jinja.get_template("cards/packet.html").module
    jinja.globals["draw_card"] = cached()(macros.card)

    @cached()
    def slot_drawer() -> Callable[[int, str, bool | None, bool, bool], str]:
        return lru_cache(maxsize=16384)(lambda *slot: str(macros.slot(*slot)))

    @lru_cache(maxsize=4096)
    def keys(dealt: tuple[str, ...]) -> tuple[int, dict[str, str]]:
        """Number the packet and its cards, so that the animation can follow a card without learning its name."""
        numbers = {side: str(key) for key, card in enumerate(dealt) for side in (card, card.swapcase())}
        return crc32("".join(dealt).encode()), numbers

    def draw_packet(
        game: Game,
        cuts: bool = False,
        peek: bool = False,
        mats: bool = False,
        stars: bool = True,
        name: str = "packet",
    ) -> Markup:
        identity, key = keys(tuple(game.dealt))
        starred = parity.stars(game) if mats and stars else repeat(None)
        slots = map(slot_drawer(), range(1, game.size + 1), game.packet, starred, repeat(cuts), repeat(peek))
        order = " ".join([key[card] for card in game.packet])
        drawn: Markup = macros.packet(name, game.size, mats, game.finished, identity, order, Markup("".join(slots)))
        return drawn

    jinja.globals["draw_packet"] = draw_packet
