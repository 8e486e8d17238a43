"""A game: a starting packet plus moves. The table, a replay, a performance and a pupil's seat each hold one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Self

from webapp.chance import Chance
from webapp.packet import DECK, Card, Packet, turn_selection
from webapp.tricks.moves import FINISH, TURN_TWO, Cut, Move, after, parse
from webapp.tricks.notation import MAX_MOVES, write

USUAL_SIZE = 10
NO_CLAIM = "-"

# Browsers drop a cookie past 4 KB, and by default nginx refuses a response whose headers pass 4 KB together.
HISTORY = 2400  # Characters of moves that a stored game keeps,
STORED = 3450  # and of the whole text, with the game that it replaced.


def random_packet(size: int = USUAL_SIZE, chance: Chance | None = None) -> Packet:
    """Take random cards from the deck, face down."""
    return turn_selection((chance or Chance()).shuffled(DECK)[:size])


def random_rounds(size: int, rounds: int, chance: Chance) -> list[Move]:
    """Mix as a spectator would: turn two, cut anywhere, and again."""
    return [move for _ in range(rounds) for move in (TURN_TWO, parse(f"c{chance.pick(range(1, size))}"))]


@dataclass(slots=True)
class Game:
    dealt: Packet  # Before any move.
    start: Packet  # Before the oldest move that is remembered.
    packet: Packet  # Now.
    done: list[Move] = field(default_factory=list)
    undone: list[Move] = field(default_factory=list)
    forgotten: int = 0  # How many moves lie between `dealt` and `start`.
    replaced: str = ""  # The game that this one took the place of, as `dumps` wrote it.
    claim: str = ""  # On the table: another trick's claim in notation, or `NO_CLAIM`. Empty means Hummer's.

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
    def has_cut(self) -> bool:
        """Whether a cut has moved any cards. Moves that have been forgotten get the benefit of the doubt."""
        size = self.size
        return self.forgotten > 0 or any(isinstance(move, Cut) and move.numbers[0] % size for move in self.done)

    @property
    def has_turned(self) -> bool:
        """Whether any move but a cut has been made."""
        return self.forgotten > 0 or not all(isinstance(move, Cut) for move in self.done)

    @property
    def well_mixed(self) -> bool:
        """Whether to suggest finishing: after three rounds of a turn and a cut."""
        return self.count >= 6

    @property
    def last(self) -> Move | None:
        return self.done[-1] if self.done else None

    @property
    def finished(self) -> bool:
        return self.last == FINISH

    @property
    def can_undo(self) -> bool:
        return bool(self.done or self.replaced)

    def play(self, *moves: Move) -> None:
        self.packet = after(self.packet, moves)
        self.done += moves
        self.undone = []

    def then(self, moves: Sequence[Move]) -> Self:
        """A copy of the game with more moves made."""
        return replace(self, packet=after(self.packet, moves), done=[*self.done, *moves], undone=[])

    def replacing(self, old: "Game") -> Self:
        """A copy of the game whose Undo leads back to the `old` one."""
        return replace(self, replaced=replace(old, replaced="").dumps())

    def restarted(self) -> "Game":
        """The cards as dealt. That is before another trick's set-up, so its claim no longer stands."""
        fresh = replace(Game.of(self.dealt), claim=self.claim and NO_CLAIM)
        return fresh.replacing(self) if self.count else self

    def undo(self) -> bool:
        """Take back the last move, or else the start of this game, and say whether there was either."""
        if self.done:
            self.undone.append(self.done.pop())
            self.packet = after(self.start, self.done)
        elif self.replaced:
            old = self.loads(self.replaced)
            for each in fields(self):
                setattr(self, each.name, getattr(old, each.name))
        else:
            return False
        return True

    def redo(self) -> bool:
        if not self.undone:
            return False
        self.done.append(self.undone.pop())
        self.packet = after(self.packet, self.done[-1:])
        return True

    def trim(self, characters: int) -> None:
        """Forget the oldest moves until the rest fit a link, and can be written in so many characters."""
        excess, count = len(write(self.done)) - characters, 0
        while excess > 0 or len(self.done) - count > MAX_MOVES:
            excess -= len(self.done[count]) + 1
            count += 1
        if count:
            self.start, self.done = after(self.start, self.done[:count]), self.done[count:]
            self.forgotten += count
            self.replaced = ""

    def dumps(self) -> str:
        """Trim the game and write it in game format 1. In format 2, ``~`` and the game it replaced may follow."""
        self.trim(HISTORY)
        lists: tuple[Sequence[str], ...] = (self.dealt, self.start, self.packet, self.done, self.undone)
        text = "|".join(["1", *map(write, lists), str(self.forgotten), self.claim])
        return f"{text}~{self.replaced}" if 0 < len(self.replaced) < STORED - len(text) else text

    @classmethod
    def loads(cls, text: str) -> Self:
        """Read what `dumps` wrote. The text is trusted: it comes from a signed cookie or the database."""
        text, _, replaced = text.partition("~")
        version, *lists, forgotten, claim = text.split("|")
        if version != "1":
            raise ValueError(f"unknown game format {version!r}")
        dealt, start, packet, done, undone = (items.split(".") if items else [] for items in lists)
        made, unmade = list(map(parse, done)), list(map(parse, undone))
        return cls(dealt, start, packet, made, unmade, int(forgotten), replaced, claim)
