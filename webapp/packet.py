"""The five packet functions: the only code that moves or turns cards.

A *card* is a rank and a suit, in capitals when face up (``"10H"``) and in small letters when face down
(``"10h"``). A *packet* is a list of different cards, top card first. *Positions* count from 1 at the top.
"""

from collections.abc import Sequence
from operator import itemgetter

Card = str
Packet = list[Card]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "HCDS"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

_NUMBER = {side: number for number, card in enumerate(DECK) for side in (card, card.lower())}
_TURNED = {card: card.swapcase() for card in _NUMBER}
_SHOWN = {card: card if card.isupper() else "**" for card in _NUMBER}


def is_valid_card(card: object) -> bool:
    """Say whether any object is a card, face up or face down."""
    # The plain copy keeps a subclass's own __hash__ and __eq__ from running.
    return issubclass(type(card), str) and str.__str__(card) in _NUMBER


def string_representation(packet: Packet) -> str:
    """Write the packet from the top down, with ``**`` for each face-down card."""
    _check_packet(packet)
    return " ".join([_SHOWN[card] for card in packet])


def turn_selection(packet: Packet, positions: Sequence[int] | None = None) -> Packet:
    """Turn over the cards at `positions` (all of them by default), each where it lies."""
    _check_packet(packet)
    if positions is None:
        packet[:] = [_TURNED[card] for card in packet]
        return packet
    turned, size = packet[:], len(packet)
    for position in positions:
        if not (isinstance(position, int) and 1 <= position <= size):
            raise ValueError(f"position {position!r} is not from 1 to {size}")
        turned[position - 1] = _TURNED[packet[position - 1]]
    packet[:] = turned
    return packet


def turn_top(packet: Packet, count: int) -> Packet:
    """Turn the top `count` cards over as one block, which also reverses their order."""
    _check_packet(packet)
    _check_count(packet, count)
    packet[:count] = [_TURNED[card] for card in reversed(packet[:count])]
    return packet


def cut(packet: Packet, count: int) -> Packet:
    """Move the top `count` cards to the bottom."""
    _check_packet(packet)
    _check_count(packet, count)
    packet += packet[:count]
    del packet[:count]
    return packet


def _check_packet(packet: object) -> None:
    # Every move pays for this check, so each pass over the cards is a single call into C.
    try:
        if isinstance(packet, list):
            "".join(packet)  # Refuses anything but strings.
            if len(packet) < 2:
                if all(map(is_valid_card, packet)):
                    return
            elif len(set(itemgetter(*packet)(_NUMBER))) == len(packet):
                return
    except (KeyError, TypeError):
        pass
    raise AssertionError("invalid packet")  # Not `assert`, which `python -O` removes.


def _check_count(packet: Packet, count: object) -> None:
    if not (isinstance(count, int) and 0 <= count <= len(packet)):
        raise ValueError(f"count {count!r} is not from 0 to {len(packet)}")
