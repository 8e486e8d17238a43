"""Why a class turns someone, or a press, away."""

from enum import Enum, auto

from webapp.errors import Refusal


class Barrier(Enum):
    UNKNOWN = auto()
    FULL = auto()
    LOCKED = auto()
    ENDED = auto()
    NOT_TEACHER = auto()
    NO_SEAT = auto()
    TOO_MANY_CLASSES = auto()


class Shut(Exception):
    """A class can't be entered."""

    def __init__(self, barrier: Barrier) -> None:
        self.barrier = barrier


class Unavailable(Exception):
    """The store can't be used for now. The message names the cause."""


class Crossed(Refusal):
    """A press was meant for a screen that the class has left, and was not taken."""
