"""The usual mistakes, each as a wrong version of one function. content/exercise.py has the words for each name."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from webapp.exercise.calls import FUNCTIONS
from webapp.packet import DECK, Packet, cut, is_valid_card, string_representation, turn_selection, turn_top

Function = Callable[..., Any]
Positions = Sequence[int] | None


class Mistake(NamedTuple):
    name: str
    function: str
    version: Function


def _becomes(packet: Packet, cards: Packet) -> Packet:
    packet[:] = cards
    return packet


def _from_zero(packet: Packet, positions: Positions = None) -> Packet:
    for index in range(len(packet)) if positions is None else positions:
        packet[index] = packet[index].swapcase()
    return packet


def _one_way(change: Callable[[str], str]) -> Function:
    def version(packet: Packet, positions: Positions = None) -> Packet:
        turned = turn_selection(packet[:], positions)
        return _becomes(packet, [old if old == new else change(old) for old, new in zip(packet, turned, strict=True)])

    return version


def _hiding(hide: Callable[[str], bool], between: str = " ") -> Function:
    return lambda packet: between.join("**" if hide(card) else card for card in packet)


_SLIPS: dict[str, list[tuple[str, Function]]] = {
    "is_valid_card": [
        ("mixed-case", lambda card: isinstance(card, str) and card.upper() in DECK),
        ("no-ten", lambda card: is_valid_card(card) and len(card) == 2),
        ("only-up", lambda card: is_valid_card(card) and card.isupper()),
        ("any-rank", lambda card: is_valid_card(card) or bool(re.fullmatch(r"\d*[CDHScdhs]", str(card)))),
        ("not-text", lambda card: is_valid_card(card[:-1] + card[-1])),
    ],
    "string_representation": [
        ("hides-up", _hiding(str.isupper)),
        ("hides-none", " ".join),
        ("first-character", _hiding(lambda card: card[0].islower())),
        ("first-character", _hiding(lambda card: not card[0].isupper())),
        ("spacing", lambda packet: string_representation(packet) + " "),
        ("spacing", _hiding(str.islower, "")),
        ("overwrites", lambda packet: " ".join(_becomes(packet, string_representation(packet).split()))),
    ],
    "turn_selection": [
        ("from-zero", _from_zero),
        ("empty-is-all", lambda packet, positions=None: turn_selection(packet, positions or None)),
        ("one-way", _one_way(str.upper)),
        ("one-way", _one_way(str.lower)),
        (
            "all-reversed",
            lambda packet, *some: turn_selection(packet, *some) if some else turn_top(packet, len(packet)),
        ),
    ],
    "turn_top": [
        ("not-reversed", lambda packet, count: turn_selection(packet, range(1, count + 1))),
        ("not-turned", lambda packet, count: _becomes(packet, packet[:count][::-1] + packet[count:])),
        ("top-is-first", lambda packet, count: _becomes(packet, turn_top(packet[::-1], count)[::-1])),
        ("one-too-many", lambda packet, count: turn_top(packet, min(count + 1, len(packet)))),
        ("one-too-few", lambda packet, count: turn_top(packet, max(count - 1, 0))),
    ],
    "cut": [
        ("wrong-end", lambda packet, count: cut(packet, len(packet) - count)),
        ("one-too-many", lambda packet, count: cut(packet, (count + 1) % len(packet))),
        ("one-too-few", lambda packet, count: cut(packet, (count - 1) % len(packet))),
    ],
}


def _checked(version: Function) -> Function:
    """A slip in the moving leaves the check on the packet whole."""
    return lambda packet, *rest: string_representation(packet) and version(packet, *rest)


def _around(name: str, right: Function) -> list[Mistake]:
    def returns_nothing(packet: Packet, *rest: object) -> None:
        right(packet, *rest)

    return [
        Mistake("copy", name, _checked(lambda packet, *rest: right(packet[:], *rest))),
        Mistake("returns-copy", name, lambda packet, *rest: right(packet, *rest)[:]),
        Mistake("no-return", name, returns_nothing),
    ]


MISTAKES = [
    *(
        Mistake(name, function, version if function == "is_valid_card" else _checked(version))
        for function, slips in _SLIPS.items()
        for name, version in slips
    ),
    *(mistake for name in ("turn_selection", "turn_top", "cut") for mistake in _around(name, FUNCTIONS[name])),
]
