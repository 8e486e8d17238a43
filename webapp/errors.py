"""Refusals: input we turn down, with a message written for the person who gave it."""


class Refusal(ValueError):
    """Input that can't be used. `field` names where it was given, when that is known."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Malformed(Refusal):
    """Text that is no card, move, claim or number at all."""


class Illegal(Refusal):
    """Well-formed input that doesn't fit: a cut deeper than the packet, a card given twice, too many moves."""


def quoted(text: str) -> str:
    """Quote someone's input in a message, shortened if it is long."""
    return f"“{text if len(text) <= 24 else text[:23] + '…'}”"
