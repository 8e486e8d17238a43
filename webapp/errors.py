"""Refusals: input that we turn down, and the reasons that the mathematics gives."""


class Reason:
    """Why something is so: a name, and the facts. content/reasons.py has the sentence for each name."""

    def __init__(self, name: str, /, **facts: object) -> None:
        self.name, self.facts = name, facts

    def __str__(self) -> str:
        from webapp.content.reasons import sentence  # Not at the top: the content is built on the mathematics.

        return sentence(self)


class Refusal(ValueError):
    """Input that can't be used, with a reason or a sentence. `field` names where it was given, if that is known."""

    def __init__(self, why: Reason | str, field: str = "") -> None:
        super().__init__(why)
        self.why, self.field = why, field


class Malformed(Refusal):
    """Text that is no card, move, claim or number at all."""


class Illegal(Refusal):
    """Well-formed input that doesn't fit: a cut deeper than the packet, a card given twice, too many moves."""
