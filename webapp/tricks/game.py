"""A game: a starting packet plus moves. The table, a replay, a performance and a pupil's seat each hold one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from webapp.chance import Chance
from webapp.packet import DECK, Card, Packet, turn_selection
from webapp.tricks.moves import FINISH, TURN_TWO, Move, after, inverse, is_cut
from webapp.tricks.notation import MAX_MOVES, write

USUAL_SIZE = 10

# Characters of moves that a stored game keeps. Browsers drop a cookie past 4 KB, and by default nginx
# refuses a response whose headers pass 4 KB together, so this leaves room for three packets and the rest.
HISTORY = 2400


def deal(size: int = USUAL_SIZE, chance: Chance | None = None) -> Packet:
    """Take random cards from the deck, face down."""
    return turn_selection((chance or Chance()).shuffled(DECK)[:size])


def random_rounds(size: int, rounds: int, chance: Chance) -> list[Move]:
    """Mix as a spectator would: turn two, cut anywhere, and again."""
    return [move for _ in range(rounds) for move in (TURN_TWO, f"c{chance.pick(range(1, size))}")]


def _first_stray(moves: Iterable[Move]) -> Move:
    return next((move for move in dict.fromkeys(moves) if move != TURN_TWO and not is_cut(move)), "")


@dataclass(slots=True)
class Game:
    dealt: Packet  # Before any move.
    start: Packet  # Before the oldest move that is remembered.
    packet: Packet  # Now.
    done: list[Move] = field(default_factory=list)
    undone: list[Move] = field(default_factory=list)
    forgotten: int = 0  # How many moves lie between `dealt` and `start`,
    forgotten_stray: Move = ""  # and the first of them that broke Hummer's rules.

    @classmethod
    def of(cls, cards: Sequence[Card], moves: Sequence[Move] = ()) -> Self:
        return cls(list(cards), list(cards), after(cards, moves), list(moves))

    @property
    def size(self) -> int:
        return len(self.packet)

    @property
    def count(self) -> int:
        """How many moves have been made."""
        return self.forgotten + len(self.done)

    @property
    def well_mixed(self) -> bool:
        """Whether to suggest finishing: after three rounds of a turn and a cut."""
        return self.count >= 6

    @property
    def last(self) -> Move:
        return self.done[-1] if self.done else ""

    @property
    def finished(self) -> bool:
        return self.last == FINISH

    @property
    def stray(self) -> Move:
        """The first move outside Hummer's rules (turn two, cut, finish once), or ``""``."""
        return self.forgotten_stray or _first_stray(self.done[:-1] if self.finished else self.done)

    def play(self, *moves: Move) -> None:
        self.packet = after(self.packet, moves)
        self.done += moves
        self.undone = []

    def then(self, moves: Sequence[Move]) -> Self:
        """A copy of the game with more moves made."""
        return replace(self, packet=after(self.packet, moves), done=[*self.done, *moves], undone=[])

    def undo(self) -> bool:
        """Take back the last move, and say whether there was one."""
        if not self.done:
            return False
        self.undone.append(self.done.pop())
        self.packet = after(self.packet, [inverse(self.undone[-1], self.size)])
        return True

    def redo(self) -> bool:
        if not self.undone:
            return False
        self.done.append(self.undone.pop())
        self.packet = after(self.packet, [self.last])
        return True

    def trim(self, characters: int) -> None:
        """Forget the oldest moves until the rest fit a link, and can be written in so many characters."""
        excess, count = len(write(self.done)) - characters, 0
        while excess > 0 or len(self.done) - count > MAX_MOVES:
            excess -= len(self.done[count]) + 1
            count += 1
        if count:
            oldest, self.done = self.done[:count], self.done[count:]
            self.start = after(self.start, oldest)
            self.forgotten += count
            self.forgotten_stray = self.forgotten_stray or _first_stray(oldest)

    def dumps(self) -> str:
        """Trim the game and write it in game format 1, which cookies and the class database hold."""
        self.trim(HISTORY)
        lists = (self.dealt, self.start, self.packet, self.done, self.undone)
        return "|".join(["1", *map(write, lists), str(self.forgotten), self.forgotten_stray])

    @classmethod
    def loads(cls, text: str) -> Self:
        """Read what `dumps` wrote. The text is trusted: it comes from a signed cookie or the database."""
        version, *lists, forgotten, stray = text.split("|")
        if version != "1":
            raise ValueError(f"unknown game format {version!r}")
        dealt, start, packet, done, undone = (items.split(".") if items else [] for items in lists)
        return cls(dealt, start, packet, done, undone, int(forgotten), stray)
