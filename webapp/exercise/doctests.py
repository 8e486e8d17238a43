"""Doctests that import nothing: one for any game, and a seeded set for marking solutions.

Each comes as *sections* of lines, for the caller to put words above. Every expected value is what
webapp/packet.py returns.
"""

from collections.abc import Iterator, Sequence

from webapp.chance import Chance
from webapp.exercise.calls import SHOW, Call, calls_for
from webapp.packet import DECK, RANKS, SUITS, Card, Packet, is_valid_card, string_representation
from webapp.tricks.game import random_rounds
from webapp.tricks.moves import FINISH, FLIP_ALL, Move

Lines = list[str]

# The exercise's text says "invalid packet" and its example "invalid stack", so any message passes.
ANY_MESSAGE = "  # doctest: +IGNORE_EXCEPTION_DETAIL"
REFUSED = ["Traceback (most recent call last):", "AssertionError: invalid packet"]


def start_lines(packet: object) -> Lines:
    return [f">>> packet = {packet!r}"]


def call_lines(packet: Packet, call: Call) -> Lines:
    """Make the call, and write it with its result."""
    return [f">>> {call}", repr(call.on(packet))]


def move_lines(packet: Packet, move: Move) -> Lines:
    """Make the move. Of several calls, only the last prints."""
    calls = calls_for(move, len(packet))
    move.apply(packet)
    return [*(f">>> packet = {call}" for call in calls[:-1]), f">>> {calls[-1] if calls else 'packet'}", repr(packet)]


def game_sections(cards: Sequence[Card], moves: Sequence[Move]) -> Iterator[Lines]:
    """The packet, and then a section for each move."""
    packet = list(cards)
    yield start_lines(packet) + call_lines(packet, SHOW)
    for move in moves:
        yield move_lines(packet, move) + call_lines(packet, SHOW)


def marking_sections(seed: int) -> dict[str, Lines]:
    """Only what the exercise settles: no empty packet, no count or position out of range, no error's message."""
    chance = Chance(seed)
    size = chance.pick(range(7, 11))
    middle = chance.pick([count for count in range(2, size - 1) if 2 * count != size])
    some = chance.shuffled(range(2, size))[:3]
    selections = [(), (some,), (tuple(sorted(some[:2])),), ([size, 1],), ([],), ((),), ()]
    counts = [(middle,), (1,), (0,), (size,), (size - 1,), (2,)]
    sections = {"is_valid_card": _cards(chance), "string_representation": _shown(chance, size)}
    for name, arguments in (("turn_selection", selections), ("turn_top", counts), ("cut", counts)):
        sections[name] = _changes(chance, size, [Call(name, each) for each in arguments])
    trick = [FLIP_ALL, *random_rounds(10, 3, chance), FINISH]
    played = game_sections(chance.shuffled(DECK)[:10], trick)
    return sections | {"invalid": _refusals(chance), "trick": [line for lines in played for line in lines]}


def _packet(chance: Chance, size: int) -> Packet:
    """Cards of both faces, with a ten each way up."""
    tens = chance.shuffled(f"10{suit}" for suit in SUITS)[:2]
    cards = [*tens, *(card for card in chance.shuffled(DECK) if card[:-1] != "10")][:size]
    return chance.shuffled(card.lower() if place % 2 else card for place, card in enumerate(cards))


def _cards(chance: Chance) -> Lines:
    court, digit, suit = chance.pick("AJQK"), chance.pick("23456789"), chance.pick(SUITS)
    good = [rank + SUITS[place % 4] for place, rank in enumerate(chance.shuffled(RANKS))]
    good += [card.lower() for card in ("10" + suit, digit + suit, *(each + suit for each in "AJQK"))]
    ranks = ("1", "11", "0", "010", "T", "23", "JQ", "", f" {digit}")
    bad: list[object] = [court + suit.lower(), court.lower() + suit, *(rank + suit for rank in ranks)]
    bad += [digit + "X", court, "", suit + digit, digit + suit * 2, f"{digit}{suit}\n", 42, None, [court, suit]]
    lines = [line for each in (*good, *bad) for line in (f">>> is_valid_card({each!r})", repr(is_valid_card(each)))]
    return [*lines, f">>> is_valid_card({good[0]!r}) is True", "True"]


def _shown(chance: Chance, size: int) -> Lines:
    packet = _packet(chance, size)
    lines = [*start_lines(packet), *call_lines(packet, SHOW), ">>> packet", repr(packet)]
    for single in (packet[:1], [packet[0].swapcase()]):
        lines += [f">>> string_representation({single!r})", repr(string_representation(single))]
    return lines


def _changes(chance: Chance, size: int, calls: Sequence[Call]) -> Lines:
    """Each call on a fresh packet, so that one slip fails one test. It must change that list, and return it."""
    lines = []
    for call in calls:
        packet = _packet(chance, size)
        lines += start_lines(packet)
        lines += [*call_lines(packet, call), ">>> packet", repr(packet), f">>> {call} is packet", "True"]
    return lines


def _refusals(chance: Chance) -> Lines:
    first, second, third = chance.shuffled(DECK)[:3]
    packets = [
        [first, second, "11" + chance.pick(SUITS)],
        [first, chance.pick("ajqk") + chance.pick(SUITS), second.lower()],
        [first, second, 42],
        [first, second, first],
        [first, second, first.lower()],
        (first, second, third),
        f"{first} {second}",
        42,
    ]
    lines = []
    for packet in packets:
        for call in (SHOW, Call("turn_selection"), Call("turn_top", (2,)), Call("cut", (1,))):
            lines += [*start_lines(packet), f">>> {call}{ANY_MESSAGE}", *REFUSED]
    return lines
