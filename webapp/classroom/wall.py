"""The wall: everyone's packets at once."""

from collections import Counter
from dataclasses import replace

from webapp.cards import count_up
from webapp.chance import Chance
from webapp.content.pictures import Wall
from webapp.content.screens import Screen
from webapp.language import _
from webapp.packet import Packet
from webapp.tricks.game import random_packet, random_rounds
from webapp.tricks.moves import FINISH, after

WALL_ROWS = 48  # The most that can be told apart on a projector. The count under the wall covers everyone.


def wall(screen: Screen, packets: dict[str, Packet], revealed: bool) -> Screen:
    """Fill in the wall's picture."""
    if revealed:
        packets = {name: after(packet, [FINISH]) for name, packet in packets.items()}
    return replace(screen, picture=Wall(list(packets.items())[:WALL_ROWS], Counter(map(count_up, packets.values()))))


def computer_games(size: int, count: int = 30) -> dict[str, Packet]:
    """Packets for the wall of a class that has no devices."""
    chance = Chance(count)
    return {
        _("Game {number}", number=number): after(random_packet(size, chance), random_rounds(size, size, chance))
        for number in range(1, count + 1)
    }
