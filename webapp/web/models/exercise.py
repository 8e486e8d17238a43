"""The exercise's pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.content.exercise import descriptions
from webapp.exercise.calls import FUNCTIONS
from webapp.language import _
from webapp.packet import Card, Packet
from webapp.tricks.game import Game
from webapp.web.links import url
from webapp.web.models.parts import Control
from webapp.web.pages import Form, View


def lying(packet: Sequence[Card]) -> Game:
    """A packet to draw. Any order of the same cards counts as the same deal, so that they are seen to move."""
    return Game(sorted(card.upper() for card in packet), list(packet), list(packet))


@dataclass
class Playground(View):
    template = "exercise/index.html"

    function: str
    form: Form
    packet: Packet
    session: Sequence[str]  # The last call, and what it returned.

    def __post_init__(self) -> None:
        self.game, self.description = lying(self.packet), descriptions()[self.function]
        self.takes_packet = self.function != "is_valid_card"
        self.argument = {
            "is_valid_card": _("The value"),
            "turn_selection": _("The positions"),
            "string_representation": "",
        }.get(self.function, _("How many cards"))

    @property
    def tabs(self) -> list[Control]:
        return [
            Control(name, name, url("exercise.index", function=name, cards=self.packet), look="small", new=False)
            for name in FUNCTIONS
        ]
